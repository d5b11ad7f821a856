import {
  accessSync,
  appendFileSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { computeSha256, createRandomText } from '../../util/crypto.ts'
import { getErrorCode, statEntry } from '../files/file-state.ts'
import { startTimeSlice } from '../files/time-slice.ts'
import { computeUndoLimits, type UndoLimits } from '../limits.ts'

export const PRIVATE_FILE_MODE = 0o600
const PRIVATE_DIRECTORY_MODE = 0o700
/** The `usage` file grows by one byte for each unit that is added to the store. */
export const USAGE_UNIT_BYTES = 16 * 1024

/** Runs `create`, which creates `path`. If the parent directory is missing, creates that and retries. */
export function createWithParents<T>(path: string, create: () => T): T {
  try {
    return create()
  } catch (error) {
    if (getErrorCode(error) !== 'ENOENT') throw error
    mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_DIRECTORY_MODE })
    return create()
  }
}

/** A file name for an arbitrary key. */
export function hashKey(key: string): string {
  return computeSha256(key).slice(0, 32)
}

/**
 * The store's directory. It takes no locks: every file appears through a rename, so a reader sees all of it or none, and
 * a killed process leaves only temporary files and unreferenced objects, which pruning removes.
 */
export class UndoStore {
  readonly directory: string
  readonly limits: UndoLimits
  #unrecordedBytes = 0

  constructor(directory: string, limits: UndoLimits = computeUndoLimits()) {
    this.directory = directory
    this.limits = limits
  }

  getPath(...segments: string[]): string {
    return join(this.directory, ...segments)
  }

  getObjectPath(hash: string): string {
    return this.getPath('objects', hash.slice(0, 1), hash)
  }

  /** `name` is the id of a backup, a slash and an index. */
  getLinkPath(name: string): string {
    return this.getPath('links', name)
  }

  createTemporaryPath(extension = 'tmp'): string {
    return this.getPath('tmp', `${createRandomText(12, 'hex')}.${extension}`)
  }

  /** The names in one of the store's subdirectories. */
  listNames(...segments: string[]): string[] {
    const path = this.getPath(...segments)
    return statEntry(path) ? readdirSync(path) : []
  }

  /** Creates a file that must not exist. Returns false if it does. */
  createFile(path: string, data: string | Buffer = ''): boolean {
    try {
      createWithParents(path, () => writeFileSync(path, data, { mode: PRIVATE_FILE_MODE, flag: 'wx' }))
      return true
    } catch (error) {
      if (getErrorCode(error) === 'EEXIST') return false
      throw error
    }
  }

  /** Replaces `path` atomically. Several processes may do so at once. */
  writeFile(path: string, data: string | Buffer): void {
    const temporaryPath = this.createTemporaryPath()
    try {
      this.createFile(temporaryPath, data)
      createWithParents(path, () => renameSync(temporaryPath, path))
    } catch (error) {
      rmSync(temporaryPath, { force: true })
      throw error
    }
    this.addUsage(data.length)
  }

  /** Undefined if the file is missing, or was truncated by a power failure. */
  readJson<T>(path: string): T | undefined {
    try {
      return statEntry(path) && (JSON.parse(readFileSync(path, 'utf8')) as T)
    } catch (error) {
      if (error instanceof SyntaxError || getErrorCode(error) === 'ENOENT') return undefined
      throw error
    }
  }

  /** Counts `byteCount` towards the next pruning, in whole disk blocks. */
  addUsage(byteCount: number): void {
    this.#unrecordedBytes += Math.ceil(byteCount / 4096) * 4096
  }

  /** The bytes that backups may still take from the disk. Throws if the store cannot be written. It creates nothing. */
  getAvailableBytes(): number {
    let directory = this.directory
    while (!statEntry(directory)) directory = dirname(directory)
    // The trailing dot fails if the nearest existing parent is not a directory.
    accessSync(`${directory}/.`, constants.W_OK)
    const { bavail, blocks, bsize } = statfsSync(directory)
    // Some network and FUSE file systems report no size at all.
    return blocks === 0 ? Infinity : bavail * bsize - this.limits.reservedDiskBytes
  }

  /** Runs an operation that adds or reuses objects. While its marker exists, pruning keeps every object that was touched since. */
  async runOperation<T>(operation: () => Promise<T>): Promise<T> {
    const markerPath = this.createTemporaryPath('active')
    startTimeSlice()
    this.createFile(markerPath)
    try {
      return await operation()
    } finally {
      rmSync(markerPath, { force: true })
      this.#recordUsage()
    }
  }

  #recordUsage(): void {
    const unitCount = Math.ceil(this.#unrecordedBytes / USAGE_UNIT_BYTES)
    this.#unrecordedBytes = 0
    try {
      if (unitCount > 0) appendFileSync(this.getPath('usage'), Buffer.alloc(unitCount), { mode: PRIVATE_FILE_MODE })
    } catch {
      // On a full disk the backup itself has succeeded or thrown. Pruning also runs daily.
    }
  }
}
