import { rmSync, type Stats } from 'node:fs'
import type { LoggedChange } from './checkpoint/change-log.ts'
import { identifyVersion, matchesVersion } from './files/compare.ts'
import { getSignature, parseContent, removeRacySuffix, statEntry } from './files/file-state.ts'
import { isTimeSliceOver, yieldToEventLoop } from './files/time-slice.ts'
import { storeFile } from './store/objects.ts'
import type { UndoStore } from './store/store.ts'
import type { FileChange, FileVersion, SavedFile } from './types.ts'

export interface SavedFileComparison {
  changes: FileChange[]
  unchangedFiles: SavedFile[]
  loggedChanges: LoggedChange[]
}

export function getLogSignature(stats: Stats | undefined): string {
  if (!stats) return ''
  return stats.isDirectory() ? 'directory' : getSignature(stats)
}

/** What a hard link holds now. Undefined if it still is the file at `path`, or no longer holds the backed-up content. */
async function resolveLink(
  store: UndoStore,
  version: FileVersion,
  stats: Stats | undefined,
  isObserved: boolean,
): Promise<FileVersion | undefined> {
  const linkPath = store.getLinkPath(parseContent(version).value)
  const linkStats = statEntry(linkPath)
  if (!linkStats || (stats?.ino === linkStats.ino && stats.dev === linkStats.dev)) return undefined
  const isModified = linkStats.size !== version.size || Math.trunc(linkStats.mtimeMs) !== version.mtimeMs
  // After an interrupted call, a write to the surviving file came from a later call, which has its own backup.
  if (isModified && !isObserved) return undefined
  // Another name for the inode remains, through which it could still change.
  if (linkStats.nlink > 1) return { ...(await storeFile(store, linkPath, linkStats)), mode: version.mode }
  return { ...version, size: linkStats.size }
}

/** Compares files with their backups. Unless `isObserved`, time has passed since the call, so what it left is not known. */
export async function compareSavedFiles(
  store: UndoStore,
  files: readonly SavedFile[],
  isObserved: boolean,
): Promise<SavedFileComparison> {
  const comparison: SavedFileComparison = { changes: [], unchangedFiles: [], loggedChanges: [] }
  for (const file of files) {
    const { path, version, signature } = file
    if (isTimeSliceOver()) await yieldToEventLoop()
    let stats: Stats | undefined
    try {
      stats = statEntry(path)
    } catch {
      // The call made a parent directory unreadable. The backup is kept, since the file may be gone.
      comparison.changes.push({ path, before: version })
      continue
    }
    let before: FileVersion | undefined = version
    if (version.content.startsWith('link:')) before = await resolveLink(store, version, stats, isObserved)
    if (stats && before && (signature === getSignature(stats) || (await matchesVersion(store, path, stats, before))))
      before = undefined
    if (!before) {
      comparison.unchangedFiles.push(file)
      continue
    }
    const after = stats ? isObserved && (await identifyVersion(path, stats)) : null
    comparison.changes.push(after === false ? { path, before } : { path, before, after })
    comparison.loggedChanges.push([path, removeRacySuffix(signature), getLogSignature(stats)])
  }
  return comparison
}

/** Removes the hard links of `files` that `changes` do not use, so that no surviving file shares an inode with the store. */
export function removeUnusedLinks(store: UndoStore, files: readonly SavedFile[], changes: readonly FileChange[]): void {
  const linkedFiles = files.filter(({ version }) => version.content.startsWith('link:'))
  const usedContents = new Set(linkedFiles.length > 0 ? changes.map(({ before }) => before.content) : [])
  for (const { version } of linkedFiles)
    if (!usedContents.has(version.content)) rmSync(store.getLinkPath(parseContent(version).value), { force: true })
}
