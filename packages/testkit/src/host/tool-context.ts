import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { type HostOptions, resolveHost } from './resolve.ts'
import type { DirectCall, DirectResult } from './versions/adapter.ts'
import { getHostAdapter } from './versions/index.ts'

/** The members of a Cordis context that a test needs in order to mount plugins and tools. */
interface CordisContext {
  plugin(plugin: unknown, config?: unknown): Promise<unknown>
  provide(name: string, service: object): unknown
  fiber: { dispose(): Promise<void> }
  tools: { register(tool: object): unknown; execute(input: object): Promise<unknown> }
}

export interface ToolContext extends AsyncDisposable {
  ctx: CordisContext
  /** Runs one call through the tool pipeline. */
  execute(this: void, toolCall: DirectCall): Promise<DirectResult>
}

/** Loads the host's tool pipeline into this process, with no agent, model or sandbox. */
export async function createToolContext(options?: HostOptions): Promise<ToolContext> {
  const host = await resolveHost(options)
  const adapter = getHostAdapter(host.version)
  const { resolve } = createRequire(createRequire(host.bin).resolve('@deepseek-ai/dsh-base/package.json'))
  const importPackage = (name: string) => import(pathToFileURL(resolve(`@deepseek-ai/${name}`)).href)
  const { Context } = (await importPackage('cordis')) as { Context: new () => CordisContext }
  const ctx = new Context()
  for (const [name, stub] of Object.entries(adapter.toolServiceStubs ?? {})) ctx.provide(name, stub)
  for (const name of adapter.toolPackages) {
    const plugin = (await importPackage(name)) as { default?: unknown }
    await ctx.plugin(plugin.default ?? plugin, {})
  }
  return {
    ctx,
    execute: (toolCall) => adapter.executeTool(ctx.tools, toolCall),
    [Symbol.asyncDispose]: () => ctx.fiber.dispose(),
  }
}
