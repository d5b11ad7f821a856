import type { Effect, Outcome, Ruling } from '@dsh-reins/core/base'
import type { TimelineCall } from './session-tree.ts'

/** Also the name of a CSS class. */
export type Severity = 'success' | 'warning' | 'danger'

interface Badge {
  label: string
  severity: Severity
}

const BADGES: Record<Outcome | Effect, Badge> = {
  succeeded: { label: 'Ran', severity: 'success' },
  failed: { label: 'Ran, failed', severity: 'warning' },
  withheld: { label: 'Withheld', severity: 'danger' },
  denied: { label: 'Denied', severity: 'danger' },
  rejected: { label: 'Rejected', severity: 'danger' },
  cancelled: { label: 'Cancelled', severity: 'warning' },
  interrupted: { label: 'Interrupted', severity: 'warning' },
  allow: { label: 'Allowed', severity: 'success' },
  ask: { label: 'Asked', severity: 'warning' },
  deny: { label: 'Denied', severity: 'danger' },
}

/** Returns the badge of the call's outcome or, if no outcome was reported, of its verdict. */
export function getBadge(call: TimelineCall): Badge {
  return BADGES[call.outcome ?? call.verdict.effect]
}

/** Returns the asks and denials that shadow mode recorded without enforcing them. */
export function getShadowRulings(call: TimelineCall): Ruling[] {
  return call.verdict.rulings.filter(({ shadow, effect }) => shadow && effect !== 'allow')
}

/** The page shows a count and a filter option for each of these that matches a call. */
export const CALL_FILTERS: { name: string; label: string; matches: (call: TimelineCall) => boolean }[] = [
  {
    name: 'ran',
    label: 'Ran or allowed',
    matches: (call) => getBadge(call).severity === 'success' || call.outcome === 'failed',
  },
  { name: 'stopped', label: 'Stopped', matches: (call) => getBadge(call).severity === 'danger' },
  { name: 'approved', label: 'Approved', matches: (call) => call.receipt !== undefined },
  { name: 'redacted', label: 'Secrets removed', matches: (call) => call.redacted === true },
  { name: 'shadow', label: 'Flagged in shadow mode', matches: (call) => getShadowRulings(call).length > 0 },
  { name: 'unchecked', label: 'Not checked by the gateway', matches: (call) => call.unchecked === true },
]
