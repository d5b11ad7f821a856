import { appendFileSync, existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { openAuditLog, readAuditLog, verifyAuditLog } from '../../src/audit/index.ts'
import {
  createCallEntry,
  editLines,
  listDiagnostics,
  listLogFiles,
  appendCalls,
  createAuditPath,
  listOutcomes,
} from './fixtures.ts'

it('creates no file until it is used, and then keeps its files private', () => {
  const directory = createAuditPath()
  const log = openAuditLog(directory)
  log.close()
  expect(existsSync(directory)).toBe(false)
  log.append(createCallEntry(1))
  expect(statSync(directory).mode & 0o777).toBe(0o700)
  expect(new Set(readdirSync(directory).map((name) => statSync(join(directory, name)).mode & 0o777))).toEqual(
    new Set([0o600]),
  )
})

it('writes one line for a call, and records what is pending when it closes', () => {
  const directory = createAuditPath()
  const log = openAuditLog(directory)
  const [a, b] = [{}, {}]
  log.begin(a, createCallEntry('a'))
  log.begin(b, createCallEntry('b'))
  log.begin(b, createCallEntry('b2'))
  log.append(createCallEntry('a'), a)
  expect(listOutcomes(directory)).toEqual(['a succeeded'])
  log.close()
  expect(listOutcomes(directory)).toEqual(['a succeeded', 'b2 interrupted'])
  expect(verifyAuditLog(directory)).toEqual({ ok: true, records: 2, writers: 1, dropped: 0, problems: [] })
})

it('leaves no more files after many short runs than after one', () => {
  const directory = appendCalls(createAuditPath(), 1)
  const fileNames = readdirSync(directory)
  for (let run = 0; run < 50; run++) appendCalls(directory, 1)
  expect(readdirSync(directory)).toEqual(fileNames)
  expect(verifyAuditLog(directory)).toMatchObject({ ok: true, records: 51 })
})

it('throws while the directory cannot be created, and records pending calls once it can', () => {
  const directory = createAuditPath()
  const log = openAuditLog(directory)
  const [a, b] = [{}, {}]
  log.begin(a, createCallEntry('a'))
  log.begin(b, createCallEntry('b'))
  rmSync(directory, { recursive: true })
  writeFileSync(directory, '')
  expect(() => log.begin({}, createCallEntry('c'))).toThrow(/Cannot write the audit log in .*writable/)
  expect(() => log.append(createCallEntry('a'), a)).toThrow(/Cannot write/)
  rmSync(directory)
  log.append(createCallEntry('d'))
  log.close()
  expect(listOutcomes(directory)).toEqual(['d succeeded', 'a succeeded', 'b interrupted'])
  expect(listDiagnostics(directory)).toEqual([])
})

it('loses only a torn line, and appends after it', () => {
  const directory = appendCalls(createAuditPath(), 2)
  appendFileSync(listLogFiles(directory)[0], '{"v":1,"time":"20')
  expect(listDiagnostics(directory)).toEqual([['torn', 3]])
  appendCalls(directory, 1)
  expect(verifyAuditLog(directory)).toMatchObject({ ok: true, records: 3, problems: [{ kind: 'torn', line: 3 }] })
  const skipped = []
  expect([...readAuditLog(directory, { onUnreadable: (_, line) => skipped.push(line) })]).toHaveLength(3)
  expect(skipped).toEqual([3])
})

it('still reports truncation after more records are appended', () => {
  const directory = appendCalls(createAuditPath(), 5)
  editLines(listLogFiles(directory)[0], (lines) => lines.slice(0, 3))
  appendCalls(directory, 1)
  expect(verifyAuditLog(directory).problems).toMatchObject([
    { message: 'Records 4 to 5 are missing before this line.' },
  ])
})

it('refuses an oversized record, and does not let an entry override the envelope', () => {
  const directory = createAuditPath()
  const log = openAuditLog(directory)
  expect(() => log.append(createCallEntry(1, { summary: 'x'.repeat(2 ** 20) }))).toThrow(/the limit is 1048576/)
  log.append(createCallEntry(2, { seq: 9, v: 2, hash: 'x', prev: 'y', writer: 'z' }))
  expect(verifyAuditLog(directory)).toMatchObject({ records: 1, problems: [] })
})

it('drops the oldest segments past the size limit, and the rest verifies', () => {
  const directory = appendCalls(createAuditPath(), 500, { maxBytes: 40_000 })
  const { problems, records, dropped } = verifyAuditLog(directory)
  expect([problems, records + dropped]).toEqual([[], 500])
  expect(listLogFiles(directory).reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(46_000)
  expect(listOutcomes(directory).at(-1)).toBe('500 succeeded')
  rmSync(listLogFiles(directory)[0])
  expect(listDiagnostics(directory)).toEqual([['missing', 1]])
})

it('drops by age only when asked to, also from an idle chain', () => {
  const directory = createAuditPath()
  const logs = [openAuditLog(directory), openAuditLog(directory)]
  for (const log of logs) log.append(createCallEntry('old'))
  for (const log of logs) log.close()
  const secondSegment = listLogFiles(directory)[1]
  utimesSync(secondSegment, 1, 1)
  expect(listOutcomes(appendCalls(directory, 1))).toHaveLength(3)
  appendCalls(directory, 1, { maxAgeDays: 30 })
  expect(existsSync(secondSegment)).toBe(false)
  expect(verifyAuditLog(directory)).toMatchObject({ problems: [], records: 3, dropped: 1 })
})
