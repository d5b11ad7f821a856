import { type CallEntry, createRandomText } from '@dsh-reins/core/base'
import type { Key } from './store/keys.ts'

/** The fields that every record has. The identity fields come from the key, never from the request. */
export interface RecordHeader {
  v: 1
  /** Ids sort by creation time. */
  id: string
  time: string
  tenant: string
  user: string
  email?: string | undefined
  /** The key's id. */
  key: string
}

type DecisionFields = Omit<CallEntry, 'outcome' | 'durationMs'> & { outcome?: 'denied'; agent?: string }

/** The gateway's verdict on a call, before it runs. */
export type DecisionRecord = RecordHeader & DecisionFields & { stage: 'decision' }

/** The gateway's verdict on a call's output. The output itself is never stored. */
export interface OutputRecord
  extends RecordHeader, Pick<CallEntry, 'session' | 'chain' | 'callId' | 'tool' | 'verdict'> {
  stage: 'output'
  redacted: boolean
}

/** The outcome of a call, as its client reported it. */
export interface ResultRecord extends RecordHeader, CallEntry {
  stage: 'result'
  /** The id of the call's decision, if it had one. */
  decision?: string
  agent?: string
  begunAt: string
}

export type GatewayRecord = DecisionRecord | OutputRecord | ResultRecord

/** Returns the value of the `root` column: the root session's id, or '' for a record without a session. */
export const getRootSession = (record: GatewayRecord): string => record.chain?.[0] ?? record.session ?? ''

const REPLICA_ID = createRandomText(4, 'hex')
let cachedTime = { epochMs: 0, time: '', idPrefix: '' }
let sequenceNumber = 0

/** Returns a lower bound on the ids of all records created at or after `epochMs`. */
export const getMinRecordId = (epochMs: number): string => epochMs.toString(16).padStart(12, '0')

export function createRecordHeader({ tenant, user, email, id: key }: Key): RecordHeader {
  const epochMs = Date.now()
  if (epochMs !== cachedTime.epochMs)
    cachedTime = { epochMs, time: new Date(epochMs).toISOString(), idPrefix: getMinRecordId(epochMs) + REPLICA_ID }
  return {
    v: 1,
    id: cachedTime.idPrefix + (sequenceNumber++).toString(36).padStart(7, '0'),
    time: cachedTime.time,
    tenant,
    user,
    email,
    key,
  }
}
