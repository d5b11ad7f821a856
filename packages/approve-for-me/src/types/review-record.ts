import type { Message } from '../messages.ts'

export const STAGES = ['pre-execute', 'approval-request'] as const
export const STATUSES = [
  'allowed',
  'denied',
  'failed',
  'unavailable',
  'cancelled',
  'interrupted',
  'pending-human',
  'reviewing',
] as const
export const SOURCES = ['model', 'deterministic', 'rule', 'human', 'failure'] as const
export const EXECUTION_STATUSES = ['not-started', 'unknown', 'succeeded', 'failed', 'cancelled', 'blocked'] as const

/** Why an approval request was passed to the user. */
export type HandoverReason =
  | 'people-only'
  | 'rule'
  | 'changed'
  | 'switched-off'
  | 'repeated'
  | 'denials'
  | 'too-large'
  | 'failure'

/** The properties of an approval request that a rule can match. Both fingerprints hash the redacted arguments. */
export interface CallIdentity {
  sessionId: string
  stage: (typeof STAGES)[number]
  toolName: string
  argumentFingerprint?: string | undefined
  /** Excludes the agent's description and justification, so that rewording them does not change it. */
  actionFingerprint?: string | undefined
  pluginId?: string | undefined
}

/** One approval request and its outcome. Times are epoch milliseconds. All text is redacted and bounded in length. */
export interface ReviewRecord extends CallIdentity {
  id: string
  createdAt: number
  updatedAt: number
  callId?: string | undefined
  argumentsSummary: string
  /** Why the call needed approval. */
  permissionSummary: Message
  status: (typeof STATUSES)[number]
  source: (typeof SOURCES)[number]
  /** Why the request was decided this way, or was passed to the user. */
  reason: Message
  execution: (typeof EXECUTION_STATUSES)[number]
  handover?: HandoverReason | undefined
  failureKind?: string | undefined
  riskLevel?: string | undefined
  authorization?: string | undefined
  model?: string | undefined
  elapsedMs?: number | undefined
  ruleId?: string | undefined
}
