import { rmSync } from 'node:fs'
import { type ByteRange, parseContent, statEntry } from '../files/file-state.ts'
import { exportBlobs } from '../git/blobs.ts'
import { openRepository } from '../git/repository.ts'
import type { UndoStore } from '../store/store.ts'
import type { FileVersion } from '../types.ts'

/** Locates the bytes of backed-up files. Git's blobs are exported on first use, all those of a repository at once. */
export class ContentReader {
  readonly #store: UndoStore
  readonly #workspace: string
  readonly #versions: readonly FileVersion[]
  readonly #blobsByRepository = new Map<string, Promise<Map<string, ByteRange>>>()
  /** Where a repository is if this restore has recreated it in another directory. */
  readonly #relocatePath: (path: string) => string
  readonly #temporaryPaths: string[] = []

  constructor(
    store: UndoStore,
    workspace: string,
    versions: readonly FileVersion[],
    relocatePath = (path: string) => path,
  ) {
    this.#relocatePath = relocatePath
    this.#store = store
    this.#workspace = workspace
    this.#versions = versions
  }

  /** Throws if the content no longer exists. */
  async getRange(version: FileVersion): Promise<ByteRange> {
    const { type, value } = parseContent(version)
    if (version.repository !== undefined) {
      const blobs = this.#blobsByRepository.get(version.repository) ?? this.#exportBlobs(version.repository)
      this.#blobsByRepository.set(version.repository, blobs)
      const range = (await blobs).get(value)
      if (!range) throw new Error(`the git repository ${version.repository} no longer has blob ${value}`)
      return range
    }
    const path = type === 'link' ? this.#store.getLinkPath(value) : this.#store.getObjectPath(value)
    const stats = statEntry(path)
    if (!stats) throw new Error('its content is no longer in the store')
    return { path, offset: 0, size: stats.size }
  }

  close(): void {
    for (const path of this.#temporaryPaths) rmSync(path, { force: true })
  }

  async #exportBlobs(root: string): Promise<Map<string, ByteRange>> {
    const repository = openRepository(root) ?? openRepository(this.#relocatePath(root))
    if (!repository)
      throw new Error(`it was in the git repository ${root}, which no longer exists. Restore its .git first`)
    const objectIds = new Set(
      this.#versions.filter((version) => version.repository === root).map((version) => parseContent(version).value),
    )
    const outputPath = this.#store.createTemporaryPath()
    this.#temporaryPaths.push(outputPath)
    return exportBlobs({ repository, workspace: this.#workspace }, [...objectIds], outputPath)
  }
}
