import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { getRelativeSubpath } from '../../policy/path-context.ts'
import {
  BlockWriter,
  type CheckpointEntry,
  readCheckpoint,
  readEntries,
  storeCheckpoint,
} from '../checkpoint/checkpoint.ts'
import { readHeads, writeHead } from '../checkpoint/workspace-head.ts'
import { parseContent, statEntry } from '../files/file-state.ts'
import type { FileVersion } from '../types.ts'
import { pruneStore } from './prune.ts'
import { readBackups, readPendingBackups, writeBackup } from './records.ts'
import type { UndoStore } from './store.ts'

/** Pruning keeps objects that were touched in the current tick of the file system's clock. */
const CLOCK_TICK_MS = 15

/** The hash of a checkpoint that is equal to the given one, without `paths`. */
function removeFromCheckpoint(store: UndoStore, workspace: string, hash: string, paths: ReadonlySet<string>): string {
  const isRelevant = paths.values().some((path) => getRelativeSubpath(workspace, path) !== undefined)
  const checkpoint = isRelevant ? readCheckpoint(store, hash) : undefined
  if (!checkpoint) return hash
  const isRetained = ({ path }: CheckpointEntry) => !paths.has(join(workspace, path))
  const writer = new BlockWriter(store, checkpoint.blocks)
  for (const entry of readEntries(store, checkpoint).filter(isRetained)) writer.addEntry(entry)
  return storeCheckpoint(store, { ...checkpoint, ...writer.finish(checkpoint.recentEntries.filter(isRetained)) })
}

/** Removes every stored version of `erasedPaths`, except content that another path's backup also needs. */
export async function eraseCopies(store: UndoStore, erasedPaths: readonly string[]): Promise<void> {
  if (!statEntry(store.getPath('tmp'))) return
  const paths = new Set(erasedPaths)
  const isRetained = (path: string, version: FileVersion) => {
    const { type, value } = parseContent(version)
    if (paths.has(path) && type === 'link') rmSync(store.getLinkPath(value), { force: true })
    return !paths.has(path)
  }
  await store.runOperation(async () => {
    for (const head of readHeads(store))
      writeHead(
        store,
        { ...head, checkpoint: removeFromCheckpoint(store, head.workspace, head.checkpoint, paths) },
        head,
      )
    for (const { path: pendingPath, pending } of readPendingBackups(store)) {
      const files = pending.files.filter(({ path, version }) => isRetained(path, version))
      const checkpoint =
        pending.checkpoint && removeFromCheckpoint(store, pending.header.workspace, pending.checkpoint, paths)
      if (files.length < pending.files.length || checkpoint !== pending.checkpoint)
        store.writeFile(pendingPath, JSON.stringify({ ...pending, files, checkpoint }))
    }
    for (const backup of readBackups(store)) {
      const changes = backup.changes.filter(({ path, before }) => isRetained(path, before))
      const watchedFiles = backup.watchedFiles?.filter(({ path, version }) => isRetained(path, version))
      if (changes.length < backup.changes.length || watchedFiles?.length !== backup.watchedFiles?.length)
        writeBackup(store, { ...backup, changes, ...(watchedFiles && { watchedFiles }) })
    }
  })
  await sleep(CLOCK_TICK_MS)
  await pruneStore(store)
}
