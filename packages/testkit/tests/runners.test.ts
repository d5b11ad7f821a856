import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { lacks, locate, resolveHost } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { getPnpmPath } from '../src/host/pnpm.ts'
import { startProcess } from '../src/host/process.ts'
import { hostModifier } from './fixtures/plugins.ts'
import { interruptRun, POLL_OPTIONS, SIGNALS, createHangingPlugin } from './interrupt.ts'
import { runCli, createDirectory, runGate, createPlugin } from './support.ts'

/** Runs a plugin that reports what it can access, and expects none of the user's files, variables or network. */
async function expectIsolation(args, env) {
  const secret = join(createDirectory({ secret: 'x' }), 'secret')
  const apply = `
    const getErrorCode = (action) => { try { action() } catch (error) { return error.code } }
    registerTool(ctx, 'look', () => ({
      variable: process.env.SECRET_OF_AUTHOR ?? null,
      file: fs.existsSync(${JSON.stringify(secret)}),
      home: os.userInfo().homedir === process.env.HOME && process.env.HOME.endsWith('/user-home'),
      host: getErrorCode(() => fs.accessSync(process.argv[1], fs.constants.W_OK)),
      interfaces: Object.keys(os.networkInterfaces()),
    }))`
  const json = { variable: null, file: false, home: true, host: 'EROFS', interfaces: ['lo'] }
  const scenario = {
    exercise: [{ tool: 'look', arguments: {}, expect: { json } }],
    observers: { ports: 'required', process: 'required' },
  }
  const { failures, report } = await runGate(createPlugin({ apply }), {
    scenario,
    args,
    env: { ...env, SECRET_OF_AUTHOR: 'x' },
  })
  expect(failures).toEqual({})
  return report
}

describe.skipIf(lacks('bubblewrap'))('bubblewrap', () => {
  it('is the default, and isolates the plugin from the user', async () => {
    expect((await expectIsolation([])).environment.runner).toBe('bubblewrap')
  })
})

describe('the local runner', () => {
  const args = ['--runner', 'local', '--unsafe-local']

  it('is offered when there is no sandbox', async () => {
    const { exitCode, stderr } = await runCli([createPlugin()], { env: { PATH: createDirectory() } })
    expect([exitCode, stderr]).toEqual([4, expect.stringMatching(/no sandbox.*--unsafe-local/)])
  })

  it.skipIf(process.platform !== 'linux').each(SIGNALS)('leaves nothing behind on %s', async (signal, exitCode) => {
    expect(await interruptRun(signal, createHangingPlugin(), { args })).toEqual({ exitCode, remaining: [] })
  })

  it('does not reuse a cached host that a plugin has modified', async () => {
    // Always the registry's host: a host in a directory belongs to the user.
    const options = { args: [...args, '--dsh', '0.1.0-rc.8', '--case', 'boot'] }
    const { failures, readArtifact } = await runGate(createPlugin(hostModifier.plugin), options)
    expect(failures).toEqual({
      'cleanup/cleanup.host.intact': expect.stringMatching(hostModifier.expected['cleanup/cleanup.host.intact']),
    })
    expect(existsSync(/host: (.*)/.exec(readArtifact('logs/boot.stdout.log'))[1])).toBe(false)
    expect(readFileSync((await resolveHost({ dsh: '0.1.0-rc.8' })).bin, 'utf8')).not.toContain('// modified')
  })
})

describe.skipIf(lacks('docker'))('Docker', () => {
  const directory = createDirectory({ 'daemon.json': {} })
  const env = { DOCKER_HOST: `unix://${directory}/socket` }
  const args = ['--runner', 'docker', '--docker-image', 'local-node']
  const runDocker = (...dockerArgs) =>
    startProcess(['docker', ...dockerArgs], { env: { ...process.env, ...env } }).exited
  let daemon

  beforeAll(async () => {
    const paths = {
      host: env.DOCKER_HOST,
      'config-file': `${directory}/daemon.json`,
      'data-root': `${directory}/data`,
      'exec-root': `${directory}/exec`,
      pidfile: `${directory}/pid`,
    }
    const networkOptions = {
      bridge: 'none',
      iptables: false,
      'ip-forward': false,
      'ip-masq': false,
      'storage-driver': 'vfs',
    }
    daemon = startProcess([
      locate('docker'),
      ...Object.entries({ ...paths, ...networkOptions }).map(([flag, value]) => `--${flag}=${value}`),
    ])
    await vi.waitUntil(async () => (await runDocker('version')).exitCode === 0, POLL_OPTIONS)

    // A small image that runs dsh: this Node, a shell, and the libraries that they, pnpm and the host's addons load.
    const libraries = execFileSync('ldd', [process.execPath, getPnpmPath(), '/bin/sh'], { encoding: 'utf8' }).match(
      /\/\S+(?= \(0x)/g,
    )
    const addonLibraries = ['libresolv.so.2', 'libutil.so.1'].map((name) =>
      join(dirname(libraries.find((path) => path.includes('/libc.'))), name),
    )
    for (const path of ['/bin/sh', ...libraries, ...addonLibraries])
      cpSync(realpathSync(path), `${directory}/image${path}`)
    cpSync(process.execPath, `${directory}/image/usr/local/bin/node`)
    execFileSync('tar', ['-cf', `${directory}/image.tar`, '-C', `${directory}/image`, '.'])
    await runDocker('import', `${directory}/image.tar`, 'local-node')
  })
  afterAll(() => daemon?.stop(30_000))

  it('runs the whole lifecycle, and isolates the plugin from the user', async () => {
    expect((await expectIsolation(args, env)).environment.runner).toBe('docker')
  })

  it.each(SIGNALS)('leaves nothing behind on %s', async (signal, exitCode) => {
    expect(await interruptRun(signal, createHangingPlugin(), { args, env })).toEqual({ exitCode, remaining: [] })
    await expect.poll(async () => (await runDocker('ps', '--all', '--quiet')).stdout, POLL_OPTIONS).toBe('')
  })

  it('blames the host, not the plugin, when dsh cannot boot in the image', async () => {
    execFileSync('tar', ['-cf', `${directory}/empty.tar`, '-C', directory, 'daemon.json'])
    await runDocker('import', `${directory}/empty.tar`, 'no-node')
    const { exitCode, failures } = await runGate(createPlugin(), { args: ['--docker-image', 'no-node'], env })
    expect([exitCode, failures]).toEqual([
      3,
      { 'install-dsh/dsh.control-boot': expect.stringContaining('even with no plugin') },
    ])
  })
})
