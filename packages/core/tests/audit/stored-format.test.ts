import { cpSync, readFileSync, renameSync } from 'node:fs'
import { expect, it } from 'vitest'
import { getCurrentOwner, parseCheckpoint, readAuditLog, verifyAuditLog } from '../../src/audit/index.ts'
import { editLines, listLogFiles, appendCalls, createAuditPath } from './fixtures.ts'

const FIXTURE = new URL('../fixtures/stored-formats/audit-log-1/', import.meta.url)
const readFixture = (name) => readFileSync(new URL(name, FIXTURE), 'utf8')
const expected = JSON.parse(readFixture('expected.json'))
const checkpoint = parseCheckpoint(readFixture('checkpoint.json'))

/** Copies the released log, and sets the owner of the chain whose process was killed. */
function copyLog(killedOwner) {
  const directory = createAuditPath()
  cpSync(new URL('log', FIXTURE), directory, { recursive: true })
  const lockPath = listLogFiles(directory, '.owner').find((path) => !path.endsWith('.idle.owner'))
  renameSync(lockPath, lockPath.replace(/[\w-]+\.owner$/, `${killedOwner}.owner`))
  return directory
}

const OTHER_MACHINE_OWNER = '00000000-1234-1'
/** On this machine, with a pid above the maximum of Linux and macOS. */
const EXITED_OWNER = `${getCurrentOwner().split('-')[0]}-99999999-1`

it.each([OTHER_MACHINE_OWNER, EXITED_OWNER])('reads and verifies every record of audit log 1 (%#)', (owner) => {
  const directory = copyLog(owner)
  expect([...readAuditLog(directory)]).toEqual(expected.records)
  expect(checkpoint.heads).toHaveLength(2)
  expect(verifyAuditLog(directory, { checkpoint })).toEqual(expected.verification)
})

it('appends to an idle chain of audit log 1', () => {
  const directory = appendCalls(copyLog(OTHER_MACHINE_OWNER), 1)
  expect([...readAuditLog(directory)]).toEqual([...expected.records, expect.objectContaining({ summary: 'echo 1' })])
  expect(verifyAuditLog(directory, { checkpoint })).toEqual({ ...expected.verification, records: 13 })
})

it('records the interrupted call in the journal of audit log 1, then appends to its chain', () => {
  const directory = appendCalls(copyLog(EXITED_OWNER), 1)
  const interrupted = expected.records.at(-1)
  const anyHash = expect.stringMatching(/^[\da-f]{64}$/)
  expect([...readAuditLog(directory)]).toEqual([
    ...expected.records.slice(0, -1),
    { ...interrupted, outcome: 'interrupted', seq: 2, prev: anyHash, hash: anyHash },
    expect.objectContaining({ writer: interrupted.writer, seq: 3, summary: 'echo 1' }),
  ])
  expect(verifyAuditLog(directory, { checkpoint })).toEqual({ ...expected.verification, records: 14 })
})

it('detects an edit to audit log 1', () => {
  const directory = copyLog(OTHER_MACHINE_OWNER)
  for (const path of listLogFiles(directory))
    editLines(path, (lines) => lines.map((line) => line.replace('publish', 'version')))
  expect(verifyAuditLog(directory).problems).toMatchObject([{ kind: 'edited', line: 2 }])
})
