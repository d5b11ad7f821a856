const SLOTS_PER_WINDOW = 60

/** The calls that count against a limit, grouped by expiry time, earliest first. */
export type Slots = [expiresAt: number, hitCount: number][]

export const removeExpiredSlots = (slots: Slots, now: number): Slots => slots.filter(([expiresAt]) => expiresAt > now)

/** Returns the time until another call is within `limit`, or 0 if it already is. */
export function getRetryDelayMs(slots: Slots, limit: number, now: number): number {
  let hitCount = slots.reduce((sum, [, slotHitCount]) => sum + slotHitCount, 0)
  if (hitCount < limit) return 0
  const [freedAt = now] = slots.find(([, slotHitCount]) => (hitCount -= slotHitCount) < limit) ?? []
  return Math.max(1, freedAt - now)
}

/** Counts a call. Its expiry is rounded up, so that no interval of `windowMs` contains more calls than the limit. */
export function recordHit(slots: Slots, windowMs: number, now: number): void {
  const slotMs = Math.ceil(windowMs / SLOTS_PER_WINDOW)
  const expiresAt = Math.ceil((now + windowMs) / slotMs) * slotMs
  const lastSlot = slots.at(-1)
  if (lastSlot && lastSlot[0] >= expiresAt) lastSlot[1]++
  else slots.push([expiresAt, 1])
}
