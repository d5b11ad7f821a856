import { getErrorMessage } from '@dsh-reins/core/base'
import { Kysely } from 'kysely'
import { migrateDatabase } from './migrations.ts'
import type { Tables } from './tables.ts'

export type Database = Kysely<Tables>
export type DatabaseLocation = { url: string } | { directory: string }

/** Describes a database for messages, without its credentials. */
export function describeLocation(location: DatabaseLocation): string {
  if ('directory' in location) return `SQLite in ${location.directory}`
  const url = URL.parse(location.url)
  return url?.host ? `PostgreSQL at ${url.host}${url.pathname}` : 'PostgreSQL'
}

/** Connects and migrates. On both databases a commit is on disk before it returns. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  let db: Database | undefined
  try {
    const dialect =
      'url' in location
        ? (await import('./postgres.ts')).createPostgresDialect(location.url)
        : (await import('./sqlite.ts')).createSqliteDialect(location.directory)
    db = new Kysely<Tables>({ dialect })
    await migrateDatabase(db, 'url' in location)
    return db
  } catch (cause) {
    await db?.destroy()
    const message = getErrorMessage(cause instanceof AggregateError ? cause.errors[0] : cause)
    const advice = message.startsWith('corrupted migrations')
      ? 'A newer gateway has used it: upgrade this one.'
      : `Check ${'url' in location ? 'the URL, and that the server is running' : 'the directory, or choose another with --data'}.`
    throw new Error(`Cannot open ${describeLocation(location)}: ${message}. ${advice}`, { cause })
  }
}
