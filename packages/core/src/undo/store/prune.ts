import { renameSync, rmSync, truncateSync } from 'node:fs'
import { getWorkspaceFilePath } from '../checkpoint/change-log.ts'
import { readCheckpoint, readEntries } from '../checkpoint/checkpoint.ts'
import { readHeads } from '../checkpoint/workspace-head.ts'
import { getErrorCode, parseContent, statEntry } from '../files/file-state.ts'
import { isTimeSliceOver, startTimeSlice, yieldToEventLoop } from '../files/time-slice.ts'
import { finishPendingBackup } from '../finish-backup.ts'
import { MIB } from '../limits.ts'
import type { FileVersion, RefBackup } from '../types.ts'
import { HEADROOM_SHARE, resetPruningSchedule } from './pruning-schedule.ts'
import { getBackupPath, readBackups, readPendingBackups } from './records.ts'
import type { UndoStore } from './store.ts'

/** A temporary file or an operation's marker of this age was left by a killed process. */
const MAX_OPERATION_MS = 15 * 60 * 1000
/** A call that is pending for this long was interrupted. */
const MAX_PENDING_MS = 24 * 60 * 60 * 1000
const MAX_LOG_BYTES = MIB
/** Backups above this share of the limit are evicted before any smaller one, so that large files cannot displace small ones. */
const LARGE_BACKUP_SHARE = 1 / 100
const DOOMED_SUFFIX = '.doomed'

/** A backup, a pending backup or a workspace's checkpoint: something that keeps objects in the store. */
interface Root {
  /** Removed when the root is evicted. */
  paths: string[]
  backupId?: string
  timeMs: number
  hashes: Set<string>
  /** Bytes that no other root shares: the record itself and its hard links. */
  ownBytes: number
  type: 'backup' | 'pending' | 'checkpoint'
}

function getDiskBytes(size: number): number {
  return Math.ceil(size / 4096) * 4096
}

function createRoot(
  type: Root['type'],
  path: string,
  timeMs: number,
  versions: readonly FileVersion[],
  refs: readonly RefBackup[] = [],
): Root {
  const root = {
    type,
    paths: [path],
    timeMs,
    hashes: new Set(refs.flatMap(({ pack }) => pack ?? [])),
    ownBytes: getDiskBytes(statEntry(path)?.size ?? 0),
  }
  for (const version of versions) {
    const { type: contentType, value } = parseContent(version)
    if (contentType === 'sha256') root.hashes.add(value)
    if (contentType === 'link') root.ownBytes += getDiskBytes(version.size)
  }
  return root
}

async function addCheckpointObjects(store: UndoStore, { hashes }: Root, hash: string | undefined): Promise<void> {
  const checkpoint = hash === undefined ? undefined : readCheckpoint(store, hash)
  if (hash === undefined || !checkpoint) return
  hashes.add(hash)
  for (const block of checkpoint.blocks) hashes.add(block.hash)
  for (const { version } of readEntries(store, checkpoint)) {
    if (version?.content.startsWith('sha256:')) hashes.add(parseContent(version).value)
    if (isTimeSliceOver()) await yieldToEventLoop()
  }
}

/** A reference moves from a checkpoint to a pending backup to a backup. Reading them in that order cannot miss it. */
async function listRoots(store: UndoStore): Promise<Root[]> {
  const roots: Root[] = []
  for (const { workspace, checkpoint } of readHeads(store)) {
    const path = getWorkspaceFilePath(store, workspace, 'json')
    // The checkpoint's object is touched by every call, while the head changes only with the workspace.
    const root = createRoot('checkpoint', path, statEntry(store.getObjectPath(checkpoint))?.mtimeMs ?? 0, [])
    root.paths.push(getWorkspaceFilePath(store, workspace, 'log'))
    await addCheckpointObjects(store, root, checkpoint)
    roots.push(root)
  }
  for (const { path, pending } of readPendingBackups(store)) {
    const versions = [
      ...pending.files.map(({ version }) => version),
      ...pending.stagedFiles.map(({ before }) => before),
    ]
    const root = createRoot('pending', path, pending.header.startedAt, versions, pending.refs)
    await addCheckpointObjects(store, root, pending.checkpoint)
    roots.push({ ...root, backupId: pending.header.id })
  }
  for (const { id, startedAt, changes, watchedFiles = [], refs } of readBackups(store)) {
    const versions = [...changes.map(({ before }) => before), ...watchedFiles.map(({ version }) => version)]
    roots.push({ ...createRoot('backup', getBackupPath(store, id), startedAt, versions, refs), backupId: id })
    if (isTimeSliceOver()) await yieldToEventLoop()
  }
  return roots
}

/** Removes what has expired, and then what exceeds the size limit. Returns the remaining roots. */
function evictRoots(store: UndoStore, roots: readonly Root[], objectBytes: ReadonlyMap<string, number>): Set<Root> {
  const { maxAgeMs, maxStoreBytes } = store.limits
  const referenceCounts = new Map<string, number>()
  for (const { hashes } of roots)
    for (const hash of hashes) referenceCounts.set(hash, (referenceCounts.get(hash) ?? 0) + 1)
  const sumBytes = (hashes: Iterable<string>) =>
    Iterator.from(hashes).reduce((total, hash) => total + (objectBytes.get(hash) ?? 0), 0)
  let totalBytes = sumBytes(referenceCounts.keys()) + roots.reduce((total, { ownBytes }) => total + ownBytes, 0)
  const retained = new Set(roots)
  const evict = (root: Root) => {
    retained.delete(root)
    for (const path of root.paths) rmSync(path, { force: true })
    for (const hash of root.hashes) referenceCounts.set(hash, (referenceCounts.get(hash) ?? 0) - 1)
    totalBytes -= root.ownBytes + sumBytes(root.hashes.values().filter((hash) => referenceCounts.get(hash) === 0))
  }

  const oldestFirst = roots.filter(({ type }) => type !== 'pending').sort((left, right) => left.timeMs - right.timeMs)
  for (const root of oldestFirst) if (Date.now() - root.timeMs > maxAgeMs) evict(root)
  const newestRoots = ['backup', 'checkpoint'].map((type) => oldestFirst.findLast((root) => root.type === type))
  const candidates = oldestFirst.filter((root) => !newestRoots.includes(root))
  const largeCandidates = candidates.filter(
    ({ ownBytes, hashes }) => ownBytes + sumBytes(hashes) > maxStoreBytes * LARGE_BACKUP_SHARE,
  )
  for (const root of [...largeCandidates, ...candidates])
    if (retained.has(root) && totalBytes > maxStoreBytes * (1 - HEADROOM_SHARE)) evict(root)
  return retained
}

/** Removes an object unless it was touched at or after `cutoffMs`. After the rename, a writer stores it again instead of touching it. */
function removeObject(path: string, cutoffMs: number): void {
  const doomedPath = path + DOOMED_SUFFIX
  try {
    if ((statEntry(path)?.mtimeMs ?? cutoffMs) >= cutoffMs) return
    renameSync(path, doomedPath)
    if ((statEntry(doomedPath)?.mtimeMs ?? 0) >= cutoffMs) renameSync(doomedPath, path)
    else rmSync(doomedPath, { force: true })
  } catch (error) {
    // Another process is pruning too.
    if (getErrorCode(error) !== 'ENOENT') throw error
  }
}

/** The disk usage of each object. An object that a killed pruning left renamed is put back. */
async function measureObjects(store: UndoStore): Promise<Map<string, number>> {
  const objectBytes = new Map<string, number>()
  for (const name of store.listNames('objects').flatMap((prefix) => store.listNames('objects', prefix))) {
    const hash = name.replace(DOOMED_SUFFIX, '')
    try {
      if (hash !== name) renameSync(store.getObjectPath(name), store.getObjectPath(hash))
    } catch (error) {
      if (getErrorCode(error) !== 'ENOENT') throw error
    }
    objectBytes.set(hash, getDiskBytes(statEntry(store.getObjectPath(hash))?.size ?? 0))
    if (isTimeSliceOver()) await yieldToEventLoop()
  }
  return objectBytes
}

/** Removes the entries of a subdirectory that were last changed before `cutoffMs`. */
function removeOldEntries(
  store: UndoStore,
  directoryName: string,
  cutoffMs: number,
  isRetained = (_name: string) => false,
): void {
  for (const name of store.listNames(directoryName).filter((candidate) => !isRetained(candidate))) {
    const path = store.getPath(directoryName, name)
    if ((statEntry(path)?.ctimeMs ?? cutoffMs) < cutoffMs) rmSync(path, { recursive: true, force: true })
  }
}

/** The start of the oldest operation in progress, or now. An object that was touched since may be about to be referenced. */
function getSweepCutoff(store: UndoStore): number {
  const now = Date.now()
  const markerNames = store.listNames('tmp').filter((name) => name.endsWith('.active'))
  const startTimes = markerNames.map((name) => statEntry(store.getPath('tmp', name))?.mtimeMs ?? now)
  // The `pruned` file has just been written, so its time is now by the file system's clock, which lags behind.
  return Math.floor(Math.min(statEntry(store.getPath('pruned'))?.mtimeMs ?? now, ...startTimes))
}

/** Enforces the store's age and size limits, and removes what nothing references. Safe while other processes use the store. */
export async function pruneStore(store: UndoStore): Promise<void> {
  startTimeSlice()
  for (const { path, pending } of readPendingBackups(store))
    if (Date.now() - pending.header.startedAt > MAX_PENDING_MS)
      await finishPendingBackup(store, path, { isObserved: false })
  resetPruningSchedule(store)
  removeOldEntries(store, 'tmp', Date.now() - MAX_OPERATION_MS)
  removeOldEntries(store, 'sessions', Date.now() - store.limits.maxAgeMs)
  const cutoffMs = getSweepCutoff(store)
  const objectBytes = await measureObjects(store)
  const roots = [...evictRoots(store, await listRoots(store), objectBytes)]

  const referencedHashes = new Set(roots.flatMap(({ hashes }) => [...hashes]))
  for (const hash of objectBytes.keys()) {
    if (!referencedHashes.has(hash)) removeObject(store.getObjectPath(hash), cutoffMs)
    if (isTimeSliceOver()) await yieldToEventLoop()
  }
  const backupIds = new Set(roots.map(({ backupId }) => backupId))
  removeOldEntries(store, 'links', cutoffMs, (id) => backupIds.has(id))
  for (const path of roots.flatMap(({ type, paths }) => (type === 'checkpoint' ? paths.slice(1) : [])))
    if ((statEntry(path)?.size ?? 0) > MAX_LOG_BYTES) truncateSync(path)
}
