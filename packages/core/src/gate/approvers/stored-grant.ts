import type { ToolCall } from '../../types/tool-call.ts'
import { computeDigest } from '../../util/digest.ts'
import type { ReviewRequest } from '../review.ts'
import { type CallState, readSessionState, type SessionStore, updateSessionState } from '../session-store.ts'
import { type ApprovalHandler, confirmDecision } from './approval.ts'

/** The agent retries in its next step, so a grant need not outlive a slow model request. */
const GRANT_LIFETIME_MS = 10 * 60_000

/** Identifies an ask about a call independently of the call's id, which a retry changes. */
export function computeGrantDigest({ call, askedBy, reason }: ReviewRequest): string {
  const { sessionId, tool, cwd, executionHost, actions } = call
  // A shell tool's `description` is a comment, which a model rarely repeats exactly.
  const isShellCall = actions.some(({ type }) => type === 'shell')
  const args = isShellCall ? { ...(call.arguments as object), description: null } : call.arguments
  return computeDigest([sessionId, tool, args, cwd, executionHost, askedBy, reason])
}

function listValidGrants(sessionStore: SessionStore, call: ToolCall) {
  return readSessionState(sessionStore, call).grants?.filter(({ expiresAtMs }) => Date.now() < expiresAtMs) ?? []
}

/** Keeps the approvals of a call that could no longer run when the last one arrived. */
export function storeGrants(sessionStore: SessionStore, { call, approvals }: CallState): void {
  const newGrants = approvals.map((approval) => ({ ...approval, expiresAtMs: Date.now() + GRANT_LIFETIME_MS }))
  updateSessionState(sessionStore, call, { grants: [...listValidGrants(sessionStore, call), ...newGrants] })
}

export const approveFromStoredGrant: ApprovalHandler = async (approval) => {
  const { request, sessionStore } = approval
  const grants = listValidGrants(sessionStore, request.call)
  const digest = grants.length > 0 && computeGrantDigest(request)
  const grant = grants.find((candidate) => candidate.digest === digest)
  if (!grant) return undefined
  updateSessionState(sessionStore, request.call, { grants: grants.filter((other) => other !== grant) })
  return confirmDecision(approval, { outcome: 'allowed-once', answeredBy: grant.answeredBy })
}
