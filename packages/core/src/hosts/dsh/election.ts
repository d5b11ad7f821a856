// Each plugin bundles its own copy of core. This file is everything that passes between the copies.
import type { GateExtension } from '../../gate/extension.ts'
import type { ToolCall } from '../../types/tool-call.ts'
import type { Execution } from './types.ts'

/** Increment it when the gate gains a hook or a guarantee. A gate must keep serving extensions of lower versions. */
export const PROTOCOL_VERSION = 2

export interface Registration {
  readonly protocolVersion: number
  readonly extensions: readonly GateExtension[]
  /** This plugin loads the classifier and the redactor anyway, so its copy is the cheapest to run the gate. */
  readonly prefersToLead: boolean
  /** Set once this copy has received a call. */
  hasLed: boolean
  /** The calls in progress in this copy's gate. */
  runner?: { hasExecution(exec: Execution): boolean; findExecution(call: ToolCall): Execution | undefined }
}

export interface ElectionEvents {
  /** Each copy appends its registration, in the order in which the plugins joined. */
  'reins/registrations'(registrations: Registration[]): void
  'reins/registrations-changed'(): void
}

/** The newest protocol version leads. Among equals, a copy that has received a call keeps leading until it unloads. */
export function electLeader(registrations: readonly Registration[]): Registration | undefined {
  const newestVersion = Math.max(...registrations.map(({ protocolVersion }) => protocolVersion))
  const candidates = registrations.filter(({ protocolVersion }) => protocolVersion === newestVersion)
  return (
    candidates.find(({ hasLed }) => hasLed) ?? candidates.find(({ prefersToLead }) => prefersToLead) ?? candidates[0]
  )
}
