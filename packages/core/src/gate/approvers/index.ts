import { getErrorMessage } from '../../util/text.ts'
import {
  type ApprovalDecision,
  type ApprovalHandler,
  CANCELLED,
  createFailedPromptDecision,
  createNoPromptDecision,
  createUnavailableDecision,
  type PendingApproval,
} from './approval.ts'
import { approveWithHostPrompt } from './host-prompt.ts'
import { approveWithReviewer } from './reviewer.ts'
import { approveFromStoredGrant } from './stored-grant.ts'

export const DEFAULT_APPROVERS: readonly ApprovalHandler[] = [
  approveFromStoredGrant,
  approveWithReviewer,
  approveWithHostPrompt,
]

/** Ends the gate's own ask early if no approver could answer it, or if the tool would reject the call anyway. */
const rejectUnanswerableAsk: ApprovalHandler = async ({ request, channel, reviewer }) => {
  if (request.askedBy !== 'gate') return undefined
  const unavailableReason = channel.getPromptUnavailableReason()
  const canReviewerAnswer = unavailableReason === 'unattended' && reviewer && request.approver === 'reviewer'
  if (unavailableReason && !canReviewerAnswer) return createNoPromptDecision(request.reason, unavailableReason)
  const validationError = await channel.validateArguments?.()
  return validationError ? createUnavailableDecision(validationError) : undefined
}

/** Passes an ask to each approver in order. Returns undefined if none decides it. A failure is never an approval. */
export async function resolveApproval(
  approval: PendingApproval,
  approvers: readonly ApprovalHandler[],
): Promise<ApprovalDecision | undefined> {
  let decision: ApprovalDecision | undefined
  try {
    for (const approver of [rejectUnanswerableAsk, ...approvers]) decision ??= await approver(approval)
  } catch (error) {
    decision = approval.request.signal.aborted ? CANCELLED : createFailedPromptDecision(getErrorMessage(error))
  }
  if (decision) approval.review?.onResolved?.(decision)
  return decision
}
