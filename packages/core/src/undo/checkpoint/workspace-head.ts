import { statEntry } from '../files/file-state.ts'
import { createBackupId, extendBackup } from '../store/records.ts'
import type { UndoStore } from '../store/store.ts'
import type { Backup, BackupHeader, PendingBackup } from '../types.ts'
import { appendToChangeLog, getWorkspaceFilePath } from './change-log.ts'
import { type Checkpoint, readCheckpoint, storeCheckpoint } from './checkpoint.ts'
import type { Difference, UpdateOptions } from './entry-updater.ts'
import { updateCheckpoint } from './update.ts'

const MAX_UNSCANNED_CALLS = 200
/** File times lag behind `Date.now()` by up to a tick of the kernel's clock. */
const CLOCK_TOLERANCE_MS = 10

/** The latest checkpoint of a workspace. */
export interface WorkspaceHead {
  workspace: string
  checkpoint: string
  /** Calls that finished after the last full scan. The next one assigns what it finds to them, by time. */
  unscannedCalls: BackupHeader[]
}

type Losses = Pick<Backup, 'changes' | 'createdFiles'>

function readHead(store: UndoStore, workspace: string): WorkspaceHead | undefined {
  return store.readJson(getWorkspaceFilePath(store, workspace, 'json'))
}

export function* readHeads(store: UndoStore): Generator<WorkspaceHead> {
  for (const name of store.listNames('workspaces').filter((candidate) => candidate.endsWith('.json'))) {
    const head = store.readJson<WorkspaceHead>(store.getPath('workspaces', name))
    if (head) yield head
  }
}

export function writeHead(store: UndoStore, head: WorkspaceHead, previous?: WorkspaceHead): void {
  const text = JSON.stringify(head)
  if (text !== JSON.stringify(previous)) store.writeFile(getWorkspaceFilePath(store, head.workspace, 'json'), text)
}

function toLosses(differences: readonly Difference[]): Losses {
  return {
    changes: differences.flatMap(({ change }) => change ?? []),
    createdFiles: differences.flatMap(({ creation }) => creation ?? []),
  }
}

/** Records differences that were found late, each under the call that was running then or else as an external change. */
function recordLateDifferences(
  store: UndoStore,
  workspace: string,
  differences: readonly Difference[],
  calls: readonly BackupHeader[],
): void {
  const findCall = ({ changedAtMs, isRecent, change }: Difference) => {
    if (isRecent) return undefined
    const startedCalls = calls.filter(({ startedAt }) => startedAt <= changedAtMs + CLOCK_TOLERANCE_MS)
    const running = startedCalls.findLast(
      ({ startedAt, finishedAt = 0 }) => startedAt <= changedAtMs && changedAtMs <= finishedAt + 1,
    )
    // A deletion's own time is not known, only that of a later change to its directory.
    return (
      running ?? startedCalls.findLast(({ finishedAt = 0 }) => change?.after === null || changedAtMs <= finishedAt + 1)
    )
  }
  for (const [call, group] of Map.groupBy(differences, findCall)) {
    const losses = toLosses(group)
    if (call) extendBackup(store, call, losses)
    else if (losses.changes.some(({ before }) => before.content.startsWith('sha256:'))) {
      const now = Date.now()
      const header = {
        id: createBackupId(),
        origin: 'external',
        startedAt: now,
        finishedAt: now,
        workspace,
        summary: 'Changed between calls',
      } as const
      extendBackup(store, header, { changes: losses.changes, createdFiles: [] })
    }
  }
}

/** Updates and publishes the workspace's checkpoint. What has changed since the last one is recorded first. */
export async function advanceHead(
  store: UndoStore,
  workspace: string,
  options: UpdateOptions,
): Promise<{ hash: string; checkpoint: Checkpoint }> {
  const head = readHead(store, workspace)
  const { checkpoint, differences, isFullScan } = await updateCheckpoint(
    store,
    workspace,
    head && readCheckpoint(store, head.checkpoint),
    options,
  )
  recordLateDifferences(store, workspace, differences, head?.unscannedCalls ?? [])
  const hash = storeCheckpoint(store, checkpoint)
  writeHead(
    store,
    { workspace, checkpoint: hash, unscannedCalls: isFullScan ? [] : (head?.unscannedCalls ?? []) },
    head,
  )
  return { hash, checkpoint }
}

/**
 * What differs from the checkpoint of a call. `publish` makes the result the workspace's checkpoint, and must be called
 * only after the losses have been recorded.
 */
export async function compareWithCheckpoint(
  store: UndoStore,
  { header, checkpoint: hash = '', requiresFullScan }: PendingBackup,
): Promise<Losses & { publish(): void }> {
  const { workspace, startedAt, sessionId = '' } = header
  const base = readCheckpoint(store, hash)
  const { checkpoint, differences, isFullScan } = await updateCheckpoint(store, workspace, base, {
    requiresFullScan,
    sessionId,
  })
  const isOwn = ({ isRecent, changedAtMs }: Difference) =>
    requiresFullScan || isRecent || changedAtMs >= startedAt - CLOCK_TOLERANCE_MS
  const ownDifferences = differences.filter(isOwn)
  const publish = () => {
    // The program or subagent that made this call compares against an older checkpoint when it finishes.
    appendToChangeLog(
      store,
      workspace,
      ownDifferences.map(({ loggedChange: [path, before, after] }) => [path, before, after, sessionId]),
    )
    const head = readHead(store, workspace)
    const calls = head?.unscannedCalls ?? []
    recordLateDifferences(
      store,
      workspace,
      differences.filter((difference) => !isOwn(difference)),
      calls,
    )
    const unscannedCalls = isFullScan ? [] : [...calls, header].slice(-MAX_UNSCANNED_CALLS)
    writeHead(store, { workspace, checkpoint: storeCheckpoint(store, checkpoint), unscannedCalls }, head)
  }
  return { ...toLosses(ownDifferences), publish }
}

/** Scans each workspace that `isSelected` and in which calls have run since the last full scan, so that their backups are complete. */
export async function completeBackups(store: UndoStore, isSelected: (workspace: string) => boolean): Promise<void> {
  for (const { workspace, unscannedCalls } of readHeads(store)) {
    if (unscannedCalls.length > 0 && isSelected(workspace) && statEntry(workspace))
      await store.runOperation(() => advanceHead(store, workspace, { requiresFullScan: true }))
  }
}
