import { sql } from 'kysely'
import { type GatewayRecord, getRootSession } from '../record.ts'
import { Batcher } from './batcher.ts'
import type { Database } from './database.ts'
import { type RateLimit, applyRateLimits, type RateLimitedCall } from './rate-limits.ts'
import { SessionIndex } from './session-index.ts'

const COMMIT_TIMEOUT_MS = 2000

/** `onLimitExceeded` is called before the record is written, and may modify it. */
export interface PendingRecord<Limit extends RateLimit = RateLimit> extends RateLimitedCall<Limit> {
  record: GatewayRecord
}

/** The record was not written, because its key has been revoked. */
export class KeyRevokedError extends Error {}

const listKeyIds = (batch: PendingRecord[]) => [...new Set(batch.map(({ record }) => record.key))]
const selectActiveKeys = (db: Database, ids: string[]) =>
  db.selectFrom('keys').where('id', 'in', ids).where('revoked_at', 'is', null)

/** Writes records durably with group commit, and applies rate limits in the same transaction. */
export class RecordWriter {
  readonly #db: Database
  readonly #batcher = new Batcher<PendingRecord, PendingRecord[]>(
    (batch) => this.#commitBatch(batch),
    COMMIT_TIMEOUT_MS,
  )
  readonly #sessionIndex: SessionIndex

  constructor(db: Database) {
    this.#db = db
    this.#sessionIndex = new SessionIndex(db)
  }

  /** Resolves once the record is on disk. */
  async writeRecord<Limit extends RateLimit>(pendingRecord: PendingRecord<Limit>): Promise<void> {
    const written = await this.#batcher.enqueue(pendingRecord)
    if (!written.includes(pendingRecord)) throw new KeyRevokedError()
  }

  waitUntilIdle(): Promise<void> {
    return this.#batcher.waitUntilIdle()
  }

  /** Returns the records that were written. Those of revoked keys are left out. */
  async #commitBatch(batch: PendingRecord[]): Promise<PendingRecord[]> {
    try {
      await this.#writeBatch(batch)
      return batch
    } catch (error) {
      if (!(error instanceof KeyRevokedError)) throw error
      const activeKeys = await selectActiveKeys(this.#db, listKeyIds(batch)).select('id').execute()
      const remaining = batch.filter(({ record }) => activeKeys.some(({ id }) => id === record.key))
      return remaining.length > 0 ? this.#commitBatch(remaining) : []
    }
  }

  async #writeBatch(batch: PendingRecord[]): Promise<void> {
    await this.#sessionIndex.upsertSessions(batch.map(({ record }) => record))
    if (!batch.some(({ rateLimits: meters }) => meters?.length)) return insertRecords(this.#db, batch)
    await this.#db.transaction().execute(async (transaction) => {
      await applyRateLimits(transaction, batch)
      await insertRecords(transaction, batch)
    })
  }
}

/** Inserts all records, or none if any key is revoked. It is one statement, so a decision costs one round trip. */
async function insertRecords(db: Database, batch: PendingRecord[]): Promise<void> {
  const rows = batch.map(
    ({ record }) =>
      sql`(${record.id}, ${record.tenant}, ${record.user}, ${getRootSession(record)}, ${JSON.stringify(record)})`,
  )
  const keyIds = listKeyIds(batch)
  const activeKeyCount = selectActiveKeys(db, keyIds).select((eb) => eb.fn.countAll().as('count'))
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('records')
    .columns(['id', 'tenant', 'user_name', 'root', 'body'])
    .expression(sql`select * from (values ${sql.join(rows)}) as batch where ${activeKeyCount} = ${keyIds.length}`)
    .executeTakeFirstOrThrow()
  if (!numInsertedOrUpdatedRows) throw new KeyRevokedError()
}
