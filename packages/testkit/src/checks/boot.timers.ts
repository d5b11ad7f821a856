import { setTimeout as sleep } from 'node:timers/promises'
import { createNote } from '../model/assertion.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

/** The limit for work that never ends by itself: intervals and child processes. */
const MAX_RECURRING_WATCH_MS = 5000
const MAX_NOTED_DELAY_MS = 60_000
const POLL_INTERVAL_MS = 50

// Waits while the plugin has work scheduled, so that a delayed crash fails `boot.outcome`.
export default defineCheck('boot.timers', 'booted', async ({ host, sandbox, scenario }, id) => {
  const { watchMs } = scenario.timeouts
  const recurringWatchMs = Math.min(watchMs, MAX_RECURRING_WATCH_MS)
  const startTime = performance.now()
  for (; ; await sleep(POLL_INTERVAL_MS)) {
    const timers = await host.waitFor('boot.outcome', host.probe.listTimers())
    const elapsedMs = performance.now() - startTime
    const hasDueTimer = timers.some(
      ({ dueInMs, repeats }) => elapsedMs + Math.max(dueInMs, 0) < (repeats ? recurringWatchMs : watchMs),
    )
    if (hasDueTimer || (elapsedMs < recurringWatchMs && sandbox.listPluginProcesses().size > 0)) continue
    const pending = timers
      .filter(({ repeats, dueInMs }) => !repeats && dueInMs <= MAX_NOTED_DELAY_MS)
      .map(({ frame, dueInMs }) => `${frame} (in ${Math.round(dueInMs / 1000)} s)`)
    const message = `These timers were not waited for: ${formatList(pending, 3)}. Raise timeouts.watchMs to cover them.`
    return pending.length > 0 ? createNote(id, message) : undefined
  }
})
