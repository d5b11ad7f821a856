import { setTimeout } from 'node:timers/promises'
import { DAY_MS } from '@dsh-reins/core/audit'
import { getErrorMessage } from '@dsh-reins/core/base'
import { logMessage } from '../log.ts'
import { getMinRecordId } from '../record.ts'
import type { Database } from './database.ts'

const INTERVAL_MS = 3_600_000
const DELETE_BATCH_SIZE = 2000

/** Deletes in small batches, so that it never blocks decisions for long. */
async function deleteExpiredRows(db: Database, cutoffMs: number, signal: AbortSignal): Promise<void> {
  const expiredIds = db.selectFrom('records').select('id').where('id', '<', getMinRecordId(cutoffMs)).orderBy('id')
  const deleteBatch = db.deleteFrom('records').where('id', 'in', expiredIds.limit(DELETE_BATCH_SIZE))
  while ((await deleteBatch.executeTakeFirstOrThrow()).numDeletedRows > 0) await setTimeout(20, undefined, { signal })
  await db.deleteFrom('sessions').where('seen_at', '<', new Date(cutoffMs).toISOString()).execute()
}

/** Deletes old records now and every hour. Returns a function that stops it. */
export function startRetention(db: Database, retentionDays: number): () => Promise<void> {
  const controller = new AbortController()
  const { signal } = controller
  const runLoop = async () => {
    while (!signal.aborted) {
      await deleteExpiredRows(db, Date.now() - retentionDays * DAY_MS, signal).catch((error: unknown) => {
        if (!signal.aborted)
          logMessage(`Failed to delete expired records; retrying in an hour: ${getErrorMessage(error)}`)
      })
      // The timer rejects only when `signal` aborts, which also ends the loop.
      await setTimeout(INTERVAL_MS, undefined, { signal }).catch(() => {})
    }
  }
  const loop = runLoop()
  return () => {
    controller.abort()
    return loop
  }
}
