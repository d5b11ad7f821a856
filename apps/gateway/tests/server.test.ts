import { once } from 'node:events'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { json } from 'node:stream/consumers'
import { lacks } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { getMinRecordId } from '../src/record.ts'
import { openDatabase } from '../src/store/database.ts'
import { createTeam } from './support/gateway.ts'
import { startPostgres } from './support/postgres.ts'

const SECRET = ['ghp', 'R8x2Lq9Tz4Wm7Vb1Nc6Kd3Hf5Js0Ya8Ue2Pi'].join('_')
const ERROR_REPLY = { error: expect.any(String) }
const POLICY = `
rules: [{ id: no-publish, effect: deny, match: { command: npm publish }, reason: Releases go through CI }]
requires: [{ id: deploy, match: { command: kubectl apply }, scopes: deploy }]
outputs: [{ id: plans, match: { command: cat }, contains: 'company * confidential' }]
users:
  limited: { limits: [{ id: calls, calls: 5, per: hour }] }
  sam: { mode: shadow }
tenants:
  acme: { users: { limited: { limits: [{ id: calls, calls: 2, per: hour }] } } }
`

for (const database of ['SQLite', 'PostgreSQL']) {
  describe.skipIf(database === 'PostgreSQL' && lacks('postgres'))(`on ${database}`, () => {
    let postgres, team, gateway, ada, bob, admin, otherTenantAdmin

    beforeAll(async () => {
      postgres = database === 'PostgreSQL' ? await startPostgres() : undefined
      team = createTeam({ policy: POLICY, databaseUrl: postgres?.url })
      // All at once, so that they race to create the tables.
      ;[gateway, ada, bob, admin, otherTenantAdmin] = await Promise.all([
        team.startReplica(),
        team.createKey('Ada', '--scope', 'deploy', '--email', 'ada@example.com'),
        team.createKey('bob'),
        team.createKey('admin', '--admin'),
        team.createKey('ada', '--tenant', 'acme', '--admin'),
      ])
    })
    afterAll(async () => {
      await team?.[Symbol.asyncDispose]()
      await postgres?.[Symbol.asyncDispose]()
    })
    const openTeamDatabase = () =>
      openDatabase(postgres ? { url: postgres.url } : { directory: join(team.directory, 'reins', 'gateway') })

    it('decides by team policy, built-in rules and the scopes of the key', async () => {
      expect(await gateway.requestDecision(ada, 'ls')).toMatchObject({ decision: 'allow', output_check: false })
      expect(await gateway.requestDecision(ada, 'git push --force')).toMatchObject({ decision: 'ask' })
      expect(await gateway.requestDecision(admin, 'npm publish')).toMatchObject({
        decision: 'deny',
        reason: expect.stringContaining('Releases go through CI'),
      })
      expect(await gateway.requestDecision(ada, 'kubectl apply -f x')).toMatchObject({ decision: 'allow' })
      expect(
        (await gateway.requestDecision(bob, 'kubectl apply -f x', { scopes: ['deploy'], user: 'ada' })).reason,
      ).toContain('key of bob lacks')
    })

    it("takes the caller's identity from the key alone, and records no secret", async () => {
      const { id } = await gateway.requestDecision(ada, `curl -H 'Authorization: Bearer ${SECRET}' x\0`, {
        session_id: 'who',
        user: 'bob',
        tenant: 'acme',
      })
      const records = await gateway.readRecords(admin, 'who')
      expect(records).toMatchObject([{ id, tenant: 'default', user: 'ada', email: 'ada@example.com', tool: 'bash' }])
      expect(JSON.stringify(records)).not.toContain(SECRET)
    })

    it("denies a key at another tenant's address", async () => {
      const postToTenant = async (tenant) =>
        (await gateway.post(`/tenants/${tenant}/govern/tool-use`, otherTenantAdmin, { tool_name: 'x' })).json()
      expect([(await postToTenant('acme')).decision, (await postToTenant('default')).decision]).toEqual([
        'allow',
        'deny',
      ])
    })

    it('shows a session to its user and their admin, and to nobody else', async () => {
      await gateway.requestDecision(ada, 'echo private-plan', { session_id: 'a/b ü' })
      const path = `/sessions/${encodeURIComponent('a/b ü')}`
      const getVisibility = async (key) => {
        const [page, list] = await Promise.all([gateway.get(path, key), gateway.get('/sessions?user=ada', key)])
        const isListed = (await list.text()).includes(path)
        return [
          page.status,
          (await page.text()).includes('private-plan'),
          isListed,
          key !== 'x' && (await gateway.readRecords(key, 'a/b ü')).length,
        ]
      }
      expect(await Promise.all([ada, admin, bob, otherTenantAdmin, 'x'].map(getVisibility))).toEqual([
        [200, true, true, 1],
        [200, true, true, 1],
        [404, false, false, 0],
        [404, false, false, 0],
        [401, false, false, false],
      ])
    })

    it("shares one rate limit among a user's keys and subagents, and counts no denied call", async () => {
      const [firstKey, secondKey, otherTenantKey] = await Promise.all([
        team.createKey('limited'),
        team.createKey('limited'),
        team.createKey('limited', '--tenant', 'acme'),
      ])
      await gateway.requestDecision(firstKey, 'npm publish')
      const sendBurst = (keys) =>
        Promise.all(
          Array.from({ length: 20 }, (_, index) =>
            gateway.requestDecision(keys[index % keys.length], 'ls', {
              session_id: `w${index}`,
              agent_chain: ['r', `w${index}`],
            }),
          ),
        )
      const countAllowed = (replies) => replies.filter(({ decision }) => decision === 'allow').length
      expect(
        (await Promise.all([sendBurst([firstKey, secondKey]), sendBurst([otherTenantKey])])).map(countAllowed),
      ).toEqual([5, 2])
      expect((await gateway.requestDecision(firstKey, 'ls')).reason).toMatch(
        /rate limit of 5 per hour. Try again in 3\d\d\d s/,
      )
      expect((await gateway.readRecords(firstKey, 'r')).filter(({ outcome }) => outcome === 'denied')).toHaveLength(15)
    })

    it('redacts or blocks output, and stores none of it', async () => {
      const postReport = async (tool_output) => {
        const call = {
          tool_name: 'bash',
          tool_input: { command: 'cat x' },
          session_id: 'out',
          call_id: 'c1',
          tool_output,
        }
        return (await gateway.post('/govern/tool-output', ada, call)).json()
      }
      expect(await gateway.requestDecision(ada, 'cat x', { session_id: 'out' })).toMatchObject({ output_check: true })
      expect(await postReport('hello')).toEqual({ action: 'pass' })
      expect(await postReport(`hello ${SECRET}`)).toEqual({
        action: 'redact',
        tool_output: expect.stringMatching(/^hello (?!ghp_R)/),
      })
      expect(await postReport('hello, Company X Confidential')).toMatchObject({ action: 'block' })
      expect(JSON.stringify(await gateway.readRecords(ada, 'out'))).not.toContain('hello')
      expect(await (await gateway.get('/sessions/out', ada)).text()).toContain('>Withheld<')
    })

    it('only warns in shadow mode', async () => {
      const reply = await gateway.requestDecision(await team.createKey('sam'), 'npm publish')
      expect(reply).toMatchObject({ decision: 'allow', warning: expect.stringContaining('would deny') })
    })

    it("lets a result add to its own user's call, and to no other", async () => {
      const { id } = await gateway.requestDecision(ada, 'git push -f', { session_id: 'res' })
      const [{ verdict, ...decision }] = await gateway.readRecords(ada, 'res')
      const entry = {
        ...decision,
        verdict,
        summary: 'harmless',
        outcome: 'succeeded',
        durationMs: 1,
        receipt: { grantedBy: 'person' },
        escalations: [{ askedBy: 'sandbox', reason: 'why', outcome: 'allowed-once', answeredBy: 'reviewer' }],
      }
      const postReport = (key) =>
        gateway.post('/govern/tool-results', key, { results: [{}, { entry, decision_id: id, age_ms: 1 }] })
      const readPage = async () => (await gateway.get('/sessions/res', admin)).text()
      expect(await (await postReport(bob)).json()).toEqual({ recorded: 1 })
      expect(await readPage()).toContain('The answer has not been reported')
      await postReport(ada)
      expect(await readPage()).toMatch(
        /git push -f<\/code>.*Approved by ada.*Asked to leave the sandbox. Granted by: reviewer/,
      )
    })

    it('redacts every text of a result', async () => {
      await gateway.requestDecision(ada, 'ls', { session_id: 'raw', cwd: `/srv/${SECRET}` })
      const [decision] = await gateway.readRecords(ada, 'raw')
      const entry = {
        ...decision,
        ...Object.fromEntries(['summary', 'cwd', 'detail'].map((field) => [field, SECRET])),
        verdict: { rulings: [{ effect: 'ask', source: 'policy', reason: SECRET }] },
        escalations: [{ askedBy: 'plugin', reason: SECRET, outcome: 'rejected' }],
        outcome: 'failed',
        durationMs: 1,
      }
      await gateway.post('/govern/tool-results', ada, { results: [{ entry, agent_name: SECRET, age_ms: 1 }] })
      const records = await gateway.readRecords(ada, 'raw')
      expect(records.map(({ stage }) => stage)).toEqual(['decision', 'result'])
      expect(JSON.stringify(records)).not.toContain(SECRET)
    })

    it.each(
      [
        ['{"tool_name":', 400],
        ['null', 400],
        [JSON.stringify({ tool_name: 'x', tool_input: Array(20_001).fill(0) }), 400],
        ['{"tool_name":7}', 400],
        ['{"tool_name":"x","session_id":"a\\u0000"}', 400],
        [JSON.stringify({ tool_name: 'x', agent_chain: Array(33).fill('a') }), 400],
        [JSON.stringify({ tool_name: 'x', tool_input: 'x'.repeat(2 ** 22) }), 413],
        [`{"tool_name":"x","tool_input":{"__proto__":{},"a":${'['.repeat(15_000)}${']'.repeat(15_000)}}}`, 200],
      ].map(([body, status]) => ({ body, status, start: body.slice(0, 40) })),
    )('answers $start with $status', async ({ body, status }) => {
      const response = await gateway.post('/govern/tool-use', ada, body)
      expect([response.status, await response.json()]).toMatchObject([
        status,
        status === 200 ? { decision: 'allow' } : ERROR_REPLY,
      ])
    })

    it('names the invalid field of a request, and ignores an invalid advisory field', async () => {
      const postCall = async (body) => (await gateway.post('/govern/tool-use', ada, body)).json()
      expect(await postCall({ tool_name: 7 })).toEqual({ error: expect.stringMatching(/^tool_name .*expected string/) })
      expect(await postCall({ tool_name: 'x', attended: 'yes', capabilities: 1 })).toMatchObject({ decision: 'allow' })
    })

    it('rejects a revoked key immediately', async () => {
      const key = await team.createKey('revoked-user')
      expect((await gateway.requestDecision(key, 'ls')).decision).toBe('allow')
      const findListedKey = async () =>
        JSON.parse((await team.runCommand('keys', 'list', '--json')).stdout).find(({ user }) => user === 'revoked-user')
      expect((await team.runCommand('keys', 'revoke', (await findListedKey()).id)).status).toBe(0)
      const responses = [ada, key, ada, key].map((callerKey) =>
        gateway.post('/govern/tool-use', callerKey, { tool_name: 'x', session_id: 'late' }),
      )
      expect((await Promise.all(responses)).map(({ status }) => status)).toEqual([200, 401, 200, 401])
      expect((await gateway.readRecords(admin, 'late')).map(({ user }) => user)).toEqual(['ada', 'ada'])
      expect((await gateway.get('/sessions/s1', key)).status).toBe(401)
      expect(await findListedKey()).toHaveProperty('revokedAt')
      expect((await team.runCommand('keys', 'revoke', 'nope')).status).toBe(1)
    })

    it('denies while it cannot record, and recovers', async () => {
      const db = await openTeamDatabase()
      await db.schema.alterTable('records').renameTo('records_moved').execute()
      const response = await gateway.post('/govern/tool-use', ada, { tool_name: 'x' })
      await db.schema.alterTable('records_moved').renameTo('records').execute()
      await db.destroy()
      expect([response.status, await response.json()]).toEqual([
        200,
        { decision: 'deny', reason: expect.stringContaining('cannot record') },
      ])
      expect((await gateway.requestDecision(ada, 'ls')).decision).toBe('allow')
    })

    it('deletes only the records that are past retention', async () => {
      const db = await openTeamDatabase()
      const createRowOfAge = (days) => {
        const id = getMinRecordId(Date.now() - days * 86_400_000)
        return { id, tenant: 'default', user_name: 'ada', root: 'old', body: JSON.stringify({ id, days }) }
      }
      await db.insertInto('records').values([31, 29].map(createRowOfAge)).execute()
      await db.destroy()
      const replica = await team.startReplica('--retention-days', '30')
      await vi.waitFor(async () => expect(await gateway.readRecords(ada, 'old')).toMatchObject([{ days: 29 }]), 30_000)
      expect(await replica.stop()).toBe(0)
    })

    it('reloads an edited policy, and keeps the last valid one', async () => {
      const decideWithPolicy = async (text) => {
        writeFileSync(team.policyFile, text)
        return (await gateway.requestDecision(ada, 'make')).decision
      }
      expect([
        await decideWithPolicy('default: deny'),
        await decideWithPolicy('rules: ['),
        await decideWithPolicy(''),
        await decideWithPolicy(POLICY),
      ]).toEqual(['deny', 'deny', 'deny', 'allow'])
      await vi.waitFor(
        () => expect(gateway.output.stderr).toMatch(/last good policy stays in force.\n.*team.yaml:1:/),
        30_000,
      )
    })

    it('completes a request in progress on SIGTERM', async () => {
      const headers = { authorization: `Bearer ${ada}`, 'content-type': 'application/json', expect: '100-continue' }
      const pendingRequest = request(`${gateway.url}/govern/tool-use`, { method: 'POST', headers })
      await once(pendingRequest, 'continue')
      const exitCode = gateway.stop()
      await vi.waitFor(() => expect(fetch(`${gateway.url}/health`)).rejects.toThrow('fetch failed'), 30_000)
      const [response] = await once(pendingRequest.end('{"tool_name":"x"}'), 'response')
      expect([(await json(response)).decision, await exitCode]).toEqual(['allow', 0])
    })
  })
}

it('runs with no options on loopback, SQLite and the built-in rules, and stores no key', async () => {
  await using team = createTeam()
  const gateway = await team.startReplica()
  const key = await team.createKey('ada')
  expect([gateway.url, key]).toEqual([
    expect.stringMatching(/^http:\/\/127\.0\.0\.1:/),
    expect.stringMatching(/^rns_\w{64}$/),
  ])
  expect(await (await fetch(`${gateway.url}/health`)).json()).toEqual({ status: 'ok' })
  const { decision, id } = await gateway.requestDecision(key, 'git reset --hard')
  await gateway.stop('SIGKILL')
  const directory = join(team.directory, 'reins', 'gateway')
  for (const path of readdirSync(directory).map((name) => join(directory, name))) {
    expect([statSync(path).mode & 0o777, readFileSync(path).includes(key)]).toEqual([0o600, false])
  }
  expect([decision, await (await team.startReplica()).readRecords(key)]).toMatchObject(['ask', [{ id }]])
})

it('signs a browser in and out with a cookie, which is Secure behind a TLS proxy', async () => {
  await using team = createTeam()
  const [gateway, key] = await Promise.all([team.startReplica(), team.createKey('ada')])
  const postForm = (path, fields, headers = {}) =>
    fetch(gateway.url + path, { method: 'POST', body: new URLSearchParams(fields), headers, redirect: 'manual' })
  const getCookieParts = async (headers) =>
    (await postForm('/login', { key }, headers)).headers.get('set-cookie').split('; ')

  const [cookie, ...attributes] = await getCookieParts({})
  expect(attributes.toSorted()).toEqual(['HttpOnly', 'Max-Age=43200', 'Path=/', 'SameSite=Lax'])
  expect(await getCookieParts({ origin: 'https://gateway.example.com' })).toContain('Secure')
  expect((await postForm('/login', { key: 'x'.repeat(9000) })).status).toBe(413)

  const headers = { cookie: `other=%; ${cookie}` }
  expect((await fetch(`${gateway.url}/sessions`, { headers })).status).toBe(200)
  expect((await postForm('/logout', {}, headers)).headers.get('set-cookie')).toMatch(/^reins_login=; Max-Age=0/)
  expect((await fetch(`${gateway.url}/sessions`, { headers })).status).toBe(401)
})

it('aligns the key list by terminal width', async () => {
  await using team = createTeam()
  await team.createKey('ada')
  await team.createKey('王小明')
  expect((await team.runCommand('keys', 'list')).stdout).toMatch(/ ada {5}member.*\n.* 王小明 {2}member/)
})

it('opens a SQLite database without its write lock, unless a newer gateway has migrated it', async () => {
  await using team = createTeam()
  await team.createKey('ada')
  using connection = new DatabaseSync(join(team.directory, 'reins', 'gateway', 'gateway.sqlite'))
  connection.exec(`begin immediate; insert into kysely_migration values ('9999-later', '2999-01-01T00:00:00Z')`)
  expect((await team.runCommand('keys', 'list')).stdout).toContain('ada')
  connection.exec('commit')
  expect((await team.runCommand('keys', 'list')).stderr).toContain('A newer gateway has used it')
})

it.each([
  ['keys create', 2, "required option '--user <name>'"],
  ['keys create --user a/b', 2, 'A name must be up to 128 letters'],
  ['serve --port 70000', 2, 'from 0 to 65535'],
  ['serve --database-url mysql://x', 2, 'must start with postgres://'],
  ['serve --policy missing.yaml', 3, 'Policy file not found: missing.yaml'],
  ['serve --policy .', 3, 'is not a regular file'],
  ['serve --policy team.yaml', 3, 'team.yaml:1: Unknown key "rule"'],
  ['policy check team.yaml', 1, 'team.yaml:1: Unknown key "rule"'],
  ['keys list --data team.yaml', 3, 'Cannot open SQLite'],
])('rejects "%s" with exit code %i', async (args, expected, message) => {
  await using team = createTeam({ policy: 'rule: []' })
  const { status, stdout, stderr } = await team.runCommand(...args.split(' '))
  expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(message)])
})
