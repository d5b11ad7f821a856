import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { resolveHost, lacks, locate } from '@dsh-reins/testkit'
import { beforeAll, describe, expect, it } from 'vitest'
import { startProcess } from '../src/host/process.ts'
import { interruptRun, SIGNALS, createHangingPlugin } from './interrupt.ts'
import { getDistPath, createDirectory, createPlugin } from './support.ts'

const noSandbox = lacks('bubblewrap')

// Some runs get a registry that never responds.
beforeAll(async () => {
  await resolveHost()
})

describe.skipIf(noSandbox).each(SIGNALS)('%s leaves nothing behind', (signal, exitCode) => {
  it.concurrent.each([
    ['a pack script', (code) => ({ manifest: { scripts: { prepack: 'node index.js' } }, top: code })],
    ['the boot', (code) => ({ apply: code })],
    ['a call', (code) => ({ apply: `registerTool(ctx, 'hang', () => { ${code} })` })],
    ['the uninstall', (code) => ({ apply: `ctx.effect(() => () => { ${code} })` })],
  ])('during %s', async (_stage, getOptions) => {
    expect(await interruptRun(signal, createHangingPlugin(getOptions))).toEqual({ exitCode, remaining: [] })
  })

  it.concurrent.each([
    ['the install of the host', () => [createPlugin(), '--dsh', '0.0.0-never-sent', '--allow-canary']],
    ['a download', () => ['dsh-never-sent@1.0.0']],
    ['a git fetch', (registry) => [`git+${registry}x.git#${'a'.repeat(40)}`]],
    ['the install of the plugin', () => [createPlugin({ manifest: { dependencies: { 'never-sent': '1.0.0' } } })]],
  ])('during %s', async (_stage, getArguments) => {
    let hasRequest = false
    await using server = createServer(() => (hasRequest = true))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const registry = `http://127.0.0.1:${server.address().port}/`
    const [source, ...args] = getArguments(registry)
    const options = { args, env: { pnpm_config_registry: registry } }
    const result = await interruptRun(signal, { source, isBlocked: () => hasRequest }, options)
    server.closeAllConnections()
    expect(result).toEqual({ exitCode, remaining: [] })
  })
})

describe.skipIf(noSandbox)('a disk', () => {
  /** Runs the gate with `directory` mounted by the bwrap options `mount`, and then lists its entries. */
  function runWithMount(mount, directory, args, env) {
    const command = [process.execPath, getDistPath('cli.js'), createPlugin(), ...args]
    const listAfterRun = ['sh', '-c', '"$@"; code=$?; echo "left:" $(ls -A "$0"); exit $code', directory]
    const argv = [locate('bubblewrap'), '--dev-bind', '/', '/', ...mount, directory, ...listAfterRun, ...command]
    return startProcess(argv, { cwd: createDirectory(), env: { ...process.env, ...env } }).exited
  }
  const getTmpfsOptions = (kB) => ['--size', String(kB * 1024), '--tmpfs']

  it('that is read-only is refused as output before anything runs', async () => {
    const directory = createDirectory()
    const { exitCode, stderr } = await runWithMount(['--ro-bind', directory], directory, [
      '--output',
      join(directory, 'new/out'),
    ])
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^dsh-test: Cannot write to .*read-only.*--output/)])
  })

  it('that fills up under the report is named, and keeps no partial report', async () => {
    const directory = createDirectory()
    const { exitCode, stdout, stderr } = await runWithMount(getTmpfsOptions(8), directory, [
      '--output',
      directory,
      '--case',
      'package',
    ])
    expect([exitCode, stdout]).toEqual([3, 'left:\n'])
    expect(stderr).toMatch(/Cannot write the report .*no space left.*--output/)
  })

  it.each([4, 16, 64])('with %i kB for TMPDIR is an infrastructure error', async (kB) => {
    const directory = createDirectory()
    const { exitCode, stdout } = await runWithMount(getTmpfsOptions(kB), directory, [], { TMPDIR: directory })
    expect([exitCode, stdout]).toEqual([3, expect.stringMatching(/A disk is full.*TMPDIR.*left:\n$/s)])
  })
})
