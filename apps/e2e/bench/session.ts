// The overhead of all three plugins on a whole turn, on each model request, and on slash commands.
import { join } from 'node:path'
import { bash, createHome, type Home } from '@dsh-reins/testkit'
import { ROOT } from '../../../scripts/release/workspace.ts'
import { compareToFloor, getMedian, measureInterleaved } from './support/measure.ts'

const PLUGINS = ['asc-tools', 'approve-for-me', 'acp-govern']
const STEPS = Array.from({ length: 20 }, (_, step) =>
  bash(step % 2 ? `grep -c x src/a.ts | head -${step}` : `echo ${step} > out.txt`),
)
const POLICY = 'rules: [{ id: publish, effect: ask, match: { command: npm publish } }]'
const METER = `export const inject = ['commands']
export function apply(ctx) {
  process.on('exit', () => console.error('peak kB', process.resourceUsage().maxRSS))
  ctx.commands.register({ name: 'noop', description: 'Does nothing', handler: () => ({ kind: 'success', text: '' }) })
}`

const createMeteredHome = (names: string[], files = {}) =>
  createHome({
    plugins: names.map((name) => join(ROOT, 'packages', name)),
    inline: { meter: METER },
    rows: names.includes('asc-tools') ? { 'asc-tools': { config: { checkUpdates: false } } } : {},
    files: { 'workspace/src/a.ts': 'x\n', ...files },
  })

await using bare = await createMeteredHome([])
await using all = await createMeteredHome(PLUGINS)
await using withPolicy = await createMeteredHome(PLUGINS, { 'dsh-home/reins/policy.yaml': POLICY })

const runs: { home: Home; peakMb: number; requestBytes: number }[] = []
async function runTurn(home: Home): Promise<void> {
  const { stderr, results, requests } = await home.headless(STEPS)
  if (results.length !== STEPS.length || results.some(({ isError }) => isError))
    throw new Error(`The turn failed.\n${stderr}`)
  const peakMb = Number(/peak kB (\d+)/.exec(stderr)?.[1]) / 1024
  runs.push({ home, peakMb, requestBytes: JSON.stringify(requests[0]?.body).length })
}
const getMedianFigure = (figure: 'peakMb' | 'requestBytes', expectedHome: Home) =>
  getMedian(runs.filter(({ home }) => home === expectedHome).map((run) => run[figure]))
const turnMs = await measureInterleaved(30, {
  bare: () => runTurn(bare),
  all: () => runTurn(all),
  ruled: () => runTurn(withPolicy),
})

const session = await (await all.web()).session()
await session.run(STEPS)
const commandMs = await measureInterleaved(100, {
  noop: () => session.command('/noop'),
  acp: () => session.command('/acp'),
  asc: () => session.command('/asc'),
  doctor: () => session.command('/asc-doctor'),
})

console.table({
  '20-call headless turn with boot, ms': compareToFloor(turnMs.bare, turnMs.all),
  'its peak memory, MB': compareToFloor(getMedianFigure('peakMb', bare), getMedianFigure('peakMb', all)),
  'its first request, bytes': compareToFloor(
    getMedianFigure('requestBytes', bare),
    getMedianFigure('requestBytes', all),
  ),
  'the turn with a policy file, ms': compareToFloor(turnMs.bare, turnMs.ruled),
  'its peak memory then, MB': compareToFloor(getMedianFigure('peakMb', bare), getMedianFigure('peakMb', withPolicy)),
  '/acp against an empty command, ms': compareToFloor(commandMs.noop, commandMs.acp),
  '/asc, with no asc installed, ms': compareToFloor(commandMs.noop, commandMs.asc),
  '/asc-doctor, the same, ms': compareToFloor(commandMs.noop, commandMs.doctor),
})
