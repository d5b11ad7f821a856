import type { Escalation } from '../../types/audit-entry.ts'
import type { ClassifiedCall, ToolCall } from '../../types/tool-call.ts'
import { summarizeArguments } from '../../util/summary.ts'
import { canEscalateSandbox } from './tool-map.ts'
import type { ApprovalRequest, Execution } from './types.ts'

function getEscalationArguments({ tool, arguments: args }: Pick<ToolCall, 'tool' | 'arguments'>) {
  const { sandbox_permissions: mode, justification } = Object(args) as Record<string, unknown>
  const isRequested = typeof mode === 'string' && typeof justification === 'string' && canEscalateSandbox(tool)
  return isRequested ? { mode, justification } : undefined
}

/** The reason that the host gives when this call asks to run outside the session's sandbox on this machine. */
export function getSandboxReason(call: Pick<ToolCall, 'tool' | 'arguments'>): string | undefined {
  const escalation = getEscalationArguments(call)
  return escalation && `escalate sandbox to ${escalation.mode}: ${escalation.justification}`
}

function isSandboxReason(reason: string | undefined, call: ToolCall, exec: Execution): boolean {
  const escalation = getEscalationArguments(call)
  if (!escalation || reason === undefined) return false
  if (reason === getSandboxReason(call)) return true
  // For an execution host, the reason has `on HOST in DIRECTORY` after the mode.
  const { mode, justification } = escalation
  return (
    Boolean(exec.host) && reason.startsWith(`escalate sandbox to ${mode} on `) && reason.endsWith(`: ${justification}`)
  )
}

/** A call's summary for a prompt. The sandbox's reason already quotes two of the arguments, so they are omitted. */
export function getPromptSummary(call: ClassifiedCall, askedBy: string): string {
  if (askedBy !== 'sandbox') return call.summary
  const {
    sandbox_permissions: _,
    justification: __,
    ...otherArguments
  } = call.redactedArguments as Record<string, unknown>
  return summarizeArguments(otherArguments)
}

/**
 * Who sent a request that has a call's agent and id. Returns undefined if the request only reuses them: it carries no
 * arguments, so an approval meant for this call could be applied to anything.
 */
export function identifyAsker(
  request: ApprovalRequest,
  exec: Execution,
  call: ClassifiedCall,
  isRunning: boolean,
): Escalation['askedBy'] | undefined {
  if (request.toolName !== call.tool && request.toolName !== exec.name) return undefined
  const isSandboxRequest = isRunning && isSandboxReason(request.reason, call, exec)
  // The host passes the call's own signal with each request, except that `run_code` derives one.
  if (request.signal !== exec.signal && !(isSandboxRequest && call.tool === 'run_code')) return undefined
  if (!isRunning) return 'plugin'
  if (canEscalateSandbox(call.tool)) return isSandboxRequest ? 'sandbox' : undefined
  return call.classification.kind === 'read' ? undefined : 'plugin'
}
