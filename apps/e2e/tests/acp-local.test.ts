import { chmodSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createHome } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { ACP, readCallRecords, existsInWorkspace, loadCode, SECRET } from './support/home.ts'

const POLICY = 'dsh-home/reins/policy.yaml'
const REGISTERED_SECRET = 'correct-horse-battery-9'
const CONFIG = `name: notes\ntoken: ${SECRET}\nport: 80\n`
const formatDenyPolicy = (file) => `rules: [{ id: mine, effect: deny, match: { command: touch ${file} } }]`

/** Tools that put a secret where no built-in tool does. */
const tools = `
export const inject = ['tools']
export function apply(ctx) {
  const secret = process.env.PLANTED
  const tool = (name, execute, render) => ctx.tools.register({
    name, description: name, parameters: { type: 'object' }, execute,
    output: { schema: {}, render: (_, value) => [{ type: 'text', text: render(value) }] },
  })
  tool('throws', async () => { throw new Error('bad key ' + secret) })
  tool('pairs', async () => [{ name: 'DB_PASSWORD', value: 'tr0ub4dor-and-3' }], ([{ value }]) => 'it is ' + value)
  tool('renders', async () => ({ user: 'ada', word: 'tr0ub4dor-and-3' }), ({ user, word }) => 'https://' + user + ':' + word + '@db.example.com')
  tool('notifies', async (_, { agent }) => {
    const source = { kind: 'tool-jobs', form: 'notice', summary: 'A job ended' }
    agent.inject({ id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text: 'It printed ' + secret }], source })
    return ''
  }, () => 'started')
  tool('long', async () => 'filler line\\n'.repeat(30000) + secret, (text) => text)
}`

describe('with no account, in the web app', () => {
  let home, web
  beforeAll(async () => {
    home = await createHome({
      plugins: [ACP],
      inline: { extra: tools },
      env: { PLANTED: SECRET, SERVICE_PASSWORD: REGISTERED_SECRET },
      files: {
        'workspace/config.yaml': CONFIG,
        'workspace/.env': `API_KEY=${SECRET}\n`,
        'workspace/held.txt': `a ${REGISTERED_SECRET} b`,
      },
    })
    web = await home.web()
  })
  afterAll(() => home?.dispose())
  const run = async (steps, options?) => (await web.session()).run(steps, options)

  it('says once that no gateway is connected, and notes each session in a private lapse log', async () => {
    const turns = [await run([bash('ls'), bash('pwd')]), await run([bash('ls')])]
    const noticeEvents = turns.flatMap(({ events }) => events).filter(({ data }) => data.source?.kind === 'acp')
    expect(noticeEvents.map(({ data }) => data.source.summary)).toEqual([
      expect.stringContaining('No gateway is connected'),
    ])
    expect(web.output.stderr.match(/No gateway is connected/g)).toHaveLength(1)
    const log = join(home.userHome, '.acp/lapse.log')
    expect(statSync(log).mode & 0o777).toBe(0o600)
    const line = {
      at: expect.any(String),
      client: 'dsh-plugin',
      kind: 'UNGOVERNED',
      reason: 'no-credentials',
      session: expect.any(String),
    }
    expect(
      readFileSync(log, 'utf8')
        .trim()
        .split('\n')
        .map((text) => JSON.parse(text)),
    ).toEqual([line, line])
  })

  it('asks before a credential file is read, and redacts it even then', async () => {
    const { prompts, results } = await run([call('read', { file_path: '.env' })], { approve: true })
    expect(prompts[0].reason).toContain('read-credentials')
    expect(results[0].text).toContain('API_KEY=[REDACTED:')
  })

  it('asks before agent-written code is loaded into the host', async () => {
    const session = await web.session({ agentPreset: 'cordis' })
    const { prompts } = await session.run([loadCode('a')])
    expect(prompts.map(({ reason }) => reason)).toEqual([expect.stringContaining('load-code')])
  })

  it('keeps secrets out of everything that the model or the session log is given', async () => {
    const steps = [
      call('grep', { pattern: 'token' }),
      bash('cat held.txt'),
      ...['throws', 'pairs', 'renders', 'long'].map((name) => call(name)),
    ]
    const { results, events } = await run(steps)
    expect(results.filter(({ text }) => !text.includes('[REDACTED:'))).toEqual([])
    for (const secret of [SECRET, REGISTERED_SECRET, 'tr0ub4dor']) expect(JSON.stringify(events)).not.toContain(secret)
    // The host still cuts a long result, and what it saves is redacted too.
    const { text } = results.at(-1)
    expect(text.length).toBeLessThan(60_000)
    expect(readFileSync(/\/\S+long\.txt/.exec(text)[0], 'utf8')).toMatch(/\[REDACTED:[a-z-]+\]$/)
  })

  it("keeps a secret in a job's notice from the model", async () => {
    const { requests } = await run([call('notifies')])
    expect(JSON.stringify(requests.at(-1).body)).toContain('It printed [REDACTED:')
  })

  it('refuses to put a placeholder over the real value, and lets the rest of the file be edited', async () => {
    const getRedactedConfig = ({ results }) => CONFIG.replace(SECRET, /\[REDACTED:[a-z-]+\]/.exec(results[0].text)[0])
    const { results } = await run([
      call('read', { file_path: 'config.yaml' }),
      (request) => call('write', { file_path: 'config.yaml', content: getRedactedConfig(request) }),
      (request) => bash(`cat > config.yaml <<'EOF'\n${getRedactedConfig(request)}EOF`),
      (request) => bash(`node -e 'fs.writeFileSync("config.yaml", ${JSON.stringify(getRedactedConfig(request))})'`),
      (request) => call('write', { file_path: 'report.md', content: getRedactedConfig(request) }),
      call('edit', { file_path: 'config.yaml', old_string: 'port: 80', new_string: 'port: 81' }),
    ])
    expect(results.map(({ isError }) => isError)).toEqual([false, true, true, true, false, false])
    expect(results[1].text).toContain('over a real secret')
    expect(readFileSync(join(home.workspace, 'config.yaml'), 'utf8')).toBe(CONFIG.replace('80', '81'))
  })

  it('applies edits at once, keeps the last good policy through a broken one, and says so', async () => {
    // In code mode, each program would count as a governed call too.
    const session = await web.session({ codeMode: false })
    await home.write(POLICY, formatDenyPolicy('a'))
    await session.run([bash('touch a')])
    await home.write(POLICY, 'rules:\n  - id: mine\n    effect: nope')
    const { events } = await session.run([bash('touch a'), bash('touch b')])
    expect([existsInWorkspace(home, 'a'), existsInWorkspace(home, 'b')]).toEqual([false, true])
    expect(JSON.stringify(events)).toContain('the last good version stays in force')
    expect(web.output.stderr).toContain('policy.yaml:3: "effect" is "nope"')

    const { text } = await session.command('/acp')
    expect(text.split('\n')[0]).toBe(
      'Enforcing, with a policy fault · gateway not connected · 3 tool calls governed · 2 denied',
    )
    for (const part of ['policy.yaml:3', 'interactive', 'deny  bash touch a  (denied, mine)'])
      expect(text).toContain(part)
    await home.write(POLICY, '')
    await session.run([bash('touch a')])
    expect(existsInWorkspace(home, 'a')).toBe(true)
  })

  it("lets a project's policy tighten and nothing else", async () => {
    await home.write('project/.reins/policy.yaml', `mode: shadow\ndisable: [discard-work]\n${formatDenyPolicy('c')}`)
    const session = await web.session({ cwd: join(home.root, 'project') })
    await session.run([bash('touch c'), bash('git reset --hard'), bash('rm .reins/policy.yaml')])
    expect(readCallRecords(home, session).map(({ outcome }) => outcome)).toEqual(['denied', 'rejected', 'denied'])
  })

  it('in shadow mode runs the call and records what would have been enforced', async () => {
    await home.write(POLICY, `mode: shadow\n${formatDenyPolicy('d')}`)
    const session = await web.session()
    await session.run([bash('touch d')])
    expect(existsInWorkspace(home, 'd')).toBe(true)
    expect(readCallRecords(home, session)[0].verdict).toMatchObject({
      effect: 'allow',
      rulings: [{ effect: 'deny', shadow: true }],
    })
    expect((await session.command('/acp')).text).toMatch(/^Shadow mode.*1 let through by shadow mode/)
    rmSync(join(home.root, POLICY))
  })
})

it('runs only reads when the audit log cannot be written, and says so', async () => {
  await using home = await createHome({ plugins: [ACP], files: { 'dsh-home/reins/audit': 'a file in the way' } })
  const { results, stderr } = await home.headless([bash('ls'), bash('touch a')])
  expect([results[0].isError, existsInWorkspace(home, 'a')]).toEqual([false, false])
  expect(results[1].text).toContain('The audit log cannot be written')
  expect(stderr).toContain('A record was lost')
})

it('records a call during which the host was killed, and tightens a lapse log that others left open', async () => {
  const killPlugin = `export const inject = ['tools']
    export const apply = (ctx) => void ctx.tools.register({ name: 'die', description: 'Die', parameters: { type: 'object' },
      output: { schema: {}, render: () => [] }, execute: () => process.kill(process.pid, 'SIGKILL') })`
  await using home = await createHome({ plugins: [ACP], inline: { killer: killPlugin } })
  const lapses = await home.write('user-home/.acp/lapse.log', '')
  chmodSync(lapses, 0o644)
  await home.headless([call('die')])
  expect(readCallRecords(home)).toMatchObject([{ tool: 'die', outcome: 'interrupted' }])
  expect(statSync(lapses).mode & 0o777).toBe(0o600)
})

it('stops the load on a setting that it does not know, and names it', async () => {
  await using home = await createHome({
    plugins: [ACP],
    rows: { 'acp-govern': { config: { governbase: 'http://127.0.0.1' } } },
  })
  const { exitCode, stderr } = await home.headless([])
  expect(exitCode).not.toBe(0)
  expect(stderr).toContain('has no setting "governbase"')
})
