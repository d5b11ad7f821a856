import type { ToolCall } from '@dsh-reins/core/base'
import { createToolCall, dshProfile } from '@dsh-reins/core/gate'
import type { CallFields } from '@dsh-reins/core/protocol'

const HOME_DIRECTORY_PATTERN = /^\/(?:(?:home|Users)\/[^/]+|root)(?=\/|$)/

/** A relative path would otherwise be resolved against the gateway's own working directory. */
const toAbsolutePath = (path: string) => (path.startsWith('/') ? path : `/${path}`)

/** Infers the client's home directory from its workspace. */
function inferClientEnvironment(workspace: string): Record<string, string> {
  const home = HOME_DIRECTORY_PATTERN.exec(workspace)?.[0] ?? '/home/user'
  return { HOME: home, DSH_HOME: `${home}/.dsh`, TMPDIR: '/tmp' }
}

function getSessionFields({ session_id, agent_chain }: CallFields): Pick<ToolCall, 'sessionId' | 'delegationChain'> {
  const lastAgent = agent_chain?.at(-1)
  const ancestors = agent_chain?.slice(0, -1) ?? []
  // Some clients put agent names in `agent_chain` instead of session ids. `session_id` is then the root.
  if (session_id && lastAgent !== undefined && lastAgent !== session_id) {
    return {
      sessionId: lastAgent,
      delegationChain: ancestors[0] === session_id ? ancestors : [session_id, ...ancestors],
    }
  }
  return { sessionId: session_id || lastAgent, delegationChain: ancestors }
}

function getSubagent({ agent_tier, agent_chain, agent_name, agent_names }: CallFields): ToolCall['subagent'] {
  if (agent_tier !== 'subagent' && (agent_chain?.length ?? 0) <= 1) return undefined
  return { name: agent_name ?? '', labels: agent_names ?? agent_chain?.slice(1) ?? [] }
}

/** Converts a request to the gate's call. With `clientEnvironment` set, the gate never reads the gateway's own files. */
export function toToolCall(request: CallFields): ToolCall {
  const { tool_name, tool_input = {}, call_id, cwd, working_directory, execution_host, agent_tier } = request
  const workspace = toAbsolutePath(cwd || 'workspace')
  return createToolCall(dshProfile, {
    id: call_id ?? '',
    tool: tool_name,
    arguments: tool_input,
    workspace,
    cwd: toAbsolutePath(working_directory || workspace),
    clientEnvironment: inferClientEnvironment(workspace),
    executionHost: execution_host && {
      id: execution_host.id,
      cwd: execution_host.cwd ? toAbsolutePath(execution_host.cwd) : undefined,
    },
    // A missing or unknown tier counts as unattended. So does `subagent`, which omits the root session's tier.
    tier: agent_tier === 'interactive' || agent_tier === 'api' ? agent_tier : 'background',
    subagent: getSubagent(request),
    ...getSessionFields(request),
  })
}
