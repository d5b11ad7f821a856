import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openAuditLog, readAuditLog, verifyAuditLog } from '../../src/audit/index.ts'
import { createTemporaryDirectory } from '../temporary-directory.ts'

export const createAuditPath = () => join(createTemporaryDirectory(), 'audit')

export const createCallEntry = (callId, overrides = {}) => ({
  type: 'call',
  session: 's1',
  callId: String(callId),
  tool: 'bash',
  summary: `echo ${callId}`,
  digest: 'd'.repeat(64),
  tier: 'interactive',
  kind: 'read',
  destructive: false,
  verdict: { effect: 'allow', reason: '', rulings: [] },
  outcome: 'succeeded',
  durationMs: 1,
  ...overrides,
})

export function appendCalls(directory, count, options?) {
  const log = openAuditLog(directory, options)
  for (let callId = 1; callId <= count; callId++) log.append(createCallEntry(callId))
  log.close()
  return directory
}

export const listLogFiles = (directory, suffix = '.jsonl') =>
  readdirSync(directory)
    .filter((name) => name.endsWith(suffix))
    .toSorted()
    .map((name) => join(directory, name))

export function editLines(path, edit) {
  const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1)
  writeFileSync(
    path,
    edit(lines)
      .map((line) => `${line}\n`)
      .join(''),
  )
}

export const listOutcomes = (directory) =>
  [...readAuditLog(directory)].map((record) => `${record.callId} ${record.outcome}`)
export const listDiagnostics = (directory, options?) =>
  verifyAuditLog(directory, options).problems.map(({ kind, line }) => [kind, line])
