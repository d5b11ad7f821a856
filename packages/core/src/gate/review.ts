import type { Escalation } from '../types/audit-entry.ts'
import type { ClassifiedCall, ToolCall } from '../types/tool-call.ts'
import type { Approver, Ruling } from '../types/verdict.ts'

/** An ask that the gate has matched to one call. */
export interface ReviewRequest {
  readonly call: ClassifiedCall
  /** Before the tool starts, or from inside it. */
  readonly stage: 'pre-execute' | 'approval-request'
  /** The gate's own verdict, the host's sandbox, or another plugin. */
  readonly askedBy: 'gate' | Escalation['askedBy']
  /** Redacted. It may quote the agent. */
  readonly reason: string
  readonly rulings: readonly Ruling[]
  /** With `person`, the gate ignores a reviewer's `allow`. */
  readonly approver: Approver
  readonly signal: AbortSignal
}

/** How an ask ended. Without `answeredBy`, it was cancelled or nobody could be asked. */
export type ApprovalResult = Pick<Escalation, 'outcome' | 'answeredBy'>

export interface Review {
  /** `ask` passes the request to a person, and no approval plugin can then answer it. */
  readonly effect: 'allow' | 'ask' | 'deny'
  /** For `deny`, the message to the agent. For `ask`, the first part of the prompt, which may be empty. */
  readonly reason: string
  onResolved?(result: ApprovalResult): void
}

/** Answers asks instead of a person. If `review` throws, the person is asked. */
export interface Reviewer {
  /** Whether the user has selected this reviewer for the call's session. */
  covers(call: ToolCall): boolean
  review(request: ReviewRequest): Promise<Review>
  /** Aborts when the reviewer unloads, which cancels the asks that it has received. */
  readonly unloaded: AbortSignal
}
