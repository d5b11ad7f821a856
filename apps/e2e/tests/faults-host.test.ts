import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { getAuditDirectory, readAuditLog, verifyAuditLog } from '@dsh-reins/core'
import { bash, call, createHome, lacks, locate } from '@dsh-reins/testkit'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { ACP, readCallRecords, existsInWorkspace } from './support/home.ts'
import { startMockGateway } from './support/mock-gateway.ts'
import { foreign } from './support/plugins.ts'

const files = {
  'dsh-home/reins/policy.yaml': "rules: [{ id: careful, effect: ask, match: { command: 'touch asked-*' } }]",
}
const POLL_OPTIONS = { timeout: 60_000, interval: 50 }

/** Tools that return the host's pid, and shift its clock. */
const controlTools = `export const inject = ['tools']
export function apply(ctx) {
  const tool = (name, execute) => ctx.tools.register({ name, description: name, parameters: { type: 'object' }, execute,
    output: { schema: {}, render: (_, value) => [{ type: 'text', text: String(value) }] } })
  tool('pid', async () => process.pid)
  const Real = Date
  tool('jump', async ({ days }) => {
    // The host's login check keeps the real time, or the client's cookie would expire.
    const now = () => Real.now() + (/authentication-token|client.connection/.test(new Error().stack) ? 0 : days * 86_400_000)
    globalThis.Date = class extends Real {
      static now = now
      constructor(...args) { super(...(args.length > 0 ? args : [now()])) }
    }
    return days
  })
}`

const getAuditProblems = (home) => verifyAuditLog(getAuditDirectory({ DSH_HOME: home.dshHome })).problems
const readOutcomes = (home, session?) => readCallRecords(home, session).map(({ outcome }) => outcome)
const write = (name) => call('write', { file_path: name, content: name })

/** A long-running command, and a check whether any of its processes is alive. */
function createSleepCommand() {
  const seconds = `300.${Math.random().toString().slice(2)}`
  const readCommandLine = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8')
    } catch {
      return ''
    }
  }
  const findPids = () => readdirSync('/proc').filter((pid) => readCommandLine(pid) === `sleep\0${seconds}\0`)
  onTestFinished(() => findPids().forEach((pid) => process.kill(Number(pid))))
  return { command: `sleep ${seconds}; touch late`, isAlive: () => findPids().length > 0 }
}

describe.skipIf(process.platform !== 'linux')('in the web app', () => {
  let gateway, home, web
  beforeAll(async () => {
    gateway = await startMockGateway()
    const env = { ACP_GOVERN_BASE: gateway.url, ACP_BEARER_TOKEN: 'gsk_test' }
    home = await createHome({ plugins: [ACP], inline: { controlTools, foreign }, env, files })
    web = await home.web()
  })
  beforeEach(() => void (gateway.reply = () => undefined))
  afterAll(async () => {
    await home?.dispose()
    gateway?.[Symbol.dispose]()
  })

  it.each([
    ['the gateway decides', 'touch asked-1', false],
    ['the prompt is open', 'touch asked-2', false],
    ['a grant is being confirmed', 'touch asked-3 # auto-approves', false],
    ['the gateway scans the output', 'touch ran-4; echo unscanned | rev', true],
  ])('a cancel while %s ends the call there, and the session goes on', async (stage, command, ran) => {
    const session = await web.session()
    const stop = () => void session.cancel()
    const hangsOnUse = { 'the gateway decides': true, 'the gateway scans the output': false }[stage]
    gateway.reply = ({ isUse, body }) =>
      isUse === hangsOnUse && body.tool_name === 'bash' ? (stop(), 'hang') : undefined
    const { events } = await session.run([bash(command)], { approve: stop, answer: stop })
    expect(existsInWorkspace(home, /\w+-\d/.exec(command)[0])).toBe(ran)
    expect(JSON.stringify(events)).not.toContain('dennacsnu')
    gateway.reply = () => undefined
    await session.run([bash('true')])
    expect(readOutcomes(home, session)).toEqual(['cancelled', 'succeeded'])
  })

  it('a cancel while an approved command runs leaves no process, and no grant for the retry', async () => {
    const { command, isAlive } = createSleepCommand()
    const session = await web.session()
    const step = bash(`touch asked-5; ${command}`)
    const turn = session.run([step], { approve: true })
    await vi.waitUntil(isAlive, POLL_OPTIONS)
    await session.cancel()
    await turn
    await vi.waitUntil(() => !isAlive(), POLL_OPTIONS)
    await session.run([step])
    expect([readOutcomes(home, session), existsInWorkspace(home, 'late')]).toEqual([['cancelled', 'rejected'], false])
  })

  it("two sessions that ask at once get each its own person's answer", async () => {
    const sessions = [await web.session(), await web.session()]
    const both = Promise.withResolvers()
    let open = 0
    const createApprover = (isApproved) => () => (++open === 2 && both.resolve(), both.promise.then(() => isApproved))
    await Promise.all(
      sessions.map((session, n) => session.run([bash('touch asked-6')], { approve: createApprover(n === 0) })),
    )
    expect(sessions.flatMap((session) => readOutcomes(home, session))).toEqual(['succeeded', 'rejected'])
  })

  it('a reload cancels an open prompt, a late approval grants nothing, and the retry asks again', async () => {
    const session = await web.session()
    const lateApproval = Promise.withResolvers()
    const reload = () =>
      home.setRows({ 'acp-govern': { config: { timeoutMs: 3999 } } }).then(() => lateApproval.promise)
    const retry = () => (lateApproval.resolve(true), bash('true'))
    await session.run([bash('touch asked-7'), retry], { approve: reload })
    const { prompts } = await session.run([bash('touch asked-7')])
    expect([existsInWorkspace(home, 'asked-7'), prompts.length]).toEqual([false, 1])
    const asked = readCallRecords(home, session).filter(({ summary }) => summary.includes('asked-7'))
    // The reloaded gate also records the refusal, if it is there in time.
    expect(asked.map(({ outcome }) => outcome).join()).toMatch(/^interrupted,(?:denied,)?rejected$/)
  })

  it('a clock that jumps loses no record and changes no verdict', async () => {
    const session = await web.session()
    const days = [4000, -4000, 0]
    await session.run(days.flatMap((offset) => [call('jump', { days: offset }), bash('touch asked-8')]))
    expect(readOutcomes(home, session)).toEqual(days.flatMap(() => ['succeeded', 'rejected']))
    const years = readCallRecords(home, session).map(({ time }) => Number(time.slice(0, 4)))
    expect(years[0] - years[2]).toBeGreaterThan(20)
    expect(getAuditProblems(home)).toEqual([])
  })

  it('a host that is killed with a prompt open and a command running records both, and starts again', async () => {
    const { command, isAlive } = createSleepCommand()
    const [running, asking] = [await web.session(), await web.session()]
    const pid = Number((await running.run([call('pid')])).results[0].text)
    const kill = () => vi.waitUntil(isAlive, POLL_OPTIONS).then(() => void process.kill(pid, 'SIGKILL'))
    await Promise.allSettled([running.run([bash(command)]), asking.run([bash('touch asked-9')], { approve: kill })])
    await home.headless([bash('touch asked-9'), bash('touch again')])
    expect([readOutcomes(home, running), readOutcomes(home, asking)]).toEqual([
      ['succeeded', 'interrupted'],
      ['interrupted'],
    ])
    expect([existsInWorkspace(home, 'asked-9'), existsInWorkspace(home, 'again'), getAuditProblems(home)]).toEqual([
      false,
      true,
      [],
    ])
  })
})

it('eight hosts on one home record every call once', async () => {
  // In code mode, each program would add a record to the count below.
  await using home = await createHome({ plugins: [ACP], files, codeMode: false })
  const getFileNames = (host) => Array.from({ length: 10 }, (_, n) => `${host}-${n}`)
  const hosts = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']
  const barrier = Promise.withResolvers()
  const pendingRuns = []
  // dsh rewrites its profile as it boots, and can fail when another does so too. Once all have booted, they write together.
  for (const host of hosts) {
    const booted = Promise.withResolvers()
    const wait = () => (booted.resolve(), barrier.promise.then(() => getFileNames(host).map(write)))
    pendingRuns.push(home.headless([bash('touch asked-0'), wait]).finally(booted.resolve))
    await booted.promise
  }
  barrier.resolve()
  const runs = await Promise.all(pendingRuns)
  expect(runs.map(({ exitCode }) => exitCode)).toEqual(hosts.map(() => 0))
  const written = readCallRecords(home).filter(({ outcome }) => outcome === 'succeeded')
  expect(written.map(({ summary }) => /\w-\d/.exec(summary)[0]).toSorted()).toEqual(hosts.flatMap(getFileNames))
  expect(verifyAuditLog(getAuditDirectory({ DSH_HOME: home.dshHome }))).toMatchObject({
    records: 88,
    writers: 8,
    problems: [],
  })
  expect(
    readFileSync(join(home.userHome, '.acp/lapse.log'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toHaveLength(8)
})

describe.skipIf(lacks('bubblewrap'))('on a disk of its own', () => {
  /** Runs a headless task under extra mounts. `toHostPath` maps a path into its mount namespace, also after it exits. */
  async function runHeadlessWithMounts(home, mounts, task) {
    await home.dsh('headless', ['--dump-config'])
    let root
    const script = home.model.resolveScript(task((path) => join(root, path)))
    const host = await home.getArgv('headless', [script.prompt])
    const argv = [
      '--dev-bind',
      '/',
      '/',
      '--die-with-parent',
      ...mounts,
      'sh',
      '-c',
      'echo $$; "$@" >&2 </dev/null; echo $?; read _',
      'sh',
      ...host,
    ]
    const child = spawn(locate('bubblewrap'), argv, { cwd: home.workspace, env: home.env })
    onTestFinished(() => void child.kill())
    let stderr = ''
    child.stderr.on('data', (text) => (stderr += text))
    root = `/proc/${Number((await once(child.stdout, 'data'))[0])}/root`
    const exitCode = Number((await once(child.stdout, 'data'))[0])
    return { exitCode, stderr, results: script.results, toHostPath: (path) => join(root, path) }
  }

  it('a full disk stops changes that would go unrecorded, until there is room again', async () => {
    await using home = await createHome({ plugins: [ACP] })
    const audit = getAuditDirectory({ DSH_HOME: home.dshHome })
    const names = Array.from({ length: 12 }, (_, n) => `full-${n}`)
    const fill = (path) => expect(() => writeFileSync(path, Buffer.alloc(1 << 20))).toThrow('ENOSPC')
    const { exitCode, stderr, results, toHostPath } = await runHeadlessWithMounts(
      home,
      ['--size', '131072', '--tmpfs', audit],
      (toHostPath) => [
        write('before'),
        () => (fill(toHostPath(`${audit}/filler`)), names.map(write)),
        call('read', { file_path: 'before' }),
        () => (rmSync(toHostPath(`${audit}/filler`)), write('after')),
      ],
    )
    const ran = ['before', ...names, 'after'].filter((name) => existsInWorkspace(home, name))
    expect([exitCode, ran.includes(names.at(-1)), ran.at(-1), results.at(-2).isError]).toEqual([
      0,
      false,
      'after',
      false,
    ])
    expect(results.at(-3).text).toContain('The audit log cannot be written')
    expect(stderr).toContain('ENOSPC')
    const recorded = [...readAuditLog(toHostPath(audit))].filter(
      ({ tool, outcome }) => tool === 'write' && outcome === 'succeeded',
    )
    expect(recorded.map(({ summary }) => /"(.*)"/.exec(summary)[1])).toEqual(ran)
    expect(verifyAuditLog(toHostPath(audit)).problems).toEqual([])
  })

  it('a read-only home runs reads, stops changes and says why once', async () => {
    await using home = await createHome({ plugins: [ACP], files: { ...files, 'workspace/a.txt': 'a' } })
    const mounts = [home.userHome, join(home.dshHome, 'reins')].flatMap((path) => ['--ro-bind', path, path])
    const read = call('read', { file_path: 'a.txt' })
    const { exitCode, stderr, results } = await runHeadlessWithMounts(home, mounts, () => [read, write('b'), read])
    expect([exitCode, results.map(({ isError }) => isError), existsInWorkspace(home, 'b')]).toEqual([
      0,
      [false, true, false],
      false,
    ])
    expect(results[1].text).toContain('Make the folder writable')
    expect(stderr.match(/A record was lost|Cannot write ~\/.acp\/lapse.log/g)).toHaveLength(2)
    await home.headless([write('b')])
    expect([readOutcomes(home), getAuditProblems(home)]).toEqual([['succeeded'], []])
  })
})
