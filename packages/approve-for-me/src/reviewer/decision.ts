import { getModelRoute, getPermissionPreset, type ReviewRequest, type Session } from '@dsh-reins/core/host'
import { parseModelRoute } from '../config.ts'
import { createMessage, type Message } from '../messages.ts'
import type { HandoverReason, ReviewRecord } from '../types/review-record.ts'
import type { ReviewRule } from '../types/rule.ts'
import { PRESET, type Settings } from '../types/settings.ts'
import { describeChange, type StateChange } from '../types/state-change.ts'
import { applyRiskLimits } from './assessment.ts'
import { type ModelFailure, type PluginContext, requestAssessment } from './model.ts'
import { renderReviewPrompt } from './prompt.ts'
import type { SessionMemory } from './session-memory.ts'
import { evaluateBuiltInRules, getBuiltInRestriction, isProvedRead, requiresHumanApproval } from './triage.ts'

const MAX_CONSECUTIVE_DENIALS = 3

/** The fields to set on the request's record. The status `pending-human` passes the request to the user. */
export type Decision = Pick<ReviewRecord, 'status' | 'source' | 'reason'> & Partial<ReviewRecord>

export interface DecisionInput {
  ctx: PluginContext
  request: ReviewRequest
  session: Session
  record: ReviewRecord
  /** The record of the previous approval request for the same call. */
  previousRecord: ReviewRecord | undefined
  memory: SessionMemory
  settings: Settings
  /** The strictest of the user's rules that match the request. */
  rule: ReviewRule | undefined
  unacknowledgedChanges: readonly StateChange[]
  storeError: Message | undefined
}

function passToUser(handover: HandoverReason, reason: Message = ''): Decision {
  return { status: 'pending-human', source: 'human', handover, reason }
}

function createFailureDecision({ failureMode }: Settings, failureKind: string, reason: Message): Decision {
  if (failureMode === 'reject') return { status: 'failed', source: 'failure', failureKind, reason }
  return { ...passToUser('failure', reason), failureKind }
}

function createModelFailureDecision(settings: Settings, { failure, detail }: ModelFailure): Decision {
  const cause = typeof detail === 'string' ? detail.replace(/\.$/, '') : detail
  return createFailureDecision(settings, failure, createMessage('reason.review-failed', { cause }))
}

export function createStoreFailureDecision(settings: Settings, cause: Message): Decision {
  return createFailureDecision(settings, 'store', createMessage('reason.store-failed', { cause }))
}

export function createRuleDecision({ id, name, action }: ReviewRule): Decision {
  if (action === 'ask') return { ...passToUser('rule', createMessage('reason.rule-asks', { name })), ruleId: id }
  return { status: 'denied', source: 'rule', ruleId: id, reason: createMessage('reason.rule-denies', { name }) }
}

async function decideWithModel(input: DecisionInput, remarks: string[]): Promise<Decision> {
  const { ctx, request, session, memory, settings } = input
  const { id, workspace, cwd, tool, classification, redactedArguments } = request.call
  const prompt = renderReviewPrompt(
    {
      workspace,
      cwd,
      tool,
      classification,
      arguments: redactedArguments,
      approvalReason: request.reason,
      steps: memory.transcript.getStepsExcept(id),
      earlierReviews: memory.earlierReviews,
      remarks,
    },
    settings,
  )
  if (prompt === undefined) {
    return passToUser('too-large', createMessage('reason.too-large', { count: settings.maxInputChars }))
  }

  const llm = ctx.get('llm')
  const route = settings.modelMode === 'fixed' ? parseModelRoute(settings.reviewerRoute) : getModelRoute(session)
  if (!llm || !route) {
    return createModelFailureDecision(settings, { failure: 'outage', detail: createMessage('failure.no-model') })
  }
  const startedAt = performance.now()
  const result = await requestAssessment(llm, route, prompt, settings, request.signal)
  const metadata = { model: `${route.provider}/${route.model}`, elapsedMs: Math.round(performance.now() - startedAt) }
  if ('failure' in result) return { ...createModelFailureDecision(settings, result), ...metadata }
  const { isAllowed, reason } = applyRiskLimits(result.assessment)
  const { risk_level: riskLevel, user_authorization: authorization } = result.assessment
  return { status: isAllowed ? 'allowed' : 'denied', source: 'model', reason, riskLevel, authorization, ...metadata }
}

/**
 * Returns a decision if the rules, the settings or the store rule out an automatic approval. These can change while the
 * model is answering, so the caller checks again afterwards.
 */
export function checkPreconditions(input: DecisionInput): Decision | undefined {
  const { ctx, session, rule, unacknowledgedChanges, storeError, settings } = input
  if (rule?.action === 'deny') return createRuleDecision(rule)
  if (unacknowledgedChanges.length > 0) {
    // List every change: otherwise an agent could hide one behind several harmless ones.
    const changes = unacknowledgedChanges.map(describeChange)
    return passToUser('changed', createMessage('reason.loosened', { changes }))
  }
  if (rule) return createRuleDecision(rule)
  if (!settings.enabled || getPermissionPreset(ctx, session) !== PRESET) {
    return passToUser('switched-off', createMessage('reason.disabled'))
  }
  return storeError === undefined ? undefined : createStoreFailureDecision(settings, storeError)
}

/** Decides one approval request: by the user's rules, then by static analysis, then by the model. */
export async function decideRequest(input: DecisionInput): Promise<Decision> {
  const { request, record, previousRecord, memory } = input
  const precondition = checkPreconditions(input)
  if (precondition?.status === 'denied' || precondition?.handover === 'changed') return precondition
  if (requiresHumanApproval(request)) return passToUser('people-only')
  if (precondition) return precondition

  const builtInVerdict = await evaluateBuiltInRules(request.call, request.signal)
  const restriction = getBuiltInRestriction(builtInVerdict)
  if (restriction) return passToUser('people-only', restriction)
  if (previousRecord?.source === 'human') return passToUser(previousRecord.handover ?? 'people-only')
  if (builtInVerdict.effect === 'allow' && isProvedRead(request)) {
    return { status: 'allowed', source: 'deterministic', reason: createMessage('reason.proved-read') }
  }
  // The previous review covered the whole call, including its `sandbox_permissions` argument.
  if (previousRecord?.source === 'model' && previousRecord.status === 'allowed' && request.askedBy === 'sandbox') {
    const { status, source, reason, riskLevel, authorization, model } = previousRecord
    return { status, source, reason, riskLevel, authorization, model }
  }

  const previousDenial = memory.findDenial(record)
  if (previousDenial) return passToUser('repeated', createMessage('reason.repeated', { cause: previousDenial }))
  if (memory.consecutiveDenials >= MAX_CONSECUTIVE_DENIALS) {
    return passToUser('denials', createMessage('reason.denial-limit', { count: memory.consecutiveDenials }))
  }
  const remarks = builtInVerdict.rulings.map(({ reason }) => reason)
  return decideWithModel(input, remarks)
}
