import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DAY_MS, computeDigest, holdSecret, readAuditLog, verifyAuditLog } from '@dsh-reins/core'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createTemporaryDirectory } from '../../core/tests/temporary-directory.ts'
import { handleRequest } from '../src/api/handlers.ts'
import { Config } from '../src/config.ts'
import { formatMessage } from '../src/messages.ts'
import { findRule } from '../src/reviewer/rule-matching.ts'
import { Store } from '../src/store/store.ts'

const CALL_IDENTITY = {
  sessionId: 's',
  stage: 'pre-execute',
  toolName: 'bash',
  argumentFingerprint: computeDigest({ command: 'x' }),
}

const createRecord = (id, overrides = {}) => ({
  ...CALL_IDENTITY,
  id,
  createdAt: Date.now(),
  updatedAt: Date.now(),
  argumentsSummary: 'x',
  permissionSummary: '',
  status: 'allowed',
  source: 'model',
  reason: '',
  execution: 'succeeded',
  ...overrides,
})
const createCall = (args, overrides = {}) => ({
  sessionId: 's',
  tool: 'bash',
  arguments: args,
  redactedArguments: args,
  ...overrides,
})

/** Creates a store directory, and a function that opens it as a separate host would. */
function createStoreDirectory() {
  const directory = createTemporaryDirectory()
  const openStore = (rowConfig = {}) => {
    const config = Config.parse(rowConfig)
    const store = new Store(config, () => {}, directory)
    const send = (action, request = {}) =>
      handleRequest({ ctx: { get: () => undefined }, store, configured: config }, { action, ...request })
    const read = async (action, request?) => (await send(action, request)).value
    const mutate = (action, request = {}) => send(action, { expectedRevision: store.readState().revision, ...request })
    return { store, send, read, mutate }
  }
  return { directory, openStore }
}
const readStoredIds = (directory) => [...readAuditLog(join(directory, 'history'))].map(({ review }) => review.id)
const RULE = { recordId: 'r', scope: 'exact-arguments', name: 'Mine', effect: 'deny', days: 30 }

describe('config', () => {
  it('has the defaults of dsh-approve-for-me', () => {
    expect(Config.parse(undefined)).toEqual({
      enabled: true,
      failureMode: 'human',
      modelMode: 'follow-agent',
      reviewerRoute: '',
      reasoningMode: 'low',
      timeoutMs: 90_000,
      transportRetries: 2,
      maxOutputTokens: 256,
      maxInputChars: 20_000,
      reviewHistoryPairs: 4,
      reviewHistoryChars: 20_000,
      historyRetentionDays: 30,
      historyMaxRecords: 1000,
    })
  })

  it.each([
    [{ timeoutMs: 999 }, 'from 1000 to 120000'],
    [{ historyMaxRecords: 10_001 }, 'from 100 to 10000'],
    [{ failureMode: 'allow' }, 'human or reject'],
    [{ reviewerRoute: 'a/b' }, 'names a provider and a model'],
    [{ timeout: 1 }, 'has no setting "timeout"'],
  ])('refuses %j, in the row and from the page', async (settings, message) => {
    expect(Config.safeParse(settings).error.issues[0].message).toContain(message)
    expect(await createStoreDirectory().openStore().mutate('save-settings', { settings })).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining(message),
    })
  })

  it('applies the most recent edit, whether made on the page or in the row', async () => {
    const { openStore } = createStoreDirectory()
    await openStore().mutate('save-settings', { settings: { timeoutMs: 5000, transportRetries: 0 } })
    expect(openStore({ timeoutMs: 7000 }).store.readState().settings).toMatchObject({
      timeoutMs: 7000,
      transportRetries: 0,
    })
  })

  it.each([
    [{ enabled: false }, false],
    [{ failureMode: 'reject' }, false],
    [{ historyRetentionDays: 60 }, false],
    [{ historyRetentionDays: 1 }, true],
    [{ modelMode: 'fixed' }, true],
    [{ enabled: false, reviewHistoryChars: 2000 }, true],
  ])('classifies %j as loosening or not', async (settings, loosens) => {
    expect((await createStoreDirectory().openStore().mutate('save-settings', { settings })).value.loosens).toBe(loosens)
  })
})

describe('rules', () => {
  it('match on session, stage, tool and arguments until they expire', async () => {
    const { store, mutate } = createStoreDirectory().openStore()
    store.history.saveFinal(createRecord('r'))
    await mutate('save-rule', RULE)
    const findRuleName = (call, stage = 'pre-execute') => findRule(store.readState().rules, call, stage)?.name
    const matchingCall = createCall({ command: 'x' })
    expect(findRuleName(matchingCall)).toBe('Mine')
    const results = [
      findRuleName(matchingCall, 'approval-request'),
      findRuleName(createCall({ command: 'y' })),
      findRuleName({ ...matchingCall, sessionId: 't' }),
      findRuleName({ ...matchingCall, tool: 'pwsh' }),
    ]
    expect(results).toEqual(Array(4).fill(undefined))
    vi.setSystemTime(Date.now() + 30 * DAY_MS + 1)
    onTestFinished(() => vi.useRealTimers())
    expect(findRuleName(matchingCall)).toBeUndefined()
  })

  it('can match every call for one plugin', async () => {
    const { store, mutate } = createStoreDirectory().openStore()
    store.history.saveFinal(createRecord('r', { toolName: 'dshx_hot_reload', pluginId: 'clock' }))
    await mutate('save-rule', { ...RULE, scope: 'creator-plugin' })
    const findRuleName = (name) =>
      findRule(store.readState().rules, createCall({ name }, { tool: 'dshx_hot_reload' }), 'pre-execute')?.name
    expect([findRuleName('clock'), findRuleName('other')]).toEqual(['Mine', undefined])
  })

  it.each([
    { effect: 'allow' },
    { days: 31 },
    { name: ' ' },
    { recordId: 'gone' },
    { scope: 'creator-plugin' },
    { extra: 1 },
    { action: 'constructor' },
  ])('are refused with %j', async (invalidFields) => {
    const { store, mutate } = createStoreDirectory().openStore()
    store.history.saveFinal(createRecord('r'))
    expect(await mutate('save-rule', { ...RULE, ...invalidFields })).toMatchObject({ ok: false, code: 'invalid' })
    expect(store.readState().revision).toBe(0)
  })

  it('refuse a stale revision, so that concurrent hosts do not overwrite each other', async () => {
    const { directory, openStore } = createStoreDirectory()
    const [a, b] = [openStore(), openStore()]
    a.store.history.saveFinal(createRecord('r'))
    await a.send('save-rule', { ...RULE, expectedRevision: 0 })
    expect(await b.send('save-rule', { ...RULE, name: 'Theirs', expectedRevision: 0 })).toMatchObject({ code: 'stale' })
    await b.mutate('save-rule', { ...RULE, name: 'Theirs' })
    expect(a.store.readState().rules.map(({ name }) => name)).toEqual(['Mine', 'Theirs'])
    expect(readdirSync(directory).toSorted()).toEqual(['history', 'state.2.json'])
  })

  it('keep a loosening change in the list after any number of other changes', async () => {
    const { store, mutate } = createStoreDirectory().openStore()
    await mutate('clear-history')
    for (let index = 0; index < 30; index++) await mutate('save-settings', { settings: { timeoutMs: 1000 + index } })
    expect(store.readState().changes[0].kind).toBe('history-cleared')
  })
})

describe('history', () => {
  it('pages through the newest records within both limits, each once', async () => {
    const { store, read } = createStoreDirectory().openStore({ historyMaxRecords: 100, historyRetentionDays: 2 })
    store.history.saveFinal(createRecord('old', { createdAt: Date.now() - 3 * DAY_MS }))
    expect((await read('history')).total).toBe(0)
    const ids = Array.from({ length: 300 }, (_, index) => String(1000 + index))
    for (const id of ids) store.history.saveFinal(createRecord(id))
    const pagedRecords = []
    for (let hasMore = true; hasMore;) {
      const lastRecord = pagedRecords.at(-1)
      const page = await read('history', { limit: 30, before: lastRecord && [lastRecord.createdAt, lastRecord.id] })
      pagedRecords.push(...page.records)
      hasMore = page.hasMore
    }
    expect(pagedRecords.map(({ id }) => id)).toEqual(ids.slice(-100).toReversed())
  })

  it('deletes records once they expire, with no new write, and leaves the rest verifiable', async () => {
    const { directory, openStore } = createStoreDirectory()
    const { store, mutate, read } = openStore()
    for (const days of [20, 10, 5, 0])
      store.history.saveFinal(createRecord(`${days}`, { createdAt: Date.now() - days * DAY_MS }))
    await mutate('save-settings', { settings: { historyRetentionDays: 7 } })
    expect(readStoredIds(directory)).toEqual(['5', '0'])
    store.history.saveFinal(createRecord('next'))
    expect((await read('history')).total).toBe(3)
    expect(verifyAuditLog(join(directory, 'history'))).toMatchObject({ records: 3, dropped: 2, problems: [] })
    store.history.close()

    vi.setSystemTime(Date.now() + 8 * DAY_MS)
    onTestFinished(() => vi.useRealTimers())
    openStore().store.pruneExpiredRecords()
    expect(readStoredIds(directory)).toEqual([])
    expect(verifyAuditLog(join(directory, 'history')).problems).toEqual([])
  })

  it("deletes all but the newest records, and leaves another host's open segment to that host", () => {
    const { directory, openStore } = createStoreDirectory()
    const [writingStore, pruningStore] = [openStore().store, openStore({ historyMaxRecords: 100 }).store]
    const ids = Array.from({ length: 260 }, (_, index) => String(1000 + index))
    for (const id of ids) writingStore.history.saveFinal(createRecord(id))
    pruningStore.pruneExpiredRecords()
    writingStore.history.saveFinal(createRecord('2000'))
    expect(readStoredIds(directory)).toEqual([...ids.slice(-100), '2000'])
  })

  it.each([
    ['the settings, which may keep more', () => 'state.1.json'],
    [
      'the history',
      (directory) =>
        join(
          'history',
          readdirSync(join(directory, 'history')).find((name) => name.endsWith('.jsonl')),
        ),
    ],
  ])('deletes nothing while there is damage to %s', (_name, getFileName) => {
    const { directory, openStore } = createStoreDirectory()
    const earlierHistory = openStore().store.history
    for (let index = 0; index < 300; index++) earlierHistory.saveFinal(createRecord(`${index}`))
    earlierHistory.close()
    writeFileSync(join(directory, getFileName(directory)), 'junk\n', { flag: 'a' })
    const { store } = openStore({ historyMaxRecords: 100 })
    store.pruneExpiredRecords()
    store.history.saveFinal(createRecord('next'))
    expect(readStoredIds(directory)).toHaveLength(301)
  })

  it('lists the pending records of a killed host as interrupted, before and after the next one writes', async () => {
    const { directory, openStore } = createStoreDirectory()
    const entry = JSON.stringify({ review: createRecord('r', { status: 'pending-human', execution: 'not-started' }) })
    const log = new URL('../../core/src/audit/log.ts', import.meta.url)
    const script = `(await import('${log.href}')).openAuditLog(process.argv[1]).begin({}, ${entry}); process.kill(process.pid, 'SIGKILL')`
    spawnSync(process.execPath, ['-e', script, join(directory, 'history')])
    const { store, read } = openStore()
    const readStatuses = async () => (await read('history')).records.map(({ status }) => status)
    expect(await readStatuses()).toEqual(['interrupted'])
    store.history.saveFinal(createRecord('next'))
    expect(await readStatuses()).toEqual(['allowed', 'interrupted'])
  })

  it('reports a write error, and recovers', async () => {
    const { directory, openStore } = createStoreDirectory()
    const { store, read } = openStore()
    writeFileSync(join(directory, 'history'), 'in the way')
    expect(store.history.savePending(createRecord('r'))).toBe(false)
    expect(formatMessage(store.history.writeError)).toContain('Cannot write the review history')
    expect((await read('snapshot')).storeErrors).toHaveLength(1)
    rmSync(join(directory, 'history'))
    expect(store.history.savePending(createRecord('s'))).toBe(true)
    expect((await read('snapshot')).storeErrors).toEqual([])
  })
})

describe('history-v1.json', () => {
  const args = { command: 'login hunter2hunter2' }
  const createRule = (id, overrides = {}) => ({
    ...CALL_IDENTITY,
    argumentFingerprint: computeDigest(args).toUpperCase(),
    id,
    version: 1,
    name: id,
    enabled: true,
    action: 'deny',
    scope: 'exact-arguments',
    createdAt: Date.now() - 1000,
    expiresAt: Date.now() + DAY_MS,
    ...overrides,
  })
  const createLegacyFile = () => ({
    version: 1,
    revision: 7,
    records: [
      createRecord('a', { reason: args.command }),
      createRecord('b', { status: 'pending-human', execution: 'not-started' }),
    ],
    rules: [
      createRule('off', { enabled: false }),
      createRule('kept'),
      createRule('draft', { action: 'allow' }),
      createRule('expired', { expiresAt: Date.now() - 1 }),
    ],
  })

  it('keeps the newest records in any order, interrupts pending ones, and does not count rule changes as requests', async () => {
    const { directory, openStore } = createStoreDirectory()
    const records = Array.from({ length: 150 }, (_, index) =>
      createRecord(`${index}`, { createdAt: Date.now() - 1000 * index }),
    )
    Object.assign(records[0], { status: 'reviewing', execution: 'unknown' })
    Object.assign(records[1], { toolName: 'approval-rule.save', source: 'human' })
    writeFileSync(join(directory, 'history-v1.json'), JSON.stringify({ ...createLegacyFile(), records }))
    const { read } = openStore({ historyMaxRecords: 100 })
    expect((await read('history')).records[0]).toMatchObject({ id: '0', status: 'interrupted' })
    expect((await read('snapshot')).total).toEqual({ approved: 98, denied: 0, passedOn: 0 })
  })

  it.each([
    ['as written', (text) => text],
    ['with a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('is imported once, rules included, and left untouched (%s)', async (_name, encode) => {
    onTestFinished(holdSecret('hunter2hunter2'))
    const { directory, openStore } = createStoreDirectory()
    const text = encode(JSON.stringify(createLegacyFile(), null, 2))
    writeFileSync(join(directory, 'history-v1.json'), text)
    const { store, read, mutate } = openStore()
    expect((await read('history')).records).toMatchObject([
      { id: 'b', status: 'interrupted' },
      { id: 'a', reason: expect.stringContaining('REDACTED') },
    ])
    expect(store.readState().rules.map(({ id }) => id)).toEqual(['off', 'kept'])
    expect(findRule(store.readState().rules, createCall(args, { redactedArguments: {} }), 'pre-execute').id).toBe(
      'kept',
    )

    await mutate('clear-history')
    await mutate('delete-rule', { id: 'kept' })
    expect(await openStore().read('snapshot')).toMatchObject({ rules: [{ id: 'off' }], total: { approved: 0 } })
    expect(readFileSync(join(directory, 'history-v1.json'), 'utf8')).toBe(text)
  })
})

it.each([
  ['history-v1.json', '{"version":1,"records":[', 'it is not JSON'],
  ['history-v1.json', '{"version":1,"records":[],"rules":[{}]}', 'rules.0.sessionId'],
  ['state.3.json', '', 'it is not JSON'],
  ['state.3.json', '{"version":2}', 'version'],
])('a damaged %s (%j) is reported and preserved', async (name, text, cause) => {
  const { directory, openStore } = createStoreDirectory()
  writeFileSync(join(directory, name), text)
  const { store, mutate } = openStore()
  expect(formatMessage(store.readState().error)).toMatch(new RegExp(`${name}: ${cause}`))
  await mutate('clear-history')
  expect([readFileSync(join(directory, name), 'utf8'), store.readState().error]).toEqual([text, expect.anything()])
  rmSync(join(directory, name))
  expect(store.readState().error).toBeUndefined()
})
