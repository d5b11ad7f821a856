// Decisions per second and p99 at 64 connections, beside a bare handler, then memory over many records.
// Arguments: seconds a round (3), and records for the memory run (1000000; 0 skips it).
import { execFileSync, fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { lacks } from '@dsh-reins/testkit'
import autocannon from 'autocannon'
import { createTeam } from '../../gateway/tests/support/gateway.ts'
import { startPostgres } from '../../gateway/tests/support/postgres.ts'
import { getMedian, roundFigure } from './support/measure.ts'

const [seconds = 3, records = 1_000_000] = process.argv.slice(2).map(Number)
const CONNECTIONS = 64
const ROUNDS = 3
const USERS = 8

const POLICY = `
rules:
  - { id: no-publish, effect: deny, match: { command: [npm publish, pnpm publish] } }
  - { id: migrations, effect: ask, match: { path: db/migrations/, access: write } }
requires: [{ id: deploy, match: { command: kubectl apply }, scopes: deploy }]
tenants:
  metered: { limits: [{ id: calls, calls: 100000000, per: minute }] }
`
const CALLS: [tool: string, input: object][] = [
  ['bash', { command: 'git status --short', description: 'Show what changed' }],
  ['read', { file_path: 'src/server/routes.ts' }],
  ['bash', { command: 'rg -n "TODO|FIXME" src | head -50', description: 'Find notes' }],
  ['edit', { file_path: 'src/app.ts', old_string: 'const port = 3000', new_string: 'const port = config.port' }],
  ['bash', { command: 'pnpm test --run 2>&1 | tail -40', description: 'Run the tests' }],
  ['grep', { pattern: 'createServer', path: 'src' }],
  ['read', { file_path: 'package.json' }],
  ['bash', { command: 'npm publish', description: 'Release' }],
]

/** Each connection is one session of one user, making the calls above in turn. */
async function load(url: string, keys: string[], until: { duration: number } | { amount: number }, recorded = true) {
  let sessions = 0
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    ...until,
    setupClient(client) {
      const session = sessions++
      const headers = { authorization: `Bearer ${keys[session % keys.length]}`, 'content-type': 'application/json' }
      const common = { session_id: `session-${session}`, cwd: '/home/ada/app', agent_tier: 'interactive' }
      client.setRequests(
        CALLS.map(([tool_name, tool_input], index) => {
          const body = JSON.stringify({
            tool_name,
            tool_input,
            call_id: `call_${index}`,
            hook_event_name: 'PreToolUse',
            ...common,
          })
          return { method: 'POST', path: '/govern/tool-use', headers, body }
        }),
      )
    },
    // Only a decision that was recorded has an id.
    verifyBody: (body) => String(body).includes(recorded ? '"id":' : '"decision":'),
  })
  const failed = result.errors + result.non2xx + result.mismatches
  if (failed > 0) throw new Error(`${failed} requests to ${url} got no recorded decision.`)
  return { perSecond: result.requests.total / result.duration, p99: result.latency.p99 }
}

await using cleanup = new AsyncDisposableStack()
const bare = fork(join(import.meta.dirname, 'support/bare-handler.ts'))
cleanup.defer(() => bare.disconnect())
const [bareUrl] = (await once(bare, 'message')) as [string]
const targets = [{ name: 'bare handler', url: bareUrl, keys: ['rns_'.padEnd(68, '0')], pid: bare.pid }]

const databases = {
  SQLite: undefined,
  ...(!lacks('postgres') && { PostgreSQL: cleanup.use(await startPostgres()).url }),
}
for (const [database, databaseUrl] of Object.entries(databases)) {
  const team = cleanup.use(createTeam({ policy: POLICY, databaseUrl }))
  const { url, child } = await team.startReplica()
  for (const tenant of ['default', 'metered']) {
    const keys = await Promise.all(
      Array.from({ length: USERS }, (_, user) => team.createKey(`user${user}`, '--tenant', tenant)),
    )
    targets.push({ name: tenant === 'metered' ? `${database}, rate-limited` : database, url, keys, pid: child.pid })
  }
}

// The targets take turns, so that all meet the same machine. The first round warms up.
const runs = targets.map(() => [] as Awaited<ReturnType<typeof load>>[])
for (let turn = 0; turn <= ROUNDS; turn++) {
  for (const [index, { url, keys }] of targets.entries()) {
    const run = await load(url, keys, { duration: seconds }, index > 0)
    if (turn > 0) runs[index]?.push(run)
  }
}
const rates = runs.map((rounds) => getMedian(rounds.map(({ perSecond }) => perSecond)))
console.table(
  targets.map(({ name }, index) => ({
    target: name,
    'decisions/s': roundFigure(rates[index] ?? 0),
    '% of bare': roundFigure((100 * (rates[index] ?? 0)) / (rates[0] ?? 0)),
    'p99 ms': getMedian(runs[index]?.map(({ p99 }) => p99) ?? []),
  })),
)

const measured = targets.at(-2)
if (measured && records > 0) {
  const steps = []
  for (let step = 1; step <= 5; step++) {
    const { perSecond } = await load(measured.url, measured.keys, { amount: Math.ceil(records / 5) })
    const kibibytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(measured.pid)], { encoding: 'utf8' }))
    steps.push({
      [`more records on ${measured.name}`]: (step * records) / 5,
      'decisions/s': roundFigure(perSecond),
      'RSS MiB': roundFigure(kibibytes / 1024),
    })
  }
  console.table(steps)
}
