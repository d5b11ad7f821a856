import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { dirname } from 'node:path'
import { lacks, pack, resolveHost } from '@dsh-reins/testkit'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { createTurn, notesPlugin, notesSettings } from './fixtures/notes.ts'
import { createClientBundle, getDistPath, runGate, createPlugin } from './support.ts'

const loadReportSchema = () => z.fromJSONSchema(JSON.parse(readFileSync(getDistPath('schemas/report-v1.json'), 'utf8')))

describe.skipIf(lacks('bubblewrap'))('a scenario', () => {
  it.each(['--no-code-mode', '--code-mode'])(
    'passes with %s when every expectation holds, and writes sanitized reports',
    async (modeFlag) => {
      const scenario = {
        plugin: notesSettings,
        expect: {
          rows: ['sample'],
          services: ['notes'],
          tools: ['show'],
          skills: ['note-taking'],
          commands: ['/notes'],
          network: [],
        },
        exercise: [
          {
            tool: 'show',
            arguments: {},
            expect: { json: { title: 'Mine', color: 'teal', seed: 'seeded' }, lacks: 'red' },
          },
          { command: '/notes', expect: { matches: '^\\d notes' } },
          { tool: 'leak', arguments: {}, expect: { error: true, contains: 'Never' } },
          { tool: 'mode', arguments: {}, expect: { json: { isNested: modeFlag === '--code-mode' } } },
        ],
        turns: [
          createTurn('show', 'allowed'),
          createTurn('bash', 'allowed', {
            arguments: { command: 'echo hi', description: 'x' },
            expect: { contains: 'hi' },
          }),
          createTurn('wipe', 'asked', { approve: true, expect: { prompt: 'Wipe all?', contains: 'ran' } }),
          createTurn('wipe', 'asked'),
          createTurn('wipe', 'denied', { permission: 'danger-full-access' }),
          createTurn('leak', 'denied'),
          createTurn('mode', 'allowed', { expect: { json: { isNested: modeFlag === '--code-mode' } } }),
        ],
        http: {
          routes: [
            { id: 'health', path: '/health', expect: { json: { 'app.version': '$subject.packageVersion' } } },
            { id: 'moved', path: '/moved', expect: { status: 302 } },
          ],
        },
      }
      const run = await runGate(createPlugin(notesPlugin), { scenario, args: ['--json', modeFlag] })
      expect(run.failures).toEqual({})
      expect(JSON.parse(run.stdout)).toEqual(loadReportSchema().parse(run.report))
      const ids = [
        'config.row.sample',
        'boot.outcome',
        'service.notes',
        'tool.show',
        'exercise.show.1',
        'turn.leak.6',
        'http.health.status',
        'canary.log-leak',
      ]
      expect(Object.keys(run.assertions)).toEqual(expect.arrayContaining(ids))
      expect(run.readArtifact('logs/boot.stdout.log')).toMatch(/token=(?!ghp_a1B2)/)
      expect(run.readArtifact('junit.xml').match(/<testcase classname="dsh.lifecycle"/g)).toHaveLength(13)
      expect(run.stderr).toMatch(/^passed boot +\d/m)
      expect(run.stderr + run.stdout).not.toContain('\u001B')
    },
  )

  it('accepts an expected boot failure for the stated reason only, and recovers', async () => {
    const broken = createPlugin({ apply: `throw new Error('no licence')` })
    const matching = await runGate(broken, { scenario: { expect: { boot: 'failure', bootError: 'no licence' } } })
    expect(matching.exitCode).toBe(0)
    expect(matching.statuses).toMatchObject({
      boot: 'passed',
      register: 'skipped',
      reboot: 'skipped',
      recover: 'passed',
    })
    const mismatching = await runGate(broken, {
      scenario: { expect: { boot: 'failure', bootError: 'other' }, recovery: { onBootFailure: 'none' } },
    })
    expect(mismatching.statuses).toMatchObject({ boot: 'failed', recover: 'skipped' })
  })

  it('fails a boot that does not end in time', async () => {
    const scenario = { timeouts: { bootMs: 1000 } }
    const { report } = await runGate(createPlugin({ apply: 'await new Promise(() => {})' }), {
      scenario,
      args: ['--case', 'boot'],
    })
    expect(report.verdict).toBe('failed')
    expect(report.stages[5]).toMatchObject({
      failureKind: 'timeout',
      summary: expect.stringContaining('not booted after 1000 ms'),
    })
  })

  it('updates with no network, and judges the new version on the data of the old', async () => {
    const manifest = { dependencies: { picomatch: '4.0.3' } }
    const old = await pack(
      createPlugin({ manifest: { version: '0.9.0' }, apply: `fs.writeFileSync(home + '/data', 'old')` }),
    )
    const subject = createPlugin({
      manifest,
      top: `import 'picomatch'`,
      apply: `registerTool(ctx, 'read_data', () => fs.readFileSync(home + '/data', 'utf8'))`,
    })
    const scenario = {
      plugin: { keeps: ['dsh-home/data'] },
      expect: { tools: ['read_data'] },
      exercise: [{ tool: 'read_data', arguments: {}, expect: { contains: 'old' } }],
    }
    const { failures, assertions } = await runGate(subject, { scenario, args: ['--update-from', old] })
    expect(failures).toEqual({})
    expect(assertions['update.version']).toMatchObject({ actual: '1.0.0' })
    expect(assertions['exercise.read_data.1']).toMatchObject({ stage: 'update', actual: '"old"' })
  })

  it('finds a failure that shows in one load order only', async () => {
    const createPatch = (name, persona) => [
      { insert: [{ id: name, name: `dsh-${name}` }] },
      { id: 'system-prompt', config: { persona, personaPrefix: persona } },
    ]
    const companion = createPlugin({
      name: 'dsh-friend',
      patch: createPatch('friend', 'theirs'),
      apply: `fs.writeFileSync(home + '/friend', String(Math.random()))`,
    })
    const apply = `registerTool(ctx, 'persona', () => [...ctx.get('loader').entries()].find((row) => row.options.id === 'system-prompt').options.config.persona)`
    const scenario = {
      companions: [companion],
      exercise: [{ tool: 'persona', arguments: {}, expect: { contains: 'ours' } }],
    }
    const { failures } = await runGate(createPlugin({ patch: createPatch('sample', 'ours'), apply }), { scenario })
    expect(failures).toEqual({
      'exercise/exercise.persona.1.order-2': expect.stringContaining('In the load order dsh-sample, dsh-friend'),
    })
  })

  it('runs allowed install scripts, in the sandbox', async () => {
    const manifest = { scripts: { postinstall: 'echo "$SECRET_OF_AUTHOR/built" > made.txt' } }
    const apply = `registerTool(ctx, 'made', () => fs.readFileSync(new URL('made.txt', import.meta.url), 'utf8'))`
    const scenario = {
      plugin: { allowBuilds: ['dsh-sample'] },
      exercise: [{ tool: 'made', arguments: {}, expect: { matches: '^"/built' } }],
    }
    expect(
      (await runGate(createPlugin({ manifest, apply }), { scenario, env: { SECRET_OF_AUTHOR: 'x' } })).failures,
    ).toEqual({})
  })

  it('sees attempts to connect, from the host and from a child, and lets none through', async () => {
    let connections = 0
    await using server = createServer(() => connections++).listen(0, '127.0.0.1')
    await new Promise((resolve) => server.once('listening', resolve))
    const { port } = server.address()
    const [scenario, args] = [{ observers: { network: 'required' } }, ['--case', 'boot']]
    const direct = await runGate(createPlugin({ apply: `await fetch('http://127.0.0.1:${port}').catch(() => {})` }), {
      scenario,
      args,
    })
    expect(direct.assertions['network.attempts']).toMatchObject({ status: 'failed', actual: [`127.0.0.1:${port}`] })
    const child = await runGate(
      createPlugin({ apply: `spawn(process.execPath, ['-e', 'net.connect(${port}, "127.0.0.1")'])` }),
      { scenario, args },
    )
    expect(child.failures['cleanup/network.attempts']).toContain('from a child process')
    expect(connections).toBe(0)
  })

  it.skipIf(lacks('chromium'))(
    'loads the page, presses buttons, reads the console and takes a screenshot',
    async () => {
      const client = createClientBundle(`
      console.error('expected noise'); console.error('surprise')
      new MutationObserver(() => {
        for (const status of document.querySelectorAll('[role=status]')) if (status.textContent === 'Deep diving...') status.textContent = 'Pondering'
      }).observe(document.body, { childList: true })`)
      const browser = {
        page: { click: ['Settings'], expectedText: 'Language', allowErrors: ['expected noise'] },
        smoke: { kind: 'turn-status-text', expectedText: 'Pondering' },
      }
      const { failures, assertions, readArtifact } = await runGate(createPlugin({ client }), {
        scenario: { profile: 'web', browser },
        args: ['--case', 'register'],
      })
      expect(failures).toEqual({ 'register/browser.page.errors': expect.stringMatching(/\nError: surprise\nFix/) })
      expect([assertions['browser.page.text'].status, assertions['browser.turn-status.text'].actual]).toEqual([
        'passed',
        'Pondering',
      ])
      expect(readArtifact('evidence/boot-page.png').slice(1, 4)).toBe('PNG')
    },
  )

  it('repeats, and calls attempts that disagree flaky', async () => {
    // Each attempt's home is in a directory that is named for its number.
    const apply = `if (home.endsWith('/2/dsh-home')) throw new Error('unlucky')`
    const { exitCode, report, readArtifact } = await runGate(createPlugin({ apply }), { args: ['--suite', 'full'] })
    expect([exitCode, loadReportSchema().parse(report).verdict]).toEqual([5, 'flaky'])
    const { attempts } = report.repeatability
    expect(attempts.map(({ verdict }) => verdict)).toEqual(['passed', 'failed', 'passed', 'passed', 'passed'])
    expect(new Set(attempts.map(({ semanticDigest }) => semanticDigest)).size).toBe(2)
    expect(JSON.parse(readArtifact('attempts/02/report.json')).verdict).toBe('failed')
    expect(readArtifact('junit.xml')).toContain('name="repeatability"')
    for (const path of report.artifacts) expect(readArtifact(path)).not.toBe('')
  })

  it('runs on several versions and directories, and prints one table', async () => {
    const { version, bin } = await resolveHost()
    const directory = dirname(dirname(bin))
    const hostFlags = ['--dsh', '0.1.0-rc.8,0.0.0-none', '--dsh-path', directory]
    const args = [...hostFlags, '--allow-canary', '--case', 'assemble']
    const { exitCode, stdout, report, readArtifact } = await runGate(createPlugin(), { args })
    expect(exitCode).toBe(3)
    expect(
      stdout
        .split('\n')
        .slice(-6, -2)
        .map((line) => line.split(/ {2,}/)),
    ).toEqual([
      ['dsh', 'Verdict', 'First problem'],
      ['0.1.0-rc.8', 'passed'],
      ['0.0.0-none', 'infrastructure_error', 'install-dsh (dsh.install)'],
      [version, 'passed'],
    ])
    const { matrix } = loadReportSchema().parse(report).environment
    const [fromRegistry, , fromDirectory] = matrix.map((host) => JSON.parse(readArtifact(host.report)))
    expect(fromRegistry.dsh.integrity).toMatch(/^sha512-/)
    expect(fromDirectory.reproductionCommand).toContain(`--dsh-path ${directory}`)
  })
})
