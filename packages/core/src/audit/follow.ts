import { statSync } from 'node:fs'
import { join } from 'node:path'
import { type ChainFiles, listChains, getSegmentFileName, ignoreEnoent } from './directory.ts'
import { markInterrupted, recoverChainState } from './journal.ts'
import { readLines } from './lines.ts'
import { getOwnerState } from './lock.ts'
import { isPartialRecord, hasRecordPrefix, parseAndVerifyRecord } from './record.ts'

interface CachedSegment<Entry> {
  /** Changes whenever the file does. */
  signature: string
  size: number
  /** The byte offset after the last complete line. */
  offset: number
  entries: Entry[]
  isDamaged: boolean
  /** The text after the last complete line. */
  partialLine: string
}

/** Keeps a small log in memory, and updates it by reading only the bytes appended since the last poll. */
export class LogFollower<Entry extends object> {
  /** Incremented whenever the result of `getEntries` changes. */
  version = 0
  readonly #directory: string
  #segments = new Map<string, CachedSegment<Entry>>()
  #chains: ChainFiles[] = []

  constructor(directory: string) {
    this.#directory = directory
  }

  /**
   * Reads new records, and returns the paths of files with an edited line. Partial records are skipped. Throws on I/O
   * errors.
   */
  poll(): string[] {
    const segments = new Map<string, CachedSegment<Entry>>()
    const damagedPaths: string[] = []
    this.#chains = [...listChains(this.#directory).values()]
    for (const chain of this.#chains) {
      for (const firstSeq of chain.segments) {
        const path = join(this.#directory, getSegmentFileName(chain.writer, firstSeq))
        const segment = ignoreEnoent(() => this.#readSegment(path))
        if (!segment) continue
        segments.set(path, segment)
        if (segment.isDamaged || (segment.partialLine !== '' && !hasRecordPrefix(segment.partialLine)))
          damagedPaths.push(path)
      }
    }
    if (segments.size !== this.#segments.size) this.version++
    this.#segments = segments
    return damagedPaths
  }

  /** Returns the entries as of the last poll, in no particular order. */
  getEntries(): Entry[] {
    return [...this.#segments.values()].flatMap((segment) => segment.entries)
  }

  /** Returns the calls that killed processes left pending and that no writer has recorded yet. */
  getInterruptedEntries(): Entry[] {
    return this.#chains.flatMap(({ writer, owner }) => {
      const state = getOwnerState(owner) === 'ended' ? recoverChainState(this.#directory, writer) : undefined
      return state
        ? [...state.pendingCalls.values()].map((call) => markInterrupted(call, state.position).entry as Entry)
        : []
    })
  }

  #readSegment(path: string): CachedSegment<Entry> {
    const { ino, size, mtimeMs } = statSync(path)
    const signature = `${ino} ${size} ${mtimeMs}`
    const cached = this.#segments.get(path)
    if (cached?.signature === signature) return cached
    this.version++
    const wasAppendedTo = cached && !cached.isDamaged && cached.signature.startsWith(`${ino} `) && size > cached.size
    const { offset, entries } = wasAppendedTo ? cached : { offset: 0, entries: [] }
    const segment: CachedSegment<Entry> = { signature, size, offset, entries, isDamaged: false, partialLine: '' }
    for (const line of readLines(path, segment.offset)) {
      const end = segment.offset + Buffer.byteLength(line) + 1
      if (end > size) {
        if (segment.offset < size) segment.partialLine = line
        break
      }
      segment.offset = end
      const record = parseAndVerifyRecord(line)
      if (record) segment.entries.push(record as Entry)
      else if (!isPartialRecord(line)) segment.isDamaged = true
    }
    return segment
  }
}
