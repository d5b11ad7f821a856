import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { evictCacheEntry } from '../src/host/cache.ts'
import { resolveHost, selectHost } from '../src/host/resolve.ts'
import { NEWEST_VERSION } from '../src/host/versions/index.ts'

const PACKAGE_PATH = 'node_modules/@deepseek-ai/dsh'

let root
beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'host-selection-')))
  vi.stubEnv('DSH_TESTKIT_HOST', undefined)
  vi.stubEnv('PATH', join(root, 'bin'))
})
afterEach(() => {
  vi.unstubAllEnvs()
  rmSync(root, { recursive: true })
})

function writeFile(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true })
  writeFileSync(join(root, path), text)
}

function writeHostPackage(subpath) {
  const manifest = { name: '@deepseek-ai/dsh', version: '0.3.1', bin: { dsh: 'lib/bin.js' } }
  writeFile(`${subpath}/package.json`, JSON.stringify(manifest))
  writeFile(`${subpath}/lib/bin.js`, '')
}

function writeProgramOnPath(output) {
  writeFile('bin/dsh', `#!/bin/sh\necho '${output}'`)
  chmodSync(join(root, 'bin/dsh'), 0o755)
}

it.each([
  ['a project prefix', PACKAGE_PATH, '.', 'node_modules'],
  ['a global prefix', `lib/${PACKAGE_PATH}`, '.', 'lib/node_modules'],
  ['the package directory', PACKAGE_PATH, PACKAGE_PATH, 'node_modules'],
  ['a source checkout', 'apps/cli', '.', '.'],
  ['the package of a source checkout', 'apps/cli', 'apps/cli', '.'],
])('finds the dsh in %s', async (_, packagePath, dshPath, expectedRoot) => {
  writeFile('package.json', '{ "name": "other" }')
  writeHostPackage(packagePath)
  expect(await resolveHost({ dshPath: join(root, dshPath) })).toMatchObject({
    version: '0.3.1',
    source: 'directory',
    root: join(root, expectedRoot),
    bin: join(root, packagePath, 'lib/bin.js'),
  })
})

it("follows pnpm's link to the package", async () => {
  const storePath = `node_modules/.pnpm/dsh/${PACKAGE_PATH}`
  writeHostPackage(storePath)
  mkdirSync(join(root, dirname(PACKAGE_PATH)))
  symlinkSync(join(root, storePath), join(root, PACKAGE_PATH))
  expect(await resolveHost({ dshPath: root })).toMatchObject({
    root: join(root, 'node_modules'),
    bin: join(root, storePath, 'lib/bin.js'),
  })
})

it('names the cause when a directory has no usable dsh', () => {
  expect(() => selectHost({ dshPath: join(root, 'missing') })).toThrow('missing does not exist')
  expect(() => selectHost({ dshPath: root })).toThrow('contains no @deepseek-ai/dsh package')
  writeHostPackage('apps/cli')
  expect(() => selectHost({ dshPath: root, dsh: '0.4.0' })).toThrow('is version 0.3.1, but version 0.4.0 was requested')
  rmSync(join(root, 'apps/cli/lib/bin.js'))
  expect(() => selectHost({ dshPath: root })).toThrow('is not built')
  writeFile('apps/cli/package.json', '{')
  expect(() => selectHost({ dshPath: root })).toThrow('package.json as JSON')
})

it('prefers the option, then DSH_TESTKIT_HOST, then the dsh on PATH, then the newest supported version', () => {
  expect(selectHost()).toEqual({ version: NEWEST_VERSION })
  writeProgramOnPath('Distributed Shell version 0.25.10')
  expect(selectHost()).toEqual({ version: NEWEST_VERSION })
  writeProgramOnPath('0.2.1')
  expect(selectHost()).toEqual({ version: '0.2.1' })
  vi.stubEnv('DSH_TESTKIT_HOST', '0.2.2-rc.5')
  expect(selectHost()).toEqual({ version: '0.2.2-rc.5' })
  writeHostPackage('.')
  vi.stubEnv('DSH_TESTKIT_HOST', root)
  expect(selectHost()).toEqual({ version: '0.3.1', dshPath: root })
  expect(selectHost({ dsh: '0.4.0' })).toEqual({ version: '0.4.0' })
})

it.each(['^0.4.0', 'v0.4.0', '0.4', 'latest'])('refuses %s as a version', async (version) => {
  await expect(resolveHost({ dsh: version })).rejects.toThrow('not an exact dsh version')
  vi.stubEnv('DSH_TESTKIT_HOST', version)
  expect(() => selectHost()).toThrow(`DSH_TESTKIT_HOST is "${version}"`)
})

it("never evicts a user's host directory", async () => {
  writeHostPackage('.')
  await expect(evictCacheEntry((await resolveHost({ dshPath: root })).root)).rejects.toThrow('outside the cache')
  expect(existsSync(join(root, 'lib/bin.js'))).toBe(true)
})
