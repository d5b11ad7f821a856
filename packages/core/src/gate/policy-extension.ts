import type { Policy } from '../policy/policy.ts'
import type { ClassifiedCall } from '../types/tool-call.ts'
import { CHECKS } from './checks/index.ts'
import type { GateExtension } from './extension.ts'
import { toPolicyInput } from './policy-input.ts'
import { createUndoHooks, type UndoOptions } from './undo/hooks.ts'

export interface PolicyExtensionOptions {
  name?: string
  loadPolicies(call: ClassifiedCall): readonly Policy[] | Promise<readonly Policy[]>
  /** Replaces the tier that the host observed. */
  configuredTier?: string | undefined
  /** Whether the agent has received a placeholder in something other than a tool result. */
  hasRedactedMessages?(call: ClassifiedCall): boolean
  /** Backs up what calls destroy, and rules by what can be backed up. Off unless set. */
  undo?: UndoOptions | undefined
}

/** Creates the extension that runs every gate check, policy rules included. */
export function createPolicyExtension(
  options: PolicyExtensionOptions,
): GateExtension & Required<Pick<GateExtension, 'judge'>> {
  const undo = options.undo && createUndoHooks(options.undo)
  return {
    ...undo?.extensionHooks,
    name: options.name ?? 'policy',
    async judge(call, { session }) {
      const context = {
        policies: await options.loadPolicies(call),
        input: toPolicyInput(call, options.configuredTier),
        hasRedactedOutput: Boolean(session.hasRedactedOutput || options.hasRedactedMessages?.(call)),
      }
      const rulings = CHECKS.flatMap((check) => check(call, context))
      return undo ? undo.reviseRulings(call, rulings, context.policies) : rulings
    },
  }
}
