import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { lacks } from '@dsh-reins/testkit'
import { describe, expect, it } from 'vitest'
import { getPnpmPath } from '../src/host/pnpm.ts'
import { commitToGit, createDirectory, runGate, createPlugin, createPluginFiles } from './support.ts'

const args = ['--case', 'assemble']
const prefixPaths = (directory, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${directory}/${path}`, content]))
const listFiles = (directory) => readdirSync(directory, { recursive: true, encoding: 'utf8' }).toSorted()

/** A plugin whose patch file exists only once a script has run with the locked dependency and the workspace's own. */
function createWorkspace(range, rootFiles) {
  const build = `
    import fs from 'node:fs'
    import { id } from 'ids'
    import manifest from 'picomatch/package.json' with { type: 'json' }
    if (process.env.SECRET_OF_AUTHOR) throw new Error('leaked')
    fs.writeFileSync('made.yml', JSON.stringify([{ insert: [{ id: id + manifest.version, name: 'dsh-sample' }] }]))`
  const manifest = {
    scripts: { prepare: 'npm run build', build: 'node build.js' },
    devDependencies: { ids: range, picomatch: '^4.0.1' },
    dsh: { bundle: { patch: './made.yml' } },
  }
  return createDirectory({
    ...prefixPaths('packages/sample', createPluginFiles({ manifest, files: { 'build.js': build } })),
    ...prefixPaths('packages/ids', {
      'package.json': { name: 'ids', version: '1.0.0', type: 'module' },
      'index.js': `export const id = 'v'`,
    }),
    ...rootFiles,
  })
}

const root = { name: 'root', private: true, workspaces: ['packages/*'] }
const lockEntry = {
  version: '4.0.2',
  integrity: 'sha512-M7BAV6Rlcy5u+m6oPhAPFgJTzAioX/6B0DxyvDlo9l8+T3nLKbrczg2WLUyzd45L8RqfUMyGPzekbMvX2Ldkwg==',
}
const workspaces = {
  pnpm() {
    const cwd = createWorkspace('workspace:*', {
      'package.json': { private: true },
      'pnpm-workspace.yaml': { packages: ['packages/*'] },
    })
    const runPnpm = (...commandArgs) => execFileSync(getPnpmPath(), [...commandArgs, '--lockfile-only'], { cwd })
    runPnpm('--filter', 'dsh-sample', 'add', '-D', 'picomatch@4.0.2')
    return cwd
  },
  npm: () =>
    createWorkspace('*', {
      'package.json': root,
      'package-lock.json': {
        lockfileVersion: 3,
        packages: { '': root, 'node_modules/picomatch': { ...lockEntry, dev: true } },
      },
    }),
  yarn: () =>
    createWorkspace('workspace:^', {
      'package.json': root,
      'yarn.lock': `# yarn lockfile v1\n\npicomatch@^4.0.1:\n  version "4.0.2"\n`,
    }),
}

describe.skipIf(lacks('bubblewrap'))('a source', () => {
  it.each(Object.keys(workspaces))('in a %s workspace is built in a copy, from the lockfile', async (manager) => {
    const directory = workspaces[manager]()
    const before = listFiles(directory)
    const { failures } = await runGate(join(directory, 'packages/sample'), {
      args: [...args, '--expect-row', 'v4.0.2'],
      env: { SECRET_OF_AUTHOR: 'x' },
    })
    expect(failures).toEqual({})
    expect(listFiles(directory)).toEqual(before)
  })

  it('with no scripts has its workspace ranges replaced, as publishing does', async () => {
    const directory = createDirectory({
      'package.json': root,
      ...prefixPaths(
        'packages/sample',
        createPluginFiles({ manifest: { dependencies: { picomatch: 'workspace:*' } } }),
      ),
      'packages/other/package.json': { name: 'picomatch', version: '4.0.2' },
    })
    const before = listFiles(directory)
    const { failures, report } = await runGate(join(directory, 'packages/sample'), { args: ['--case', 'boot'] })
    expect([failures, report.verdict]).toEqual([{}, 'passed'])
    expect(listFiles(directory)).toEqual(before)
  })

  it('with pnpm hooks has them run in the sandbox, and is not modified', async () => {
    const hook = `exports.hooks = { beforePacking: (manifest) => ({ ...manifest, dsh: process.env.SECRET_OF_AUTHOR ? {} : { bundle: { patch: './cordis.patch.yml' } } }) }`
    const manifest = { dsh: {}, devDependencies: { picomatch: '4.0.2' } }
    const cwd = createPlugin({
      manifest,
      files: { '.pnpmfile.cjs': hook, 'pnpm-workspace.yaml': 'configDependencies:\n  picomatch: 4.0.2\n' },
    })
    execFileSync(getPnpmPath(), ['install', '--lockfile-only'], { cwd })
    const before = listFiles(cwd)
    const { failures } = await runGate(cwd, { args, env: { SECRET_OF_AUTHOR: 'x' } })
    expect([failures, listFiles(cwd)]).toEqual([{}, before])
  })

  it('runs prepublishOnly for its build, but is not failed by its tests', async () => {
    const manifest = { main: 'built.js', scripts: { prepublishOnly: 'cp index.js built.js && exit 1' } }
    expect((await runGate(createPlugin({ manifest }), { args: ['--case', 'boot'] })).exitCode).toBe(0)
  })

  it('shows what a failing pack script printed', async () => {
    const { failures, exitCode } = await runGate(
      createPlugin({ manifest: { scripts: { prepack: 'echo type error; exit 2' } } }),
    )
    expect([exitCode, failures]).toEqual([1, { 'package/subject.pack': expect.stringContaining('type error') }])
  })

  it('from git is fetched at its commit, and cannot pass from a branch', async () => {
    const source = commitToGit(createDirectory(prefixPaths('sample', createPluginFiles())))
    const [url, gitCommit] = source.split('#')
    const pinned = await runGate(`${source}&path:/sample`, { args })
    expect([pinned.exitCode, pinned.report.subject]).toMatchObject([0, { kind: 'git', gitCommit, mutable: false }])
    const branch = await runGate(`${url}#main&path:sample`, { args: [...args, '--allow-mutable-source'] })
    expect([branch.exitCode, Object.keys(branch.failures)]).toEqual([4, ['resolve/source.reproducible']])
  })

  it('from the registry is fetched by its exact version', async () => {
    const { report, failures } = await runGate('picomatch@4.0.2', { args })
    expect(report.subject).toMatchObject({ kind: 'npm', packageName: 'picomatch', packageVersion: '4.0.2' })
    expect(Object.keys(failures)).toEqual(['install-plugin/install.manifest.bundle'])
  })

  it('that is no tarball fails with the reason', async () => {
    const { failures } = await runGate(join(createDirectory({ 'plugin.tgz': 'not a tarball' }), 'plugin.tgz'))
    expect(Object.keys(failures)).toEqual(['package/subject.pack.readable'])
  })

  it('is not blamed for a registry that is down', async () => {
    await using server = createServer((_request, response) => response.writeHead(503).end()).listen(0, '127.0.0.1')
    await once(server, 'listening')
    const env = { pnpm_config_registry: `http://127.0.0.1:${server.address().port}/`, pnpm_config_fetch_retries: '0' }
    const { exitCode, failures } = await runGate(
      createPlugin({ manifest: { dependencies: { picomatch: '^4.0.1' } } }),
      { env },
    )
    expect([exitCode, failures]).toEqual([
      3,
      { 'install-plugin/install.command': expect.stringContaining('could not be reached') },
    ])
  })
})
