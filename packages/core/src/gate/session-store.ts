import type { Escalation, Grantor, Outcome } from '../types/audit-entry.ts'
import { type ClassifiedCall, getRootSessionId, type ToolCall } from '../types/tool-call.ts'
import type { Verdict } from '../types/verdict.ts'
import type { ReviewRequest } from './review.ts'

/** Why a call does not run: its outcome in the audit log, and the message to the agent. */
export interface Denial {
  outcome: Outcome
  reason: string
}

/** An approval that a retry of the same call can use once. */
interface Grant {
  /** The digest of the call and of the ask that was approved. */
  digest: string
  answeredBy: NonNullable<Escalation['answeredBy']>
  expiresAtMs: number
}

/** The progress of one call through the gate, as JSON. */
export interface CallState {
  call: ClassifiedCall
  startedAtMs: number
  verdict: Verdict
  stage: 'evaluating' | 'awaiting-approval' | 'authorized' | 'started'
  denial?: Denial
  /** Why an ask from inside the tool was not approved. It ends the call only if the tool then fails. */
  escalationDenial?: Denial
  grantedBy?: Grantor
  /** Each approval of this call, in case it has to be retried. */
  approvals: Omit<Grant, 'expiresAtMs'>[]
  escalations: Escalation[]
  /** The stages at which an escalation was matched to this call. A second one could be about any other call. */
  escalatedStages: ReviewRequest['stage'][]
}

/** The state of a root session and its subagents, as JSON. */
export interface SessionState {
  /** The agent has received a placeholder instead of a secret. */
  hasRedactedOutput?: boolean
  grants?: Grant[]
}

type Table<Value> = Pick<Map<string, Value>, 'get'> & {
  set(key: string, value: Value): unknown
  delete(key: string): unknown
}

/** Carries state from one phase to the next. A `CallState` holds unredacted arguments, so it must stay private. */
export interface SessionStore {
  readonly calls: Table<CallState>
  readonly sessions: Table<SessionState>
}

/** Creates a store for a host that runs every phase in one process. Each hook then receives the same call object. */
export function createMemorySessionStore(): SessionStore {
  return { calls: new Map<string, CallState>(), sessions: new Map<string, SessionState>() }
}

export function getSessionKey(host: string, rootSessionId: string | undefined): string {
  return `${host}/${rootSessionId ?? ''}`
}

export function readSessionState({ sessions }: SessionStore, call: ToolCall): SessionState {
  return sessions.get(getSessionKey(call.host, getRootSessionId(call))) ?? {}
}

export function updateSessionState(store: SessionStore, call: ToolCall, changes: SessionState): void {
  store.sessions.set(getSessionKey(call.host, getRootSessionId(call)), { ...readSessionState(store, call), ...changes })
}
