import { pathToFileURL } from 'node:url'
import { getErrorMessage } from '@dsh-reins/core/base'
import {
  type HostContext,
  toHostSchema,
  joinGate,
  provideSkills,
  createTextBlocks,
  getWorkspace,
} from '@dsh-reins/core/host'
import { distPath } from '../package.ts'
import { inputSchema, toGateOptions, type ToolOutput, runTool } from './tool.ts'

export const name = 'dsh-testkit'
export const inject = ['tools']

const TOOL_NAME = 'dsh_test'

export function apply(ctx: HostContext): void {
  const evidence = [
    {
      kind: 'local-write' as const,
      subject: TOOL_NAME,
      finding: "runs a plugin's code in a sandbox, and writes a report",
    },
  ]
  joinGate(ctx, {
    name,
    classify: (call) =>
      call.tool === TOOL_NAME
        ? { kind: 'local-write', destructive: false, evidence, commands: [], paths: [] }
        : undefined,
    judge({ tool, arguments: args, workspace }) {
      if (tool !== TOOL_NAME) return []
      try {
        const { source } = toGateOptions(args, workspace)
        const plugin = source === '.' ? 'the plugin in this workspace' : source
        const reason = `This downloads dsh and the dependencies of ${plugin}, runs its code in a sandbox with no network, and writes a report under .dsh-testkit.`
        return [{ effect: 'ask', source: name, reason }]
      } catch (error) {
        return [{ effect: 'deny', source: name, reason: getErrorMessage(error) }]
      }
    },
  })

  const unloadController = new AbortController()
  const activeRuns = new Set<Promise<unknown>>()
  ctx.effect(() => () => {
    unloadController.abort()
    return Promise.allSettled(activeRuns)
  })
  ctx.tools.register({
    name: TOOL_NAME,
    description:
      'Checks that a dsh plugin installs, boots, works and uninstalls on a real host, in a sandbox. Build the plugin first. ' +
      'Uses the dsh-testkit.yaml beside it, if any. Each failure comes with its cause and its fix.',
    parameters: toHostSchema(inputSchema),
    output: {
      schema: { type: 'object' },
      render: (_args, { verdict, summary, diagnostics, reportPath }: ToolOutput) =>
        createTextBlocks(
          [`${verdict}: ${summary}`, diagnostics, reportPath && `Report: ${reportPath}`].filter(Boolean).join('\n\n'),
        ),
    },
    async execute(args, { agent, signal }) {
      const workspace = getWorkspace(agent)
      const run = runTool(toGateOptions(args, workspace), workspace, AbortSignal.any([signal, unloadController.signal]))
      activeRuns.add(run)
      return run.finally(() => activeRuns.delete(run))
    },
  })
  provideSkills(ctx, name, pathToFileURL(distPath('skills/')))
}
