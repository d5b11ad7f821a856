import { sql, type Kysely } from 'kysely'
import { Migrator, type Migration } from 'kysely/migration'

/** A released migration is never edited: a change to the tables is a new one. */
function defineMigrations(isPostgres: boolean): Record<string, Migration> {
  // Compared byte by byte, as SQLite does. A locale's order would slow every insert.
  const textType = isPostgres ? sql`text collate "C"` : sql`text`
  const defineTable = (db: Kysely<unknown>, name: string, columns: string[], primaryKey: string[]) =>
    columns
      .reduce(
        (builder, columnName) => builder.addColumn(columnName, textType, (column) => column.notNull()),
        db.schema.createTable(name),
      )
      .addPrimaryKeyConstraint(`${name}_key`, primaryKey as never[])

  return {
    '0001-first-tables': {
      async up(db) {
        await defineTable(db, 'keys', ['hash', 'id', 'tenant', 'user_name', 'scopes', 'created_at'], ['hash'])
          .addColumn('email', textType)
          .addColumn('admin', 'integer', (column) => column.notNull())
          .addColumn('revoked_at', textType)
          .execute()
        await defineTable(db, 'logins', ['hash', 'key_hash', 'expires_at'], ['hash']).execute()
        await defineTable(db, 'records', ['id', 'tenant', 'user_name', 'root', 'body'], ['id']).execute()
        await defineTable(
          db,
          'sessions',
          ['tenant', 'user_name', 'root', 'seen_at'],
          ['tenant', 'user_name', 'root'],
        ).execute()
        await defineTable(db, 'windows', ['id', 'slots'], ['id']).execute()
        await db.schema.createIndex('keys_by_id').on('keys').column('id').unique().execute()
        await db.schema.createIndex('records_by_session').on('records').columns(['root', 'id']).execute()
        await db.schema.createIndex('sessions_by_time').on('sessions').columns(['tenant', 'seen_at']).execute()
      },
    },
  }
}

/** Brings the tables up to date. Safe when several processes start at once. */
export async function migrateDatabase<Tables>(db: Kysely<Tables>, isPostgres: boolean): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => defineMigrations(isPostgres) } })
  // The migrator takes a lock and a transaction on PostgreSQL only. SQLite's lock would also hold up a running gateway.
  const needsLock = !isPostgres && (await migrator.getMigrations()).some(({ executedAt }) => !executedAt)
  if (needsLock) await sql`begin immediate`.execute(db)
  const { error } = await migrator.migrateToLatest()
  if (error) throw error
  if (needsLock) await sql`commit`.execute(db)
}
