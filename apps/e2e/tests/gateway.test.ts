import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { pathToFileURL } from 'node:url'
import { bash, call, createHome, lacks } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { launchChromium, newPage } from '../../../packages/testkit/src/host/browser.ts'
import { createTeam } from '../../gateway/tests/support/gateway.ts'
import { ACP, existsInWorkspace, SECRET } from './support/home.ts'
import { BINS } from './support/example-shell.ts'

const MARKUP = `</code></details><img src=x onerror=window.hacked=1><script>window.hacked=1</script>"'&amp;`
const POLICY = `
rules:
  - { id: no-launch, effect: deny, match: { text: launch.txt }, reason: 'Launches go through <b>CI</b>' }
  - { id: sign-off, effect: ask, match: { text: signed } }
requires: [{ id: notes, match: { text: notes.txt }, scopes: write }]
subagents: [{ id: scouts, name: 'scout*', scopes: [] }]
`

let team, gateway, key, proxy, home, web, session, turn, grandchild
let isProxyDown = false
const createRows = (config) => ({
  'acp-govern': { config: { governBase: `http://127.0.0.1:${proxy.address().port}`, token: key, ...config } },
})
const callSubagent = (description, script) =>
  call('subagent', { description, prompt: script.prompt, run_in_background: false })
// From dsh 0.2 on, the scripted model adds a `wait_agent` call for each subagent.
const readResults = async (id) =>
  (await gateway.readRecords(key, id)).filter(({ stage, tool }) => stage === 'result' && tool !== 'wait_agent')
const sockets = new Set()
function setProxyDown(isDown) {
  isProxyDown = isDown
  for (const socket of sockets) socket.destroy()
}

beforeAll(async () => {
  team = createTeam({ policy: POLICY })
  gateway = await team.startReplica()
  key = await team.createKey('ada', '--scope', 'write')
  proxy = createServer((socket) => {
    sockets.add(socket)
    if (isProxyDown) socket.destroy()
    else pipeline(socket, connect(new URL(gateway.url).port, '127.0.0.1'), socket, () => {})
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  home = await createHome({
    plugins: [ACP],
    rows: createRows(),
    codeMode: false,
    files: { 'workspace/log.txt': SECRET },
  })
  web = await home.web()
  session = await web.session()
  grandchild = home.model.script([bash('touch notes.txt')])
  const child = home.model.script([bash('pwd'), callSubagent('Write it down', grandchild)])
  turn = await session.run(
    [
      bash(`cat log.txt # ${MARKUP}`),
      bash('touch launch.txt'),
      bash('touch signed-yes'),
      bash('touch signed-no'),
      callSubagent(`Scout ${MARKUP}`, child),
      bash('touch notes.txt'),
    ],
    { approve: ({ reason }) => reason.includes('signed-yes') },
  )
  const listOutcomes = async () => (await readResults(session.id)).map(({ tool, outcome }) => `${tool} ${outcome}`)
  await vi.waitFor(async () => {
    const outcomes = await listOutcomes()
    if (outcomes.length !== 9) throw new Error(`Expected 9 results, but the gateway has: ${outcomes.join()}`)
  }, 60_000)
})

afterAll(async () => {
  await home?.dispose()
  setProxyDown(true)
  proxy?.close()
  await team?.[Symbol.asyncDispose]()
})

it('enforces team policy on the real host', () => {
  expect(turn.results.map(({ isError }) => isError)).toEqual([false, true, false, true, false, false])
  expect(turn.results[1].text).toContain('Denied by rule no-launch in team policy')
  expect(['launch.txt', 'signed-yes', 'signed-no'].map((name) => existsInWorkspace(home, name))).toEqual([
    false,
    true,
    false,
  ])
  expect(grandchild.results[0].text).toContain('which scouts keeps from this subagent')
})

describe.skipIf(lacks('chromium'))('the timeline', () => {
  let browser
  beforeAll(async () => (browser = await launchChromium()) && undefined)
  afterAll(() => browser?.close())

  async function expectTimeline({ page, errors }, approver) {
    const getBadges = () =>
      page.locator('.row:visible', { hasNotText: 'wait_agent' }).locator('.badge').allTextContents()
    expect(await getBadges()).toEqual(['Ran', 'Denied', 'Ran', 'Rejected', 'Ran', 'Ran', 'Ran', 'Denied', 'Ran'])
    const rows = await page.locator('.row summary').allTextContents()
    expect(rows[0]).toContain(`${MARKUP}Secrets were removed`)
    expect(rows[1]).toContain('Launches go through <b>CI</b>')
    expect(rows[2]).toContain(`Approved by ${approver}.`)
    expect(await page.locator('.session .session .session .row code').allTextContents()).toEqual(['touch notes.txt'])
    expect(await page.content()).not.toContain(SECRET)

    await page.getByLabel('All calls').selectOption('stopped')
    expect(await getBadges()).toEqual(['Denied', 'Rejected', 'Denied'])
    await page.getByLabel('Search').fill('LAUNCH')
    expect([await getBadges(), await page.locator('.session:visible').count()]).toEqual([['Denied'], 1])
    expect([await page.evaluate('window.hacked'), await page.locator('img').count()]).toEqual([undefined, 0])
    // Chromium reports the 401 of the sign-in page as an error.
    expect(errors.filter((error) => !error.includes('401'))).toEqual([])
  }

  it("opens from the session's receipt, after signing in", async () => {
    const [timelineUrl] = /http\S+\/sessions\/\S+/.exec((await session.command('/acp')).text)
    const browserPage = await newPage(browser)
    const { page } = browserPage
    const signIn = async (secret) => {
      await page.getByLabel('Key').fill(secret)
      await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Sign in' }).click()])
    }
    await page.goto(timelineUrl)
    await signIn('rns_wrong')
    expect(await page.getByRole('alert').textContent()).toContain('unknown or revoked')
    await signIn(key)
    expect(page.url()).toBe(timelineUrl)
    expect(await page.locator('.session .session > summary b').allTextContents()).toEqual([
      `Subagent: Scout ${MARKUP}`,
      'Subagent: Write it down',
    ])
    await expectTimeline(browserPage, 'ada')

    const [{ name, value, httpOnly }] = await page.context().cookies()
    const replayCookie = async () => (await fetch(timelineUrl, { headers: { cookie: `${name}=${value}` } })).status
    expect([httpOnly, await replayCookie(), (await gateway.post('/govern/tool-use', value, {})).status]).toEqual([
      true,
      200,
      401,
    ])
    await Promise.all([page.waitForURL('**/login'), page.getByRole('button', { name: 'Sign out' }).click()])
    expect(await replayCookie()).toBe(401)
  })

  it('is the same in the file that reins writes from the local log', async () => {
    const outputPath = join(home.root, 'timeline.html')
    spawnSync(process.execPath, [BINS.reins, 'audit', 'html', '--session', session.id, '--out', outputPath], {
      env: { DSH_HOME: home.dshHome },
    })
    const browserPage = await newPage(browser, { offline: true })
    await browserPage.page.goto(pathToFileURL(outputPath).href)
    expect(await browserPage.page.locator('.alert').count()).toBe(0)
    await expectTimeline(browserPage, 'a person')
  })
})

it('shows a call that ran during an outage once the gateway is back', async () => {
  const outageSession = await web.session()
  setProxyDown(true)
  expect((await outageSession.run([bash('touch meanwhile')])).results[0].isError).toBe(false)
  setProxyDown(false)
  await vi.waitFor(async () => expect(await readResults(outageSession.id)).toHaveLength(1), 60_000)
  expect(await (await gateway.get(`/sessions/${outageSession.id}`, key)).text()).toMatch(
    /touch meanwhile.*Not checked by the gateway/,
  )
})

it('reports a headless run before it exits, under the address that its receipt gives', async () => {
  const { stderr } = await home.headless([bash('touch launch.txt'), bash('ls'), 'Done'])
  const [, id] = /1 denied.*\/sessions\/(\S+)/.exec(stderr)
  expect((await readResults(id)).map(({ outcome }) => outcome)).toEqual(['denied', 'succeeded'])
})

it('runs nothing without the gateway under requireGateway, even with a person present', async () => {
  await web.stop()
  setProxyDown(true)
  for (const [config, cause] of [
    [{}, 'Gateway unreachable'],
    [{ token: '' }, 'There is no gateway key'],
  ]) {
    await home.setRows(createRows({ requireGateway: true, agentTier: 'interactive', ...config }))
    const {
      results: [{ text }],
    } = await home.headless([bash('touch unseen'), 'Done'])
    expect([text, existsInWorkspace(home, 'unseen')]).toEqual([expect.stringContaining(cause), false])
  }
})
