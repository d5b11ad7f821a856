// The `minimal` agent preset keeps one shell for each agent, so a `cd` or a variable outlives the call that set it.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { MAX_VARIABLES } from '../../classify/analysis/scope.ts'
import { getPathContext } from '../../gate/policy-input.ts'
import { isTemporaryPath } from '../../policy/path-categories.ts'
import { getVariableValue } from '../../policy/targets.ts'
import type { PathUse } from '../../types/classification.ts'
import type { ToolCall } from '../../types/tool-call.ts'
import type { ToolResult } from '../../types/tool-result.ts'
import { getSharedState } from '../../util/shared-state.ts'
import type { Agent, Execution, ToolDefinition } from './types.ts'

type ShellState = Pick<ToolCall, 'cwd' | 'shell'>

const MAX_CWDS = 4
const MAX_VALUE_CHARS = 4096
const RESET_MARKER = /\bpersistent bash shell was reset; .*$/
/** The first form is that of dsh 0.1, and the second that of later versions. */
const FAILURE_MARKER = /\[(?:exit code:|Command finished with exit code) [1-9]\d*\]$/

/** Shared between copies of core, so that it survives a change of leader. */
const shellStates = getSharedState('reins/v1/shell-states', () => new WeakMap<Agent, ShellState>())

/** The state that the agent's earlier commands left, if this call goes to the same shell. */
export function getShellState({ name, agent }: Execution): ShellState | undefined {
  return name === 'bash' && agent ? shellStates.get(agent) : undefined
}

/** Stores the state that a call has left in its shell. A directory that is known only at run time is not tracked. */
export async function updateShellState(
  { agent, signal }: Execution,
  call: ToolCall,
  result: ToolResult,
  getDefinition: () => ToolDefinition | undefined,
): Promise<void> {
  if (call.tool !== 'bash' || !agent || call.executionHost) return
  if (signal.aborted) return void shellStates.delete(agent)
  // The non-persistent `bash` tool returns an object, and has a `workdir` parameter.
  if (result.isError || typeof result.value !== 'string') return
  if (JSON.stringify(getDefinition()?.parameters ?? {}).includes('"workdir"')) return
  const outputTail = result.value.slice(-200)
  if (RESET_MARKER.test(outputTail)) return void shellStates.delete(agent)

  const { getShellStateAfter } = await import('../../classify/shell-state.ts')
  const context = getPathContext(call)
  const command = String((call.arguments as { command: unknown }).command)
  const expandPath = ({ variable, path }: PathUse, cwd: string) =>
    (variable === 'PWD' ? cwd : variable === undefined ? '' : getVariableValue(context, variable)) + path
  const { directories, variables: assignments } = getShellStateAfter(command)
  const previousCwds = [call.cwd, ...(call.shell?.otherCwds ?? [])]
  const hasFailed = FAILURE_MARKER.test(outputTail)
  // The first directory is where a chain of `&&` ends if every command succeeds.
  const isCertain = !hasFailed && !/\|\||[;\n]/.test(command)
  const possibleCwds = (isCertain ? directories.slice(0, 1) : directories)
    .filter(({ unresolved }) => !unresolved)
    .flatMap((directory) => previousCwds.map((cwd) => resolve(cwd, expandPath(directory, cwd))))
    // A `cd` may have failed. A temporary directory can exist in the sandbox alone, or under an unknown name.
    .filter((path) => existsSync(path) || (!hasFailed && isTemporaryPath(path, context)))
  const [cwd = call.cwd, ...otherCwds] = new Set(possibleCwds.length > 0 ? possibleCwds : previousCwds)
  const variables = new Map(call.shell?.variables)
  if (cwd !== call.cwd) variables.set('OLDPWD', call.cwd)
  for (const [name, value] of assignments) {
    if (variables.size < MAX_VARIABLES || variables.has(name))
      variables.set(name, expandPath(value, call.cwd).slice(0, MAX_VALUE_CHARS))
  }
  shellStates.set(agent, { cwd, shell: { otherCwds: otherCwds.slice(0, MAX_CWDS - 1), variables: [...variables] } })
}
