import type { Database } from './database.ts'
import { recordHit, type Slots, removeExpiredSlots, getRetryDelayMs } from './sliding-window.ts'

/** A rate limit that a call counts against. */
export interface RateLimit {
  /** The same for all of one user's calls, whatever the key, session or replica. */
  windowId: string
  calls: number
  windowMs: number
}

export interface RateLimitedCall<Limit extends RateLimit = RateLimit> {
  rateLimits?: readonly Limit[]
  /** Called with the first limit that the call would exceed. The call then counts against no limit. */
  onLimitExceeded?(limit: Limit, retryDelayMs: number): void
}

/** Counts calls against their limits. The rows stay locked until the transaction ends. */
export async function applyRateLimits(transaction: Database, calls: readonly RateLimitedCall[]): Promise<void> {
  const upsertWindows = (rows: { id: string; slots: string }[], slotsColumn: 'windows.slots' | 'excluded.slots') =>
    transaction
      .insertInto('windows')
      .values(rows)
      .onConflict((conflict) => conflict.column('id').doUpdateSet((eb) => ({ slots: eb.ref(slotsColumn) })))

  // Every replica locks rows in the same order, so none can deadlock.
  const ids = [
    ...new Set(calls.flatMap(({ rateLimits = [] }) => rateLimits.map(({ windowId }) => windowId))),
  ].toSorted()
  // An update that changes nothing creates, locks and reads each row in one statement, on both databases.
  const emptyRows = ids.map((id) => ({ id, slots: '[]' }))
  const lockedRows = await upsertWindows(emptyRows, 'windows.slots').returningAll().execute()
  const now = Date.now()
  const windows = new Map(lockedRows.map(({ id, slots }) => [id, removeExpiredSlots(JSON.parse(slots) as Slots, now)]))
  const getSlots = ({ windowId }: RateLimit) => windows.get(windowId) ?? []

  for (const call of calls) {
    const { rateLimits = [] } = call
    const exceededLimit = rateLimits.find((limit) => getRetryDelayMs(getSlots(limit), limit.calls, now) > 0)
    if (exceededLimit) {
      call.onLimitExceeded?.(exceededLimit, getRetryDelayMs(getSlots(exceededLimit), exceededLimit.calls, now))
      // If the batch is retried, this call must stay denied and uncounted.
      call.rateLimits = []
    } else for (const limit of rateLimits) recordHit(getSlots(limit), limit.windowMs, now)
  }
  const updatedRows = [...windows].map(([id, slots]) => ({ id, slots: JSON.stringify(slots) }))
  await upsertWindows(updatedRows, 'excluded.slots').execute()
}
