import { setTimeout } from 'node:timers/promises'
import { createHome } from '@dsh-reins/testkit'

export const DONE = 'The tool ran.'

/** Stands in for the scenario's tools, which the benchmark names and never defines. */
const TOOLS = `
export const inject = ['tools', 'commands']
export function apply(ctx) {
  const known = new Set()
  const output = { schema: {}, render: (_, text) => [{ type: 'text', text }] }
  ctx.commands.register({
    name: 'define',
    description: 'Defines tools.',
    input: { hint: 'names' },
    handler({ rawInput }) {
      for (const name of new Set(rawInput.trim().split(' ')).difference(known)) {
        known.add(name)
        ctx.tools.register({ name, description: name, parameters: { type: 'object' }, output, execute: () => '${DONE}' })
      }
      return { kind: 'success', text: '' }
    },
  })
}`

export type Agent = Awaited<ReturnType<typeof startAgent>>

/** A real web host with acp-govern, watched by a person who refuses every prompt. */
export async function startAgent() {
  const home = await createHome({
    plugins: [new URL('../../../../packages/acp-govern', import.meta.url)],
    inline: { 'scenario-tools': TOOLS },
  })
  const web = await home.web()
  const control = await web.session()
  return {
    web,
    model: home.model,
    define: (tools: string[]) => control.command(`/define ${tools.join(' ')}`),
    /** Changes acp-govern's settings, and waits until the host has reloaded it. */
    async configure(config: { governBase: string; token: string; requireGateway: boolean; agentTier?: string }) {
      await home.setRows({ 'acp-govern': { config } })
      for (let tries = 0; tries < 600; tries++) {
        const status = await control.command('/acp').catch(() => undefined)
        if (status?.text.includes(config.token ? config.governBase : 'not connected')) return
        await setTimeout(50)
      }
      throw new Error('The host did not take up the new settings.')
    },
    [Symbol.asyncDispose]: () => home.dispose(),
  }
}
