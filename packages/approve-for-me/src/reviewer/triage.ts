import { getApprover, mergeRulings, type Ruling, type Verdict } from '@dsh-reins/core/base'
import { createPolicyExtension } from '@dsh-reins/core/gate'
import { type ClassifiedCall, getSandboxReason, type ReviewRequest } from '@dsh-reins/core/host'
import { builtInPolicy } from '@dsh-reins/core/policy'
import { createMessage, formatMessage, type Message } from '../messages.ts'
import { PRESET } from '../types/settings.ts'

/** Matches the invocation of a program that can write to the App Store, or the URL of its API. */
const APP_STORE =
  /(?:^|\s-- |\((?:which|command -v) )(?:\S*\/)?(?:asc|altool|fastlane|itmstransporter)(?![\w./-])|\/\/api\.appstoreconnect\.apple\.com/i

const builtInExtension = createPolicyExtension({ loadPolicies: () => [builtInPolicy] })

/**
 * Runs the gate's checks with the built-in policy, so that they limit the reviewer even if acp-govern is not installed.
 * This is the step of `evaluateCall` that follows classification, which the gate has already done for `call`.
 */
export async function evaluateBuiltInRules(call: ClassifiedCall, signal: AbortSignal): Promise<Verdict> {
  const context = { signal, session: {}, verdict: mergeRulings([]), getPromptUnavailableReason: () => undefined }
  return mergeRulings(await builtInExtension.judge(call, context))
}

/** Returns the reason to show to the user if the built-in `verdict` does not let the reviewer approve the call. */
export function getBuiltInRestriction(verdict: Verdict): Message | undefined {
  if (verdict.effect !== 'deny' && getApprover(verdict) !== 'person') return undefined
  return (
    verdict.rulings.find(({ rule }) => rule === 'placeholder-write')?.reason ?? createMessage('reason.host-controls')
  )
}

/** Does not depend on the classification by asc-tools, which may not be installed. */
function mayWriteToAppStore({ classification: { kind, commands } }: ClassifiedCall): boolean {
  if (kind === 'read' || kind === 'plan') return false
  return commands.some(({ command, argv }) => command[0] === 'asc' || APP_STORE.test(argv.join(' ')))
}

/**
 * Rules on a call made by a program whose sandbox escalation the reviewer approved. If the reviewer could not have
 * approved the call by itself, a person must: otherwise a program would be a way around that limit.
 */
export async function judgeInheritedEscalation(call: ClassifiedCall, signal: AbortSignal): Promise<Ruling[]> {
  const restriction = mayWriteToAppStore(call)
    ? 'This command may write to the App Store, so only a person may approve it.'
    : getBuiltInRestriction(await evaluateBuiltInRules(call, signal))
  if (!restriction) return []
  return [
    {
      effect: 'ask',
      approver: 'person',
      source: PRESET,
      rule: 'inherited-escalation',
      reason: formatMessage(restriction),
    },
  ]
}

/** Whether only a person may approve the request. A waiver skips one prompt, and does not extend to the reviewer. */
export function requiresHumanApproval({ call, approver, rulings }: ReviewRequest): boolean {
  const hasWaivedAsk = rulings.some((ruling) => ruling.waiver !== undefined && ruling.approver !== 'reviewer')
  return approver === 'person' || hasWaivedAsk || mayWriteToAppStore(call)
}

/** Whether static analysis is enough to approve the request, without the model. */
export function isProvedRead({ call, stage, askedBy, rulings }: ReviewRequest): boolean {
  const { kind, commands, paths } = call.classification
  if (kind !== 'read' || (stage === 'approval-request' && askedBy !== 'sandbox')) return false
  // A program is classified without the tools that it calls, so `read` does not describe its whole effect.
  if (call.actions.some(({ type }) => type === 'code')) return false
  // A policy rule that asks before a read protects the file's content, so being read-only is not enough.
  const isAskedByPolicy = rulings.some(({ effect, source, shadow }) => effect === 'ask' && source !== 'host' && !shadow)
  if (isAskedByPolicy && paths.length > 0) return false
  // `git status` is a read, but it runs commands from `.git/config`, which would let the agent escape the sandbox.
  return !getSandboxReason(call) || commands.every(({ selfContained }) => selfContained)
}
