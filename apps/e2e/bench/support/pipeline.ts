import { createToolContext } from '@dsh-reins/testkit'

/** The real host's tool pipeline in this process. Its tools return `getOutput()` immediately, so only the pipeline is timed. */
export async function createToolPipeline(getOutput: () => string, ...plugins: [plugin: unknown, config?: unknown][]) {
  const toolContext = await createToolContext()
  const { ctx, execute } = toolContext
  for (const [plugin, config] of plugins) await ctx.plugin(plugin, config)
  for (const name of ['bash', 'read', 'write']) {
    const render = (_: unknown, { text }: { text: string }) => [{ type: 'text', text }]
    ctx.tools.register({
      name,
      description: name,
      parameters: { type: 'object' },
      output: { schema: {}, render },
      execute: () => Promise.resolve({ text: getOutput() }),
    })
  }
  const { signal } = new AbortController()
  let callCount = 0
  return {
    ...toolContext,
    async call(name: string, args: object): Promise<string> {
      const result = await execute({ callId: `call-${callCount++}`, name, arguments: args, signal })
      if (result.isError) throw new Error(result.content[0]?.text)
      return result.content[0]?.text ?? ''
    },
  }
}
