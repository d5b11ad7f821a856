// Reads git's index (gitformat-index, versions 2 to 4) as a stream, so that its size does not affect memory.
import { closeSync, fstatSync, readSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import { openRegularFile } from '../files/file-state.ts'
import { decodePath } from '../files/raw-path.ts'
import { getObjectIdLength, type Repository } from './repository.ts'

export interface IndexEntry {
  /** Relative to the root of the working tree. */
  path: string
  objectId: string
  size: number
  mtimeMs: number
  ctimeMs: number
  /** A regular file that is neither in conflict nor added with `--intent-to-add`. */
  hasBlob: boolean
}

const HEADER_BYTES = 12
const STAT_BYTES = 40
const BUFFER_BYTES = 64 * 1024
/** More than the fixed fields and the longest path. */
const MAX_ENTRY_BYTES = 8 * 1024
const STAGE_MASK = 0x3000
const EXTENDED_FLAG = 0x4000
const INTENT_TO_ADD_FLAG = 0x2000

function readTime(buffer: Buffer, offset: number): number {
  return buffer.readUInt32BE(offset) * 1000 + buffer.readUInt32BE(offset + 4) / 1e6
}

function* parseEntries(descriptor: number, idBytes: number): Generator<IndexEntry, undefined> {
  const buffer = Buffer.allocUnsafe(BUFFER_BYTES)
  let length = readSync(descriptor, buffer)
  const version = buffer.readUInt32BE(4)
  if (length < HEADER_BYTES || buffer.toString('latin1', 0, 4) !== 'DIRC' || version < 2 || version > 4) return
  let previousName = Buffer.alloc(0)
  for (let remaining = buffer.readUInt32BE(8), start = HEADER_BYTES; remaining > 0; remaining--) {
    if (length - start < MAX_ENTRY_BYTES) {
      length = buffer.copy(buffer, 0, start, length)
      length += readSync(descriptor, buffer, length, BUFFER_BYTES - length, null)
      start = 0
    }
    const flagsOffset = start + STAT_BYTES + idBytes
    const flags = buffer.readUInt16BE(flagsOffset)
    const extendedFlags = flags & EXTENDED_FLAG ? buffer.readUInt16BE(flagsOffset + 2) : 0
    let nameOffset = flagsOffset + (flags & EXTENDED_FLAG ? 4 : 2)
    // Version 4 starts a name with the number of bytes to remove from the end of the previous name.
    let removedCount = -1
    for (let byte = 0x80; version === 4 && byte & 0x80;) {
      byte = buffer.readUInt8(nameOffset++)
      removedCount = (removedCount + 1) * 0x80 + (byte & 0x7f)
    }
    const nameEnd = buffer.indexOf(0, nameOffset)
    if (nameEnd < 0 || nameEnd >= length) return
    if (version === 4) {
      const prefix = previousName.subarray(0, previousName.length - removedCount)
      previousName = Buffer.concat([prefix, buffer.subarray(nameOffset, nameEnd)])
    }
    const text = version === 4 ? decodePath(previousName) : buffer.toString('utf8', nameOffset, nameEnd)
    const isRegularFile = buffer.readUInt32BE(start + 24) >>> 12 === 0b1000
    yield {
      path: version < 4 && text.includes('\ufffd') ? decodePath(buffer.subarray(nameOffset, nameEnd)) : text,
      objectId: buffer.toString('hex', start + STAT_BYTES, flagsOffset),
      size: buffer.readUInt32BE(start + 36),
      mtimeMs: readTime(buffer, start + 8),
      ctimeMs: readTime(buffer, start),
      hasBlob: isRegularFile && !(flags & STAGE_MASK) && !(extendedFlags & INTENT_TO_ADD_FLAG),
    }
    start = version === 4 ? nameEnd + 1 : start + ((nameEnd - start + 8) & ~7)
  }
}

/** Looks up paths in ascending order. An index that is missing or malformed has no more entries, so its files are copied. */
export class IndexReader {
  #descriptor: number | undefined
  #entries: Iterator<IndexEntry, undefined> | undefined
  #current: IndexEntry | undefined
  #writtenAtMs = 0

  constructor(repository: Repository) {
    try {
      this.#descriptor = openRegularFile(join(repository.gitDirectory, 'index'))
      this.#writtenAtMs = fstatSync(this.#descriptor).mtimeMs
      this.#entries = parseEntries(this.#descriptor, getObjectIdLength(repository) / 2)
      this.#current = this.#entries.next().value
    } catch {
      this.close()
    }
  }

  /** The first entry whose path is not before `path`. */
  seek(path: string): IndexEntry | undefined {
    try {
      while (this.#current && this.#current.path < path) this.#current = this.#entries?.next().value
    } catch {
      this.close()
    }
    return this.#current
  }

  /** The entry of the regular file `path`. */
  findBlob(path: string): IndexEntry | undefined {
    const entry = this.seek(path)
    return entry?.path === path && entry.hasBlob ? entry : undefined
  }

  /** Whether the file is as git last saw it. One that changed in the clock tick in which the index was written is not known to be. */
  isUnmodified(entry: IndexEntry, { size, mtimeMs, ctimeMs }: Stats): boolean {
    const hasSameTimes = Math.abs(entry.mtimeMs - mtimeMs) < 0.001 && Math.abs(entry.ctimeMs - ctimeMs) < 0.001
    // Git sets the size to 0 to mark an entry as unverified.
    return hasSameTimes && entry.size === size && size > 0 && ctimeMs < this.#writtenAtMs
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor)
    this.#descriptor = this.#current = undefined
  }
}
