import type { CallIdentity } from './review-record.ts'

export const MAX_RULES = 200
export const MAX_RULE_DAYS = 30
export const MAX_RULE_NAME_CHARS = 120
/** There is no `allow`, because the agent may be able to reach the endpoint that saves rules. */
export const RULE_EFFECTS = ['ask', 'deny'] as const
export const RULE_SCOPES = ['exact-arguments', 'creator-plugin'] as const

/** A rule that the user saved on the settings page. It applies to one session, before the reviewer model. */
export interface ReviewRule extends CallIdentity {
  id: string
  name: string
  enabled: boolean
  action: (typeof RULE_EFFECTS)[number]
  scope: (typeof RULE_SCOPES)[number]
  argumentsSummary?: string | undefined
  createdAt: number
  expiresAt: number
}
