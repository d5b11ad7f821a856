import { type GatewayRecord, getRootSession } from '../record.ts'
import type { Database } from './database.ts'

const REFRESH_INTERVAL_MS = 60_000

/** Maintains the `sessions` table, writing each session at most once per `REFRESH_INTERVAL_MS`. */
export class SessionIndex {
  readonly #db: Database
  #recentlyWritten = { ids: new Set<string>(), expiresAtMs: 0 }

  constructor(db: Database) {
    this.#db = db
  }

  async upsertSessions(records: readonly GatewayRecord[]): Promise<void> {
    const now = performance.now()
    if (now > this.#recentlyWritten.expiresAtMs)
      this.#recentlyWritten = { ids: new Set(), expiresAtMs: now + REFRESH_INTERVAL_MS }
    const { ids } = this.#recentlyWritten
    const recordsBySession = new Map<string, GatewayRecord>()
    for (const record of records) {
      const id = `${record.tenant} ${record.user} ${getRootSession(record)}`
      if (!ids.has(id)) recordsBySession.set(id, record)
    }
    if (recordsBySession.size === 0) return
    // Every replica locks rows in the same order, so none can deadlock.
    const rows = [...recordsBySession]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .map(([, record]) => ({
        tenant: record.tenant,
        user_name: record.user,
        root: getRootSession(record),
        seen_at: record.time,
      }))
    await this.#db
      .insertInto('sessions')
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .columns(['tenant', 'user_name', 'root'])
          .doUpdateSet((eb) => ({ seen_at: eb.ref('excluded.seen_at') })),
      )
      .execute()
    for (const id of recordsBySession.keys()) ids.add(id)
  }
}
