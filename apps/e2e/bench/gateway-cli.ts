// Each command of reins-gateway from start to exit, beside `node -e 0`, for a small team and a large one.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { lacks } from '@dsh-reins/testkit'
import { type DatabaseLocation, openDatabase } from '../../gateway/src/store/database.ts'
import { createKey } from '../../gateway/src/store/keys.ts'
import { createTeam } from '../../gateway/tests/support/gateway.ts'
import { startPostgres } from '../../gateway/tests/support/postgres.ts'
import { printColumns, roundFigure, measureInterleaved } from './support/measure.ts'

const ROUNDS = 10

function createPolicy(users: number): string {
  const layers = Array.from({ length: users }, (_, n) => {
    return `  user${n}: { rules: [{ id: own, effect: ask, match: { command: deploy-${n} } }] }`
  })
  return ['rules: [{ id: no-publish, effect: deny, match: { command: npm publish } }]', 'users:', ...layers].join('\n')
}

async function addKeys(location: DatabaseLocation, users: number): Promise<string[]> {
  await using db = await openDatabase(location)
  const holder = { tenant: 'default', email: undefined, scopes: [], admin: false }
  const createdKeys = Array.from({ length: users }, (_, n) => createKey(db, { ...holder, user: `user${n}` }))
  return (await Promise.all(createdKeys)).map(({ key }) => key)
}

async function measure(users: number, databaseUrl?: string): Promise<Record<string, string>> {
  await using team = createTeam({ policy: createPolicy(users), databaseUrl })
  const keys = await addKeys(
    databaseUrl ? { url: databaseUrl } : { directory: join(team.directory, 'reins/gateway') },
    users,
  )
  const run = async (...args: string[]) => {
    const { status, stderr } = await team.runCommand(...args)
    if (status !== 0) throw new Error(stderr)
  }
  const ms = await measureInterleaved(ROUNDS, {
    'floor: node -e 0': () => execFileSync(process.execPath, ['-e', '0'], { env: {} }),
    '--help': () => run('--help'),
    'keys create': () => team.createKey('ada'),
    'keys list': () => run('keys', 'list'),
    'keys revoke': (turn) => run('keys', 'revoke', keys[turn] ?? ''),
    'policy check': () => run('policy', 'check', team.policyFile),
    'serve, until it listens, and stop': async () => (await team.startReplica()).stop(),
  })
  const formatTiming = (durationMs: number) =>
    `${roundFigure(durationMs)} ms, ${roundFigure(durationMs / ms['floor: node -e 0'])}×`
  return Object.fromEntries(Object.entries(ms).map(([name, durationMs]) => [name, formatTiming(durationMs)]))
}

const columns: Record<string, Record<string, string>> = {
  'SQLite, 10 users': await measure(10),
  'SQLite, 1,000 users': await measure(1000),
}
if (!lacks('postgres')) {
  await using postgres = await startPostgres()
  columns['PostgreSQL, 1,000 users'] = await measure(1000, postgres.url)
}
printColumns(columns)
