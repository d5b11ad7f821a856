import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { getAuditDirectory, verifyAuditLog } from '@dsh-reins/core'
import { expect, it } from 'vitest'
import { createTemporaryDirectory } from '../../../packages/core/tests/temporary-directory.ts'

/** Multiplies the work, for a long run. */
const SCALE = Number(process.env.FAULTS_SCALE ?? 1)
const SEED = process.env.FAULTS_SEED ?? '7'
const timeout = 300_000 * SCALE

/** Runs a script with a 256 MB heap and a limit on CPU time, which is independent of the machine's load. */
function runWithLimits(script, args, env = {}) {
  const node = [
    process.execPath,
    '--max-old-space-size=256',
    '--expose-gc',
    join(import.meta.dirname, 'support', script),
  ]
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', `ulimit -t ${60 * SCALE} && exec "$@"`, 'sh', ...node, ...args.map(String)],
    {
      encoding: 'utf8',
      env: { ...process.env, ...env },
    },
  )
  expect(status, stderr.slice(-3000)).toBe(0)
  return stdout
}

it.each(['argv', 'shell', 'policy', 'redactor', 'log', 'reviewer'])(
  'the %s parser satisfies its properties on any input, within the memory and CPU limits',
  { timeout },
  (parser) => {
    expect(runWithLimits('fuzz.ts', [parser, 10 * SCALE, SEED])).toMatch(new RegExp(`^${410 * SCALE} inputs`))
  },
)

it('memory stays flat over many calls and 1,000 sessions', { timeout }, () => {
  const DSH_HOME = createTemporaryDirectory()
  const calls = 10_000 * SCALE
  const heaps = JSON.parse(runWithLimits('soak.ts', [calls, 1000], { DSH_HOME }))
  expect(heaps.at(-1) - heaps[1], `live bytes: ${heaps}`).toBeLessThan(500_000)
  expect(verifyAuditLog(getAuditDirectory({ DSH_HOME }))).toMatchObject({ records: calls, problems: [] })
})
