// oxlint-disable-next-line no-restricted-imports -- Policy format 1 writes its examples as calls of dsh's tools.
import { classifyCall } from '../entries/shell.ts'
import { MatchContext } from './match-context.ts'
import { compileRule } from './rule.ts'
import type { PathContext } from './path-context.ts'
import type { Example, RuleSpec } from './schema.ts'

/** Examples are evaluated against fixed paths, so that they give the same result on every machine. */
const EXAMPLE_PATH_CONTEXT: PathContext = {
  workspace: '/home/user/project',
  cwd: '/home/user/project',
  env: { HOME: '/home/user', DSH_HOME: '/home/user/.dsh', TMPDIR: '/tmp' },
  local: false,
}

function createExampleContext(example: Example, rule: RuleSpec): MatchContext {
  const {
    tool,
    arguments: args = {},
    tier,
  } = typeof example === 'string' ? { tool: 'bash', arguments: { command: example } } : example
  // An example without a tier satisfies the rule's tier conditions, and tests only the others.
  const tiers = tier ? [tier] : rule.match.flatMap((match) => match.tier ?? [])
  return new MatchContext({
    tool,
    arguments: args,
    classification: classifyCall(tool, args),
    tiers,
    scene: EXAMPLE_PATH_CONTEXT,
  })
}

/** Returns an error for each example that contradicts its rule. `path` is relative to the rule. */
export function validateExamples(spec: RuleSpec): { path: PropertyKey[]; message: string }[] {
  const rule = compileRule(spec)
  return (['matches', 'misses'] as const).flatMap((listName) =>
    (spec.examples?.[listName] ?? []).flatMap((example, index) => {
      const isMatch = rule.match(createExampleContext(example, spec)).length > 0
      if (isMatch === (listName === 'matches')) return []
      const description = isMatch ? 'matches an example that it should miss' : 'does not match its example'
      return {
        path: ['examples', listName, index],
        message: `Rule ${spec.id} ${description}: ${JSON.stringify(example)}. Fix one of the two.`,
      }
    }),
  )
}
