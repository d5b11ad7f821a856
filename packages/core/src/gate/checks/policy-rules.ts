import { BUILT_IN } from '../../policy/built-in.ts'
import { evaluate } from '../../policy/evaluate.ts'
import type { PathContext } from '../../policy/path-context.ts'
import type { Ruling } from '../../types/verdict.ts'
import type { GateCheck } from './check.ts'

/** No path is below this one, since a path cannot contain NUL. */
const NO_WORKSPACE = '/\0'

/** Applies the built-in rules and the policy files. */
export const checkPolicyRules: GateCheck = (call, { policies, input }) => {
  const rulings = evaluate(policies, input)
  if (!call.executionHost) return rulings

  const addRulingsFor = (overrides: Partial<PathContext>, isRelevant: (ruling: Ruling) => boolean) => {
    for (const ruling of evaluate(policies, { ...input, scene: { ...input.scene, ...overrides } })) {
      const isNew = !rulings.some(({ source, rule }) => source === ruling.source && rule === ruling.rule)
      if (isNew && isRelevant(ruling)) rulings.push(ruling)
    }
  }
  // Nothing on an execution host is backed up here, so a deletion there is always outside the workspace.
  addRulingsFor({ workspace: NO_WORKSPACE }, ({ source }) => source === BUILT_IN)
  // A project's path rules are anchored to its local directory, and the execution host may hold a copy of it.
  addRulingsFor({ workspace: call.workspace, cwd: call.workspace }, ({ source, effect }) => {
    return source !== BUILT_IN && effect !== 'allow'
  })
  return rulings
}
