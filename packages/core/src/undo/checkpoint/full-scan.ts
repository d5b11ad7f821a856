import { createOmission, getErrorCode, getInlineVersion, statEntry } from '../files/file-state.ts'
import { compareByPath, listDirectory } from '../files/raw-path.ts'
import { isBuildOutput, isCacheDirectory } from '../files/regenerable.ts'
import { isTimeSliceOver, yieldToEventLoop } from '../files/time-slice.ts'
import { findRepository, openRepository, type Repository } from '../git/repository.ts'
import { TrackedFiles } from '../git/tracked-files.ts'
import type { UndoStore } from '../store/store.ts'
import { BlockWriter, type Checkpoint, type CheckpointEntry, readEntries } from './checkpoint.ts'
import { type EntryUpdater, getEnclosingGitDirectory, isStoredVersion } from './entry-updater.ts'

export const MAX_RECENT_ENTRIES = 500
/** The workspace's own history is not copied. That of a nested repository is, because deleting a directory deletes it too. */
const ROOT_METADATA = new Set(['.git/', '.hg/', '.svn/', '.jj/'])

function selectNewest(entries: CheckpointEntry[]): CheckpointEntry[] {
  return entries
    .sort((left, right) => (right.version?.mtimeMs ?? 0) - (left.version?.mtimeMs ?? 0))
    .slice(0, MAX_RECENT_ENTRIES)
}

/** Walks a workspace in the order of git's index, merging it with the previous checkpoint and the index as streams. */
export class FullScan {
  readonly #store: UndoStore
  readonly #workspace: string
  readonly #updater: EntryUpdater
  readonly #writer: BlockWriter
  readonly #baseEntries: Iterator<CheckpointEntry, undefined> | undefined
  readonly #startedAt = Date.now()
  #baseEntry: CheckpointEntry | undefined
  #storedEntries: CheckpointEntry[] = []
  #entryCount = 0
  #isStopped = false

  constructor(store: UndoStore, workspace: string, base: Checkpoint | undefined, updater: EntryUpdater) {
    this.#store = store
    this.#workspace = workspace
    this.#updater = updater
    this.#writer = new BlockWriter(store, base?.blocks)
    this.#baseEntries = base && readEntries(store, base)
    this.#advanceBase()
  }

  async createCheckpoint(): Promise<Checkpoint> {
    const names = statEntry(this.#workspace)
      ? listDirectory(this.#workspace).filter((name) => !ROOT_METADATA.has(name))
      : []
    await this.#visitRepository('', names, findRepository(this.#workspace))
    for (let entry = this.#advanceBase(); entry; entry = this.#advanceBase()) {
      if (this.#isStopped) this.#writer.addEntry(entry)
      else await this.#updater.addDeletion(entry)
    }
    const { blocks, recentEntries } = this.#writer.finish(selectNewest(this.#storedEntries).sort(compareByPath))
    const { omissions, omissionCount, log } = this.#updater
    const scannedAt = blocks.length > 0 ? this.#startedAt : 0
    return {
      blocks,
      recentEntries,
      scannedAt,
      isComplete: !this.#isStopped,
      logOffset: log.endOffset,
      omissions,
      omissionCount,
    }
  }

  /** Returns the current entry of the previous checkpoint, and moves to the next. */
  #advanceBase(): CheckpointEntry | undefined {
    const entry = this.#baseEntry
    this.#baseEntry = this.#baseEntries?.next().value
    return entry
  }

  async #visitRepository(prefix: string, names: readonly string[], repository: Repository | undefined): Promise<void> {
    const trackedFiles = repository && new TrackedFiles(repository)
    try {
      await this.#visitEntries(prefix, names, trackedFiles)
    } finally {
      trackedFiles?.close()
    }
  }

  async #visitEntries(prefix: string, names: readonly string[], trackedFiles: TrackedFiles | undefined): Promise<void> {
    for (const name of names) {
      if (this.#entryCount++ % 64 === 0) await this.#checkLimits()
      if (this.#isStopped) return
      const path = prefix + name
      while (this.#baseEntry && this.#baseEntry.path < path) {
        await this.#updater.addDeletion(this.#baseEntry)
        this.#advanceBase()
      }
      const absolutePath = this.#updater.getAbsolutePath(path)
      try {
        if (name.endsWith('/')) {
          await this.#visitDirectory(path, absolutePath, trackedFiles)
          continue
        }
        const stats = statEntry(absolutePath)
        if (!stats || stats.isDirectory()) continue
        const previous = this.#baseEntry?.path === path ? this.#advanceBase() : undefined
        const entry =
          this.#updater.reuseEntry(path, absolutePath, stats, previous, trackedFiles) ??
          (await this.#updater.captureEntry(path, stats, previous, trackedFiles))
        if (entry) this.#addEntry(entry)
      } catch (error) {
        const omission = createOmission(absolutePath, error)
        if (omission.cause === 'disk-full') throw error
        // A directory that vanished during the scan is a deletion. What cannot be read keeps its last backup.
        if (getErrorCode(error) === 'ENOENT') continue
        this.#updater.addOmission(omission)
        for (const entry of this.#takeBaseEntries(path)) this.#writer.addEntry(entry)
      }
    }
  }

  async #visitDirectory(path: string, absolutePath: string, trackedFiles: TrackedFiles | undefined): Promise<void> {
    const stats = statEntry(absolutePath)
    if (!stats?.isDirectory()) return
    const names = listDirectory(absolutePath)
    const isRegenerable =
      !getEnclosingGitDirectory(path) && (isCacheDirectory(absolutePath, names) || (await isBuildOutput(absolutePath)))
    if (absolutePath === this.#store.directory || (isRegenerable && !trackedFiles?.hasFilesUnder(absolutePath))) {
      this.#takeBaseEntries(path)
      return
    }
    const previous = this.#baseEntry?.path === path ? this.#advanceBase() : undefined
    const entry = { path, signature: 'directory', version: getInlineVersion(absolutePath, stats) }
    const isUnchanged = previous?.version?.mode === stats.mode
    if (!isUnchanged) await this.#updater.addReplacement(previous, entry, stats)
    this.#writer.addEntry(isUnchanged ? previous : entry)
    const repository = names.includes('.git/') || names.includes('.git') ? openRepository(absolutePath) : undefined
    await (repository ? this.#visitRepository(path, names, repository) : this.#visitEntries(path, names, trackedFiles))
  }

  /** Consumes the previous checkpoint's entries for `path` and, if it is a directory, for everything below it. */
  #takeBaseEntries(path: string): CheckpointEntry[] {
    const entries: CheckpointEntry[] = []
    while (
      this.#baseEntry &&
      (path.endsWith('/') ? this.#baseEntry.path.startsWith(path) : this.#baseEntry.path === path)
    ) {
      entries.push(this.#baseEntry)
      this.#advanceBase()
    }
    return entries
  }

  #addEntry(entry: CheckpointEntry): void {
    this.#writer.addEntry(entry)
    if (!isStoredVersion(entry.version) || getEnclosingGitDirectory(entry.path)) return
    if (this.#storedEntries.push(entry) > 4 * MAX_RECENT_ENTRIES)
      this.#storedEntries = selectNewest(this.#storedEntries)
  }

  async #checkLimits(): Promise<void> {
    const { maxCheckpointFiles, scanTimeoutMs } = this.#store.limits
    if (isTimeSliceOver()) await yieldToEventLoop()
    const cause =
      this.#entryCount > maxCheckpointFiles
        ? 'too-many-files'
        : Date.now() - this.#startedAt > scanTimeoutMs
          ? 'timeout'
          : undefined
    if (!cause || this.#isStopped) return
    this.#isStopped = true
    this.#updater.omissions.unshift({ path: this.#workspace, cause })
    this.#updater.omissionCount++
  }
}
