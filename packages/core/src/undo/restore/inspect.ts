import type { Stats } from 'node:fs'
import { dirname } from 'node:path'
import { hasContent, matchesVersion } from '../files/compare.ts'
import { isDirectoryVersion, statEntry } from '../files/file-state.ts'
import type { UndoStore } from '../store/store.ts'
import type { FileChange } from '../types.ts'

export type Inspection =
  /** `missing` can be created, `replaceable` is as the call left it, and `conflict` has changed since. */
  | { state: 'identical' | 'missing' | 'replaceable' | 'conflict'; stats: Stats | undefined }
  /** Restoring would delete something or follow a symlink, which `force` does not allow either. */
  | { state: 'blocked'; reason: string }

/** The paths in a backup were real when it was made, so a parent that is now a symlink leads elsewhere. */
function findBlockingParent(path: string): string | undefined {
  const parent = dirname(path)
  if (parent === path) return undefined
  const reason = findBlockingParent(parent)
  const stats = reason === undefined ? statEntry(parent) : undefined
  if (!stats || stats.isDirectory()) return reason
  return `${parent} is now a ${stats.isSymbolicLink() ? 'symlink' : 'file'}`
}

/** Decides what restoring `change` to its `path` would do. */
export async function inspectChange(store: UndoStore, { path, before, after }: FileChange): Promise<Inspection> {
  const reason = findBlockingParent(path)
  if (reason !== undefined) return { state: 'blocked', reason }
  const stats = statEntry(path)
  if (!stats) return { state: 'missing', stats }
  if (stats.isDirectory() !== isDirectoryVersion(before))
    return {
      state: 'blocked',
      reason: `it is now a ${stats.isDirectory() ? 'directory' : stats.isSymbolicLink() ? 'symlink' : 'file'}`,
    }
  if (!stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink())
    return { state: 'blocked', reason: 'it is now a special file' }
  if (await matchesVersion(store, path, stats, before)) return { state: 'identical', stats }
  // A directory that exists again loses nothing by getting its old permissions.
  const isReplaceable = stats.isDirectory() || (after && (await hasContent(store, path, stats, after)))
  return { state: isReplaceable ? 'replaceable' : 'conflict', stats }
}
