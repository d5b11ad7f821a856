import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync, type SQLInputValue } from 'node:sqlite'
import { SqliteDialect, type Dialect } from 'kysely'

const BUSY_TIMEOUT_MS = 2000

/** Adapts `node:sqlite` to the database interface of Kysely's SQLite dialect. */
export function createSqliteDialect(directory: string): Dialect {
  const path = join(directory, 'gateway.sqlite')
  mkdirSync(directory, { recursive: true, mode: 0o700 })
  // SQLite would create the file world-readable. Its journal files inherit this mode.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600))
  const database = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS })
  database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on')
  return new SqliteDialect({
    database: {
      close: () => database.close(),
      get inTransaction() {
        return database.isTransaction
      },
      prepare(sql) {
        const statement = database.prepare(sql)
        return {
          reader: statement.columns().length > 0,
          all: (values) => statement.all(...(values as SQLInputValue[])),
          run: (values) => statement.run(...(values as SQLInputValue[])),
          iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
        }
      },
    },
  })
}
