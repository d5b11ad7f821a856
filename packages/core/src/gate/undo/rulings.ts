import { BUILT_IN, NO_BACKUP } from '../../policy/built-in.ts'
import type { Policy } from '../../policy/policy.ts'
import type { Classification } from '../../types/classification.ts'
import type { Ruling } from '../../types/verdict.ts'
import type { UndoLimits } from '../../undo/limits.ts'
import { formatNames, formatOmissions, formatPaths, formatRef } from '../../undo/messages.ts'
import { type BackupPlan, isDiscardListed } from '../../undo/plan/plan.ts'

function createAllowRuling(rule: string, explanation: string): Ruling {
  return { effect: 'allow', source: BUILT_IN, rule, reason: `${explanation} Allowed by built-in rule ${rule}.` }
}

function reviseDiscardWork(ruling: Ruling, plan: BackupPlan, classification: Classification): Ruling {
  const { discardedPaths = [], discardedRefs = [] } = plan.git ?? {}
  const isBackedUp = plan.omissions.length === 0 && isDiscardListed(plan, classification, 'discard-work')
  const stakes = [
    ...(discardedPaths.length > 0 ? [formatPaths([...new Set(discardedPaths)].sort(), plan.workspace)] : []),
    ...(discardedRefs.length > 0 ? [formatNames(discardedRefs.map(formatRef))] : []),
  ]
  if (stakes.length === 0)
    return isBackedUp ? createAllowRuling('discard-work', 'There is no work for it to discard.') : ruling
  const backupText = isBackedUp ? ' If you approve, it is backed up first.' : ''
  return {
    ...ruling,
    reason: ruling.reason.replace(
      /Held by [^"]*$/,
      (attribution) => `At stake: ${stakes.join('; ')}.${backupText} ${attribution}`,
    ),
  }
}

/** Lifts the built-in asks for what is backed up or loses nothing, and asks about what cannot be backed up. */
export function reviseRulings(
  rulings: readonly Ruling[],
  {
    plan,
    classification,
    policies,
    limits,
  }: { plan: BackupPlan; classification: Classification; policies: readonly Policy[]; limits: UndoLimits },
): Ruling[] {
  const { omissions, workspace } = plan
  const revised = rulings.map((ruling) => {
    if (ruling.source !== BUILT_IN) return ruling
    if (ruling.rule === 'discard-work') return reviseDiscardWork(ruling, plan, classification)
    const isLifted =
      ruling.rule === 'discard-file' && omissions.length === 0 && isDiscardListed(plan, classification, 'discard-file')
    return isLifted ? createAllowRuling('discard-file', 'The reverted files are backed up first.') : ruling
  })
  if (omissions.length === 0 || policies.some(({ disable }) => disable.includes(NO_BACKUP))) return revised
  const reason = `${formatOmissions(omissions, workspace, limits)} This cannot be undone. Held by built-in rule ${NO_BACKUP}.`
  const isShadow = policies.some(({ shadow }) => shadow)
  return [
    ...revised,
    {
      effect: 'ask',
      source: BUILT_IN,
      rule: NO_BACKUP,
      approver: 'reviewer',
      reason,
      ...(isShadow && { shadow: true }),
    },
  ]
}
