import { spawnSync } from 'node:child_process'
import { cpSync, globSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { createTemporaryDirectory } from '../../../packages/core/tests/temporary-directory.ts'
import { BIN } from './run-reins.ts'

const ALLOWED = { status: 0, stdout: expect.stringMatching(/^Verdict +allow/), stderr: '' }

/** Copies the build, so that a test can change it. */
function installCopy() {
  const [installDirectory, home] = [createTemporaryDirectory(), createTemporaryDirectory()]
  cpSync(dirname(BIN), installDirectory, { recursive: true })
  const runCopy = (args, env = {}) =>
    spawnSync(process.execPath, [join(installDirectory, 'index.js'), ...args], {
      env: { HOME: home, ...env },
      cwd: installDirectory,
      encoding: 'utf8',
    })
  const cachePath = join(home, '.dsh/reins/cache/explain.code')
  return { runCopy, home, cachePath, scriptPath: join(installDirectory, 'main.js') }
}

it('saves a cache that V8 accepts, and replaces a truncated one', () => {
  const { runCopy, cachePath } = installCopy()
  runCopy(['explain', 'ls'])
  const { ino, size } = statSync(cachePath)
  expect(runCopy(['explain', 'ls'])).toMatchObject(ALLOWED)
  expect(statSync(cachePath).ino).toBe(ino)
  truncateSync(cachePath, size >> 1)
  expect(runCopy(['explain', 'ls'])).toMatchObject(ALLOWED)
  expect(statSync(cachePath).size).toBeGreaterThan(size >> 1)
})

it('adds the modules that a later run loads to the cache', () => {
  const { runCopy, cachePath } = installCopy()
  runCopy(['explain', 'ls'])
  const { size } = statSync(cachePath)
  runCopy(['explain', 'asc apps list'])
  expect(statSync(cachePath).size).toBeGreaterThan(size)
})

it.each([{}, { DSH_HOME: '~/custom-home' }])('saves the cache where the agent cannot write, with %j', (env) => {
  const { runCopy, home } = installCopy()
  runCopy(['explain', 'ls'], env)
  runCopy(['mistyped'], env)
  const cachePaths = globSync('{.dsh,.cache,custom-home}/**/*.code', { cwd: home }).map((path) => join(home, path))
  expect(cachePaths).toHaveLength(1)
  const [cachePath] = cachePaths
  expect(statSync(cachePath).mode & 0o777).toBe(0o600)
  for (const call of [
    [`cp payload ${cachePath}`],
    [`mv payloads ${dirname(cachePath)}`],
    ['--tool', 'write', JSON.stringify({ file_path: cachePath, content: '' })],
  ]) {
    const { verdict } = JSON.parse(runCopy(['explain', '--json', ...call], env).stdout)
    expect(verdict.rulings).toContainEqual(expect.objectContaining({ effect: 'deny', rule: 'reins-files' }))
  }
  const script = `python3 -c "open('${cachePath}', 'wb')"`
  expect(JSON.parse(runCopy(['explain', '--json', script], env).stdout).verdict.effect).not.toBe('allow')
})

it('runs an updated script, even one of the same length', () => {
  const { runCopy, scriptPath } = installCopy()
  runCopy(['--help'])
  writeFileSync(scriptPath, readFileSync(scriptPath, 'utf8').replace('List the audit log', 'UPDATED: audit log'))
  expect(runCopy(['--help']).stdout).toContain('UPDATED: audit log')
})

it('works when the cache directory cannot be created', () => {
  const { runCopy, scriptPath } = installCopy()
  expect(runCopy(['explain', 'ls'], { HOME: scriptPath })).toMatchObject(ALLOWED)
})
