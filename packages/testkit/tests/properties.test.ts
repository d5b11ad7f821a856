import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { array, assert, constantFrom, dictionary, property, string, stringMatching, tuple } from 'fast-check'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { getOrCreateCacheEntry, getCachePath } from '../src/host/cache.ts'
import { startProcess } from '../src/host/process.ts'
import { isKept } from '../src/checks/uninstall.filesystem.residue.ts'
import { createFailure, createPass } from '../src/model/assertion.ts'
import { computeVerdict, createStage } from '../src/model/stage.ts'
import { diagnoseError } from '../src/probe/diagnose.ts'
import { renderJunit } from '../src/reporters/junit.ts'
import { renderMarkdown } from '../src/reporters/markdown.ts'
import { findMissingLazyFiles } from '../src/source/lazy-files.ts'
import { parseSource } from '../src/source/spec.ts'
import { diffSnapshots, revertChanges, takeSnapshot } from '../src/util/snapshot.ts'
import { createDirectory } from './support.ts'

const SEEDED_RUNS = { seed: 7, numRuns: 60 }
const COMMIT = 'a'.repeat(40)

describe('the cache', () => {
  beforeAll(() => void vi.stubEnv('DSH_TESTKIT_CACHE', createDirectory()))
  afterAll(() => void vi.unstubAllEnvs())

  it('gives concurrent callers one whole directory', async () => {
    const fill = async (directory) => ['a', 'b'].forEach((name) => writeFileSync(join(directory, name), ''))
    const directories = await Promise.all([1, 2, 3].map(() => getOrCreateCacheEntry('racing', 'key', fill)))
    expect(directories.map((directory) => readdirSync(directory).join())).toEqual(['a,b', 'a,b', 'a,b'])
    expect(readdirSync(getCachePath('racing'))).toEqual(['key'])
  })

  it('keeps nothing of a fill that failed or was killed', async () => {
    await expect(getOrCreateCacheEntry('broken', 'key', () => Promise.reject(new Error('no network')))).rejects.toThrow(
      'no network',
    )
    expect(existsSync(getCachePath('broken', 'key'))).toBe(false)
    const exitedProcess = startProcess(['true'])
    await exitedProcess.exited
    mkdirSync(getCachePath('broken', ['key', Date.now() - 1, exitedProcess.pid, hostname(), 'x'].join('~')))
    await getOrCreateCacheEntry('broken', 'key', async () => {})
    expect(readdirSync(getCachePath('broken'))).toEqual(['key'])
  })
})

it.each([
  ['@me/x@1.2.3-rc.1', { kind: 'npm', mutable: false }],
  ['npm:x@1.2', { kind: 'npm', location: 'x@1.2', mutable: true }],
  [`github:me/x#${COMMIT}`, { kind: 'git', location: 'https://github.com/me/x', ref: COMMIT, mutable: false }],
  [`me/x#path:/a/b&${COMMIT}`, { kind: 'git', subdirectory: 'a/b', mutable: false }],
  [
    `git+ssh://git@example.com/x.git#${COMMIT.slice(1)}`,
    { kind: 'git', location: 'ssh://git@example.com/x.git', mutable: true },
  ],
  [`https://github.com/me/x#${COMMIT}`, { kind: 'git', mutable: false }],
  ['https://example.com/x.tgz', { kind: 'tarball', mutable: true }],
  ['https://github.com/me/x/archive/v1.tar.gz', { kind: 'tarball', mutable: true }],
  ['https://example.com/x.git', { kind: 'git', location: 'https://example.com/x.git', ref: 'HEAD', mutable: true }],
  [`git@example.com:me/x.git#${COMMIT}`, { kind: 'git', location: 'git@example.com:me/x.git', mutable: false }],
  [`git@github.com:me/x.git#${COMMIT}`, { kind: 'git', location: 'git@github.com:me/x.git', mutable: false }],
  [`git+ssh://git@github.com/me/x.git#${COMMIT}`, { kind: 'git', location: 'ssh://git@github.com/me/x.git' }],
  [`gitlab:me/x#${COMMIT}`, { kind: 'git', location: 'https://gitlab.com/me/x' }],
  [`git+file:///tmp/a repository#${COMMIT}`, { kind: 'git', location: 'file:///tmp/a repository' }],
  ['x', { kind: 'npm', mutable: true }],
])('reads the source %s', (input, expected) => {
  expect(parseSource(input, createDirectory())).toMatchObject(expected)
})

it.each(['packages/typo', './gone', 'gone.tgz', '/gone', 'two words', '@@@'])(
  'reports %j as a missing path',
  (input) => {
    expect(() => parseSource(input, createDirectory())).toThrow('does not exist')
  },
)

it.each([
  [`import('./gone.js')`, ['gone.js']],
  [`import('./lazy.js')`, ['lib/chunk.js']],
  [`const load = () => require('./left-out')`, ['left-out']],
  [`try { await import('./left-out.js') } catch {}`, ['left-out.js']],
  [`try { await import('./gone.js') } catch {}`, []],
  [`/** @type {import('./gone.js')} */ const text = "import('./gone.js')"`, []],
  ['import(`./locales/${name}.js`)', []],
])('finds what %s would fail to load', async (code, expected) => {
  const files = new Map(
    Object.entries({ 'index.js': code, 'lazy.js': `import './lib/chunk.js'` }).map(([path, text]) => [
      path,
      Buffer.from(text),
    ]),
  )
  const missing = await findMissingLazyFiles(files, {}, createDirectory({ 'left-out.js': '' }))
  expect(missing.map(({ path }) => path)).toEqual(expected)
})

describe('an error of the host', () => {
  const profile = '/my temp/dsh-home/profiles/web/'
  const pluginDirectory = `${profile}node_modules/@me/x/`
  it.each([
    [
      `Cannot find package '${pluginDirectory}lib/index.js' imported from ${profile}`,
      'The entry file lib/index.js is not',
    ],
    [`Cannot find module '${pluginDirectory}dist/a.js' imported from ${profile}`, 'The entry file dist/a.js is not'],
    [`Cannot find package '@me/old' imported from ${profile}`, 'A row names the package "@me/old"'],
    [`Cannot find module '${profile}index.js' imported from ${profile}`, 'A row names a path'],
    [
      `Cannot find module '${pluginDirectory}lib/util' imported from ${pluginDirectory}index.js`,
      '"lib/util" with no file extension',
    ],
    [`Directory import '${pluginDirectory}lib' is not supported resolving ES modules`, '"lib" with no file extension'],
    [
      `Cannot find module '${pluginDirectory}chunk.js' imported from ${pluginDirectory}index.js`,
      'imports chunk.js, which is not',
    ],
    [`Cannot find package 'zod' imported from ${pluginDirectory}index.js`, '"zod", which is not installed with it'],
    [`ModuleNotFoundError: Cannot find package '${pluginDirectory}index.js'`, 'The entry file index.js is not'],
    [`ModuleNotFoundError: Cannot find package '@me/old'`, 'A row names the package "@me/old"'],
    [`Unexpected token 'export'`, 'mixes CommonJS'],
    ['__dirname is not defined', 'mixes CommonJS'],
  ])('%s has its own cause', (error, cause) => {
    expect(diagnoseError(error, 'load').cause).toContain(cause)
  })
})

it('matches a kept path and its descendants, but not its siblings', async () => {
  const matches = (pattern, path) => isKept(pattern, { kind: 'modified', path })
  const name = stringMatching(/^[a-z.+(]{1,6}$/)
  await assert(
    property(name, name, (keptName, suffix) => {
      expect(
        [`/${suffix}`, '', suffix].map((rest) => matches(`dsh-home/${keptName}`, `dsh-home/${keptName}${rest}`)),
      ).toEqual([true, true, false])
      expect(
        [`${keptName}.db`, `${keptName}/${suffix}x.db`].map((path) => matches('dsh-home/*.db', `dsh-home/${path}`)),
      ).toEqual([true, keptName.endsWith('.db')])
    }),
    SEEDED_RUNS,
  )
})

it('reverts any set of writes', async () => {
  const files = dictionary(stringMatching(/^workspace\/(?:[ab]\/){0,2}[xy]$/), string(), { maxKeys: 5 })
  await assert(
    property(files, files, (first, second) => {
      const root = createDirectory(first)
      const before = takeSnapshot(root)
      revertChanges(root, before, diffSnapshots(before, takeSnapshot(createDirectory(second, root))))
      expect(diffSnapshots(before, takeSnapshot(root))).toEqual([])
    }),
    SEEDED_RUNS,
  )
})

it('keeps the mode of a file that it restores', () => {
  const root = createDirectory({ 'workspace/key': 'old' })
  const path = join(root, 'workspace/key')
  chmodSync(path, 0o600)
  const before = takeSnapshot(root)
  revertChanges(root, before, diffSnapshots(before, takeSnapshot(createDirectory({ 'workspace/key': 'new' }, root))))
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['old', 0o600])
})

it('ranks an infrastructure error over a failure, and a failure over anything unsupported', async () => {
  const createFailedStage = (kind) =>
    createStage('boot', { summary: '', kind, assertions: [createFailure('x', { cause: 'c', fix: 'f' })] })
  const ranked = [
    ['passed', createStage('boot', { summary: '', assertions: [createPass('x', '')] })],
    [
      'unsupported',
      createStage('boot', { summary: '', assertions: [{ id: 'x', status: 'unsupported', message: '' }] }),
    ],
    ...['assertion', 'subject', 'timeout'].map((kind) => ['failed', createFailedStage(kind)]),
    ...['dsh', 'infrastructure', 'cleanup'].map((kind) => ['infrastructure_error', createFailedStage(kind)]),
  ]
  await assert(
    property(array(constantFrom(...ranked.keys()), { minLength: 1 }), (indexes) => {
      expect(computeVerdict(indexes.map((index) => ranked[index][1]))).toBe(ranked[Math.max(...indexes)][0])
    }),
    SEEDED_RUNS,
  )
})

it("keeps a plugin's text from changing the structure of a report", async () => {
  const text = array(constantFrom('```', '\n', '\n# ', '|', '<b>', '"', ']]>', '&', '\0', '\u001B', '\uD800', 'x'), {
    maxLength: 12,
  }).map((parts) => parts.join(''))
  const render = ([id, cause]) => {
    const stages = [createStage('boot', { summary: '', assertions: [createFailure(id, { cause, fix: 'f' })] })]
    const time = new Date(0).toISOString()
    const report = {
      verdict: 'failed',
      subject: { packageName: id },
      dsh: { version: '1' },
      scenario: {},
      stages,
      startedAt: time,
      endedAt: time,
      reproductionCommand: cause,
    }
    const markdown = renderMarkdown([report]).replace(/^(`{3,})text\n[^]*?\n\1$/gm, '')
    const xml = renderJunit([report])
    return [
      markdown.split('\n').length,
      markdown.match(/(?<!\\)[|<]/g).length,
      xml.match(/[<>"]|&(?!\w+;)|[^\n -\uFFFD]/g).length,
      xml.isWellFormed(),
    ]
  }
  await assert(
    property(tuple(text, text), (texts) => {
      expect(render(texts)).toEqual(render(['id', 'cause']))
    }),
    SEEDED_RUNS,
  )
})
