// Changes that calls' backups already hold. A checkpoint reads this log to stay current, and to report no change twice.
import { appendFileSync } from 'node:fs'
import { getRelativeSubpath } from '../../policy/path-context.ts'
import { readRange, statEntry } from '../files/file-state.ts'
import { hashKey, type UndoStore } from '../store/store.ts'

/**
 * Signatures before and after a change. That of a missing file is empty, and that of a directory is `directory`.
 * `sessionId` is set if that session's scan found the change, which a concurrent session may have made.
 */
export type LoggedChange = [path: string, before: string, after: string, sessionId?: string]

export function getWorkspaceFilePath(store: UndoStore, workspace: string, extension: 'json' | 'log'): string {
  return store.getPath('workspaces', `${hashKey(workspace)}.${extension}`)
}

/** Does nothing for a workspace that has no checkpoint. */
export function appendToChangeLog(store: UndoStore, workspace: string, changes: readonly LoggedChange[]): void {
  const relevant = changes.filter(([path]) => getRelativeSubpath(workspace, path))
  const logPath = getWorkspaceFilePath(store, workspace, 'log')
  // The leading newline ends a line that a killed process left incomplete.
  if (relevant.length > 0 && statEntry(logPath)) appendFileSync(logPath, `\n${JSON.stringify(relevant)}\n`)
}

/** Each path's signatures before its first change and after its last, from `offset` on. Creates the log if it is missing. */
export function readChangeLog(
  store: UndoStore,
  workspace: string,
  offset: number | undefined,
  readingSessionId?: string,
): { changes: Map<string, { before: string; after: string }>; endOffset: number } {
  const path = getWorkspaceFilePath(store, workspace, 'log')
  const stats = statEntry(path)
  if (!stats) store.createFile(path)
  const endOffset = stats?.size ?? 0
  const changes = new Map<string, { before: string; after: string }>()
  if (offset === undefined || offset === endOffset) return { changes, endOffset }
  // Pruning may have emptied the log.
  const start = offset > endOffset ? 0 : offset
  for (const line of readRange({ path, offset: start, size: endOffset - start })
    .toString()
    .split('\n')) {
    try {
      for (const [changedPath, before, after, sessionId] of line ? (JSON.parse(line) as LoggedChange[]) : []) {
        if (sessionId !== undefined && readingSessionId !== undefined && sessionId !== readingSessionId) continue
        changes.set(changedPath, { before: changes.get(changedPath)?.before ?? before, after })
      }
    } catch {
      // Without this line, a change is at worst reported by both backups.
    }
  }
  return { changes, endOffset }
}
