// A checkpoint is immutable, so a call can compare against its own while other calls and processes publish newer ones.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { readObject, storeBytes, touchObject } from '../store/objects.ts'
import type { UndoStore } from '../store/store.ts'
import type { FileVersion, Omission } from '../types.ts'

/** Blocks are small so that their entries die young, and V8 does not grow its heap during a scan. */
const MIN_BLOCK_ENTRIES = 50
const MAX_BLOCK_ENTRIES = 200

export interface CheckpointEntry {
  /** Relative to the workspace, with `/` as the separator. A directory's ends with `/`. */
  path: string
  signature: string
  /** Undefined if the file was deleted after the blocks were written. */
  version: FileVersion | undefined
  /** The block that the entry was read from. */
  block?: Block | undefined
}

/** An object that holds consecutive entries. Unchanged blocks are shared between checkpoints. */
export interface Block {
  hash: string
  firstPath: string
  entryCount: number
}

export interface Checkpoint {
  /** Empty for a small workspace, whose entries are all in `recentEntries`. */
  blocks: Block[]
  /** The entries that are checked around every call, in order. They override those in the blocks. */
  recentEntries: CheckpointEntry[]
  /** When the blocks were scanned. */
  scannedAt: number
  /** False if the scan stopped at a limit. */
  isComplete: boolean
  /** How much of the workspace's change log has been applied. */
  logOffset: number
  omissions: Omission[]
  omissionCount: number
}

type EntryTuple = [
  path: string,
  signature: string,
  mode?: number,
  size?: number,
  mtimeMs?: number,
  content?: string,
  repository?: string,
]

function toTuple({ path, signature, version }: CheckpointEntry): EntryTuple {
  if (!version) return [path, signature]
  const { mode, size, mtimeMs, content, repository } = version
  return repository === undefined
    ? [path, signature, mode, size, mtimeMs, content]
    : [path, signature, mode, size, mtimeMs, content, repository]
}

function fromTuple(tuple: EntryTuple, block?: Block): CheckpointEntry {
  const content = tuple[5]
  const version: FileVersion | undefined =
    content === undefined ? undefined : { mode: tuple[2] ?? 0, size: tuple[3] ?? 0, mtimeMs: tuple[4] ?? 0, content }
  if (version && tuple[6] !== undefined) version.repository = tuple[6]
  return { path: tuple[0], signature: tuple[1], version, block }
}

function storeJson(store: UndoStore, value: unknown): string {
  return storeBytes(store, deflateRawSync(JSON.stringify(value), { level: 1 }))
}

function readJson(store: UndoStore, hash: string): unknown {
  return JSON.parse(inflateRawSync(readObject(store, hash)).toString())
}

export function storeCheckpoint(store: UndoStore, checkpoint: Checkpoint): string {
  return storeJson(store, { ...checkpoint, recentEntries: checkpoint.recentEntries.map(toTuple) })
}

/** Undefined if the checkpoint has been pruned or is damaged. */
export function readCheckpoint(store: UndoStore, hash: string): Checkpoint | undefined {
  try {
    const stored = readJson(store, hash) as Omit<Checkpoint, 'recentEntries'> & { recentEntries: EntryTuple[] }
    return { ...stored, recentEntries: stored.recentEntries.map((tuple) => fromTuple(tuple)) }
  } catch {
    // The caller scans the workspace without a baseline.
    return undefined
  }
}

/** Empty if the block has been pruned or is damaged. The next scan then backs up its files again. */
export function readBlock(store: UndoStore, block: Block): CheckpointEntry[] {
  try {
    return (readJson(store, block.hash) as EntryTuple[]).map((tuple) => fromTuple(tuple, block))
  } catch {
    return []
  }
}

/** The entries of existing files, in order. One block is in memory at a time. */
export function* readEntries(
  store: UndoStore,
  { blocks, recentEntries }: Checkpoint,
): Generator<CheckpointEntry, undefined> {
  let recentIndex = 0
  for (const block of blocks) {
    for (const entry of readBlock(store, block)) {
      let isOverridden = false
      for (
        let recent = recentEntries[recentIndex];
        recent && recent.path <= entry.path;
        recent = recentEntries[++recentIndex]
      ) {
        const isSame =
          recent.path === entry.path &&
          recent.signature === entry.signature &&
          recent.version?.content === entry.version?.content
        isOverridden = recent.path === entry.path && !isSame
        if (recent.version && !isSame) yield recent
      }
      if (!isOverridden) yield entry
    }
  }
  yield* recentEntries.slice(recentIndex).filter(({ version }) => version)
}

/** Writes entries, given in order, as blocks. It splits where `previousBlocks` did, so that unchanged ones are reused. */
export class BlockWriter {
  readonly #store: UndoStore
  readonly #boundaries: Set<string>
  readonly #blocks: Block[] = []
  #entries: CheckpointEntry[] = []

  constructor(store: UndoStore, previousBlocks: readonly Block[] = []) {
    this.#store = store
    this.#boundaries = new Set(previousBlocks.map(({ firstPath }) => firstPath))
  }

  addEntry(entry: CheckpointEntry): void {
    const count = this.#entries.length
    const maxCount = this.#boundaries.size > 0 ? 2 * MAX_BLOCK_ENTRIES : MAX_BLOCK_ENTRIES
    const isAtBoundary = count >= maxCount || (count >= MIN_BLOCK_ENTRIES && this.#boundaries.has(entry.path))
    if (isAtBoundary && !this.#isSmall()) this.#writeBlock()
    this.#entries.push(entry)
  }

  /** The entries of a small workspace are returned as `recentEntries`, and no block is written. */
  finish(recentEntries: CheckpointEntry[]): Pick<Checkpoint, 'blocks' | 'recentEntries'> {
    if (this.#isSmall()) return { blocks: [], recentEntries: this.#entries }
    this.#writeBlock()
    return { blocks: this.#blocks, recentEntries }
  }

  #isSmall(): boolean {
    return this.#blocks.length === 0 && this.#entries.length <= this.#store.limits.maxAlwaysScannedFiles
  }

  #writeBlock(): void {
    const entries = this.#entries
    const [first] = entries
    if (!first) return
    const source = first.block
    const isUnchanged =
      source?.entryCount === entries.length &&
      entries.every(({ block }) => block === source) &&
      touchObject(this.#store, source.hash)
    this.#blocks.push(
      isUnchanged
        ? source
        : { hash: storeJson(this.#store, entries.map(toTuple)), firstPath: first.path, entryCount: entries.length },
    )
    this.#entries = []
  }
}
