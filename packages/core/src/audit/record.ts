import { computeSha256 } from '../util/crypto.ts'
import type { AuditEntry } from '../types/audit-entry.ts'

export const MAX_RECORD_BYTES = 1024 * 1024

const RECORD_PREFIX = '{"v":1,"time":"'

/** The fields that the log adds to an entry. */
export interface RecordEnvelope {
  v: 1
  /** ISO 8601, in UTC. */
  time: string
  writer: string
  /** The sequence number in the writer's chain, starting at 1. */
  seq: number
  /** The journal id of the pending call that this record completes. */
  ticket?: string
  prev: string
  hash: string
}

export type AuditRecord<Entry extends object = AuditEntry> = RecordEnvelope & Entry

/** The newest record of a chain. */
export type ChainHead = Pick<RecordEnvelope, 'seq' | 'hash' | 'time'>

export const EMPTY_HEAD: ChainHead = { seq: 0, hash: '', time: '' }

const formatHashSuffix = (digest: string) => `,"hash":"${digest}"}`
const HASH_SUFFIX_LENGTH = formatHashSuffix('').length + 64

/** Serialises `entry` as the record after `head`. Its hash covers the text before `,"hash"`, which includes `prev`. */
export function serializeRecord(
  entry: object,
  writer: string,
  head: ChainHead,
  time: string,
  journalId: string | undefined,
) {
  const seq = head.seq + 1
  const envelope = { v: 1, time, writer, seq }
  // `envelope` is applied first to fix the order of the keys, and again so that `entry` cannot override it.
  const record = Object.assign({}, envelope, entry, envelope, { ticket: journalId, prev: head.hash, hash: undefined })
  const body = JSON.stringify(record).slice(0, -1)
  const digest = computeSha256(body)
  const line = Buffer.from(`${body}${formatHashSuffix(digest)}\n`)
  if (line.length > MAX_RECORD_BYTES) {
    throw new RangeError(`the record has ${line.length} bytes and the limit is ${MAX_RECORD_BYTES}`)
  }
  return { line, head: { seq, hash: digest, time } }
}

/** Parses `line` as a JSON object. Returns undefined if it is not one. */
export function parseJsonObject(line: string): Record<string, unknown> | undefined {
  if (!line.startsWith('{')) return undefined
  try {
    return JSON.parse(line) as Record<string, unknown>
  } catch {
    // Callers handle invalid lines.
    return undefined
  }
}

/** Whether `line` starts as a record does. */
export function hasRecordPrefix(line: string): boolean {
  return line !== '' && RECORD_PREFIX.startsWith(line.slice(0, RECORD_PREFIX.length))
}

/** Whether `line` is an incomplete record, as left by a writer that was killed. */
export function isPartialRecord(line: string): boolean {
  return hasRecordPrefix(line) && !parseJsonObject(line)
}

/** Parses `line` as a record. Returns undefined if it is malformed or does not match its hash. */
export function parseAndVerifyRecord(line: string): RecordEnvelope | undefined {
  if (!line.endsWith(formatHashSuffix(computeSha256(line.slice(0, -HASH_SUFFIX_LENGTH))))) return undefined
  const value = parseJsonObject(line)
  const isEnvelope = value?.v === 1 && typeof value.time === 'string' && Number.isSafeInteger(value.seq)
  return isEnvelope ? (value as unknown as RecordEnvelope) : undefined
}
