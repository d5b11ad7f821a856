import { statEntry } from '../files/file-state.ts'
import { hashKey, type UndoStore } from './store.ts'

/** The time, by the file system's clock, of the first call in `sessionId` that could change a file. The first use records it. */
export function getSessionStartTime(store: UndoStore, sessionId = ''): number {
  const path = store.getPath('sessions', hashKey(sessionId))
  const stats = statEntry(path)
  if (stats) return stats.mtimeMs
  store.createFile(path)
  return statEntry(path)?.mtimeMs ?? Date.now()
}

/** True for the first caller, in any process, with this `sessionId` and `topic`. */
export function claimWarning(store: UndoStore, sessionId: string | undefined, topic: string): boolean {
  const path = store.getPath('sessions', hashKey(`${sessionId}\0${topic}`))
  return !statEntry(path) && store.createFile(path)
}
