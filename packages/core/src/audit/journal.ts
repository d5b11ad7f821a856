import { join } from 'node:path'
import { getJournalFileName, getSegmentFileName, ignoreEnoent } from './directory.ts'
import { readLines } from './lines.ts'
import { type ChainHead, parseAndVerifyRecord, parseJsonObject } from './record.ts'

/** A chain's head, and the location in the open segment at which its next record is written. */
export interface ChainPosition extends ChainHead {
  /** The first sequence number of the open segment. */
  segment: number
  /** The size of the open segment in bytes. */
  size: number
  /** When the segment was opened, in epoch milliseconds. */
  openedAt: number
}

/** A call that has started and has no record yet. */
export interface PendingCall {
  journalId: string
  time: string
  entry: object
}

export interface ChainState {
  position: ChainPosition
  /** By journal id. */
  pendingCalls: Map<string, PendingCall>
}

/** A journal line as it is stored. It has either the fields of a pending call, or `at` and optionally `settles`. */
interface StoredLine {
  v: 1
  /** The journal id of a pending call. */
  ticket?: string
  time?: string
  entry?: object
  at?: ChainPosition
  /** The journal id of the call that the record at this position completed. */
  settles?: string | undefined
}

const formatLine = (line: StoredLine) => `${JSON.stringify(line)}\n`

export function formatPendingLine({ journalId, time, entry }: PendingCall): string {
  return formatLine({ v: 1, ticket: journalId, time, entry })
}

export function formatPositionLine(position: ChainPosition, completedJournalId?: string): string {
  return formatLine({ v: 1, at: position, settles: completedJournalId })
}

/** Replays a writer's journal. Returns undefined if the journal is missing or contains no position. */
export function readJournal(directory: string, writer: string): ChainState | undefined {
  let position: ChainPosition | undefined
  const pendingCalls = new Map<string, PendingCall>()
  ignoreEnoent(() => {
    for (const text of readLines(join(directory, getJournalFileName(writer)))) {
      const line = parseJsonObject(text) as Partial<StoredLine> | undefined
      if (line?.v !== 1) continue
      const { ticket: journalId, time, entry, settles: completedJournalId } = line
      if (journalId && time && entry) pendingCalls.set(journalId, { journalId, time, entry })
      if (Number.isSafeInteger(line.at?.seq) && Number.isSafeInteger(line.at?.size)) position = line.at
      if (completedJournalId) pendingCalls.delete(completedJournalId)
    }
  })
  return position && { position, pendingCalls }
}

/** Reads the journal, and applies any record that was appended after the last journalled position. */
export function recoverChainState(directory: string, writer: string): ChainState | undefined {
  const state = readJournal(directory, writer)
  if (!state) return undefined
  const segmentPath = join(directory, getSegmentFileName(writer, state.position.segment))
  ignoreEnoent(() => {
    for (const line of readLines(segmentPath, state.position.size)) {
      const record = parseAndVerifyRecord(line)
      if (record?.prev !== state.position.hash) continue
      state.position = { ...state.position, seq: record.seq, hash: record.hash, time: record.time }
      if (record.ticket) state.pendingCalls.delete(record.ticket)
    }
  })
  return state
}

/** Sets the outcome of a pending call to `interrupted`. Its time is never before `head`, to keep the chain in order. */
export function markInterrupted({ journalId, time, entry }: PendingCall, head: ChainHead): PendingCall {
  return { journalId, time: time > head.time ? time : head.time, entry: { ...entry, outcome: 'interrupted' } }
}
