import { accessSync, constants, type Stats } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { getRelativeSubpath } from '../../policy/path-context.ts'
import { createOmission, statEntry } from '../files/file-state.ts'
import { encodePath, listDirectory } from '../files/raw-path.ts'
import { isBuildOutput, isCacheDirectory } from '../files/regenerable.ts'
import { isTimeSliceOver, yieldToEventLoop } from '../files/time-slice.ts'
import { MIB } from '../limits.ts'
import type { UndoStore } from '../store/store.ts'
import type { FileVersion, Omission } from '../types.ts'

/** Optional files are backed up as far as these limits allow, and never cause a prompt. */
const MAX_OPTIONAL_BYTES = 16 * MIB
const MAX_OPTIONAL_FILES = 1000
const VIRTUAL_FILE_SYSTEM = /^\/(?:proc|sys|dev(?!\/shm\/))\//

export interface FileOptions {
  isOptional?: boolean
  isSilent?: boolean
  /** The call may write to the file's inode, so that a hard link would not keep the content. */
  isWritten?: boolean
}

export interface PlannedFile {
  path: string
  size: number
  isRegularFile: boolean
  options: FileOptions
  /** Set if git has the file, with the signature that it had then. */
  tracked?: { version: FileVersion; signature: string }
}

/** Gathers the existing files that a call names. */
export class FileCollector {
  readonly files = new Map<string, PlannedFile>()
  readonly omissions: Omission[] = []
  hasSkippedOptionalFiles = false
  readonly #store: UndoStore
  readonly #regenerableTypes = new Map<string, 'cache' | 'build' | undefined>()
  #optionalBytes = 0
  #optionalCount = 0
  #visitCount = 0

  constructor(store: UndoStore) {
    this.#store = store
  }

  /** Adds the file or symlink at `path`, or a directory without its contents. */
  addEntry(path: string, stats: Stats, options: FileOptions): void {
    const isRegularFile = stats.isFile()
    if ((!isRegularFile && !stats.isDirectory() && !stats.isSymbolicLink()) || VIRTUAL_FILE_SYSTEM.test(path)) return
    const size = isRegularFile ? stats.size : 0
    const existing = this.files.get(path)
    if (existing) {
      const combine = (key: 'isOptional' | 'isSilent') => Boolean(existing.options[key] && options[key])
      const isWritten = Boolean(existing.options.isWritten || options.isWritten)
      existing.options = { isOptional: combine('isOptional'), isSilent: combine('isSilent'), isWritten }
      return
    }
    if (options.isOptional && !this.#reserveOptional(size)) return
    try {
      if (isRegularFile) accessSync(encodePath(path), constants.R_OK)
      this.files.set(path, { path, size, isRegularFile, options })
    } catch (error) {
      this.#omit(createOmission(path, error), options)
    }
  }

  /** Adds `root` and everything below it, except caches. With `nameFilter`, only entries that match or are below a match. */
  async addTree(root: string, options: FileOptions, nameFilter?: (name: string) => boolean): Promise<void> {
    const { maxBackupFiles, maxCheckpointFiles } = this.#store.limits
    const pending = [{ path: root, options, isSelected: !nameFilter }]
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { path } = next
      if (this.files.size >= maxBackupFiles || ++this.#visitCount > maxCheckpointFiles)
        return this.#omit({ path: root, cause: 'too-many-files' }, options)
      if (next.options.isOptional && this.#optionalCount >= MAX_OPTIONAL_FILES) this.hasSkippedOptionalFiles = true
      else if (path !== this.#store.directory && !VIRTUAL_FILE_SYSTEM.test(`${path}/`)) {
        try {
          const isSelected = next.isSelected || (nameFilter?.(basename(path)) ?? true)
          const stats = statEntry(path)
          const names = stats?.isDirectory() ? listDirectory(path) : undefined
          if (!stats || (names && isCacheDirectory(path, names))) continue
          const childOptions =
            names && (await isBuildOutput(path)) ? { ...next.options, isOptional: true, isSilent: true } : next.options
          if (isSelected) this.addEntry(path, stats, childOptions)
          for (const name of names ?? []) {
            const isDirectory = name.endsWith('/')
            if (isSelected || isDirectory || nameFilter?.(name))
              pending.push({
                path: join(path, isDirectory ? name.slice(0, -1) : name),
                options: childOptions,
                isSelected,
              })
          }
        } catch (error) {
          this.#omit(createOmission(path, error), next.options)
        }
      }
      if (isTimeSliceOver()) await yieldToEventLoop()
    }
  }

  /** Adds the entries below `destination` that a recursive copy of `source` would overwrite. */
  async addOverlap(source: string, destination: string, options: FileOptions): Promise<void> {
    if (source === destination || getRelativeSubpath(this.#store.directory, source) !== undefined) return
    let names: string[]
    try {
      names = listDirectory(source)
    } catch {
      // The copy cannot read this directory either.
      return
    }
    if (isCacheDirectory(source, names)) return
    for (const name of names) {
      const path = join(destination, name.replace(/\/$/, ''))
      const stats = statEntry(path)
      if (isTimeSliceOver()) await yieldToEventLoop()
      if (this.files.size >= this.#store.limits.maxBackupFiles)
        return this.#omit({ path: destination, cause: 'too-many-files' }, options)
      if (stats?.isDirectory()) await this.addOverlap(join(source, basename(path)), path, options)
      else if (stats) this.addEntry(path, stats, options)
    }
  }

  /** Whether `directory`, or a parent of it below `root`, is a cache or build output. */
  async getRegenerableType(directory: string, root: string): Promise<'cache' | 'build' | undefined> {
    if (directory.length <= root.length) return undefined
    if (!this.#regenerableTypes.has(directory)) {
      const inherited = await this.getRegenerableType(dirname(directory), root)
      const isCache = inherited === 'cache' || isCacheDirectory(directory, listDirectory(directory))
      this.#regenerableTypes.set(
        directory,
        isCache ? 'cache' : (inherited ?? ((await isBuildOutput(directory)) ? 'build' : undefined)),
      )
    }
    return this.#regenerableTypes.get(directory)
  }

  #reserveOptional(size: number): boolean {
    const fits = this.#optionalCount < MAX_OPTIONAL_FILES && this.#optionalBytes + size <= MAX_OPTIONAL_BYTES
    this.#optionalCount++
    if (fits) this.#optionalBytes += size
    else this.hasSkippedOptionalFiles = true
    return fits
  }

  #omit(omission: Omission, { isOptional }: FileOptions): void {
    if (isOptional) this.hasSkippedOptionalFiles = true
    else this.omissions.push(omission)
  }
}
