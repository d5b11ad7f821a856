// Writing the audit log beside a plain append, and reading it through the command line at two sizes.
// Argument: records in the larger log (1000000).
import { spawnSync } from 'node:child_process'
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type CallEntry, computeDigest, openAuditLog } from '@dsh-reins/core'
import { roundFigure, measureInterleaved } from './support/measure.ts'

const LARGE = Number(process.argv[2] ?? 1_000_000)
const CLI = join(import.meta.dirname, '../../cli/dist/index.js')
const REPORT_MEMORY = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))'
const root = mkdtempSync(join(tmpdir(), 'reins-bench-'))
process.on('exit', () => rmSync(root, { recursive: true, force: true }))

const digest = computeDigest('')
const entry = (n: number): CallEntry => ({
  type: 'call',
  session: `session-12676f53-1a88-415a-86ae-${String(n >> 7).padStart(12, '0')}`,
  callId: `call_${n}`,
  tool: 'bash',
  summary: `rg -n "handler${n}" src | head -50`,
  digest,
  cwd: '/home/ada/projects/app',
  tier: 'interactive',
  kind: 'read',
  destructive: false,
  verdict: { effect: 'allow', reason: '', rulings: [] },
  outcome: 'succeeded',
  durationMs: 12,
})

const log = openAuditLog(join(root, 'calls'))
const plain = openSync(join(root, 'plain'), 'a')
const perCall = await measureInterleaved(20_000, {
  'floor: append a line of JSON': (n) => writeSync(plain, `${JSON.stringify(entry(n))}\n`),
  append: (n) => log.append(entry(n)),
  'begin and append'(n) {
    const call = entry(n)
    log.begin(call, call)
    log.append(call, call)
  },
})
log.close()
closeSync(plain)
const perRun = await measureInterleaved(2000, {
  'open, append and close, over 2000 runs'(n) {
    const short = openAuditLog(join(root, 'runs'))
    short.append(entry(n))
    short.close()
  },
})
console.table(
  Object.entries({ ...perCall, ...perRun }).map(([write, ms]) => ({ write, 'median µs': roundFigure(ms * 1000) })),
)

const rows = []
for (const records of [LARGE / 10, LARGE]) {
  const dir = join(root, String(records))
  const writers = Array.from({ length: 4 }, () => openAuditLog(dir))
  for (let n = 0; n < records; n++) writers[n % writers.length]?.append(entry(n))
  for (const writer of writers) writer.close()
  for (const command of ['verify', 'list', 'list --json', 'list --last 20', 'html']) {
    const start = performance.now()
    const args = ['--import', REPORT_MEMORY, CLI, 'audit', ...command.split(' '), '--dir', dir]
    const { status, stderr } = spawnSync(process.execPath, args, {
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
    })
    if (status !== 0) throw new Error(stderr)
    const seconds = roundFigure((performance.now() - start) / 1000)
    rows.push({
      command: `reins audit ${command}`,
      records,
      seconds,
      'peak MiB': roundFigure(Number(stderr.trim().split('\n').at(-1)) / 1024),
    })
  }
}
console.table(rows)
