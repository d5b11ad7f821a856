import { linkSync, rmSync, type Stats } from 'node:fs'
import {
  createOmission,
  createVersion,
  getErrorCode,
  getInlineVersion,
  getSignature,
  getStableSignature,
  statEntry,
} from './files/file-state.ts'
import { encodePath } from './files/raw-path.ts'
import { isTimeSliceOver, yieldToEventLoop } from './files/time-slice.ts'
import { finishPendingBackup } from './finish-backup.ts'
import type { PlannedFile } from './plan/file-collector.ts'
import type { BackupPlan } from './plan/plan.ts'
import { storeFile } from './store/objects.ts'
import { createBackupId, getPendingPath } from './store/records.ts'
import { getSessionStartTime } from './store/sessions.ts'
import { createWithParents, type UndoStore } from './store/store.ts'
import type { FileVersion, Omission, PendingBackup, SavedFile, UndoCall } from './types.ts'

export interface BackupStart {
  id: string
  /** Named files that the plan included, and that could not be backed up after all. */
  failures: Omission[]
  /** The first of the files that the checkpoint leaves out. */
  checkpointOmissions: Omission[]
  checkpointOmissionCount: number
}

/** Returns nothing where the file system cannot link the two paths. */
function linkFile(store: UndoStore, path: string, stats: Stats, name: string): FileVersion | undefined {
  const linkPath = store.getLinkPath(name)
  try {
    createWithParents(linkPath, () => linkSync(encodePath(path), linkPath))
    store.addUsage(stats.size)
    return createVersion(stats, `link:${name}`)
  } catch {
    // The caller copies the file, and reports the error if that fails too.
    return undefined
  }
}

async function saveFile(
  store: UndoStore,
  { path, options, tracked }: PlannedFile,
  linkName: string | undefined,
): Promise<SavedFile | undefined> {
  const stats = statEntry(path)
  if (!stats) return undefined
  const signature = stats.isDirectory() ? 'directory' : getStableSignature(stats)
  let version = tracked?.signature === getSignature(stats) ? tracked.version : getInlineVersion(path, stats)
  // A file with another hard link can be written through that one.
  if (!version && linkName !== undefined && !options.isWritten && stats.nlink === 1)
    version = linkFile(store, path, stats, linkName)
  version ??= await storeFile(store, path, stats)
  return options.isSilent ? { path, version, signature, isSilent: true } : { path, version, signature }
}

async function saveNamedFiles(
  store: UndoStore,
  plan: BackupPlan,
  pending: PendingBackup,
  failures: Omission[],
): Promise<void> {
  for (const [index, file] of plan.files.entries()) {
    try {
      const savedFile = await saveFile(store, file, plan.usesHardLinks ? `${pending.header.id}/${index}` : undefined)
      if (savedFile) pending.files.push(savedFile)
    } catch (error) {
      if (!file.options.isOptional && getErrorCode(error) !== 'ENOENT') failures.push(createOmission(file.path, error))
    }
    if (isTimeSliceOver()) await yieldToEventLoop()
  }
}

/**
 * Backs up what `plan` lists. From its return on, the backup can be restored even if this process is killed.
 * Returns nothing if there is nothing to record, and throws if the store cannot be written at all.
 */
export async function beginBackup(
  store: UndoStore,
  call: UndoCall,
  plan: BackupPlan,
): Promise<BackupStart | undefined> {
  const { workspace, erasedPaths, git } = plan
  if (erasedPaths.length > 0) await (await import('./store/erase.ts')).eraseCopies(store, erasedPaths)
  const hasCheckpoint = plan.checkpoint === 'recent' || plan.checkpoint === 'fresh'
  if (plan.files.length === 0 && plan.absentPaths.length === 0 && !git && !hasCheckpoint) return undefined

  const pendingPath = getPendingPath(store, call.key)
  // A host may reuse the id of a call that it never finished.
  await finishPendingBackup(store, pendingPath, { isObserved: false })
  return store.runOperation(async () => {
    getSessionStartTime(store, call.sessionId)
    const { sessionId, callId, summary, isBackground = false } = call
    const id = createBackupId()
    const pending: PendingBackup = {
      header: { id, origin: 'call', startedAt: 0, workspace, sessionId, callId, summary },
      files: [],
      refs: [],
      stagedFiles: [],
      absentPaths: plan.absentPaths,
      requiresFullScan: plan.checkpoint === 'fresh',
      isBackground,
      noticeScope: plan.noticeScope,
    }
    const start: BackupStart = { id, failures: [], checkpointOmissions: [], checkpointOmissionCount: 0 }
    // The checkpoint comes first, because linking a file changes its signature.
    if (hasCheckpoint) {
      try {
        const { advanceHead } = await import('./checkpoint/workspace-head.ts')
        const { hash, checkpoint } = await advanceHead(store, workspace, {
          requiresFullScan: pending.requiresFullScan,
          excludedPaths: erasedPaths,
        })
        pending.checkpoint = hash
        start.checkpointOmissions = checkpoint.omissions
        start.checkpointOmissionCount = checkpoint.omissionCount
      } catch (error) {
        start.checkpointOmissions = [createOmission(workspace, error)]
        start.checkpointOmissionCount = 1
      }
    }
    await saveNamedFiles(store, plan, pending, start.failures)
    if (git) await (await import('./git/save.ts')).saveGitData(store, git, pending, start.failures)
    pending.header.startedAt = Date.now()
    try {
      store.writeFile(pendingPath, JSON.stringify(pending))
    } catch (error) {
      rmSync(store.getLinkPath(id), { recursive: true, force: true })
      throw error
    }
    return start
  })
}
