import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { expect, it, onTestFinished } from 'vitest'
import { readAuditLog, verifyAuditLog } from '../../src/audit/index.ts'
import { listDiagnostics, appendCalls, createAuditPath, listOutcomes } from './fixtures.ts'

const getNodeArguments = (directory, body) => [
  '--input-type=module',
  '--eval',
  `import { openAuditLog } from '${new URL('../../src/audit/log.ts', import.meta.url).href}'
   const dir = ${JSON.stringify(directory)}
   ${body}`,
]

function startWriter(directory, body) {
  const child = spawn(process.execPath, getNodeArguments(directory, body), { stdio: ['pipe', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  return child
}

it('shows the calls of a killed process as interrupted, before and after the next writer records them', async () => {
  const directory = createAuditPath()
  const child = startWriter(
    directory,
    `openAuditLog(dir).begin({}, { callId: 'a' }); console.log('begun'); process.stdin.resume()`,
  )
  await once(child.stdout, 'data')
  expect(listOutcomes(directory)).toEqual([])
  child.kill('SIGKILL')
  await once(child, 'close')
  expect(listOutcomes(directory)).toEqual(['a interrupted'])
  expect(listOutcomes(appendCalls(directory, 1))).toEqual(['a interrupted', '1 succeeded'])
  expect(verifyAuditLog(directory)).toMatchObject({ records: 2, writers: 1, problems: [] })
})

it('reports no problem while processes write, transfer locks and drop segments', async () => {
  const directory = createAuditPath()
  const body = `for (let run = 0; run < 60; run++) {
    const log = openAuditLog(dir, { maxBytes: 400_000 })
    for (let n = 0; n < 25; n++) { const key = {}; log.begin(key, {}); log.append({ pad: 'x'.repeat(n * 200) }, key) }
    log.close()
  }`
  const children = [0, 1, 2, 3].map(() => startWriter(directory, body))
  while (children.some(({ exitCode }) => exitCode === null)) {
    expect(listDiagnostics(directory)).toEqual([])
    await setImmediate()
  }
  const { problems, records, dropped } = verifyAuditLog(directory)
  expect([problems, records + dropped, dropped > 0]).toEqual([[], 6000, true])
  expect([...readAuditLog(directory)]).toHaveLength(records)
})

it('recovers from a partial write', () => {
  const directory = createAuditPath()
  const body = `const log = openAuditLog(dir)
    const big = { callId: 'big', pad: 'x'.repeat(50_000) }
    for (const write of [() => log.append(big), () => log.begin({}, big)]) {
      try { write() } catch (error) { console.log(error.cause.code) }
      log.append({ callId: 'small', outcome: 'succeeded' })
    }`
  const shellArguments = [
    '-c',
    'ulimit -f 16 && exec "$@"',
    'sh',
    process.execPath,
    ...getNodeArguments(directory, body),
  ]
  expect(spawnSync('sh', shellArguments, { encoding: 'utf8' }).stdout).toBe('EFBIG\nEFBIG\n')
  expect([listOutcomes(directory), listDiagnostics(directory)]).toEqual([['small succeeded', 'small succeeded'], []])
})
