import type { Classification } from '../types/classification.ts'
import type { PathContext } from './path-context.ts'

export const TIERS = ['interactive', 'background', 'subagent', 'api'] as const

/** The properties of a tool call that rules can match. */
export interface PolicyInput {
  tool: string
  arguments: unknown
  classification: Classification
  /** A subagent has both `subagent` and its root session's tier, so that delegation cannot bypass a rule. */
  tiers: readonly string[]
  scene: PathContext
  /** The call is a program that only calls tools. Those calls are evaluated one by one. */
  isToolWrapper?: boolean
}

/** Returns every string in a JSON value, at any depth. */
export function collectStrings(value: unknown): string[] {
  const strings: string[] = []
  const pending = [value]
  for (const item of pending) {
    if (typeof item === 'string') strings.push(item)
    else if (typeof item === 'object' && item !== null) for (const member of Object.values(item)) pending.push(member)
  }
  return strings
}
