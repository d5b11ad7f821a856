import { redact } from '../../redact/redact.ts'
import {
  type ApprovalHandler,
  CANCELLED,
  createNoPromptDecision,
  formatPromptText,
  toApprovalDecision,
} from './approval.ts'

export const approveWithHostPrompt: ApprovalHandler = async (approval) => {
  const { request, channel, review } = approval
  const { signal } = request
  const reason = review?.reason ? `${redact(review.reason)} The request: ${request.reason}` : request.reason
  const unavailableReason = channel.getPromptUnavailableReason()
  if (unavailableReason) return createNoPromptDecision(reason, unavailableReason)
  // When the reviewer has deferred to a person, no other plugin may approve either.
  const requiresPerson = request.approver === 'person' || review !== undefined
  const result = await channel.showPrompt(formatPromptText(reason, approval), { requiresPerson, signal })
  return signal.aborted ? CANCELLED : toApprovalDecision(result)
}
