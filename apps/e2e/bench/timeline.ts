// The gateway's pages for a short session and for the longest that one page holds: served, and then drawn and filtered in Chromium.
import { lacks } from '@dsh-reins/testkit'
import { launchChromium, newPage } from '../../../packages/testkit/src/host/browser.ts'
import { createTeam } from '../../gateway/tests/support/gateway.ts'
import { collectInterleaved, printColumns, measureInterleaved } from './support/measure.ts'
import { waitForPaint, measurePaintTime } from './support/paint.ts'

const ROUNDS = 5
const AT_ONCE = 50
const COMMANDS = ['git status --short', 'rg -n "TODO|FIXME" src | head -50', 'pnpm test --run', 'npm publish']

await using cleanup = new AsyncDisposableStack()
const team = cleanup.use(createTeam({ policy: 'rules: [{ id: ci, effect: deny, match: { command: npm publish } }]' }))
const gateway = await team.startReplica()
const browser = lacks('chromium') ? undefined : cleanup.use(await launchChromium())

/** Makes a user who has a session of this many calls, and a hundredth as many other sessions. */
async function userWith(calls: number): Promise<string> {
  const key = await team.createKey(`user${calls}`)
  const ask = (n: number, session_id: string) =>
    gateway.requestDecision(key, `${COMMANDS[n % COMMANDS.length]} # ${n}`, { session_id, call_id: `call_${n}` })
  for (let from = 0; from < calls; from += AT_ONCE) {
    await Promise.all(Array.from({ length: AT_ONCE }, (_, n) => ask(from + n, 'timed')))
  }
  for (let n = 0; n < calls / 100; n++) await ask(n, `other-${n}`)
  return key
}

function served(key: string) {
  const get = (path: string) => async () => {
    const response = await gateway.get(path, key)
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`)
    await response.arrayBuffer()
  }
  return measureInterleaved(4 * ROUNDS, {
    'floor: serving the sign-in page': get('/login'),
    'Serving the list of sessions': get('/sessions'),
    'Serving a timeline': get('/sessions/timed'),
    'Serving its records as JSON': get('/records?session=timed&limit=10000'),
  })
}

async function drawn(key: string) {
  if (!browser) return {}
  const { page } = await newPage(browser, { extraHTTPHeaders: { authorization: `Bearer ${key}` } })
  const open = async (path: string) => {
    // Leaving a large page takes time of its own.
    await page.goto('about:blank')
    const start = performance.now()
    await page.goto(gateway.url + path)
    await waitForPaint(page)
    return performance.now() - start
  }
  return collectInterleaved(ROUNDS, {
    'floor: opening the sign-in page': () => open('/login'),
    'Opening a timeline': () => open('/sessions/timed'),
    'A search in it': () => measurePaintTime(page, `type(find('[type=search]'), 'publish')`, `find('output').value`),
    'Clearing the search': () => measurePaintTime(page, `type(find('[type=search]'), '')`, `!find('output').value`),
  })
}

const columns: Record<string, Record<string, number>> = {}
for (const calls of [100, 3000, 10_000]) {
  const key = await userWith(calls)
  columns[`ms, ${calls} calls`] = { ...(await served(key)), ...(await drawn(key)) }
}
printColumns(columns)
