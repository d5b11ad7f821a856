import { computeDigest } from '@dsh-reins/core/base'
import type { ClassifiedCall } from '@dsh-reins/core/host'
import type { CallIdentity } from '../types/review-record.ts'
import type { ReviewRule } from '../types/rule.ts'

/** The host's tools whose `description` argument has no effect on what they do. */
const TOOLS_WITH_DESCRIPTION = ['bash', 'pwsh', 'run_code']

/** Returns the call's arguments without the agent's description and justification. */
function getEffectiveArguments({ tool, redactedArguments }: ClassifiedCall): unknown {
  const args = { ...(redactedArguments as Record<string, unknown>) }
  if (TOOLS_WITH_DESCRIPTION.includes(tool)) delete args.description
  if ('sandbox_permissions' in args) delete args.justification
  return args
}

/** Returns the id of the plugin that a call defines, loads or removes. */
function getPluginId({ tool, redactedArguments }: ClassifiedCall): string | undefined {
  const { pluginId, name } = Object(redactedArguments) as Record<string, unknown>
  const id = tool.startsWith('cordis_') ? pluginId : tool.startsWith('dshx_') ? name : undefined
  return typeof id === 'string' ? id.slice(0, 128) : undefined
}

export function getCallIdentity(call: ClassifiedCall, stage: CallIdentity['stage']): CallIdentity {
  return {
    sessionId: call.sessionId ?? '',
    stage,
    toolName: call.tool,
    argumentFingerprint: computeDigest(call.redactedArguments),
    actionFingerprint: computeDigest(getEffectiveArguments(call)),
    pluginId: getPluginId(call),
  }
}

/** Whether the conditions of `rule` match `identity`. Does not check that the rule is enabled or unexpired. */
export function matchesRule(rule: CallIdentity & Pick<ReviewRule, 'scope'>, identity: CallIdentity): boolean {
  if (rule.sessionId !== identity.sessionId || rule.stage !== identity.stage || rule.toolName !== identity.toolName)
    return false
  const hasSameValue = (key: keyof CallIdentity) => rule[key] !== undefined && rule[key] === identity[key]
  return rule.scope === 'creator-plugin'
    ? hasSameValue('pluginId')
    : hasSameValue('argumentFingerprint') || hasSameValue('actionFingerprint')
}

/** Returns the strictest active rule that matches `call` at `stage`. */
export function findRule(
  rules: readonly ReviewRule[],
  call: ClassifiedCall,
  stage: CallIdentity['stage'],
): ReviewRule | undefined {
  const now = Date.now()
  const activeRules = rules.filter((rule) => rule.sessionId === call.sessionId && rule.enabled && now < rule.expiresAt)
  if (activeRules.length === 0) return undefined
  const identity = getCallIdentity(call, stage)
  // A rule imported from dsh-approve-for-me has the fingerprint of the unredacted arguments.
  const unredactedIdentity = { ...identity, argumentFingerprint: computeDigest(call.arguments) }
  const matchingRules = activeRules.filter(
    (rule) => matchesRule(rule, identity) || matchesRule(rule, unredactedIdentity),
  )
  return matchingRules.find((rule) => rule.action === 'deny') ?? matchingRules[0]
}
