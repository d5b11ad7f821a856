import type { PolicyInput } from '../../policy/policy-input.ts'
import type { Policy } from '../../policy/policy.ts'
import type { ClassifiedCall } from '../../types/tool-call.ts'
import type { Ruling } from '../../types/verdict.ts'

interface CheckContext {
  readonly policies: readonly Policy[]
  readonly input: PolicyInput
  /** The agent has received a placeholder instead of a secret in this session. */
  readonly hasRedactedOutput: boolean
}

/** Rules on a call wherever local policy applies: on every host, and in `reins explain`. */
export type GateCheck = (call: ClassifiedCall, context: CheckContext) => Ruling[]
