import type { Ruling } from '../types/verdict.ts'
import { BUILT_IN, SELF_PROTECTION_RULES } from './built-in.ts'
import { MatchContext } from './match-context.ts'
import { PATH_CATEGORIES } from './path-categories.ts'
import type { Policy } from './policy.ts'
import { formatReason } from './reason.ts'
import type { RuleMatch } from './rule.ts'
import type { PolicyInput } from './policy-input.ts'
import type { Target } from './targets.ts'

/**
 * Whether `matches` cover every command and path in the call, so that the policy's default does not apply. A rule for
 * `npm test` does not cover `npm test && make deploy`, and one for `src/` does not cover a call that also touches
 * `/etc`.
 */
function matchesWholeCall(matches: readonly RuleMatch[], context: MatchContext): boolean {
  if (matches.some(({ commands, targets }) => !commands && !targets)) return true
  const { classification, scene: pathContext } = context.input
  const commands = new Set(matches.flatMap((match) => match.commands ?? []))
  const subjects = new Set([...commands].map(({ subject }) => subject))
  const targets = new Set(matches.flatMap((match) => match.targets ?? []))
  // A command rule without path conditions covers writes in the workspace, which the command could make anyway.
  const allowsWorkspaceWrites = matches.some((match) => match.commands && !match.targets)
  const isTargetCovered = (target: Target) =>
    targets.has(target) ||
    (commands.size > 0 && target.access === 'read') ||
    (allowsWorkspaceWrites && !target.unresolved && !PATH_CATEGORIES['outside-workspace'](target, pathContext))
  return (
    commands.size + targets.size > 0 &&
    classification.commands.every((command) => command.kind === 'read' || commands.has(command)) &&
    // Other evidence is either a redirect, which is checked as a target, or something no rule covers, such as `PATH=.`.
    classification.evidence.every(
      ({ kind, subject }) => kind === 'read' || kind === 'local-write' || subjects.has(subject),
    ) &&
    context.targets.every(isTargetCovered)
  )
}

function evaluatePolicy(policy: Policy, context: MatchContext, disabledRuleIds: readonly string[]): Ruling[] {
  const { source } = policy
  const rulings: Ruling[] = []
  const allMatches: RuleMatch[] = []
  for (const rule of policy.rules) {
    if (source === BUILT_IN && disabledRuleIds.includes(rule.id)) continue
    const matches = rule.match(context)
    const [match] = matches
    if (!match) continue
    allMatches.push(...matches)
    const reason = formatReason(rule, source, match, context.input)
    rulings.push({
      effect: rule.effect,
      source,
      rule: rule.id,
      reason,
      ...(rule.approver && { approver: rule.approver }),
    })
  }
  if (
    policy.default === 'allow' ||
    rulings.some(({ effect }) => effect === 'deny') ||
    matchesWholeCall(allMatches, context)
  )
    return rulings
  const reason = `No rule in ${source} allows all of this call, and its default is ${policy.default}.`
  return [...rulings, { effect: policy.default, source, rule: 'default', reason }]
}

/**
 * Applies only the rules that name the wrapper's tool. The default, and a rule on text or kind, apply to the calls
 * inside it, and would otherwise ask twice or deny every program.
 */
function evaluateToolWrapper(policy: Policy, context: MatchContext, disabledRuleIds: readonly string[]): Ruling[] {
  const unnamedContext = new MatchContext({ ...context.input, tool: '' })
  const rules = policy.rules.filter((rule) => rule.match(unnamedContext).length === 0)
  return evaluatePolicy({ ...policy, rules, default: 'allow' }, context, disabledRuleIds)
}

/**
 * Returns a ruling for each rule that matches the call. Each policy is evaluated separately, so an allow rule overrides
 * only the default of its own file. Pass the result to `mergeRulings`.
 */
export function evaluate(policies: readonly Policy[], input: PolicyInput): Ruling[] {
  const context = new MatchContext(input)
  const disabledRuleIds = policies.flatMap((policy) => policy.disable)
  const rulings = policies.flatMap((policy) =>
    input.isToolWrapper
      ? evaluateToolWrapper(policy, context, disabledRuleIds)
      : evaluatePolicy(policy, context, disabledRuleIds),
  )
  if (!policies.some((policy) => policy.shadow)) return rulings
  return rulings.map((ruling) =>
    ruling.source === BUILT_IN && SELF_PROTECTION_RULES.includes(ruling.rule) ? ruling : { ...ruling, shadow: true },
  )
}
