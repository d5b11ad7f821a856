import { bash, createHome } from '@dsh-reins/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { readCallRecords, existsInWorkspace, ROOT } from './support/home.ts'

/** Logs each Reins module that the host loads, and fails to load those whose name starts with `MISSING`. */
const HOOKS = `
import { registerHooks } from 'node:module'
registerHooks({ load(url, context, next) {
  const [, plugin, chunk] = /@dsh-reins\\/([^/]+)\\/dist\\/([^/]+)$/.exec(url) ?? []
  if (chunk?.startsWith(process.env.MISSING)) throw new Error('no such file')
  const loaded = next(url, context)
  if (plugin) console.error('loaded', plugin, chunk, loaded.source.length)
  return loaded
} })`

let home
const runTurn = (steps, env = {}) =>
  home.headless(steps, { env: { NODE_OPTIONS: `--import=${home.workspace}/hooks.mjs`, ...env } })

beforeAll(async () => {
  home = await createHome({
    plugins: ['asc-tools', 'approve-for-me', 'acp-govern'].map((name) => new URL(`packages/${name}`, ROOT)),
    rows: { 'asc-tools': { config: { checkUpdates: false } } },
    files: { 'workspace/hooks.mjs': HOOKS },
  })
})
afterAll(() => home?.dispose())

it('loads one gate, and little of the plugins that a turn does not use', async () => {
  const { stderr } = await runTurn([bash('touch file'), bash('cat file')])
  const modules = [...stderr.matchAll(/^loaded (\S+) (\S+) (\d+)$/gm)]
  const getKilobytes = (name) =>
    modules.reduce((sum, [, plugin, , bytes]) => sum + (plugin === name ? bytes / 1000 : 0), 0)
  expect(readCallRecords(home).map(({ outcome }) => outcome)).toEqual(['succeeded', 'succeeded'])
  expect(modules.filter(([, , chunk]) => chunk.startsWith('gate-runner')).map(([, plugin]) => plugin)).toEqual([
    'acp-govern',
  ])
  // The classifier alone has over 200 kB.
  expect(getKilobytes('approve-for-me')).toBeLessThan(100)
  // 138 kB of this is the catalogue: string data that the exported `classifyAsc` needs synchronously.
  expect(getKilobytes('asc-tools')).toBeLessThan(310)
  expect(modules.filter(([, plugin, chunk]) => plugin === 'asc-tools' && !/^(?:index|chunk)/.test(chunk))).toEqual([])
})

it('runs nothing, and says what to do, when the gate files were deleted after boot', async () => {
  const { results } = await runTurn([bash('touch unchecked')], { MISSING: 'gate-runner' })
  expect(results).toMatchObject([{ isError: true, text: expect.stringMatching(/acp could not load.*restart dsh/) }])
  expect(existsInWorkspace(home, 'unchecked')).toBe(false)
})
