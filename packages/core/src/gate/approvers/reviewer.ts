import { getErrorMessage } from '../../util/text.ts'
import type { Review, Reviewer, ReviewRequest } from '../review.ts'
import { type ApprovalHandler, CANCELLED, confirmDecision } from './approval.ts'

async function requestReview(reviewer: Reviewer, request: ReviewRequest): Promise<Review> {
  try {
    const review = await reviewer.review(request)
    const isBinding = review.effect === 'deny' || (review.effect === 'allow' && request.approver === 'reviewer')
    return isBinding || review.effect === 'ask' ? review : { ...review, effect: 'ask', reason: '' }
  } catch (error) {
    return { effect: 'ask', reason: `The reviewer failed: ${getErrorMessage(error)}.` }
  }
}

export const approveWithReviewer: ApprovalHandler = async (approval) => {
  const { reviewer, request } = approval
  if (!reviewer) return undefined
  const { effect, reason } = (approval.review = await requestReview(reviewer, request))
  if (request.signal.aborted) return CANCELLED
  if (effect === 'ask') return undefined
  return confirmDecision(
    approval,
    effect === 'allow'
      ? { outcome: 'allowed-once', answeredBy: 'reviewer' }
      : { outcome: 'rejected', answeredBy: 'reviewer', denial: { outcome: 'rejected', reason } },
  )
}
