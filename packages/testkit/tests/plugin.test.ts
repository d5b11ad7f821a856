import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { call, createHome, lacks } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { getCachePath } from '../src/host/cache.ts'
import { createDirectory, createPluginFiles } from './support.ts'

describe.skipIf(lacks('bubblewrap'))('the dsh_test tool', () => {
  let home, session
  const callTool = (args, options) =>
    session.run([call('dsh_test', { confirm: true, source: 'sample', ...args })], options)
  const getReportsPath = () => join(home.workspace, '.dsh-testkit')

  beforeAll(async () => {
    home = await createHome({
      plugins: [new URL('..', import.meta.url)],
      env: { DSH_TESTKIT_HOST: process.env.DSH_TESTKIT_HOST, DSH_TESTKIT_CACHE: dirname(getCachePath()) },
    })
    createDirectory(createPluginFiles(), join(home.workspace, 'sample'))
    symlinkSync(createDirectory(createPluginFiles()), join(home.workspace, 'link'))
    session = await (await home.web()).session()
  })
  afterAll(() => home.dispose())

  it.each([
    [{ confirm: false }, 'Set confirm'],
    [{ source: 'link' }, 'outside the workspace'],
    [{ updateFrom: 'dsh-sample@latest' }, 'exact version'],
    [{ unsafeLocal: true }, 'unsafeLocal'],
  ])('refuses %j without asking', async (args, reason) => {
    const { prompts, results } = await callTool(args, { approve: true })
    expect([prompts, results[0].text]).toEqual([[], expect.stringContaining(reason)])
  })

  it('runs nothing when the person rejects, or when nobody is there', async () => {
    expect((await callTool({})).prompts).toMatchObject([
      { reason: expect.stringContaining('in a sandbox'), outcome: 'rejected' },
    ])
    const { results } = await home.headless([call('dsh_test', { confirm: true, source: 'sample' })])
    expect(results[0].text).toContain('nobody is there to ask')
    expect(existsSync(getReportsPath())).toBe(false)
  })

  it('runs the gate once approved, tells the model why it failed, and is recorded as an apply', async () => {
    const { prompts, results } = await callTool(
      { expectedTools: ['--missing'], lifecycleCase: 'register' },
      { approve: true },
    )
    expect(prompts).toHaveLength(1)
    expect(results[0].text).toMatch(
      /^failed: dsh-sample@1.0.0 fails.*The tool "--missing" is missing.*Fix: .*report.json$/s,
    )
    const audit = join(home.dshHome, 'reins/audit')
    const readRecords = () =>
      readdirSync(audit)
        .filter((name) => name.endsWith('.jsonl'))
        .flatMap((name) => readFileSync(join(audit, name), 'utf8').split('\n'))
    await expect
      .poll(() => readRecords().find((line) => line.includes('--missing')), { timeout: 30_000 })
      .toMatch(/"local-write".*"person"/)
  })
})
