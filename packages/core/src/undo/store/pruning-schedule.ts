import { statEntry } from '../files/file-state.ts'
import { USAGE_UNIT_BYTES, type UndoStore } from './store.ts'

const PRUNING_INTERVAL_MS = 6 * 60 * 60 * 1000
/** Pruning leaves this share of the size limit free, and runs again when that much has been added. */
export const HEADROOM_SHARE = 1 / 8

export function isPruningDue(store: UndoStore): boolean {
  const usageStats = statEntry(store.getPath('usage'))
  if (!usageStats) return false
  if (usageStats.size * USAGE_UNIT_BYTES > store.limits.maxStoreBytes * HEADROOM_SHARE) return true
  const prunedStats = statEntry(store.getPath('pruned'))
  if (!prunedStats) store.createFile(store.getPath('pruned'))
  return prunedStats !== undefined && Math.abs(Date.now() - prunedStats.mtimeMs) > PRUNING_INTERVAL_MS
}

export function resetPruningSchedule(store: UndoStore): void {
  for (const name of ['usage', 'pruned']) store.writeFile(store.getPath(name), '')
}
