import type { Stats } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { hasContent, identifyVersion } from '../files/compare.ts'
import {
  createOmission,
  createVersion,
  getErrorCode,
  getInlineVersion,
  getSignature,
  getStableSignature,
  removeRacySuffix,
  statEntry,
} from '../files/file-state.ts'
import type { TrackedFiles } from '../git/tracked-files.ts'
import { MIB } from '../limits.ts'
import { storeFile } from '../store/objects.ts'
import type { UndoStore } from '../store/store.ts'
import type { CreatedFile, FileChange, FileVersion, Omission, OmissionCause } from '../types.ts'
import { type LoggedChange, readChangeLog } from './change-log.ts'
import type { Checkpoint, CheckpointEntry } from './checkpoint.ts'

const MAX_LISTED_OMISSIONS = 20

export interface UpdateOptions {
  requiresFullScan?: boolean
  /** Absolute paths that must not be backed up. */
  excludedPaths?: readonly string[]
  /** The session whose call has just run. */
  sessionId?: string | undefined
}

/** A difference between a checkpoint and the workspace. */
export interface Difference {
  change?: FileChange
  creation?: CreatedFile
  /** When it happened. For a deletion, when the parent directory last changed. */
  changedAtMs: number
  /** It happened after the checkpoint's last update, not merely after its last full scan. */
  isRecent: boolean
  loggedChange: LoggedChange
}

export function isStoredVersion(version: FileVersion | undefined): boolean {
  return version?.content.startsWith('sha256:') ?? false
}

/** The `.git` directory of a nested repository that contains the entry, with its closing slash. */
export function getEnclosingGitDirectory(path: string): string | undefined {
  const index = path.indexOf('/.git/')
  return index < 0 ? undefined : path.slice(0, index + '/.git/'.length)
}

function createLoggedChange(path: string, previous: CheckpointEntry | undefined, signature: string): LoggedChange {
  return [path, previous?.version ? removeRacySuffix(previous.signature) : '', removeRacySuffix(signature)]
}

/** Brings single entries of a checkpoint up to date, and collects how they differed. */
export class EntryUpdater {
  readonly differences: Difference[] = []
  readonly omissions: Omission[] = []
  readonly log: ReturnType<typeof readChangeLog>
  omissionCount = 0
  readonly #store: UndoStore
  readonly #prefix: string
  readonly #base: Checkpoint | undefined
  readonly #recentPaths: Set<string>
  readonly #excludedPaths: ReadonlySet<string>
  #copyTimeMs = 0
  #storedBytes = 0
  #availableBytes: number | undefined

  constructor(
    store: UndoStore,
    workspace: string,
    base: Checkpoint | undefined,
    { excludedPaths, sessionId }: UpdateOptions,
  ) {
    this.#store = store
    this.#prefix = join(workspace, sep)
    this.#base = base
    this.#recentPaths = new Set(base?.recentEntries.map(({ path }) => path))
    this.#excludedPaths = new Set(excludedPaths)
    this.log = readChangeLog(store, workspace, base?.logOffset, sessionId)
  }

  getAbsolutePath(path: string): string {
    const subpath = path.endsWith('/') ? path.slice(0, -1) : path
    return this.#prefix + (sep === '/' ? subpath : subpath.replaceAll('/', sep))
  }

  addOmission(omission: Omission): void {
    if (++this.omissionCount <= MAX_LISTED_OMISSIONS) this.omissions.push(omission)
  }

  /** The entry, if it is unchanged or git has it. This is the path that nearly every file takes, and it does no I/O of its own. */
  reuseEntry(
    path: string,
    absolutePath: string,
    stats: Stats,
    previous?: CheckpointEntry,
    trackedFiles?: TrackedFiles,
  ): CheckpointEntry | undefined {
    const unchanged = previous?.signature === getSignature(stats) ? previous.version : undefined
    if (previous && !unchanged) return undefined
    const trackedVersion = stats.isFile() ? trackedFiles?.findByStat(absolutePath, stats, unchanged) : undefined
    if (trackedVersion && trackedVersion === unchanged) return previous
    if (trackedVersion && (previous || !this.#base))
      return { path, signature: getStableSignature(stats), version: trackedVersion }
    if (!unchanged || /^(?:git|stat):/.test(unchanged.content)) return undefined
    if (isStoredVersion(unchanged)) this.#storedBytes += unchanged.size
    return previous
  }

  /** Backs up a file or symlink that is new or may have changed. Returns nothing for other file types. */
  async captureEntry(
    path: string,
    stats: Stats,
    previous?: CheckpointEntry,
    trackedFiles?: TrackedFiles,
  ): Promise<CheckpointEntry | undefined> {
    const absolutePath = this.getAbsolutePath(path)
    if (this.#excludedPaths.has(absolutePath)) return undefined
    const signature = getStableSignature(stats)
    let version: FileVersion | undefined
    try {
      version = stats.isFile()
        ? await this.#captureFile(path, absolutePath, stats, trackedFiles)
        : getInlineVersion(absolutePath, stats)
    } catch (error) {
      if (getErrorCode(error) !== 'ENOENT') version = this.#omitFile(createOmission(absolutePath, error), stats)
    }
    if (!version) {
      if (previous) await this.addDeletion(previous)
      return undefined
    }
    const entry = { path, signature, version }
    await this.addReplacement(previous, entry, stats)
    return entry
  }

  async addReplacement(
    previous: CheckpointEntry | undefined,
    { path, signature, version }: CheckpointEntry,
    stats: Stats,
  ): Promise<void> {
    const absolutePath = this.getAbsolutePath(path)
    const loggedChange = createLoggedChange(absolutePath, previous, signature)
    // Git's own bookkeeping in a nested repository is not work that a call lost.
    if (!this.#base || !version || getEnclosingGitDirectory(path) || this.#isLogged(loggedChange)) return
    const details = { changedAtMs: stats.ctimeMs, isRecent: this.#recentPaths.has(path), loggedChange }
    const before = previous?.version
    if (!before) {
      if (this.#base.isComplete) this.differences.push({ creation: { path: absolutePath, version }, ...details })
      return
    }
    if (before.content.startsWith('stat:') || previous.signature === getSignature(stats)) return
    const isComparable = before.content.slice(0, 4) === version.content.slice(0, 4)
    const hasSameContent = isComparable
      ? before.content === version.content
      : await hasContent(this.#store, absolutePath, stats, before)
    if (!hasSameContent || before.mode !== version.mode)
      this.differences.push({ change: { path: absolutePath, before, after: version }, ...details })
  }

  async addDeletion(previous: CheckpointEntry): Promise<void> {
    const { path, version: before } = previous
    const absolutePath = this.getAbsolutePath(path)
    const loggedChange = createLoggedChange(absolutePath, previous, '')
    if (!before || before.content.startsWith('stat:') || this.#isLogged(loggedChange)) return
    const gitDirectory = getEnclosingGitDirectory(path)
    if (gitDirectory !== undefined && statEntry(this.getAbsolutePath(`${gitDirectory}HEAD`))) return
    const stats = statEntry(absolutePath)
    let [parent, parentStats] = [absolutePath, stats]
    while (!parentStats) parentStats = statEntry((parent = dirname(parent)))
    const change = { path: absolutePath, before, after: stats ? await identifyVersion(absolutePath, stats) : null }
    this.differences.push({
      change,
      changedAtMs: parentStats.ctimeMs,
      isRecent: this.#recentPaths.has(path),
      loggedChange,
    })
  }

  /** Whether other backups account for the whole of this change. */
  #isLogged([path, before, after]: LoggedChange): boolean {
    const logged = this.log.changes.get(path)
    return logged?.before === before && logged.after === after
  }

  async #captureFile(
    path: string,
    absolutePath: string,
    stats: Stats,
    trackedFiles?: TrackedFiles,
  ): Promise<FileVersion> {
    const { maxCheckpointBytes, maxCheckpointFileBytes, copyTimeoutMs } = this.#store.limits
    const omit = (cause: OmissionCause) => this.#omitFile({ path: absolutePath, cause }, stats)
    const versionByStat = trackedFiles?.findByStat(absolutePath, stats)
    if (versionByStat) return versionByStat
    if (stats.size > maxCheckpointFileBytes) return omit('too-large')
    // Large files and nested histories get half of each budget, so that they cannot displace small files later in the scan.
    const share = stats.size > MIB || getEnclosingGitDirectory(path) ? 0.5 : 1
    if (this.#copyTimeMs > copyTimeoutMs * share) return omit('timeout')
    const startedAt = performance.now()
    try {
      const versionByContent = await trackedFiles?.findByContent(absolutePath, stats)
      if (versionByContent) return versionByContent
      if (this.#storedBytes + stats.size > maxCheckpointBytes * share) return omit('too-large')
      this.#availableBytes ??= this.#store.getAvailableBytes()
      if (stats.size > this.#availableBytes) return omit('disk-full')
      const version = await storeFile(this.#store, absolutePath, stats)
      this.#availableBytes -= version.size
      this.#storedBytes += version.size
      return version
    } finally {
      this.#copyTimeMs += performance.now() - startedAt
    }
  }

  /** The entry stays in the checkpoint without content, so that a later scan does not take the file for a new one. */
  #omitFile(omission: Omission, stats: Stats): FileVersion {
    this.addOmission(omission)
    return createVersion(stats, `stat:${getSignature(stats)}`)
  }
}
