import type { Stats } from 'node:fs'
import { MIB } from '../limits.ts'
import type { UndoStore } from '../store/store.ts'
import type { FileVersion } from '../types.ts'
import { createVersion, getInlineVersion, getSignature, hashGitBlob, hashRange, parseContent } from './file-state.ts'

const MAX_IDENTIFIED_BYTES = 16 * MIB

/** Whether the entry at `path` has the type and content of `version`. Permissions are not compared. */
export async function hasContent(store: UndoStore, path: string, stats: Stats, version: FileVersion): Promise<boolean> {
  const { type, value } = parseContent(version)
  if (type === 'stat') return value === getSignature(stats)
  if (type === 'directory' || type === 'symlink') return getInlineVersion(path, stats)?.content === version.content
  if (!stats.isFile() || stats.size !== version.size) return false
  const range = { path, offset: 0, size: stats.size }
  try {
    if (type === 'git') return (await hashGitBlob(range, value.length)) === value
    return (
      (await hashRange(range)) ===
      (type === 'link' ? await hashRange({ ...range, path: store.getLinkPath(value) }) : value)
    )
  } catch {
    // A file that cannot be read is not known to be equal, so callers keep the backup or refuse to overwrite.
    return false
  }
}

/** Whether the entry at `path` has the content and permissions of `version`. */
export async function matchesVersion(
  store: UndoStore,
  path: string,
  stats: Stats,
  version: FileVersion,
): Promise<boolean> {
  return stats.mode === version.mode && (await hasContent(store, path, stats, version))
}

/** Identifies the current state of `path` without storing it, so that a later change can be detected. */
export async function identifyVersion(path: string, stats: Stats): Promise<FileVersion> {
  const bySignature = createVersion(stats, `stat:${getSignature(stats)}`)
  try {
    if (!stats.isFile()) return getInlineVersion(path, stats) ?? bySignature
    if (stats.size > MAX_IDENTIFIED_BYTES) return bySignature
    return createVersion(stats, `sha256:${await hashRange({ path, offset: 0, size: stats.size })}`)
  } catch {
    // The signature needs no read permission.
    return bySignature
  }
}
