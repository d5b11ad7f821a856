import { chmodSync, mkdirSync, type Stats } from 'node:fs'
import { join, parse } from 'node:path'
import { getRelativeSubpath } from '../../policy/path-context.ts'
import { getErrorMessage } from '../../util/text.ts'
import { appendToChangeLog, type LoggedChange } from '../checkpoint/change-log.ts'
import { getInlineVersion, isDirectoryVersion, statEntry } from '../files/file-state.ts'
import { encodePath } from '../files/raw-path.ts'
import { isTimeSliceOver, yieldToEventLoop } from '../files/time-slice.ts'
import { restoreRef } from '../git/refs.ts'
import { getLogSignature } from '../saved-files.ts'
import { storeFile } from '../store/objects.ts'
import { createBackup, createBackupId, writeBackup } from '../store/records.ts'
import type { UndoStore } from '../store/store.ts'
import type { FileChange, RefBackup } from '../types.ts'
import { ContentReader } from './content-reader.ts'
import { inspectChange } from './inspect.ts'
import type { Selection } from './selection.ts'
import { writeVersion } from './write-version.ts'

export interface RestoreOptions {
  /** Also overwrite files that changed after the call. */
  force?: boolean | undefined
  /** A real path. Files are written below it instead of where they were, and refs are left out. */
  outputDirectory?: string | undefined
}

export interface RestoreResult {
  restoredPaths: string[]
  /** Already as in the backup. */
  identicalPaths: string[]
  /** Changed after the call, and left alone. */
  conflictPaths: string[]
  failures: { path: string; reason: string }[]
  restoredRefs: { ref: RefBackup; name: string }[]
  /** The backup of what this restore overwrote. */
  backupId?: string
}

interface Write {
  change: FileChange
  /** The entry that is replaced. */
  stats: Stats | undefined
}

/** Decides what to write, and backs up what that overwrites. */
async function prepareWrites(
  store: UndoStore,
  selection: Selection,
  force: boolean,
  result: RestoreResult,
): Promise<Write[]> {
  const writes: Write[] = []
  const overwritten: FileChange[] = []
  for (const change of selection.changes) {
    const { path, before } = change
    try {
      const inspection = await inspectChange(store, change)
      if (inspection.state === 'blocked') throw new Error(inspection.reason)
      const { state, stats } = inspection
      if (state === 'identical') result.identicalPaths.push(path)
      else if (state === 'conflict' && !force) result.conflictPaths.push(path)
      else {
        if (stats)
          overwritten.push({
            path,
            before: getInlineVersion(path, stats) ?? (await storeFile(store, path, stats)),
            after: before,
          })
        writes.push({ change, stats })
      }
    } catch (error) {
      result.failures.push({ path, reason: getErrorMessage(error) })
    }
    if (isTimeSliceOver()) await yieldToEventLoop()
  }
  if (overwritten.length > 0) {
    const [id, now] = [createBackupId(), Date.now()]
    const header = {
      id,
      origin: 'restore',
      startedAt: now,
      finishedAt: now,
      workspace: selection.workspace,
      summary: `Restore of ${selection.label}`,
    } as const
    writeBackup(store, createBackup(header, { changes: overwritten }))
    result.backupId = id
  }
  return writes
}

async function restoreRefs(store: UndoStore, { refs, workspace }: Selection, result: RestoreResult): Promise<void> {
  // Stash entries are listed newest first, and each restored entry goes on top.
  for (const ref of refs.toReversed()) {
    try {
      const { name, isCreated } = await restoreRef(store, ref, workspace)
      if (isCreated) result.restoredRefs.push({ ref, name })
    } catch (error) {
      result.failures.push({ path: ref.name, reason: getErrorMessage(error) })
    }
  }
}

async function applyWrites(
  store: UndoStore,
  selection: Selection,
  writes: readonly Write[],
  reader: ContentReader,
  result: RestoreResult,
): Promise<void> {
  const failedWrites = new Set<Write>()
  const applyEach = async (group: readonly Write[], apply: (write: Write) => unknown) => {
    for (const write of group.filter((candidate) => !failedWrites.has(candidate))) {
      try {
        await apply(write)
      } catch (error) {
        failedWrites.add(write)
        result.failures.push({ path: write.change.path, reason: getErrorMessage(error) })
      }
      if (isTimeSliceOver()) await yieldToEventLoop()
    }
  }
  const getGroup = ({ change: { before } }: Write) =>
    isDirectoryVersion(before)
      ? 'directories'
      : before.content.startsWith('symlink:')
        ? 'symlinks'
        : before.repository === undefined
          ? 'files'
          : 'blobs'
  const { directories = [], files = [], blobs = [], symlinks = [] } = Object.groupBy(writes, getGroup)
  const writeFile = ({ change, stats }: Write) => writeVersion(change.path, change.before, reader, stats)
  // A directory stays private and writable until it is filled.
  await applyEach(directories, ({ change }) => mkdirSync(encodePath(change.path), { recursive: true, mode: 0o700 }))
  // The files may include a repository, and the refs may bring back the blobs.
  await applyEach(files, writeFile)
  await restoreRefs(store, selection, result)
  await applyEach(blobs, writeFile)
  // Symlinks come last, so that no file is written through one.
  await applyEach(symlinks, async (write) => {
    const inspection = await inspectChange(store, write.change)
    if (inspection.state === 'blocked') throw new Error(inspection.reason)
    await writeFile(write)
  })
  await applyEach(directories.toReversed(), ({ change }) =>
    chmodSync(encodePath(change.path), change.before.mode & 0o7777),
  )
  const appliedWrites = writes.filter((write) => !failedWrites.has(write))
  result.restoredPaths = appliedWrites.map(({ change }) => change.path)
  const loggedChanges = appliedWrites.map(({ change: { path }, stats }): LoggedChange => [
    path,
    getLogSignature(stats),
    getLogSignature(statEntry(path)),
  ])
  appendToChangeLog(store, selection.workspace, loggedChanges)
}

/**
 * Restores what can be restored, and reports the rest. It never deletes a file, overwrites later changes only with
 * `force`, backs up whatever it overwrites, and follows no symlink.
 */
export function restoreBackup(
  store: UndoStore,
  selection: Selection,
  { force = false, outputDirectory }: RestoreOptions = {},
): Promise<RestoreResult> {
  const relocatePath = (path: string) =>
    outputDirectory === undefined
      ? path
      : join(outputDirectory, getRelativeSubpath(selection.workspace, path) ?? path.slice(parse(path).root.length))
  const relocated =
    outputDirectory === undefined
      ? selection
      : {
          ...selection,
          refs: [],
          changes: selection.changes.map(({ path, before }) => ({ path: relocatePath(path), before })),
        }
  const result: RestoreResult = {
    restoredPaths: [],
    identicalPaths: [],
    conflictPaths: [],
    failures: [],
    restoredRefs: [],
  }
  return store.runOperation(async () => {
    const writes = await prepareWrites(store, relocated, force, result)
    const reader = new ContentReader(
      store,
      selection.workspace,
      writes.map(({ change }) => change.before),
      relocatePath,
    )
    await applyWrites(store, relocated, writes, reader, result).finally(() => reader.close())
    return result
  })
}
