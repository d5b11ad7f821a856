import type { Stats } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { createVersion, hashGitBlob } from '../files/file-state.ts'
import type { FileVersion } from '../types.ts'
import { IndexReader } from './index-reader.ts'
import { hasConvertingAttributes, hasConvertingConfig, type Repository } from './repository.ts'

/** Finds the files of one repository whose exact bytes git has. Absolute paths must be given in ascending order. */
export class TrackedFiles {
  readonly repository: Repository
  readonly #index: IndexReader
  readonly #prefixLength: number
  readonly #convertsByDirectory = new Map<string, boolean>()

  constructor(repository: Repository) {
    this.repository = repository
    this.#index = new IndexReader(repository)
    this.#prefixLength = join(repository.root, sep).length
  }

  hasFilesUnder(directory: string): boolean {
    const prefix = `${this.#getIndexPath(directory)}/`
    return this.#index.seek(prefix)?.path.startsWith(prefix) ?? false
  }

  /** The version in git, if the index alone shows that it equals the file. `unchanged` is a version that is known to. */
  findByStat(path: string, stats: Stats, unchanged?: FileVersion): FileVersion | undefined {
    const entry = this.#index.findBlob(this.#getIndexPath(path))
    if (!entry) return undefined
    const content = `git:${entry.objectId}`
    if (unchanged?.content === content && unchanged.repository === this.repository.root) return unchanged
    if (!this.#index.isUnmodified(entry, stats) || this.#mayConvert(dirname(path))) return undefined
    return this.#createVersion(stats, content)
  }

  /** The version in git, if the file's bytes hash to the index's blob. */
  async findByContent(path: string, stats: Stats): Promise<FileVersion | undefined> {
    const entry = this.#index.findBlob(this.#getIndexPath(path))
    if (!entry || (entry.size !== stats.size && entry.size !== 0)) return undefined
    const objectId = await hashGitBlob({ path, offset: 0, size: stats.size }, entry.objectId.length)
    return objectId === entry.objectId ? this.#createVersion(stats, `git:${objectId}`) : undefined
  }

  close(): void {
    this.#index.close()
  }

  #createVersion(stats: Stats, content: string): FileVersion {
    const version = createVersion(stats, content)
    version.repository = this.repository.root
    return version
  }

  #getIndexPath(path: string): string {
    const subpath = path.slice(this.#prefixLength)
    return sep === '/' ? subpath : subpath.replaceAll(sep, '/')
  }

  #mayConvert(directory: string): boolean {
    let converts = this.#convertsByDirectory.get(directory)
    if (converts === undefined) {
      const isRoot = directory.length <= this.repository.root.length
      const isInherited = isRoot ? hasConvertingConfig(this.repository) : this.#mayConvert(dirname(directory))
      converts = isInherited || hasConvertingAttributes(join(directory, '.gitattributes'))
      this.#convertsByDirectory.set(directory, converts)
    }
    return converts
  }
}
