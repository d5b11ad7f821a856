import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openAuditLog, readAuditLog, verifyAuditLog } from '@dsh-reins/core'
import { expect, it } from 'vitest'
import { createTemporaryDirectory } from '../../../packages/core/tests/temporary-directory.ts'
import { Config } from '../../../packages/approve-for-me/src/config.ts'
import { Store } from '../../../packages/approve-for-me/src/store/store.ts'
import { runReins } from '../../cli/tests/run-reins.ts'

const WRITER = join(import.meta.dirname, 'support/killed-writer.ts')

/** Runs the writer once for each write that it makes, killing it there. Yields its directory and what it had acknowledged. */
function* killAtEachWrite(job, files = {}) {
  let write = 1
  for (; ; write++) {
    const directory = createTemporaryDirectory()
    for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text)
    const { stdout, stderr, signal } = spawnSync(process.execPath, [WRITER, directory, String(write), job], {
      encoding: 'utf8',
    })
    if (stdout.includes('finished')) break
    expect([signal, stderr]).toEqual(['SIGKILL', ''])
    yield { directory, write, acknowledged: stdout.split('\n').filter(Boolean) }
  }
  expect(write).toBeGreaterThan(5)
}

it('the audit log keeps what it acknowledged, verifies and accepts new records, whichever write is killed', () => {
  for (const { directory, write, acknowledged } of killAtEachWrite('audit')) {
    const audit = join(directory, 'audit')
    const check = (when) => {
      const { problems, dropped } = verifyAuditLog(audit)
      const records = [...readAuditLog(audit)].filter(({ callId }) => callId !== 'next')
      const outcomes = (id) => records.filter(({ callId }) => callId === id).map(({ outcome }) => outcome)
      const lost = acknowledged.filter((line) => {
        const [id, stage] = line.split(' ')
        if ('abcd'.indexOf(id) < dropped) return false
        return stage === 'begun' ? outcomes(id).length !== 1 : outcomes(id)[0] !== stage
      })
      const errors = problems.filter(({ kind }) => kind !== 'torn')
      expect({ lost, errors }, `killed at write ${write}, ${when}`).toEqual({ lost: [], errors: [] })
    }
    check('before the next start')
    const log = openAuditLog(audit)
    log.append({ callId: 'next' })
    log.close()
    check('after the next start')
    expect([...readAuditLog(audit)].at(-1).callId).toBe('next')
  }
})

it('the lapse log loses only the line that was being written, whichever write is killed', () => {
  for (const { directory, write, acknowledged } of killAtEachWrite('lapse')) {
    spawnSync(process.execPath, [WRITER, directory, 'Infinity', 'lapse'])
    const lines = readFileSync(join(directory, '.acp/lapse.log'), 'utf8').trimEnd().split('\n')
    const sessions = lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line).session)
    expect(sessions, `killed at write ${write}`).toEqual([...acknowledged, 'a', 'b', 'c'])
  }
})

it("approve-for-me's import and rules are whole, whichever write is killed", () => {
  const now = Date.now()
  const binding = { sessionId: 's', stage: 'pre-execute', toolName: 'bash', createdAt: now }
  const completion = { status: 'allowed', source: 'model', reason: '', execution: 'succeeded' }
  const records = ['x', 'y'].map((id) => ({
    id,
    ...binding,
    updatedAt: now,
    argumentsSummary: '',
    permissionSummary: '',
    ...completion,
  }))
  const rules = ['first', 'second'].map((id) => ({
    id,
    name: id,
    ...binding,
    enabled: true,
    action: 'deny',
    scope: 'exact-arguments',
    expiresAt: now + 3_600_000,
  }))
  for (const { directory, write } of killAtEachWrite('review', {
    'history-v1.json': JSON.stringify({ version: 1, records, rules }),
  })) {
    const store = new Store(Config.parse({}), () => {}, directory)
    const state = store.readState()
    const actual = {
      errors: [state.error, store.history.refresh()],
      rules: state.rules.map(({ id }) => id),
      records: store.history.getRecords().map(({ id }) => id),
    }
    expect(actual, `killed at write ${write}`).toEqual({
      errors: [undefined, undefined],
      rules: state.revision === 1 ? ['first', 'second'] : ['second'],
      records: ['y', 'x'],
    })
    store.history.close()
  }
})

it('`reins policy init` leaves a whole policy or none, whichever write is killed, and finishes the next time', () => {
  for (const { directory, write } of killAtEachWrite('policy')) {
    const run = (...args) => runReins(args, { env: { DSH_HOME: directory }, cwd: directory }).status
    const statuses = [run('policy', 'check'), run('policy', 'init'), run('explain', '--expect', 'ask', 'npm publish')]
    expect(statuses, `killed at write ${write}`).toEqual([0, 0, 0])
  }
})
