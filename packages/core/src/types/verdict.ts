/** Effects from the most lenient to the strictest. */
export const EFFECTS = ['allow', 'ask', 'deny'] as const
export type Effect = (typeof EFFECTS)[number]

/** Who may answer an ask: only a person, or the reviewer model as well. */
export const APPROVERS = ['person', 'reviewer'] as const
export type Approver = (typeof APPROVERS)[number]

/** What one rule, gateway or plugin says about a call. */
export interface Ruling {
  effect: Effect
  /** Where it comes from: `built-in`, a policy file's path, `gateway`, a plugin's name. */
  source: string
  rule?: string
  /** Whole sentences that a person can act on. */
  reason: string
  /** For an ask. Only a person may answer unless this says otherwise. */
  approver?: Approver
  /** For an ask: the setting by which the user granted it in advance. */
  waiver?: string
  /** Recorded, but not enforced. */
  shadow?: boolean
}

export interface Verdict {
  effect: Effect
  /** The reasons of the rulings that decided the effect; empty when nothing matched. */
  reason: string
  /** Every ruling, including those that lost. */
  rulings: readonly Ruling[]
}

/** Whether a ruling still has to be acted on. */
function isBinding(ruling: Ruling): boolean {
  return !ruling.shadow && !(ruling.effect === 'ask' && ruling.waiver !== undefined)
}

/** The strictest binding ruling decides, whatever the order. With none, the call is allowed. */
export function mergeRulings(rulings: readonly Ruling[]): Verdict {
  const binding = rulings.filter(isBinding)
  const effect = EFFECTS.findLast((candidate) => binding.some((ruling) => ruling.effect === candidate)) ?? 'allow'
  const reasons = binding.filter((ruling) => ruling.effect === effect).map((ruling) => ruling.reason)
  return { effect, reason: [...new Set(reasons)].join(' ').trim(), rulings }
}

/** The reviewer may answer a verdict only if it may answer every ask in it. */
export function getApprover({ rulings }: Verdict): Approver {
  const asks = rulings.filter((ruling) => ruling.effect === 'ask' && isBinding(ruling))
  return asks.every((ruling) => ruling.approver === 'reviewer') ? 'reviewer' : 'person'
}
