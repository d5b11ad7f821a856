import { bash, createHome, selectHost } from '@dsh-reins/testkit'
import { describe, expect, it } from 'vitest'
import { ACP, existsInWorkspace, readCallRecords } from '../support/home.ts'

/** A plugin that makes the real host look like a future release. `change` is code that alters `tools` or `ctx`. */
const createFutureHost = (change = '') => `
export const inject = ['tools']
export function apply(ctx) {
  const profile = ctx.get('profileContext')
  if (profile) profile.runtimeVersion = '9.0.0'
  const tools = ctx.tools[Symbol.for('cordis.original')]
  ${change}
}`

async function runOnFutureHost(change) {
  await using home = await createHome({ plugins: [ACP], inline: { future: createFutureHost(change) } })
  const run = await home.headless([bash('touch ran')])
  return { ...run, hasRun: existsInWorkspace(home, 'ran'), records: readCallRecords(home) }
}

it('denies every call, and says why, when the host lacks a method that the gate needs', async () => {
  const { hasRun, stderr, results } = await runOnFutureHost('tools.guard = undefined')
  expect(hasRun).toBe(false)
  expect(stderr).toMatch(/No tool call runs: .* lacks tools\.guard/)
  expect(results[0].text).toContain('lacks tools.guard')
})

// The probe uses the batch form of `tools.execute`, which every untested host has and dsh 0.1 lacks.
describe.skipIf(selectHost().version.startsWith('0.1.'))('on a host newer than any tested', () => {
  it('governs as usual when the tool pipeline is intact, and records nothing of its probe', async () => {
    const { hasRun, stderr, records } = await runOnFutureHost()
    expect([hasRun, records.map(({ tool }) => tool)]).toEqual([true, ['bash']])
    expect(stderr).not.toContain('No tool call runs')
  })

  it('stops the host when it no longer sends the events that the gate listens to', async () => {
    const renameEvents = `
      const events = ctx.events[Symbol.for('cordis.original')] ?? ctx.events
      for (const name of ['tools/pre-execute', 'tools/execute']) Object.defineProperty(events._hooks, name, { get: () => [], set() {} })`
    const { hasRun, exitCode, stderr } = await runOnFutureHost(renameEvents)
    expect([hasRun, exitCode]).toEqual([false, 1])
    expect(stderr).toContain('on dsh 9.0.0, which lacks tools/pre-execute, tools/execute')
  })
})
