import type { Effect } from '../types/verdict.ts'
import { compileRule, type PolicyRule } from './rule.ts'
import type { PolicySpec } from './schema.ts'

/** The rules of one source, ready to evaluate. */
export interface Policy {
  /** `built-in`, or the file's path. */
  source: string
  rules: readonly PolicyRule[]
  default: Effect
  /** The ids of the built-in rules that this policy disables. */
  disable: readonly string[]
  shadow: boolean
}

export function compilePolicy(spec: PolicySpec, source: string, root?: string): Policy {
  return {
    source,
    rules: spec.rules?.map((rule) => compileRule(rule, root)) ?? [],
    default: spec.default ?? 'allow',
    disable: spec.disable ?? [],
    shadow: spec.mode === 'shadow',
  }
}
