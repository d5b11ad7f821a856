import { createToolCall } from '../../gate/host-profile.ts'
import type { ToolCall } from '../../types/tool-call.ts'
import { getShellState } from './persistent-shell.ts'
import { getTier } from './presence.ts'
import { dshProfile } from './profile.ts'
import { getCwd, getDelegationChain, getSessionEvents, getWorkspace } from './session.ts'
import { removeHostPrefix } from './tool-map.ts'
import type { Agent, Execution, HostContext, ToolDefinition } from './types.ts'
import { queryHost } from './versions/index.ts'

const subagentLabels = new WeakMap<Agent, string>()

/** The `description` that the parent gave the subagent. A forked session starts with its parent's, so the last applies. */
function getSubagentLabel(agent: Agent | undefined): string {
  if (!agent) return ''
  let label = subagentLabels.get(agent)
  if (label === undefined) {
    const descriptor = getSessionEvents(agent.session).findLast(({ type }) => type === 'subagent/descriptor')
    const value = (descriptor?.data as { label?: unknown } | undefined)?.label
    subagentLabels.set(agent, (label = typeof value === 'string' ? value : ''))
  }
  return label
}

function describeSubagent(ctx: HostContext, agent: Agent | undefined, chain: readonly string[]): ToolCall['subagent'] {
  if (agent?.session.header.origin !== 'subagent') return undefined
  const ancestors = chain.slice(1).map((sessionId) => ctx.get('agents')?.get(sessionId))
  return { name: agent.session.header.agentPreset ?? 'subagent', labels: [...ancestors, agent].map(getSubagentLabel) }
}

export function getToolDefinition(ctx: HostContext, exec: Execution): ToolDefinition | undefined {
  return queryHost((version) => version.getToolDefinition?.(ctx, exec))
}

/** Converts the host's execution to plain data. */
export function toToolCall(ctx: HostContext, exec: Execution, id: string): ToolCall {
  const { agent } = exec
  const chain = getDelegationChain(ctx, agent)
  return createToolCall(dshProfile, {
    id,
    sessionId: agent?.session.header.id,
    parentCallId: exec.parent === undefined ? undefined : exec.rootCallId,
    delegationChain: chain.sessionIds,
    subagent: describeSubagent(ctx, agent, chain.sessionIds),
    tool: removeHostPrefix(exec.name, exec.host?.id),
    arguments: exec.arguments,
    tier: getTier(ctx, chain),
    workspace: getWorkspace(agent),
    cwd: getCwd(ctx, agent),
    executionHost: queryHost((version) => version.getExecutionHost?.(exec)),
    ...getShellState(exec),
  })
}
