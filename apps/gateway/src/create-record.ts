import {
  type ClassifiedCall,
  computeDigest,
  mergeRulings,
  type ToolCall,
  truncateMiddle,
  type Verdict,
} from '@dsh-reins/core/base'
import type { CallFields, CallResult } from '@dsh-reins/core/protocol'
import { redact, redactValue } from '@dsh-reins/core/redact'
import { createRecordHeader, type DecisionRecord, type OutputRecord, type ResultRecord } from './record.ts'
import type { Key } from './store/keys.ts'

const MAX_AGENT_NAME_LENGTH = 200

const getAgentField = (name: string | null | undefined) =>
  name ? { agent: truncateMiddle(redact(name), MAX_AGENT_NAME_LENGTH) } : {}

function getCallIdentity({ sessionId, delegationChain, id, tool }: ToolCall) {
  return {
    ...(sessionId && { session: sessionId }),
    ...(delegationChain.length > 0 && { chain: [...delegationChain] }),
    callId: id,
    tool,
  }
}

export function createDecisionRecord(
  key: Key,
  request: CallFields,
  call: ClassifiedCall,
  verdict: Verdict,
): DecisionRecord {
  const record: DecisionRecord = Object.assign(
    createRecordHeader(key),
    getCallIdentity(call),
    getAgentField(request.agent_names?.at(-1) ?? request.agent_name),
    {
      stage: 'decision' as const,
      type: 'call' as const,
      summary: call.summary,
      digest: computeDigest(call.redactedArguments),
      tier: call.tier,
      kind: call.classification.kind,
      destructive: call.classification.destructive,
      verdict,
    },
  )
  const { executionHost: host } = call
  const cwd = host ? `${host.id}:${host.cwd ?? '~'}` : request.working_directory || request.cwd
  if (cwd) record.cwd = redact(cwd)
  if (verdict.effect === 'deny') record.outcome = 'denied'
  return record
}

export function createOutputRecord(key: Key, call: ToolCall, verdict: Verdict, redacted: boolean): OutputRecord {
  return { ...createRecordHeader(key), ...getCallIdentity(call), stage: 'output', verdict, redacted }
}

/** Redacts every text field, even though the client should already have done so. */
export function createResultRecord(key: Key, { entry, decision_id, agent_name, age_ms }: CallResult): ResultRecord {
  const { summary, cwd, detail, escalations, verdict } = entry
  return {
    ...createRecordHeader(key),
    stage: 'result',
    ...entry,
    ...redactValue({ summary, ...(cwd && { cwd }), ...(detail && { detail }), ...(escalations && { escalations }) }),
    verdict: mergeRulings(redactValue(verdict.rulings)),
    ...getAgentField(agent_name),
    ...(decision_id && { decision: decision_id }),
    begunAt: new Date(Date.now() - age_ms).toISOString(),
  }
}
