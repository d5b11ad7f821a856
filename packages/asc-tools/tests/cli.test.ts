import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { getCachedBinaryPath, locateBinary } from '../src/cli/locate.ts'
import { createVersionNotice } from '../src/cli/version.ts'
import { Config } from '../src/config.ts'
import { REAL_ASC } from './fake/select.ts'
import { createTestRoot, mountPlugin, WRITE_MODE } from './mount.ts'

describe('the process', () => {
  it.skipIf(REAL_ASC)('gets both the read-only flag and variable, and only allowlisted variables', async () => {
    const key = 'TUlHVEFnRUFNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VI'
    for (const [name, value] of Object.entries({
      ASC_WEB_SESSION: 's',
      OTHER: 'o',
      ASC_KEY_ID: 'K',
      ASC_PRIVATE_KEY_B64: key,
      HTTPS_PROXY: 'p',
    }))
      vi.stubEnv(name, value)
    const commandFaults = [{ at: 'apps list', exit: 1, error: `cannot use ${key}` }]
    const { callTool, asc, workdir } = await mountPlugin(
      { profile: 'Work', env: { ASC_READ_ONLY: '0', ASC_WEB_PASSWORD: 'w', EXTRA: 1 } },
      { commandFaults },
    )
    const result = await callTool('asc', { action: 'apps-list' })
    const [{ argv, env, cwd }] = asc.getInvocations()
    expect([argv, cwd]).toEqual([
      ['--read-only', '--profile=Work', 'apps', 'list', '--limit=20', '--output=json'],
      workdir,
    ])
    expect(env).toMatchObject({
      ASC_READ_ONLY: '1',
      ASC_TELEMETRY_DISABLED: '1',
      ASC_KEY_ID: 'K',
      ASC_PRIVATE_KEY_B64: key,
      HTTPS_PROXY: 'p',
      EXTRA: '1',
    })
    expect(Object.keys(env).filter((name) => /^ASC_WEB|OTHER|DSH/.test(name))).toEqual([])
    expect(result.summary).toContain('cannot use')
    expect(JSON.stringify(result)).not.toContain(key)
  })

  it('in write mode, unsets ASC_READ_ONLY only for writes, even if the host inherited it', async () => {
    vi.stubEnv('ASC_READ_ONLY', '1')
    const { runAsc, asc } = await mountPlugin(WRITE_MODE)
    await runAsc(['apps', 'list'])
    await runAsc(['builds', 'update', '--build-id=build-41'], { confirm: true })
    expect(asc.getInvocations().map(({ env }) => env.ASC_READ_ONLY)).toEqual(['1', undefined])
  })

  it.each([
    [false, 0],
    [true, 1],
  ])('with allowValueExpansion %s, @env: matches %i apps', async (allowValueExpansion, apps) => {
    const { callTool, runAsc } = await mountPlugin({ allowValueExpansion, env: { APP_NAME: 'Notes' } })
    expect((await callTool('asc', { action: 'apps-list', name: '@env:APP_NAME' })).data.data).toHaveLength(apps)
    expect((await runAsc(['apps', 'list', '--name', '@env:APP_NAME'])).data.data).toHaveLength(apps)
  })

  it('passes shell syntax and flags in a value as text', async () => {
    const { callTool, asc } = await mountPlugin()
    expect(await callTool('asc', { action: 'apps-list', name: '--help; $(echo x)' })).toMatchObject({
      ok: true,
      summary: '0 apps.',
    })
    expect(await callTool('asc', { action: 'discover', query: '--report-file=x upload' })).toMatchObject({ ok: true })
    expect(asc.getInvocations()[0].argv).toContain('--name=--help; $(echo x)')
  })

  it.skipIf(REAL_ASC).each(['cancel', 'unload'])('is interrupted and waited for on %s', async (trigger) => {
    const { callTool, asc, unloadPlugin } = await mountPlugin({}, { commandFaults: [{ at: 'apps list', hang: true }] })
    const controller = new AbortController()
    const pending = callTool('asc', { action: 'apps-list' }, controller.signal)
    await expect.poll(() => asc.getInvocations(), { timeout: 30_000 }).toHaveLength(1)
    if (trigger === 'cancel') controller.abort()
    await (trigger === 'cancel' ? pending : unloadPlugin())
    expect(asc.getInterruptedInvocations()).toContainEqual(asc.getInvocations()[0].argv)
    expect((await pending).ok).not.toBe(true)
  })

  it.skipIf(REAL_ASC)('names the Keychain after a timeout without output', async () => {
    const { callTool } = await mountPlugin({}, { commandFaults: [{ at: 'apps list', hang: true }] })
    expect(await callTool('asc', { action: 'apps-list', timeoutMs: 300 })).toMatchObject({
      errorClass: 'timeout',
      timedOut: true,
      hint: expect.stringContaining('Keychain'),
    })
  })

  it.skipIf(REAL_ASC)(
    'is the only one while it is blocked on a Keychain prompt, whatever runs in parallel',
    async () => {
      const { callTool, runJob, asc } = await mountPlugin(
        { timeoutMs: 2500 },
        { commandFaults: ['apps list', 'apps view', 'builds list'].map((at) => ({ at, hang: true })) },
      )
      const results = await Promise.all([
        callTool('asc', { action: 'apps-list' }),
        callTool('asc', { action: 'builds-list' }),
        runJob('compliance-sweep'),
      ])
      expect(results.map(({ errorClass, hint }) => [errorClass, hint.includes('Keychain')])).toEqual(
        Array(3).fill(['timeout', true]),
      )
      expect(asc.getInvocations().length).toBeLessThanOrEqual(1)
    },
  )

  it.skipIf(REAL_ASC)('waits for a blocked process only until its own timeout', async () => {
    const { callTool, asc, unloadPlugin } = await mountPlugin({}, { commandFaults: [{ at: 'status', hang: true }] })
    const pendingWait = callTool('asc_plan', { action: 'status', until: 'change' })
    await expect.poll(() => asc.getInvocations(), { timeout: 60_000 }).toHaveLength(1)
    expect(await callTool('asc', { action: 'apps-list', timeoutMs: 100 })).toMatchObject({ errorClass: 'timeout' })
    expect(asc.getInvocations()).toHaveLength(1)
    await Promise.all([unloadPlugin(), pendingWait])
  })

  it.skipIf(REAL_ASC)('runs beside others once the key has loaded', async () => {
    const { callTool, asc, unloadPlugin } = await mountPlugin(
      {},
      { commandFaults: [{ at: 'builds list', hang: true }] },
    )
    const pendingCalls = ['apps-list', 'builds-list', 'builds-list'].map((action) => callTool('asc', { action }))
    await expect.poll(() => asc.getInvocations(), { timeout: 60_000 }).toHaveLength(3)
    await Promise.all([unloadPlugin(), ...pendingCalls])
  })
})

describe('the asc version', () => {
  it.skipIf(REAL_ASC).each([{}, WRITE_MODE])(
    'below 6.3 runs no command and gets an upgrade message, with %j',
    async (config) => {
      const { callTool, runAsc, asc } = await mountPlugin(
        { requireApproval: false, ...config },
        { ascVersion: '6.2.0' },
      )
      const upgrade = {
        errorClass: 'missing-binary',
        summary: expect.stringMatching(/asc 6\.2\.0 at .* is too old/),
        hint: expect.stringContaining('brew upgrade asc'),
      }
      expect(await callTool('asc', { action: 'apps-list' })).toMatchObject({
        ...upgrade,
        versionNotice: { code: 'upgrade-required' },
      })
      expect(await callTool('asc_setup', { action: 'diagnose' })).toMatchObject(upgrade)
      expect(await runAsc(['builds', 'teleport'], { confirm: true })).toMatchObject({
        error: expect.stringContaining('too old'),
        prompt: undefined,
      })
      expect(asc.getInvocations()).toEqual([])
    },
  )

  it.skipIf(REAL_ASC)('above 7.x still runs, warns once, and asks before an unknown command', async () => {
    const { callTool, runAsc } = await mountPlugin({}, { ascVersion: '8.0.0' })
    expect(await callTool('asc', { action: 'apps-list' })).toMatchObject({
      ok: true,
      versionNotice: { code: 'outside-supported-range' },
    })
    expect((await callTool('asc', { action: 'apps-list' })).versionNotice).toBeUndefined()
    expect((await callTool('asc_setup', { action: 'diagnose' })).summary).toMatch(
      /^Ready: asc 8\.0\.0.*newer than the supported range/,
    )
    expect((await runAsc(['builds', 'teleport'])).record.verdict.effect).toBe('ask')
  })
})

it.each([
  ['6.2.9', undefined, 'upgrade-required'],
  ['6.10.0', '6.9.0', undefined],
  ['6.3.0', '6.10.0', 'upgrade-recommended'],
  ['6.5.0', '7.27.1', 'upgrade-recommended'],
  ['7.27.1', undefined, undefined],
  ['7.27.1', '8.0.0', 'upstream-unverified'],
  ['10.0.0', undefined, 'outside-supported-range'],
  [undefined, undefined, 'version-unknown'],
])('for asc %s, with %s upstream, the notice is %s', (installed, latest, code) => {
  expect(createVersionNotice({ path: 'asc', source: 'path' }, installed, latest)?.code).toBe(code)
})

it('locates by ascPath, ASC_CLI_PATH, the cache and PATH in turn, and never through a relative PATH', () => {
  const root = createTestRoot()
  const createExecutable = (path) => {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, '', { mode: 0o755 })
    return path
  }
  const locate = (config = {}) => locateBinary(Config.parse(config))
  const onPath = createExecutable(join(root, 'bin/asc'))
  vi.stubEnv('ASC_CLI_PATH', undefined)
  vi.stubEnv('PATH', relative(process.cwd(), dirname(onPath)))
  expect(locate().path).toBeUndefined()
  vi.stubEnv('PATH', dirname(onPath))
  expect(locate({ ascPath: 'asc' })).toMatchObject({ path: onPath, source: 'path' })
  const earlierProvisioned = createExecutable(getCachedBinaryPath(Config.parse({}), '6.3.0'))
  expect(locate().path).toBe(earlierProvisioned)
  createExecutable(getCachedBinaryPath(Config.parse({})))
  expect(locate()).toMatchObject({ path: join(root, 'home/cache/asc-cli/7.27.1/asc'), source: 'cache' })
  vi.stubEnv('ASC_CLI_PATH', createExecutable(join(root, 'env/asc')))
  expect(locate().source).toBe('env')
  expect(locate({ ascPath: createExecutable(join(root, 'mine')) }).source).toBe('configured')
  expect(locate({ ascPath: join(root, 'typo') })).toMatchObject({
    path: undefined,
    message: expect.stringContaining('typo'),
  })
})
