import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { appendFileSync, existsSync, globSync, readdirSync, readFileSync, truncateSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { call, createHome } from '@dsh-reins/testkit'
import { expect, it, onTestFinished, vi } from 'vitest'
import { APP_ID, installFakeAsc, createIpa } from '../../../packages/asc-tools/tests/fake/install.ts'
import { ROOT } from './support/home.ts'

const POLL_OPTIONS = { timeout: 60_000, interval: 50 }
const BINARY = '#!/bin/sh\necho 7.27.1\n'
const PID_PLUGIN = `import { writeFileSync } from 'node:fs'
export function apply() { writeFileSync('pid', String(process.pid)) }`

const ship = call('asc_job', { action: 'ship-testflight', file: 'App.ipa', group: 'Internal Testers', confirm: true })
const provision = call('asc_setup', { action: 'provision', confirm: true })
const diagnose = call('asc_setup', { action: 'diagnose' })
const reviews = call('asc', { action: 'reviews-list', limit: 200 })

/** A release server whose first download stops half-way. */
async function startStallingReleaseServer() {
  const digest = createHash('sha256').update(BINARY).digest('hex')
  const checksums = ['amd64', 'arm64'].map((arch) => `${digest}  asc_7.27.1_linux_${arch}\n`).join('')
  let downloadCount = 0
  const server = createServer(({ url }, response) => {
    if (url === '/latest') response.writeHead(302, { location: '/tag/7.99.0' }).end()
    else if (url.endsWith('.txt')) response.end(checksums)
    else if (downloadCount++ === 0) response.write(BINARY.slice(0, 5))
    else response.end(BINARY)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

it.runIf(process.platform === 'linux')(
  'a host killed in an upload and a download leaves no asc running, and the next one finishes both',
  async () => {
    await using home = await createHome({
      plugins: [new URL('packages/asc-tools', ROOT)],
      inline: { pid: PID_PLUGIN },
      files: { 'workspace/App.ipa': createIpa('42'), 'spills/.keep': '' },
    })
    const asc = installFakeAsc(join(home.root, 'asc'), {
      commandFaults: [{ at: 'builds upload: sent', once: true, hang: true }],
      customerReviews: Array.from({ length: 200 }, (_, id) => ({ id: `r${id}`, body: 'word '.repeat(50) })),
    })
    const [cacheDir, auditLog, spills] = ['cache', 'asc.jsonl', 'spills'].map((name) => join(home.root, name))
    const releasesUrl = await startStallingReleaseServer()
    const config = { mode: 'write', requireApproval: false, allowProvision: true, defaultAppId: APP_ID }
    await home.setRows({ 'asc-tools': { config: { ...config, ascPath: asc.path, cacheDir, auditLog, releasesUrl } } })
    const env = { TMPDIR: spills }
    const listDownloads = () => globSync('7.27.1/*', { cwd: cacheDir })
    const listSpillDirectories = () => readdirSync(spills).filter((name) => name.startsWith('dsh-asc'))

    const web = await home.web({ env })
    const [shipSession, installSession] = [await web.session(), await web.session()]
    await shipSession.run([diagnose, reviews])
    const turns = Promise.allSettled([shipSession.run([ship]), installSession.run([provision])])
    await vi.waitUntil(() => asc.readAccount().commandFaults.length === 0 && listDownloads().length === 1, POLL_OPTIONS)
    const upload = asc.getInvocations().find(({ argv }) => argv.includes('upload'))
    process.kill(Number(readFileSync(join(home.workspace, 'pid'), 'utf8')), 'SIGKILL')
    await turns
    await vi.waitUntil(() => !existsSync(`/proc/${upload.pid}`), POLL_OPTIONS)
    expect([asc.getInterruptedInvocations(), listSpillDirectories().length]).toEqual([[upload.argv], 1])

    // These two writes are too short to interrupt, so the test truncates them.
    const earlierLog = readFileSync(auditLog, 'utf8')
    appendFileSync(auditLog, '{"v":1,"to')
    truncateSync(join(cacheDir, 'update-check.json'), 9)

    const { results } = await home.headless([ship, provision, diagnose, reviews], { env })
    expect(results.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^.*so nothing was uploaded\. Given to "Internal Testers"/),
      expect.stringMatching(/^Installed asc 7\.27\.1/),
      expect.stringMatching(/^Ready.*"latestVersion":"7\.99\.0"/s),
      expect.stringContaining('spillPath'),
    ])
    expect(asc.getWrites().filter((request) => request.endsWith('buildUploads'))).toHaveLength(1)
    expect([listDownloads(), listSpillDirectories()]).toEqual([['7.27.1/asc'], []])
    const [partialLine, nextLine] = readFileSync(auditLog, 'utf8').replace(earlierLog, '').split('\n')
    expect([partialLine, JSON.parse(nextLine).action]).toEqual(['{"v":1,"to', 'ship-testflight'])
  },
)
