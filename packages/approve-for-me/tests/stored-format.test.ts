import { cpSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { getCurrentOwner, verifyAuditLog } from '@dsh-reins/core'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createTemporaryDirectory } from '../../core/tests/temporary-directory.ts'
import { Config } from '../src/config.ts'
import { formatMessage } from '../src/messages.ts'
import { migrateRecord } from '../src/store/migrations.ts'
import { Store } from '../src/store/store.ts'
import { formatInChinese } from './fixtures/chinese.ts'

const FIXTURE = new URL('fixtures/stored-formats/review-store-1/', import.meta.url)
const expected = JSON.parse(readFileSync(new URL('expected.json', FIXTURE), 'utf8'))

// Otherwise the records would expire.
beforeEach(() => void vi.setSystemTime(expected.records[0].updatedAt + 1000))
afterEach(() => void vi.useRealTimers())

/** Copies the released store, as if the host that wrote it had been killed on this machine. */
function copyStore() {
  const directory = createTemporaryDirectory()
  cpSync(new URL('store', FIXTURE), directory, { recursive: true })
  const history = join(directory, 'history')
  const lockName = readdirSync(history).find((name) => name.endsWith('.owner'))
  const exitedOwner = `${getCurrentOwner().split('-')[0]}-99999999-1`
  renameSync(join(history, lockName), join(history, lockName.replace(/[\w-]+\.owner$/, `${exitedOwner}.owner`)))
  return directory
}

const openStore = (directory) => new Store(Config.parse({}), () => {}, directory)

function readRecords(store) {
  expect(store.history.refresh()).toBeUndefined()
  return store.history.getRecords()
}

const omitMessages = ({ reason: _reason, permissionSummary: _summary, ...fields }) => fields

it('reads the rules, settings and changes of state 1', () => {
  const [importChange, ...otherChanges] = expected.state.changes
  expect(openStore(copyStore()).readState()).toEqual({
    ...expected.state,
    changes: [{ ...importChange, subject: '', importCounts: { records: 1, rules: 0 } }, ...otherChanges],
  })
})

it('reads every record of history 1', () => {
  const records = readRecords(openStore(copyStore()))
  expect(records.map(omitMessages)).toEqual(expected.records.map(omitMessages))
  expect(records.map(({ permissionSummary }) => formatMessage(permissionSummary))).toEqual(
    expected.records.map(({ permissionSummary }) => permissionSummary),
  )
  expect(formatInChinese(records[0].permissionSummary)).toBe(
    '请求将沙箱权限提升至 danger-full-access：It is outside the workspace.',
  )
})

it('displays the reasons of history 1 in English and in Chinese', async () => {
  const rows = readRecords(openStore(copyStore())).map(({ reason }, index) =>
    [
      `stored: ${expected.records[index].reason}`,
      `en: ${formatMessage(reason)}`,
      `zh: ${formatInChinese(reason)}\n`,
    ].join('\n'),
  )
  await expect(rows.join('\n')).toMatchFileSnapshot('fixtures/migrated-reasons.txt')
})

it('appends to history 1 and state 1, and does not migrate a new record', () => {
  const directory = copyStore()
  const store = openStore(directory)
  const recordsBefore = readRecords(store)
  const { revision, rules, changes } = store.readState()
  const newRecord = {
    ...recordsBefore.at(-1),
    id: 'new',
    createdAt: Date.now(),
    status: 'denied',
    reason: 'Proved to only read.',
  }

  expect(store.history.saveFinal(newRecord)).toBe(true)
  const change = store.commitChange(
    revision,
    { rules: rules.slice(1) },
    { kind: 'rule-revoked', subject: 'x', loosens: true },
  )
  store.history.close()

  const reopened = openStore(directory)
  expect(readRecords(reopened)).toEqual([newRecord, ...recordsBefore])
  expect(reopened.readState()).toMatchObject({
    rules: rules.slice(1),
    changes: [...changes, change],
    settings: expected.state.settings,
  })
  expect(verifyAuditLog(join(directory, 'history'))).toMatchObject({ records: 24, problems: [] })
})

// The messages of format 1 that the fixture does not contain.
it.each([
  ['Approve for me was switched off.', '自动审核已被关闭。'],
  ['Automatic review failed: it tried to call a tool.', '自动审核失败：模型试图调用工具'],
  ['Automatic review failed: its stream ended early.', '自动审核失败：模型的输出提前中断'],
  [
    'Automatic review failed: Cannot read the rules and settings in C:\\s.json: it is not JSON. Repair it, or move it away to start afresh.',
    '自动审核失败：无法读取 C:\\s.json 中的规则和设置：内容不是 JSON。请修复该文件，或将其移走以重新开始。',
  ],
  [
    'Automatic review failed: Cannot import /h: EACCES: denied. Repair it, or move it away.',
    '自动审核失败：无法导入 /h：EACCES: denied。请修复该文件，或将其移走。',
  ],
  [
    'Automatic review failed: The review history in /h is damaged. Clear the history, which sets the folder aside, or move the file away.',
    '自动审核失败：/h 中的审核记录已损坏。请清空记录（原目录会改名保留），或移走该文件。',
  ],
  [
    'Automatic review failed: Cannot read the review history in /h: EIO. Make it readable, or move it away.',
    '自动审核失败：无法读取 /h 中的审核记录：EIO。请使其可读，或将其移走。',
  ],
  [
    'Automatic review failed: Cannot write the review history in /h: ENOSPC. Make the folder writable, or free disk space.',
    '自动审核失败：无法写入 /h 中的审核记录：ENOSPC。请使该目录可写，或释放磁盘空间。',
  ],
])('migrates %s', (reason, expectedChinese) => {
  expect(formatInChinese(migrateRecord({ source: 'human', reason, permissionSummary: '' }).reason)).toBe(
    expectedChinese,
  )
})
