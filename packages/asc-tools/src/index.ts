import {
  type HostContext,
  joinGate,
  provideSkills,
  reportMisaddressedRows,
  createTextBlocks,
  toHostSchema,
} from '@dsh-reins/core/host'
import type { Config } from './config.ts'
import type { AscCoordinator } from './gate/coordinator.ts'
import { createJsonSchema, TOOL_DEFINITIONS } from './tools/definitions.ts'
import { isAscTool, TOOL_NAMES } from './tools/names.ts'
import { renderResult } from './tools/result/render.ts'
import type { Result } from './tools/result/types.ts'
import { SOURCE } from './gate/ruling.ts'
import { createAscShellExtension } from './gate/shell-extension.ts'

export { Config } from './config.ts'
export * from './library.ts'

export const name = SOURCE
export const inject = ['tools']

const ROW = { id: 'asc-tools', name: '@dsh-reins/asc-tools', formerNames: ['@sleep9ull/dsh-asc-cli', 'dsh-asc-cli'] }

const COMMANDS = {
  asc: 'App Store Connect: what is set up, and what to ask for',
  'asc-doctor': 'Check the asc binary, its version, the API key and updates',
}

export function apply(ctx: HostContext, config: Config): void {
  // Most sessions never use asc, so the implementation is imported by the first call that does.
  let loading: Promise<AscCoordinator> | undefined
  let coordinator: AscCoordinator | undefined
  const loadCoordinator = (): Promise<AscCoordinator> =>
    (loading ??= import('./gate/coordinator.ts').then(
      ({ AscCoordinator }) => (coordinator = new AscCoordinator(ctx, config, gate)),
    ))
  ctx.effect(() => () => loading?.then((loaded) => loaded.close()))
  // The coordinator registers the secrets in `env`, so that they are redacted from the records of other tools too.
  if (Object.keys(config.env).length > 0) void loadCoordinator()

  const gate = joinGate(
    ctx,
    {
      name,
      classify: (call) =>
        isAscTool(call.tool) ? loadCoordinator().then((loaded) => loaded.classify(call)) : undefined,
      judge: async (call, context) => (isAscTool(call.tool) ? (await loadCoordinator()).judge(call, context) : []),
      onRecorded(call, entry) {
        if (isAscTool(call.tool)) coordinator?.recordCall(call, entry)
      },
    },
    { extensions: [createAscShellExtension(config)] },
  )
  void reportMisaddressedRows(ctx, ROW, 'Until then its settings, such as mode, are ignored.')

  for (const toolName of TOOL_NAMES) {
    ctx.tools.register<Result>({
      name: toolName,
      description: TOOL_DEFINITIONS[toolName].description,
      parameters: toHostSchema({ toJSONSchema: (options) => createJsonSchema(toolName, options) }),
      output: { schema: {}, render: (_, result) => createTextBlocks(renderResult(result)) },
      execute: async (_, exec) => (await loadCoordinator()).execute(exec),
      isConcurrencySafe: (args) => coordinator?.isConcurrencySafe(toolName, args) ?? false,
    })
  }

  ctx.inject(['commands'], ({ commands }) => {
    for (const [command, description] of Object.entries(COMMANDS)) {
      commands.register({
        name: command,
        description,
        handler: async ({ agent, signal }) => ({
          kind: 'success',
          text: await (await loadCoordinator()).runSlashCommand(command === 'asc-doctor', agent, signal),
        }),
      })
    }
  })
  provideSkills(ctx, name, new URL('skills/', import.meta.url))
}
