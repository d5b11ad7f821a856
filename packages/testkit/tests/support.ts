import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { selectHost } from '@dsh-reins/testkit'
import { afterAll } from 'vitest'
import { startProcess } from '../src/host/process.ts'

/** The host that DSH_TESTKIT_HOST selects, which is also the default of every run. */
export const HOST_VERSION = selectHost().version
export const getDistPath = (file) => fileURLToPath(new URL(`../dist/${file}`, import.meta.url))

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'testkit-tests-'))
afterAll(() => rmSync(temporaryDirectory, { recursive: true, force: true }))

/** Writes files into a new directory. Anything but a string is written as JSON. */
export function createDirectory(files = {}, directory = mkdtempSync(join(temporaryDirectory, 'f'))) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true })
    writeFileSync(join(directory, path), typeof content === 'string' ? content : JSON.stringify(content))
  }
  return directory
}

const PRELUDE = `
import { spawn } from 'node:child_process'
import fs from 'node:fs'
import net from 'node:net'
import os from 'node:os'
const home = process.env.DSH_HOME
const registerTool = (ctx, name, execute, rest) => ctx.tools.register({
  name, description: name, execute, parameters: { type: 'object', properties: {} },
  output: { schema: {}, render: (_args, value) => [{ type: 'text', text: JSON.stringify(value) }] }, ...rest,
})`

/** The files of a plugin whose `apply` has the given body. */
export function createPluginFiles({
  name = 'dsh-sample',
  apply = '',
  inject = ['tools'],
  top = '',
  manifest,
  patch,
  client,
  files,
} = {}) {
  const browser = client && {
    exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
  }
  const dsh = { bundle: { patch: './cordis.patch.yml' }, ...(client && { client: { platform: 'web' } }) }
  return {
    'package.json': { name, version: '1.0.0', type: 'module', main: 'index.js', dsh, ...browser, ...manifest },
    'cordis.patch.yml': patch ?? [{ insert: [{ id: name.replace('dsh-', ''), name }] }],
    'index.js': `${PRELUDE}\n${top}\nexport const inject = ${JSON.stringify(inject)}\nexport async function apply(ctx, config) {\n${apply}\n}`,
    ...(client && { 'client.js': client }),
    ...files,
  }
}

export const createPlugin = (options) => createDirectory(createPluginFiles(options))

/** Commits `directory` to a new repository, and returns it as a git source. */
export function commitToGit(directory) {
  const runGit = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: directory,
      encoding: 'utf8',
    })
  runGit('init', '-qb', 'main')
  runGit('add', '.')
  runGit('commit', '-qm', 'Start')
  return `git+file://${directory}#${runGit('rev-parse', 'HEAD').trim()}`
}

export const createClientBundle = (body, id = 'dsh-sample') =>
  `window.__ModuleLoader__.load({ id: '${id}', factory: (require) => ({ apply(ctx) { ${body} } }) })`

export const startCli = (args, { cwd = createDirectory(), env, bin = 'cli.js' } = {}) =>
  startProcess([process.execPath, getDistPath(bin), ...args], { cwd, env: { ...process.env, ...env } })

export const runCli = (args, options) => startCli(args, options).exited

/** Runs the built gate on a source, with a scenario if one is given. */
export async function runGate(source, { scenario, args = [], env } = {}) {
  const base = { schemaVersion: 1, name: 'test', subject: { source } }
  const cwd = createDirectory(scenario && { 'dsh-testkit.yaml': { ...base, ...scenario } })
  const exit = await runCli([...(scenario ? [] : [source]), '--output', 'out', ...args], { cwd, env })
  const readArtifact = (path) => readFileSync(join(cwd, 'out', path), 'utf8')
  if (exit.exitCode === 2) throw new Error(exit.stderr)
  const report = JSON.parse(readArtifact('report.json'))
  const assertions = report.stages.flatMap((stage) =>
    stage.assertions.map((assertion) => ({ ...assertion, stage: stage.id })),
  )
  return {
    ...exit,
    report,
    readArtifact,
    assertions: Object.fromEntries(assertions.map((assertion) => [assertion.id, assertion])),
    /** Messages by `stage/assertion`. */
    failures: Object.fromEntries(
      assertions
        .filter(({ status }) => status !== 'passed')
        .map(({ stage, id, message }) => [`${stage}/${id}`, message]),
    ),
    statuses: Object.fromEntries(report.stages.map(({ id, status }) => [id, status])),
  }
}
