import { localScene, type PathContext } from '../policy/path-context.ts'
import type { PolicyInput } from '../policy/policy-input.ts'
import { type ClassifiedCall, isToolWrapper, type ToolCall } from '../types/tool-call.ts'

/** Nothing is known about an execution host's environment. These values only keep `~` apart from other paths. */
const EXECUTION_HOST_ENVIRONMENT = { HOME: '/~', DSH_HOME: '/~/.dsh', TMPDIR: '/tmp' }

/** The directories and environment that give a call's paths their meaning. */
export function getPathContext({ workspace, cwd, shell, executionHost, clientEnvironment }: ToolCall): PathContext {
  if (executionHost) {
    const directory = executionHost.cwd ?? EXECUTION_HOST_ENVIRONMENT.HOME
    return { workspace: directory, cwd: directory, env: EXECUTION_HOST_ENVIRONMENT, local: false }
  }
  if (clientEnvironment) return { workspace, cwd, env: clientEnvironment, local: false }
  return { ...localScene(workspace, cwd), shell: shell && { ...shell, variables: new Map(shell.variables) } }
}

/** What policy rules match on. `tier` replaces the call's own when the user has configured one. */
export function toPolicyInput(call: ClassifiedCall, tier = call.tier): PolicyInput {
  return {
    tool: call.tool,
    arguments: call.arguments,
    classification: call.classification,
    tiers: call.subagent ? [tier, 'subagent'] : [tier],
    scene: getPathContext(call),
    isToolWrapper: isToolWrapper(call),
  }
}
