// Gateway database 1, as release 1ec8ba8 wrote it. Each JSON file holds the test keys and what that release returned for
// the database. Never regenerate these fixtures: add a directory for a new format.
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { GATEWAY_KEY_PREFIX } from '@dsh-reins/core/protocol'
import { lacks } from '@dsh-reins/testkit'
import { Client } from 'pg'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createTemporaryDirectory } from '../../../packages/core/tests/temporary-directory.ts'
import { createServer } from '../src/http/server.ts'
import { createPolicyLoader } from '../src/policy/file.ts'
import { openDatabase } from '../src/store/database.ts'
import { listKeys } from '../src/store/keys.ts'
import { startPostgres } from './support/postgres.ts'

const getFixturePath = (name) => join(import.meta.dirname, 'fixtures/stored-formats/database-1', name)
const readFixture = (name) => readFileSync(getFixturePath(name), 'utf8')

function restoreSqlite() {
  const directory = createTemporaryDirectory()
  copyFileSync(getFixturePath('gateway.sqlite'), join(directory, 'gateway.sqlite'))
  return { directory }
}

async function restorePostgres() {
  const postgres = await startPostgres()
  onTestFinished(() => postgres[Symbol.asyncDispose]())
  const client = new Client(postgres.url)
  await client.connect()
  await client.query(readFixture('postgres.sql'))
  await client.end()
  return { url: postgres.url }
}

it.for(['sqlite', 'postgres'])('opens a released %s database with all of its data', async (dialect, { skip }) => {
  skip(dialect === 'postgres' && lacks('postgres'))
  const location = dialect === 'postgres' ? await restorePostgres() : restoreSqlite()
  const { writtenAt, secrets, cookie, keys, records } = JSON.parse(readFixture(`${dialect}.json`))
  // The stored login and rate limit window are valid only near the time when they were written.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(writtenAt) + 60_000 })
  onTestFinished(() => vi.useRealTimers())
  await using db = await openDatabase(location)
  await using app = createServer(db, createPolicyLoader(getFixturePath('team.yaml')))
  const sendRequest = (keyName, url, body) => {
    const headers = { authorization: `Bearer ${GATEWAY_KEY_PREFIX}${secrets[keyName]}` }
    return app.inject({ method: body ? 'POST' : 'GET', url, headers, body })
  }

  expect(await listKeys(db)).toMatchObject(keys)
  expect((await sendRequest('admin', '/records')).json().records).toEqual(records.admin)
  expect((await sendRequest('acme', '/records')).json().records).toEqual(records.acme)
  expect((await sendRequest('revoked', '/records')).statusCode).toBe(401)
  expect((await sendRequest('admin', '/sessions')).body).toMatch(/sessions\/bob-session.*sessions\/root/s)

  const { body: timeline } = await app.inject({ url: '/sessions/root', headers: { cookie } })
  const badges = [...timeline.matchAll(/class="badge \w+">([^<]+)/g)].map(([, label]) => label)
  expect(badges).toEqual(['Denied', 'Ran', 'Withheld', 'Allowed', 'Ran, failed', 'Allowed', 'Ran'])
  expect(timeline).toMatch(/Approved by ada.*Secrets were removed.*Subagent: Build.*Subagent: Test.*echo 你好/s)

  const requestDecision = async (command) =>
    (await sendRequest('ada', '/govern/tool-use', { tool_name: 'bash', tool_input: { command } })).json()
  expect(await requestDecision('kubectl apply -f x')).toMatchObject({ decision: 'allow' })
  expect((await requestDecision('make')).reason).toContain('rate limit of 2 per day')
  expect((await sendRequest('admin', '/records')).json().records).toHaveLength(records.admin.length + 2)
})
