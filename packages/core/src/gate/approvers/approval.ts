import type { Escalation } from '../../types/audit-entry.ts'
import { escapeControlCharacters, truncateMiddle } from '../../util/text.ts'
import { explainPromptUnavailable, type PromptUnavailableReason } from '../prompt-unavailable.ts'
import type { ApprovalResult, Review, Reviewer, ReviewRequest } from '../review.ts'
import type { Denial, SessionStore } from '../session-store.ts'

const MAX_SUMMARY_CHARS = 400

/** The host's side of one ask. */
export interface ApprovalChannel {
  getPromptUnavailableReason(): PromptUnavailableReason | undefined
  /** Returns a message if the tool would reject the call's arguments, so that nobody is asked in vain. */
  validateArguments?(): Promise<string | undefined>
  /** Displays the prompt. With `requiresPerson`, an approval is returned only if it provably came from a person. */
  showPrompt(text: string, options: { requiresPerson: boolean; signal: AbortSignal }): Promise<ApprovalResult>
  /** Enters a decision made without a prompt in the host's own log. Returns the outcome that the host accepted. */
  recordDecision?(text: string, outcome: Escalation['outcome'], signal: AbortSignal): Promise<Escalation['outcome']>
}

/** An ask on its way through the approvers. */
export interface PendingApproval {
  readonly request: ReviewRequest
  /** The call's summary, without the arguments that `request.reason` already quotes. */
  readonly summary: string
  readonly channel: ApprovalChannel
  readonly sessionStore: SessionStore
  readonly reviewer: Reviewer | undefined
  /** Set once the reviewer has answered. */
  review?: Review
}

/** Every result other than an approval has a denial. */
export interface ApprovalDecision extends ApprovalResult {
  denial?: Denial
}

/** Decides an ask, or returns undefined to pass it to the next approver. */
export type ApprovalHandler = (approval: PendingApproval) => Promise<ApprovalDecision | undefined>

export const REJECTED_MESSAGE =
  'The call did not run: approval was refused. Do not retry it or do the same another way; ask the user what they want.'

export const CANCELLED: ApprovalDecision = {
  outcome: 'cancelled',
  denial: { outcome: 'cancelled', reason: 'The call did not run: it was cancelled while it waited for approval.' },
}

export function createUnavailableDecision(reason: string): ApprovalDecision {
  return { outcome: 'unavailable', denial: { outcome: 'denied', reason } }
}

export function createFailedPromptDecision(cause: string): ApprovalDecision {
  return createUnavailableDecision(
    `The call did not run: it needs approval, and the prompt failed (${cause}). Try again.`,
  )
}

export function createNoPromptDecision(reason: string, cause: PromptUnavailableReason): ApprovalDecision {
  return createUnavailableDecision(`${reason} ${explainPromptUnavailable(cause)}`)
}

export function toApprovalDecision(result: ApprovalResult): ApprovalDecision {
  switch (result.outcome) {
    case 'allowed-once':
      return result
    case 'rejected':
      return { ...result, denial: { outcome: 'rejected', reason: REJECTED_MESSAGE } }
    case 'cancelled':
      return CANCELLED
    default:
      return createFailedPromptDecision('no answer came')
  }
}

export function formatPromptText(reason: string, { request: { call, askedBy }, summary }: PendingApproval): string {
  const location = call.executionHost ? ` It runs on the execution host ${call.executionHost.id}.` : ''
  // Any other asker's reason may be the agent's own text, which could quote the call in a misleading context.
  const quotesCall = askedBy === 'gate' && reason.includes(`"${call.summary}"`)
  const callText = quotesCall ? '' : ` The call: ${call.tool} ${truncateMiddle(summary, MAX_SUMMARY_CHARS)}`
  return escapeControlCharacters(reason + location + callText)
}

/** Applies a decision that was made without a prompt, unless the host overrides it. */
export async function confirmDecision(
  approval: PendingApproval,
  decision: ApprovalDecision,
): Promise<ApprovalDecision> {
  const { request, channel } = approval
  const text = formatPromptText(request.reason, approval)
  const outcome = (await channel.recordDecision?.(text, decision.outcome, request.signal)) ?? decision.outcome
  if (outcome === 'cancelled' || request.signal.aborted) return CANCELLED
  if (decision.denial || outcome === decision.outcome) return decision
  return toApprovalDecision({ outcome, answeredBy: 'answerer' })
}
