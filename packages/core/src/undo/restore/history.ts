import { getRelativeSubpath } from '../../policy/path-context.ts'
import { completeBackups } from '../checkpoint/workspace-head.ts'
import { resolvePendingBackup } from '../finish-backup.ts'
import { compareSavedFiles } from '../saved-files.ts'
import { hasLosses, mergeChanges, readBackups, readPendingBackups } from '../store/records.ts'
import type { UndoStore } from '../store/store.ts'
import type { Backup, BackupHeader } from '../types.ts'

/** A request that cannot be carried out. Its message is for the user. */
export class UndoError extends Error {
  override name = 'UndoError'
}

export interface BackupFilter {
  /** The start of an id. */
  id?: string | undefined
  /** A session's id, or the end of it. */
  sessionId?: string | undefined
  /** Selects the workspaces that contain this real path, and those below it. */
  directory?: string | undefined
  /** Selects backups that have this real path, or a file below it. */
  path?: string | undefined
  sinceMs?: number | undefined
  untilMs?: number | undefined
}

export function isAtOrBelow(directory: string, path: string): boolean {
  return getRelativeSubpath(directory, path) !== undefined
}

function isRelatedWorkspace(workspace: string, { directory }: BackupFilter): boolean {
  return directory === undefined || isAtOrBelow(workspace, directory) || isAtOrBelow(directory, workspace)
}

function matchesHeader({ id, sessionId = '', workspace, startedAt }: BackupHeader, filter: BackupFilter): boolean {
  return (
    id.startsWith(filter.id?.toLowerCase() ?? '') &&
    sessionId.endsWith(filter.sessionId ?? '') &&
    isRelatedWorkspace(workspace, filter) &&
    startedAt >= (filter.sinceMs ?? -Infinity) &&
    startedAt < (filter.untilMs ?? Infinity)
  )
}

/** Every matching record, oldest first, including those of unfinished calls and of calls that only created files. */
export async function readHistory(store: UndoStore, filter: BackupFilter): Promise<Backup[]> {
  await completeBackups(store, (workspace) => isRelatedWorkspace(workspace, filter))
  // Pending backups are read first, so that one which finishes meanwhile is found in at least one of the two.
  const pendingBackups = [...readPendingBackups(store)].filter(({ pending }) => matchesHeader(pending.header, filter))
  const backups = new Map<string, Backup>()
  for (const backup of readBackups(store).filter((header) => matchesHeader(header, filter))) {
    const { changes } = await compareSavedFiles(store, backup.watchedFiles ?? [], false)
    backups.set(backup.id, changes.length > 0 ? mergeChanges(backup, { changes, createdFiles: [] }) : backup)
  }
  for (const { pending } of pendingBackups.filter(({ pending: { header } }) => !backups.has(header.id)))
    backups.set(pending.header.id, (await store.runOperation(() => resolvePendingBackup(store, pending, false))).backup)
  return [...backups.values()].sort(
    (left, right) => left.startedAt - right.startedAt || (left.finishedAt ?? 0) - (right.finishedAt ?? 0),
  )
}

/** What each matching call deleted or overwrote, newest first. */
export async function listBackups(store: UndoStore, filter: BackupFilter = {}): Promise<Backup[]> {
  const { path } = filter
  const selectPath = (backup: Backup): Backup =>
    path === undefined
      ? backup
      : { ...backup, refs: [], changes: backup.changes.filter((change) => isAtOrBelow(path, change.path)) }
  return (await readHistory(store, filter)).map(selectPath).filter(hasLosses).reverse()
}
