import { GATEWAY_SOURCE, mergeRulings } from '@dsh-reins/core/base'
import type { TimelineCall } from '@dsh-reins/timeline'
import type { GatewayRecord, OutputRecord, ResultRecord } from './record.ts'

function applyOutputRecord(call: TimelineCall, { verdict, redacted }: OutputRecord): void {
  if (redacted) call.redacted = true
  if (verdict.effect === 'deny') Object.assign(call, { outcome: 'withheld', detail: verdict.reason })
  else call.verdict = { ...call.verdict, rulings: [...call.verdict.rulings, ...verdict.rulings] }
}

/** Adds the outcome and the client's local rulings. The gateway's summary and rulings are never replaced. */
function applyResultRecord(
  call: TimelineCall,
  { outcome, durationMs, receipt, escalations, detail, redacted, parentCallId, verdict }: ResultRecord,
) {
  const gatewayRulings = call.verdict.rulings
  const clientRulings = verdict.rulings.filter(
    ({ source, rule }) =>
      source !== GATEWAY_SOURCE && !gatewayRulings.some((ruling) => ruling.source === source && ruling.rule === rule),
  )
  Object.assign(call, {
    outcome,
    durationMs,
    receipt,
    escalations,
    parentCallId,
    verdict: mergeRulings([...gatewayRulings, ...clientRulings]),
  })
  if (detail) call.detail ??= detail
  if (redacted) call.redacted = true
}

/** Merges the decision, output and result records of each call into one `TimelineCall`. */
export function toTimelineCalls(records: readonly GatewayRecord[]): TimelineCall[] {
  const calls = new Map<string, TimelineCall>()
  const latestCalls = new Map<string, TimelineCall>()
  for (const record of records) {
    const callKey = JSON.stringify([record.user, record.session, record.callId])
    if (record.stage === 'decision') {
      const call = { ...record }
      calls.set(`${record.user} ${record.id}`, call)
      latestCalls.set(callKey, call)
    } else if (record.stage === 'output') {
      const call = latestCalls.get(callKey)
      if (call) applyOutputRecord(call, record)
    } else {
      const call = calls.get(`${record.user} ${record.decision}`)
      // A result that the client sent twice has the same key, so it appears once.
      const reportKey = `${callKey} ${record.digest} ${record.durationMs}`
      if (call) applyResultRecord(call, record)
      else calls.set(reportKey, { ...record, time: record.begunAt, unchecked: record.decision === undefined })
    }
  }
  return [...calls.values()]
}
