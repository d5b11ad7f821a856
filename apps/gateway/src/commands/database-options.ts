import { join, resolve } from 'node:path'
import { getReinsHome } from '@dsh-reins/core/base'
import { type Command, UsageError } from '@dsh-reins/core/command-line'
import { type Database, type DatabaseLocation, openDatabase } from '../store/database.ts'

interface DatabaseOptions {
  data?: string
  databaseUrl?: string
}

export function addDatabaseOptions(command: Command) {
  return command
    .option('--data <dir>', 'The directory of the SQLite database (default: $DSH_HOME/reins/gateway)')
    .option('--database-url <url>', 'Use PostgreSQL instead. $REINS_DATABASE_URL keeps a password out of ps')
}

/** The order of precedence is `--database-url`, `--data`, `$REINS_DATABASE_URL`, then the default directory. */
export function resolveDatabaseLocation({ data, databaseUrl }: DatabaseOptions): DatabaseLocation {
  const url = databaseUrl ?? (data === undefined ? process.env.REINS_DATABASE_URL : undefined)
  if (!url) return { directory: resolve(data ?? join(getReinsHome(), 'gateway')) }
  if (/^postgres(?:ql)?:\/\//i.test(url)) return { url }
  throw new UsageError('The database URL must start with postgres://. For SQLite, pass --data DIR instead.')
}

/** Opens the database that `options` name, and closes it when `callback` settles. */
export async function withDatabase<Result>(
  options: DatabaseOptions,
  callback: (db: Database) => Promise<Result>,
): Promise<Result> {
  await using db = await openDatabase(resolveDatabaseLocation(options))
  return await callback(db)
}
