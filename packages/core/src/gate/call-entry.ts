import { redactValue } from '../redact/structured.ts'
import type { CallEntry, Outcome } from '../types/audit-entry.ts'
import type { ToolResult } from '../types/tool-result.ts'
import { computeDigest } from '../util/digest.ts'
import { truncateMiddle } from '../util/text.ts'
import { REJECTED_MESSAGE } from './approvers/approval.ts'
import { addRulings, sanitizeReason } from './evaluate-call.ts'
import type { CallState } from './session-store.ts'

const MAX_RECORDED_CHARS = 2000

function truncateReason<Item extends { reason: string }>(item: Item): Item {
  return item.reason.length > MAX_RECORDED_CHARS
    ? { ...item, reason: truncateMiddle(item.reason, MAX_RECORDED_CHARS) }
    : item
}

/** How a call ended, as its host reports it. */
export interface CallEnding {
  result: ToolResult
  isCancelled?: boolean
}

export function getTimestampMs(): number {
  return performance.timeOrigin + performance.now()
}

export function createCallEntry(state: CallState, outcome: Outcome): CallEntry {
  const { call, verdict, escalations } = state
  const { sessionId, delegationChain, parentCallId, executionHost, report, classification } = call
  const grantedBy = state.grantedBy ?? escalations.find((ask) => ask.outcome === 'allowed-once')?.answeredBy
  return {
    type: 'call',
    ...(sessionId !== undefined && { session: sessionId }),
    ...(delegationChain.length > 0 && { chain: delegationChain }),
    callId: call.id,
    ...(parentCallId !== undefined && { parentCallId }),
    tool: call.tool,
    summary: call.summary,
    cwd: executionHost ? `${executionHost.id}:${executionHost.cwd ?? '~'}` : call.cwd,
    tier: call.tier,
    kind: classification.kind,
    destructive: classification.destructive,
    digest: computeDigest(call.redactedArguments),
    verdict: { ...truncateReason(verdict), rulings: verdict.rulings.map(truncateReason) },
    ...(grantedBy && { receipt: { grantedBy } }),
    ...(escalations.length > 0 && { escalations: escalations.map(truncateReason) }),
    outcome,
    durationMs: Math.max(0, Math.round(getTimestampMs() - state.startedAtMs)),
    ...(report.redacted && { redacted: true }),
    ...(report.backup !== undefined && { backup: report.backup }),
    ...(report.notes && { notes: redactValue(report.notes) }),
  }
}

function getOutcome({ call, denial, escalations, stage }: CallState, { result, isCancelled }: CallEnding): Outcome {
  if (denial) return isCancelled ? 'cancelled' : denial.outcome
  if (call.report.withheld) return 'withheld'
  if (!result.isError && !call.report.failed) return 'succeeded'
  if (isCancelled) return 'cancelled'
  if (escalations.at(-1)?.outcome === 'rejected') return 'rejected'
  return stage === 'started' ? 'failed' : 'denied'
}

/** Creates the final record of a call. Without an `ending`, the gate is stopping before the call has ended. */
export function createFinalEntry(state: CallState, ending: CallEnding | undefined): CallEntry {
  const outcome = ending ? getOutcome(state, ending) : 'interrupted'
  const message = state.denial?.reason ?? (ending?.result.isError ? sanitizeReason(ending.result.error.message) : '')
  const isDeniedByHost = outcome === 'denied' && !state.denial
  const verdict = addRulings(state.verdict, isDeniedByHost ? [{ effect: 'deny', source: 'host', reason: message }] : [])
  const detail = truncateMiddle(message.replace(verdict.reason, '').trim(), MAX_RECORDED_CHARS)
  // The message after a person's rejection adds nothing to the outcome.
  return {
    ...createCallEntry({ ...state, verdict }, outcome),
    ...(detail && detail !== REJECTED_MESSAGE && { detail }),
  }
}
