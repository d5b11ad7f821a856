import { rmSync } from 'node:fs'
import { appendToChangeLog, type LoggedChange } from './checkpoint/change-log.ts'
import { identifyVersion } from './files/compare.ts'
import { statEntry } from './files/file-state.ts'
import { findNoticeableLoss, type NoticeableLoss } from './noticeable-loss.ts'
import { compareSavedFiles, getLogSignature, removeUnusedLinks } from './saved-files.ts'
import { isPruningDue } from './store/pruning-schedule.ts'
import { createBackup, getPendingPath, hasLosses, mergeChanges, writeBackup } from './store/records.ts'
import type { UndoStore } from './store/store.ts'
import type { Backup, CreatedFile, PendingBackup } from './types.ts'

export interface BackupOutcome {
  backup: Backup
  /** Set if the user should be told how to restore the backup. */
  loss: NoticeableLoss | undefined
}

async function identifyCreatedFiles(
  absentPaths: readonly string[],
  loggedChanges: LoggedChange[],
): Promise<CreatedFile[]> {
  const createdFiles: CreatedFile[] = []
  for (const path of new Set(absentPaths)) {
    const stats = statEntry(path)
    if (!stats) continue
    createdFiles.push({ path, version: await identifyVersion(path, stats) })
    loggedChanges.push([path, '', getLogSignature(stats)])
  }
  return createdFiles
}

/**
 * Compares the disk with what was backed up for a call. `isObserved` says that the call has just finished.
 * Otherwise the call is still running or was interrupted, and nothing but objects is written.
 */
export async function resolvePendingBackup(
  store: UndoStore,
  pending: PendingBackup,
  isObserved: boolean,
): Promise<{ backup: Backup; publish?: () => void }> {
  const header = isObserved ? { ...pending.header, finishedAt: Date.now() } : pending.header
  const { changes, unchangedFiles, loggedChanges } = await compareSavedFiles(store, pending.files, isObserved)
  const createdFiles = isObserved ? await identifyCreatedFiles(pending.absentPaths, loggedChanges) : []
  const refs =
    pending.refs.length > 0 ? await (await import('./git/refs.ts')).findLostRefs(pending.refs, header.workspace) : []
  let backup = createBackup(header, { changes: [...changes, ...pending.stagedFiles], refs, createdFiles })
  if (isObserved && pending.isBackground && unchangedFiles.length > 0) backup.watchedFiles = unchangedFiles
  if (isObserved) appendToChangeLog(store, header.workspace, loggedChanges)
  if (pending.checkpoint === undefined) return { backup }

  const { compareWithCheckpoint } = await import('./checkpoint/workspace-head.ts')
  const losses = await compareWithCheckpoint(store, {
    ...pending,
    header,
    requiresFullScan: pending.requiresFullScan || !isObserved,
  })
  if (isObserved) return { backup: mergeChanges(backup, losses), publish: () => losses.publish() }
  backup = mergeChanges(backup, {
    changes: losses.changes.map(({ path, before, after }) =>
      after === null ? { path, before, after } : { path, before },
    ),
    createdFiles: [],
  })
  return { backup }
}

/** Turns the pending backup at `pendingPath`, if there is one, into a record of what was lost. */
export async function finishPendingBackup(
  store: UndoStore,
  pendingPath: string,
  { isObserved }: { isObserved: boolean },
): Promise<BackupOutcome | undefined> {
  const pending = store.readJson<PendingBackup>(pendingPath)
  if (!pending) return undefined
  return store.runOperation(async () => {
    const { backup, publish } = await resolvePendingBackup(store, pending, isObserved)
    if (hasLosses(backup) || backup.createdFiles.length > 0 || backup.watchedFiles) writeBackup(store, backup)
    publish?.()
    rmSync(pendingPath, { force: true })
    removeUnusedLinks(store, pending.files, backup.changes)
    if (!hasLosses(backup)) return undefined
    return { backup, loss: isObserved ? findNoticeableLoss(store, backup, pending) : undefined }
  })
}

/** Records what the call with `callKey` deleted or overwrote, whether or not it succeeded. Returns nothing if it lost nothing. */
export async function finishBackup(store: UndoStore, callKey: string): Promise<BackupOutcome | undefined> {
  const outcome = await finishPendingBackup(store, getPendingPath(store, callKey), { isObserved: true })
  if (isPruningDue(store)) await (await import('./store/prune.ts')).pruneStore(store)
  return outcome
}
