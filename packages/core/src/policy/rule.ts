import type { CommandInvocation } from '../types/classification.ts'
import { compileWildcard } from '../util/wildcard.ts'
import { compileCommandPattern } from './command-pattern.ts'
import type { MatchContext } from './match-context.ts'
import { compilePathPattern } from './path-pattern.ts'
import { PATH_CATEGORIES } from './path-categories.ts'
import type { MatchSpec, RuleSpec } from './schema.ts'
import type { PolicyInput } from './policy-input.ts'
import type { Target } from './targets.ts'

/** The parts of a call that satisfied a rule's conditions. A list is undefined if the rule has no condition on it. */
export interface RuleMatch {
  spec: MatchSpec
  commands: readonly CommandInvocation[] | undefined
  targets: readonly Target[] | undefined
}

export interface PolicyRule extends Omit<RuleSpec, 'match'> {
  match(context: MatchContext): RuleMatch[]
}

/**
 * Compiles a list of patterns. It matches if some plain pattern does (or there is none) and no `!pattern` does.
 * Exclusions are compiled with the opposite strictness, so that uncertainty never makes a rule more permissive.
 */
function compilePatternList<Args extends unknown[]>(
  patterns: readonly string[],
  isRestrictive: boolean,
  compile: (pattern: string, isRestrictive: boolean) => (...args: Args) => boolean,
): (...args: Args) => boolean {
  const included = patterns
    .filter((pattern) => !pattern.startsWith('!'))
    .map((pattern) => compile(pattern, isRestrictive))
  const excluded = patterns
    .filter((pattern) => pattern.startsWith('!'))
    .map((pattern) => compile(pattern.slice(1), !isRestrictive))
  return (...args) =>
    (included.length === 0 || included.some((matches) => matches(...args))) &&
    !excluded.some((matches) => matches(...args))
}

/** Checks the conditions that apply to the call as a whole and need no pattern. */
function matchesCallConditions(
  { kind, destructive, tier, hazard }: MatchSpec,
  { classification, tiers }: PolicyInput,
): boolean {
  return (
    (!kind || kind.includes(classification.kind)) &&
    (destructive === undefined || destructive === classification.destructive) &&
    (!tier || tier.some((name) => tiers.includes(name))) &&
    (!hazard || classification.evidence.some((finding) => finding.hazard && hazard.includes(finding.hazard)))
  )
}

/** With `besideWorkspace`, text that occurs only inside the workspace's own path does not match. */
function compileTextCondition(
  patterns: readonly string[],
  besideWorkspace = false,
): (context: MatchContext) => boolean {
  const matchers = patterns.map((pattern) => compileWildcard(`*${pattern.toLowerCase()}*`))
  return ({ strings, input }) => {
    const removeWorkspacePath = (text: string) => text.replaceAll(input.scene.workspace.toLowerCase(), '/')
    return matchers.some((matches) =>
      strings.some((text) => matches(text) && (!besideWorkspace || matches(removeWorkspacePath(text)))),
    )
  }
}

function compileTargetConditions(
  { access, place, path }: MatchSpec,
  root: string | undefined,
  isRestrictive: boolean,
): (context: MatchContext) => Target[] {
  const matchesPath =
    path &&
    compilePatternList(path, isRestrictive, (pattern, isPatternRestrictive) =>
      compilePathPattern(pattern, root, isPatternRestrictive),
    )
  return ({ targets, input: { scene: pathContext } }) =>
    targets.filter(
      (target) =>
        (!access || access.includes(target.access)) &&
        (!place || place.some((name) => PATH_CATEGORIES[name](target, pathContext))) &&
        (!matchesPath || matchesPath(target, pathContext)),
    )
}

/** Conditions are checked in order of cost. Path conditions come last, because they access the file system. */
function compileConditions(
  spec: MatchSpec,
  root: string | undefined,
  isRestrictive: boolean,
): (context: MatchContext) => RuleMatch | undefined {
  const matchesTool =
    spec.tool && compilePatternList(spec.tool, isRestrictive, (pattern) => compileWildcard(pattern.toLowerCase()))
  const matchesCommand = spec.command && compilePatternList(spec.command, isRestrictive, compileCommandPattern)
  const matchesText = spec.text && compileTextCondition(spec.text, spec.besideWorkspace)
  const filterTargets = (spec.path ?? spec.place ?? spec.access) && compileTargetConditions(spec, root, isRestrictive)

  return (context) => {
    const { input } = context
    if (!matchesCallConditions(spec, input) || (matchesTool && !matchesTool(input.tool.toLowerCase()))) return undefined
    const commands = matchesCommand && input.classification.commands.filter((command) => matchesCommand(command))
    if (commands?.length === 0 || (matchesText && !matchesText(context))) return undefined
    const targets = filterTargets?.(context)
    return targets?.length === 0 ? undefined : { spec, commands, targets }
  }
}

/** Compiles a rule. Its relative paths are resolved against `root`, or against the workspace if `root` is unset. */
export function compileRule(spec: RuleSpec, root?: string): PolicyRule {
  const alternatives = spec.match.map((match) => compileConditions(match, root, spec.effect !== 'allow'))
  return { ...spec, match: (context) => alternatives.flatMap((matches) => matches(context) ?? []) }
}
