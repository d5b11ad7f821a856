import type { Kind } from './classification.ts'
import type { Verdict } from './verdict.ts'

/** Who approved a call. `answerer` is an approval plugin from outside Reins, or a client that could not be told from one. */
export const GRANTORS = ['person', 'reviewer', 'waiver', 'answerer'] as const
export type Grantor = (typeof GRANTORS)[number]

export const OUTCOMES = [
  'succeeded',
  'failed',
  /** Refused before it ran: by a rule, by another plugin, or because nobody could be asked. */
  'denied',
  /** Someone was asked and said no. */
  'rejected',
  'cancelled',
  /** It ran, and its output was kept from the model. */
  'withheld',
  /** The host or the gate stopped first, so whether it ran is not known. */
  'interrupted',
] as const
export type Outcome = (typeof OUTCOMES)[number]

/** An ask about a call that did not come from Reins. */
export interface Escalation {
  askedBy: 'sandbox' | 'plugin'
  reason: string
  outcome: 'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'
  answeredBy?: Exclude<Grantor, 'waiver'>
}

/** The story of one tool call. Every text in it is already redacted. */
export interface CallEntry {
  type: 'call'
  session?: string
  /** For a subagent, the sessions that delegated to it, root first. */
  chain?: readonly string[]
  callId: string
  /** For a call made by a program in code mode, the call that runs the program. */
  parentCallId?: string
  tool: string
  /** One bounded line: the command, the path, or the arguments without file bodies. */
  summary: string
  /** Of the redacted arguments, so that it cannot be used to guess a weak password. */
  digest: string
  cwd?: string
  tier: string
  kind: Kind
  destructive: boolean
  verdict: Verdict
  /** Who granted the verdict's ask or, if it has none, the first escalation. */
  receipt?: { grantedBy: Grantor }
  escalations?: readonly Escalation[]
  outcome: Outcome
  /** Why a call did not run or did not succeed, when the verdict does not say. */
  detail?: string
  /** Secrets were removed from the output. */
  redacted?: boolean
  /** The id of the backup of what the call deleted or overwrote, for `reins undo`. */
  backup?: string
  durationMs: number
  /** Facts that only one plugin knows, under its name. */
  notes?: Readonly<Record<string, unknown>>
}

/** Something worth recording that is not a call, such as a changed policy. */
export interface EventEntry {
  type: 'event'
  source: string
  event: string
  session?: string
  summary: string
  notes?: Readonly<Record<string, unknown>>
}

export type AuditEntry = CallEntry | EventEntry

/** What was asked beyond the verdict, and who answered. */
export function describeEscalation({ askedBy, reason, outcome, answeredBy }: Escalation): string {
  const answer = outcome === 'allowed-once' ? 'Granted' : 'Rejected'
  // The summary of a call already holds what the sandbox quotes.
  const asked = askedBy === 'sandbox' ? 'Asked to leave the sandbox.' : `Another plugin asked: ${reason}`
  return `${asked} ${answeredBy ? `${answer} by: ${answeredBy}` : 'Not answered'}.`
}
