// Measures the time that asc-tools adds to that of asc. Given the path of a labelled command list, it also classifies that.
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { roundFigure, measureInterleaved } from './support/measure.ts'
import { createToolPipeline } from './support/pipeline.ts'

const importStart = performance.now()
const asc = await import('@dsh-reins/asc-tools')
const importMs = performance.now() - importStart

const PROBE_SECONDS = 0.3
const PAGE_SIZE = 200
const LOG_COUNT = 100
const LOG_CONCURRENCY = 6
const COMPLAINTS = [
  'The timer resets when I lock the screen',
  'Dark mode text is hard to read',
  'Cannot sign in with Apple after the update',
  'Sync between my iPad and Mac takes minutes',
  'The widget shows the data of yesterday',
  'Export to PDF cuts off the last page',
  '深色模式下文字看不清',
  '收不到短信验证码',
  '上传照片的时候闪退',
]

const root = mkdtempSync(join(tmpdir(), 'asc-bench-'))
process.env.DSH_HOME = root
const runFile = promisify(execFile)

/** Creates an asc that only prints files, so that its own time is small and constant. A `--next` value names the file. */
function createAscStub(name: string, files: Record<string, unknown>, delaySeconds = 0): string {
  const directory = join(root, name)
  mkdirSync(directory)
  for (const [file, content] of Object.entries(files)) writeFileSync(join(directory, file), JSON.stringify(content))
  const script = `#!/bin/sh
case "$*" in
  version) echo 7.27.1; exit;;
  *--next=*) file=\${5#--next=};;
  *feedback*) file=page-0;;
  *crashes\\ log*) file=log;;
  *crashes*) file=crashes;;
  *) file=other;;
esac
${delaySeconds ? `sleep ${delaySeconds}` : ''}
exec cat "${directory}/$file"`
  writeFileSync(join(directory, 'asc'), script, { mode: 0o755 })
  return join(directory, 'asc')
}

function createFeedbackPages(rows: number): Record<string, unknown> {
  const createWord = (seed: number) =>
    (seed * 7919).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)] ?? '')
  const createRow = (index: number) => ({
    id: `row-${index}`,
    attributes: {
      comment: `${COMPLAINTS[index % COMPLAINTS.length]}, ${createWord(index % 3001)} ${createWord(index % 499)} ${createWord(index)}`,
      email: `tester${index}@example.com`,
      deviceModel: `iPhone${index % 7}`,
      screenshots: [{ url: `https://example.com/${'x'.repeat(300)}` }],
    },
  })
  const pages = Array.from({ length: rows / PAGE_SIZE }, (_, page) => ({
    data: Array.from({ length: PAGE_SIZE }, (_, index) => createRow(page * PAGE_SIZE + index)),
    links: (page + 1) * PAGE_SIZE < rows ? { next: `page-${page + 1}` } : {},
  }))
  return Object.fromEntries(pages.map((page, index) => [`page-${index}`, page]))
}

async function runSequentially(count: number, task: (index: number) => Promise<unknown>): Promise<void> {
  for (let index = 0; index < count; index++) await task(index)
}

const mountPlugin = (ascPath: string) =>
  createToolPipeline(() => '', [asc, { ascPath, defaultAppId: '1', workdir: root, checkUpdates: false }])
const apps = {
  data: Array.from({ length: 20 }, (_, id) => ({
    id: `${id}`,
    attributes: { name: `App ${id}`, bundleId: `com.example.${id}` },
  })),
}
const rows: Record<string, object> = {}

{
  const path = createAscStub('call', { other: apps })
  await using host = await mountPlugin(path)
  const ms = await measureInterleaved(200, {
    asc: () => runFile(path, ['apps', 'list']),
    plugin: () => host.call('asc', { action: 'apps-list' }),
  })
  rows['one call, 20 rows'] = {
    'asc ms': roundFigure(ms.asc),
    'plugin ms': roundFigure(ms.plugin),
    figure: `+${roundFigure(ms.plugin - ms.asc)} ms`,
    target: '+5 ms',
  }
}
{
  const path = createAscStub('sweep', { other: { data: [] } }, PROBE_SECONDS)
  await using host = await mountPlugin(path)
  await host.call('asc', { action: 'apps-list' })
  const ms = await measureInterleaved(6, {
    asc: () => runFile(path, ['pricing']),
    plugin: () => host.call('asc_job', { action: 'compliance-sweep' }),
  })
  rows['sweep, against one probe'] = {
    'asc ms': roundFigure(ms.asc),
    'plugin ms': roundFigure(ms.plugin),
    figure: `${roundFigure(ms.plugin / ms.asc)}x`,
    target: '1.3x',
  }
}
for (const count of [10_000, 100_000]) {
  const crashes = { data: Array.from({ length: LOG_COUNT }, (_, id) => ({ id: `crash-${id}` })) }
  const log = {
    data: {
      attributes: {
        logText: `Thread 0 Crashed:\n${'0   Notes 0x1 Store.save() + 8\n'.repeat(40)}\n${'image\n'.repeat(5000)}`,
      },
    },
  }
  const path = createAscStub(`triage-${count}`, { ...createFeedbackPages(count), crashes, log, other: { data: [] } })
  await using host = await mountPlugin(path)
  await host.call('asc', { action: 'apps-list' })
  let bytes = 0
  const ms = await measureInterleaved(count > 10_000 ? 2 : 5, {
    // The same commands, with the same concurrency as the job.
    asc: () =>
      Promise.all([
        runSequentially(count / PAGE_SIZE, (page) => runFile(path, ['-', '-', '-', '-', `--next=page-${page}`])),
        ...Array.from({ length: LOG_CONCURRENCY }, () =>
          runSequentially(Math.floor(LOG_COUNT / LOG_CONCURRENCY), () => runFile(path, ['crashes log'])),
        ),
      ]),
    plugin: async () =>
      (bytes = Buffer.byteLength(await host.call('asc_job', { action: 'triage-feedback', limit: count }))),
  })
  const figure = `+${roundFigure(ms.plugin - ms.asc)} ms, ${bytes} bytes`
  rows[`triage, ${count} rows`] = {
    'asc ms': roundFigure(ms.asc),
    'plugin ms': roundFigure(ms.plugin),
    figure,
    target: count > 10_000 ? '' : '+1000 ms, 8000 bytes',
  }
}
console.table(rows)
console.log(`Importing the plugin took ${roundFigure(importMs)} ms.`)
rmSync(root, { recursive: true })

const [commandListPath] = process.argv.slice(2)
if (commandListPath) {
  interface Command {
    path: string
    effect: string
    flags: Record<string, boolean>
    flagEffects?: Record<string, string>
  }
  const { commands } = JSON.parse(readFileSync(commandListPath, 'utf8')) as { commands: Command[] }
  const cases = commands.flatMap(({ path, effect, flags, flagEffects = {} }) =>
    [undefined, ...Object.keys(flags).filter((flag) => flag !== 'dry-run')].map((flag) => {
      const words = flag === undefined ? [] : [`--${flag}`, ...(flags[flag] ? ['value'] : [])]
      const { kind } = asc.classifyAsc([...path.split(' '), ...words])
      return { read: effect === 'read' && !(flag && flagEffects[flag]), passes: kind === 'read' || kind === 'plan' }
    }),
  )
  const countCases = (read: boolean) => ({
    argv: cases.filter((testCase) => testCase.read === read).length,
    'run unasked': cases.filter((testCase) => testCase.read === read && testCase.passes).length,
  })
  console.table({ reads: countCases(true), 'everything else': countCases(false) })
}
