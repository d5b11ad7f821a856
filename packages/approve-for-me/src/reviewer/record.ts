import { randomBytes } from 'node:crypto'
import { type CallEntry, escapeControlCharacters, truncateMiddle } from '@dsh-reins/core/base'
import type { ReviewRequest } from '@dsh-reins/core/host'
import { redact } from '@dsh-reins/core/redact'
import { createMessage, formatMessage, mapMessageStrings, type Message } from '../messages.ts'
import { isUndecided, markInterrupted } from '../store/history.ts'
import type { ReviewRecord } from '../types/review-record.ts'
import type { Decision } from './decision.ts'
import { getCallIdentity } from './rule-matching.ts'
import { summarizeCall } from './summary.ts'

const MAX_TEXT_CHARS = 600
const MAX_CALL_ID_CHARS = 256

const EXECUTION_BY_OUTCOME: Record<CallEntry['outcome'], ReviewRecord['execution']> = {
  succeeded: 'succeeded',
  withheld: 'succeeded',
  failed: 'failed',
  cancelled: 'cancelled',
  denied: 'blocked',
  rejected: 'blocked',
  interrupted: 'unknown',
}

export type RecordSource = Pick<ReviewRequest, 'call' | 'stage' | 'askedBy' | 'reason'>

const idPrefix = randomBytes(6).toString('hex')
let recordCount = 0

/** Ids ascend, so that records created in the same millisecond keep their order. */
function createRecordId(): string {
  return `${idPrefix}-${(recordCount++).toString(36).padStart(6, '0')}`
}

function sanitizeMessage(message: Message): Message {
  return mapMessageStrings(message, (text) => escapeControlCharacters(truncateMiddle(redact(text), MAX_TEXT_CHARS)))
}

function describeRequest({ call, askedBy, reason }: RecordSource, argumentsSummary: string): Message {
  // `call.summary` may contain file content, which `argumentsSummary` omits.
  if (askedBy !== 'sandbox') return reason.replace(call.summary, () => argumentsSummary)
  // On an execution host, the reason also names the machine, which the arguments do not.
  if (call.executionHost) return reason
  const { sandbox_permissions: mode, justification } = call.redactedArguments as Record<string, string>
  return createMessage('request.escalation', { mode: mode ?? '', justification: justification ?? '' })
}

export function createRecord(source: RecordSource): ReviewRecord {
  const { call, stage, askedBy } = source
  const now = Date.now()
  const argumentsSummary = summarizeCall(call, askedBy)
  return {
    id: createRecordId(),
    createdAt: now,
    updatedAt: now,
    ...getCallIdentity(call, stage),
    callId: call.id.slice(0, MAX_CALL_ID_CHARS),
    argumentsSummary,
    permissionSummary: sanitizeMessage(describeRequest(source, argumentsSummary)),
    status: 'reviewing',
    source: 'model',
    reason: '',
    execution: 'not-started',
  }
}

export function applyDecision(record: ReviewRecord, decision: Decision): void {
  Object.assign(record, decision, { reason: sanitizeMessage(decision.reason) })
}

export function applyOutcome(record: ReviewRecord, outcome: CallEntry['outcome']): void {
  if (outcome === 'interrupted') Object.assign(record, markInterrupted(record))
  else if (isUndecided(record)) Object.assign(record, { status: 'cancelled', execution: 'cancelled' })
  else record.execution = EXECUTION_BY_OUTCOME[outcome]
  record.updatedAt = Date.now()
}

/** Returns the fields of `record` that go into the call's audit record, where all text is English. */
export function toAuditNote({ id, stage, source, handover, reason, riskLevel, authorization, model }: ReviewRecord) {
  return { id, stage, source, handover, reason: formatMessage(reason), riskLevel, authorization, model }
}
