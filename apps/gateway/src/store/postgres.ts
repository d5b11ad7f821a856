import { CompiledQuery, PostgresDialect, type Dialect } from 'kysely'
import { Pool, type PoolClient } from 'pg'
import { logMessage } from '../log.ts'

const CONNECT_TIMEOUT_MS = 5000
/** A connection that is checked out for longer than this is assumed to be dead, and is closed. */
const LEASE_TIMEOUT_MS = 20_000

const SESSION_SETTINGS = [
  `select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`,
  // Rate limits lock a row and then read it, which could fail with a serialization error at a stricter level.
  `set default_transaction_isolation = 'read committed'`,
  // A replica that freezes must not keep its locks.
  `set idle_in_transaction_session_timeout = '5s'`,
]

export function createPostgresDialect(url: string): Dialect {
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    application_name: 'reins-gateway',
  })
  const leaseTimers = new WeakMap<PoolClient, NodeJS.Timeout>()
  pool.on('acquire', (client) => leaseTimers.set(client, setTimeout(() => void client.end(), LEASE_TIMEOUT_MS).unref()))
  pool.on('release', (_error, client) => clearTimeout(leaseTimers.get(client)))
  pool.on('error', (error) => logMessage(`Lost a database connection: ${error.message}`))
  // The running query rejects with the same error. Without a listener, the event would also crash the process.
  pool.on('connect', (client) => client.on('error', () => {}))
  return new PostgresDialect({
    pool,
    async onCreateConnection(connection) {
      for (const setting of SESSION_SETTINGS) await connection.executeQuery(CompiledQuery.raw(setting))
    },
  })
}
