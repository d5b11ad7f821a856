import type { ToolCall } from '../types/tool-call.ts'
import { getApprover } from '../types/verdict.ts'
import type { ApprovalChannel, ApprovalDecision, ApprovalHandler } from './approvers/approval.ts'
import { resolveApproval } from './approvers/index.ts'
import { computeGrantDigest, storeGrants } from './approvers/stored-grant.ts'
import type { GateExtension } from './extension.ts'
import type { Reviewer, ReviewRequest } from './review.ts'
import type { CallState, SessionStore } from './session-store.ts'

export interface ApprovalOptions {
  channel: ApprovalChannel
  /** Aborts when the call can no longer run. */
  signal: AbortSignal
  /** Aborts when an open prompt must close. If `signal` aborts first, an approval applies to the agent's retry. */
  getPromptSignal?(): AbortSignal
}

const APPROVED_TOO_LATE =
  'The call was approved, but did not run: its program had already ended or timed out. ' +
  'Repeat this call with the same arguments, and it will run without another prompt.'

/** The reviewer that the user has selected for the call's session, if any. */
export function findReviewer(extensions: readonly GateExtension[], call: ToolCall): Reviewer | undefined {
  return extensions.find(({ reviewer }) => reviewer?.covers(call))?.reviewer
}

/** Passes one ask about a call to the approvers. Returns undefined if none decides it. */
export async function requestApproval(
  dependencies: {
    extensions: readonly GateExtension[]
    approvers: readonly ApprovalHandler[]
    sessionStore: SessionStore
  },
  state: CallState,
  { summary, ...ask }: Pick<ReviewRequest, 'stage' | 'askedBy' | 'reason'> & { summary?: string | undefined },
  options: ApprovalOptions,
): Promise<ApprovalDecision | undefined> {
  const { extensions, approvers, sessionStore } = dependencies
  const { call, verdict } = state
  const reviewer = findReviewer(extensions, call)
  const promptSignal = options.getPromptSignal?.() ?? options.signal
  const loadsCode = call.classification.evidence.some(({ hazard }) => hazard === 'load-code')
  const request: ReviewRequest = {
    ...ask,
    call,
    rulings: verdict.rulings,
    approver: loadsCode ? 'person' : getApprover(verdict),
    signal: reviewer ? AbortSignal.any([promptSignal, reviewer.unloaded]) : promptSignal,
  }
  const approval = { request, summary: summary ?? call.summary, channel: options.channel, sessionStore, reviewer }
  const decision = await resolveApproval(approval, approvers)
  if (decision?.outcome !== 'allowed-once' || !decision.answeredBy) return decision

  state.approvals.push({ digest: computeGrantDigest(request), answeredBy: decision.answeredBy })
  if (!options.signal.aborted || promptSignal.aborted) return decision
  storeGrants(sessionStore, state)
  return { ...decision, denial: { outcome: 'cancelled', reason: APPROVED_TOO_LATE } }
}
