import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { lacks } from '@dsh-reins/testkit'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import * as z from 'zod'
import { createProgressReporter } from '../src/reporters/terminal.ts'
import { loadScenario } from '../src/source/scenario-file.ts'
import { NEWEST_VERSION } from '../src/host/versions/index.ts'
import { startProcess } from '../src/host/process.ts'
import { createStage } from '../src/model/stage.ts'
import {
  runCli,
  runGate,
  getDistPath,
  createDirectory,
  HOST_VERSION,
  createPlugin,
  createPluginFiles,
} from './support.ts'

const MINIMAL = `schemaVersion: 1\nname: mine\nsubject:\n  source: .\ndsh:\n  version: ${HOST_VERSION}\n`

describe('dsh-test', () => {
  it.each([
    [[], 2, 'Name the plugin'],
    [['.', '--dsh-path', 'gone'], 2, /dsh path .*gone does not exist/],
    [['.', '--dsh-path', '.'], 2, 'contains no @deepseek-ai/dsh'],
    [['.', '--output', '--json'], 2, 'requires a value'],
    [['.', 'other'], 2, 'too many arguments'],
    [['.', '--dsh', 'latest'], 2, 'exact version'],
    [['.', '--dsh', '0.3.0'], 4, '--allow-canary'],
    [['.', '--fast'], 2, "unknown option '--fast'"],
    [['./gone'], 2, 'does not exist'],
    [['dsh-x@^1'], 2, '--allow-mutable-source'],
    [['git+https://me:hunter2hunter2@example.com/x.git#main'], 2, /^(?!.*hunter2).*credentials/],
    [['.', '--runner', 'local'], 2, '--unsafe-local'],
    [['.', '--repeat', '21'], 2, 'from 2 to 20'],
    [['.', '--suite', 'full', '--repeat', '3'], 2, 'at least 5'],
    [['.', '--case', 'update'], 2, '--update-from'],
    [['.', '--case', 'start'], 2, 'one of resolve'],
    [['.', '--keep', '/etc'], 2, 'must start with dsh-home/'],
    [['.', '--output', 'reports'], 2, 'inside the plugin'],
    [['.', '--output', '..'], 2, 'new or empty'],
  ])('refuses %j before anything runs', async (args, exitCode, message) => {
    const cwd = createPlugin()
    const run = await runCli(args, { cwd })
    expect(run.stderr).toMatch(message)
    expect([run.exitCode, readdirSync(cwd).length]).toEqual([exitCode, 3])
  })

  it.skipIf(lacks('bubblewrap'))('keeps its reports out of the next tarball', async () => {
    const cwd = createPlugin()
    const getDigest = async () =>
      JSON.parse((await runCli(['.', '--case', 'package', '--json'], { cwd })).stdout).subject.sourceDigest
    expect(await getDigest()).toBe(await getDigest())
    expect(readdirSync(join(cwd, '.dsh-testkit/runs'))).toHaveLength(2)
  })

  it.each([
    ['the flag over the scenario', { args: ['--dsh', '0.1.0-rc.6'], scenarioVersion: '0.1.0-rc.7' }, '0.1.0-rc.6'],
    ['the scenario over the variable', { scenarioVersion: '0.1.0-rc.7', variable: '0.4.0-rc.2' }, '0.1.0-rc.7'],
    ['the variable over PATH', { variable: '0.4.0-rc.2', pathVersion: '0.2.2-rc.5' }, '0.4.0-rc.2'],
    ['the dsh on PATH', { pathVersion: '0.2.2-rc.5' }, '0.2.2-rc.5'],
    ['the newest supported version', {}, NEWEST_VERSION],
  ])('selects as its host %s', async (_title, { args = [], scenarioVersion, variable, pathVersion }, expected) => {
    const bin = createDirectory()
    if (pathVersion) writeFileSync(join(bin, 'dsh'), `#!/bin/sh\necho ${pathVersion}`, { mode: 0o755 })
    const { report } = await runGate(createPlugin(), {
      scenario: { dsh: { version: scenarioVersion } },
      args: [...args, '--case', 'resolve', '--runner', 'local', '--unsafe-local'],
      env: { DSH_TESTKIT_HOST: variable, PATH: bin },
    })
    expect(report.dsh.version).toBe(expected)
  })

  it('redraws the running stage in a terminal, and keeps escapes in a summary from reaching it', () => {
    const { CI, TERM } = process.env
    Object.assign(process.env, { CI: '', TERM: 'xterm' })
    let output = ''
    const progress = createProgressReporter({ isTTY: true, write: (text) => (output += text) }, false)
    Object.assign(process.env, { CI: CI ?? '', TERM: TERM ?? '' })
    progress.begin('boot')
    progress.end(createStage('boot', { summary: 'up\u001B]0;title\u0007' }))
    expect(output.split('\r\u001B[K').filter(Boolean)).toEqual([
      expect.stringMatching(/^\S boot +\d/),
      expect.stringMatching(/^✓ boot .* up\\u001b]0;title\\u0007\n$/),
    ])
  })
})

describe('a scenario file', () => {
  const loadText = (text, name = 'scenario.yaml') => loadScenario(join(createDirectory({ [name]: text }), name))

  it('gets the documented defaults, however it was saved', () => {
    const scenario = loadText(MINIMAL)
    expect(scenario).toMatchObject({
      suite: 'quick',
      expect: { boot: 'success', rows: [] },
      recovery: { onBootFailure: 'remove-plugin' },
      observers: {
        filesystem: 'required',
        process: 'preferred',
        ports: 'preferred',
        network: 'off',
        canary: 'preferred',
      },
      timeouts: { installMs: 300_000, bootMs: 30_000, cleanupMs: 30_000, overallMs: 600_000 },
    })
    expect(loadText(`\uFEFF\r\n${MINIMAL.replaceAll('\n', '\r\n\r\n')}`)).toEqual(scenario)
    expect(loadText(MINIMAL.replaceAll('\n', '\r'))).toEqual(scenario)
    expect(loadText(`\uFEFF${JSON.stringify(parse(MINIMAL), undefined, '\t')}`, 'scenario.json')).toEqual(scenario)
  })

  it.each([
    ['expect:\n  tols: [a]', ':8: expect.tols: is not a known field'],
    ['expect:\n  tools: [a, a]', ':8: expect.tools: lists a name twice'],
    ['exercise:\n  - tool: a', ':8: exercise.0: needs either'],
    ['timeouts: { bootMs: 5 }', ':7: timeouts.bootMs: Too small'],
    ['http: { routes: [{ id: a, path: /a/../b }] }', 'http.routes.0.path: must start with /'],
    ['http: { routes: [{ id: a, path: //other }] }', 'http.routes.0.path: must start with /'],
    ['plugin: { env: { HOME: /root } }', 'plugin.env.HOME: is set by the testkit'],
    ['plugin: { files: { workspace/../../x: a } }', 'must not contain'],
    ['name: twice', /:7: .*unique/],
    ['suite:\u00a0full', /:7: .*no-break space/],
  ])('with %j is refused, with the line and the field', (extra, message) => {
    expect(() => loadText(MINIMAL + extra)).toThrow(message)
  })

  it('is described by the shipped JSON Schema', () => {
    const schema = z.fromJSONSchema(JSON.parse(readFileSync(getDistPath('schemas/scenario-v1.json'), 'utf8')))
    expect([MINIMAL, `${MINIMAL}extra: 1`].map((text) => schema.safeParse(parse(text)).success)).toEqual([true, false])
  })
})

describe('init', () => {
  const createRepository = (options) => {
    const root = createDirectory({ '.git/HEAD': '' })
    createDirectory(createPluginFiles({ name: '@me/dsh-sample', ...options }), join(root, 'my plugin'))
    return root
  }
  // With an empty PATH there is no sandbox, so init cannot observe the plugin.
  const runInit = (cwd, ...args) => runCli(['init', 'my plugin', ...args], { cwd, env: { PATH: createDirectory() } })
  const files = [
    'my plugin/dsh-testkit.yaml',
    '.github/workflows/dsh-lifecycle.yml',
    '.agents/skills/dsh-testkit/SKILL.md',
  ]
  const formatOutput = (...states) =>
    `${files.map((file, index) => `${states[index]} ${file}\n`).join('')}Next: dsh-test --config 'my plugin/dsh-testkit.yaml'\n`

  it('writes a scenario, a workflow and the skill, and replaces only when forced', async () => {
    const root = createRepository({
      patch: `- insert:\n    - id: one\n      name: x\n      disabled: !!js process.platform === 'win32'\n`,
    })
    const read = (file) => readFileSync(join(root, file), 'utf8')
    expect((await runInit(root)).stdout).toBe(formatOutput('created', 'created', 'created'))
    expect(loadScenario(join(root, files[0]))).toMatchObject({
      name: 'me-dsh-sample-quick',
      dsh: { version: HOST_VERSION },
      expect: { rows: ['one'] },
    })
    expect(parse(read(files[1]))).toMatchObject({
      on: { pull_request: {}, workflow_dispatch: {} },
      permissions: { contents: 'read' },
    })

    writeFileSync(join(root, files[0]), 'mine')
    expect([(await runInit(root)).exitCode, read(files[0])]).toEqual([2, 'mine'])
    expect((await runInit(root, '--force')).stdout).toBe(formatOutput('replaced', 'unchanged', 'unchanged'))
  })

  it.skipIf(lacks('bubblewrap'))(
    'writes the tools and the data that it observes, so that the scenario passes',
    async () => {
      const apply = `
      fs.mkdirSync(home + '/sample', { recursive: true })
      for (const path of ['/sample/a.txt', '/sample.db', '/sample.db-wal']) fs.writeFileSync(home + path, '')
      registerTool(ctx, 'one', () => 1)`
      const cwd = createPlugin({ apply })
      await runCli(['init'], { cwd })
      expect(loadScenario(join(cwd, 'dsh-testkit.yaml'))).toMatchObject({
        plugin: { keeps: ['dsh-home/sample.db*', 'dsh-home/sample'] },
        expect: { tools: ['one'], commands: [], skills: [] },
      })
      const path = process.env.DSH_TESTKIT_HOST
      const hostFlags = path === HOST_VERSION ? [] : ['--dsh-path', path]
      expect((await runCli([...hostFlags, '--case', 'uninstall'], { cwd })).exitCode).toBe(0)
    },
  )

  it('writes nothing through a symbolic link, or for a patch that inserts no row', async () => {
    const [linked, empty] = [createRepository(), createRepository({ patch: [] })]
    symlinkSync(createDirectory(), join(linked, '.agents'))
    expect((await runInit(linked, '--force')).stderr).toContain('symbolic link')
    expect((await runInit(empty)).stderr).toContain('inserts no row')
    expect([linked, empty].filter((root) => existsSync(join(root, files[0])))).toEqual([])
  })
})

describe.skipIf(lacks('bubblewrap'))('around the gate', () => {
  async function runAction(inputs) {
    const cwd = createDirectory({ outputs: '', summary: '' })
    const env = {
      ...process.env,
      INPUTS: JSON.stringify({ 'dsh-version': '0.1.0-rc.8', ...inputs }),
      GITHUB_OUTPUT: 'outputs',
      GITHUB_STEP_SUMMARY: 'summary',
    }
    const script = fileURLToPath(new URL('../../../.github/actions/dsh-test/run.ts', import.meta.url))
    const { exitCode } = await startProcess([process.execPath, script], { cwd, env }).exited
    const read = (path) => readFileSync(join(cwd, path), 'utf8')
    const outputs = [...read('outputs').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value])
    return { exitCode, read, outputs: Object.fromEntries(outputs) }
  }

  it('the Action outputs the exit code and the reports, under unique names', async () => {
    const inputs = { plugin: createPlugin({ manifest: { dsh: {} } }), 'args-json': '["--expect-tool", "two words"]' }
    const [first, second] = await Promise.all([runAction(inputs), runAction(inputs)])
    expect([first.exitCode, first.outputs['exit-code']]).toEqual([0, '1'])
    expect(JSON.parse(first.read(first.outputs.report)).reproductionCommand).toContain("--expect-tool 'two words'")
    expect(first.read('summary')).toContain('no dsh.bundle.patch')
    expect(first.outputs['artifact-name']).not.toBe(second.outputs['artifact-name'])
    expect((await runAction({ ...inputs, args: '--json' })).outputs).toEqual({ 'exit-code': '2' })
  })

  it('the cohort runner counts verdicts and names no plugin', async () => {
    const cwd = createDirectory({ 'dsh-testkit.yaml': 'not a scenario' })
    mkdirSync(join(cwd, 'out'))
    const plugins = [createPlugin(), createPlugin({ manifest: { dsh: {} } })].flatMap((directory) => [
      '--plugin',
      directory,
    ])
    await runCli(['--acknowledge-untrusted-code', '--dsh', '0.1.0-rc.8', '--output', 'out', ...plugins], {
      cwd,
      bin: 'cohort.js',
    })
    const summary = readFileSync(join(cwd, 'out/summary.json'), 'utf8')
    expect(JSON.parse(summary)).toMatchObject({
      verdicts: { passed: 1, failed: 1 },
      firstFailureStages: { 'install-plugin': 1 },
    })
    expect(summary).not.toContain('sample')
  })
})
