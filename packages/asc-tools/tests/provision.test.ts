import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { DAY_MS } from '@dsh-reins/core/audit'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Config } from '../src/config.ts'
import { getCachedBinaryPath } from '../src/cli/locate.ts'
import { provisionBinary } from '../src/cli/provision.ts'
import { getLatestRelease } from '../src/cli/update-check.ts'
import { mountPlugin, createTestRoot } from './mount.ts'

const BINARY = '#!/bin/sh\necho "7.27.1 (commit: 1)"\n'
const { signal } = new AbortController()

/** A release server on loopback. `sendBinary` answers the request for a binary. */
async function startReleaseServer(sendBinary = (response) => response.end(BINARY)) {
  const requests = []
  const digest = createHash('sha256').update(BINARY).digest('hex')
  const server = createServer(({ url }, response) => {
    requests.push(url)
    if (url === '/latest') response.writeHead(302, { location: '/tag/7.99.0' }).end()
    else if (url.endsWith('_checksums.txt'))
      response.end(
        ['linux_amd64', 'linux_arm64', 'macOS_amd64', 'macOS_arm64', 'windows_arm64.exe']
          .map((name) => `${digest}  asc_7.27.1_${name}\r\n`)
          .join(''),
      )
    else sendBinary(response)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { requests, releasesUrl: `http://127.0.0.1:${server.address().port}/` }
}

const listCacheFiles = (config) =>
  existsSync(dirname(getCachedBinaryPath(config))) ? readdirSync(dirname(getCachedBinaryPath(config))) : []

// On macOS, the digest is pinned, so a test binary cannot be installed.
it.skipIf(process.platform === 'darwin')('installs the pinned release, which every later call uses', async () => {
  const { releasesUrl } = await startReleaseServer()
  vi.stubEnv('ASC_CLI_PATH', undefined)
  const { callTool, root } = await mountPlugin({
    ascPath: 'asc',
    releasesUrl,
    allowProvision: true,
    requireApproval: false,
  })
  expect((await callTool('asc_setup', { action: 'provision' })).error).toContain('ASC_CONFIRM_REQUIRED')
  const { data, record } = await callTool('asc_setup', { action: 'provision', confirm: true })
  expect([data.path, record.kind]).toEqual([`${root}/home/cache/asc-cli/7.27.1/asc`, 'local-write'])
  expect(await callTool('asc_setup', { action: 'version' })).toMatchObject({ summary: 'asc 7.27.1 (commit: 1)' })
})

it('downloads nothing unless provisioning is allowed', async () => {
  const { releasesUrl, requests } = await startReleaseServer()
  const { callTool } = await mountPlugin({ releasesUrl, requireApproval: false })
  expect((await callTool('asc_setup', { action: 'provision', confirm: true })).error).toContain('allowProvision')
  await callTool('asc_setup', { action: 'diagnose' })
  expect(requests).toEqual([])
})

it.each([
  ['other bytes', 'linux-x64', (response) => response.end('tampered'), /SHA-256/],
  ['a file that matches only the checksum file, on darwin-arm64', 'darwin-arm64', undefined, /not f695942325f4/],
  ['a file that matches only the checksum file, on darwin-x64', 'darwin-x64', undefined, /not cc7f59981304/],
  [
    'a dropped connection',
    'linux-x64',
    (response) => response.writeHead(200, { 'content-length': 99 }).write('#!', () => response.destroy()),
    /could not be installed/,
  ],
  ['a missing asset', 'linux-x64', (response) => response.writeHead(404).end(), /HTTP 404/],
  ['an unlisted asset', 'win32-x64', undefined, /no checksum/],
])('leaves nothing behind after %s', async (_, platform, sendBinary, error) => {
  createTestRoot()
  const config = Config.parse({ releasesUrl: (await startReleaseServer(sendBinary)).releasesUrl })
  await expect(provisionBinary(config, signal, platform)).rejects.toThrow(error)
  expect(listCacheFiles(config)).toEqual([])
})

it.each(['linux-x64', 'linux-arm64', 'win32-arm64'])(
  'installs on %s with the digest from the checksum file',
  async (platform) => {
    createTestRoot()
    const { path } = await provisionBinary(
      Config.parse({ releasesUrl: (await startReleaseServer()).releasesUrl }),
      signal,
      platform,
    )
    expect(readFileSync(path, 'utf8')).toBe(BINARY)
  },
)

it('names the cache when that cannot be written, and still checks for updates', async () => {
  const cacheDir = join(createTestRoot(), 'a-file')
  writeFileSync(cacheDir, '')
  const config = Config.parse({ cacheDir, releasesUrl: (await startReleaseServer()).releasesUrl })
  await expect(provisionBinary(config, signal, 'linux-x64')).rejects.toMatchObject({
    failure: { errorClass: 'disk', hint: expect.stringContaining('`cacheDir`') },
  })
  expect(await getLatestRelease(config)).toBe('7.99.0')
})

it('keeps a download unable to run until it is verified', async () => {
  createTestRoot()
  let finish
  const { releasesUrl } = await startReleaseServer((response) => {
    response.write(BINARY.slice(0, 5))
    finish = () => response.end(BINARY.slice(5))
  })
  const config = Config.parse({ releasesUrl })
  const installing = provisionBinary(config, signal, 'linux-x64')
  await expect.poll(() => listCacheFiles(config), { timeout: 30_000 }).toHaveLength(1)
  expect(statSync(`${dirname(getCachedBinaryPath(config))}/${listCacheFiles(config)[0]}`).mode & 0o111).toBe(0)
  expect(existsSync(getCachedBinaryPath(config))).toBe(false)
  finish()
  expect(readFileSync((await installing).path, 'utf8')).toBe(BINARY)
  expect(listCacheFiles(config)).toEqual(['asc'])
})

it('asks for the newest release once a day, and never installs it', async () => {
  const { releasesUrl, requests } = await startReleaseServer()
  const { callTool } = await mountPlugin({ releasesUrl, checkUpdates: true, allowProvision: true })
  const config = Config.parse({ releasesUrl })
  await callTool('asc', { action: 'apps-list' })
  expect(requests).toEqual([])
  expect(await callTool('asc_setup', { action: 'diagnose' })).toMatchObject({
    ok: true,
    versionNotice: { code: 'upgrade-recommended', latestVersion: '7.99.0' },
  })
  expect(await getLatestRelease(config, Date.now() + DAY_MS - 600_000)).toBe('7.99.0')
  expect(requests).toEqual(['/latest'])
  await getLatestRelease(config, Date.now() + DAY_MS)
  expect([requests, listCacheFiles(config)]).toEqual([['/latest', '/latest'], []])
})

it('accepts only an HTTPS or loopback release server', () => {
  const isAccepted = (releasesUrl) => Config.safeParse({ releasesUrl, profile: null }).success
  const urls = ['https://mirror.example/asc', 'http://mirror.example/asc', 'http://localhost.example/', 'file:///asc']
  expect(urls.map(isAccepted)).toEqual([true, false, false, false])
})
