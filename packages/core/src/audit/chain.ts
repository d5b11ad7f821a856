import * as fs from 'node:fs'
import { join } from 'node:path'
import { createRandomText } from '../util/crypto.ts'
import { writeFileAtomic } from '../util/write-file-atomic.ts'
import {
  FILE_MODE,
  getJournalFileName,
  getOwnerFileName,
  readWriterIds,
  WRITER_LIST_FILE,
  getSegmentFileName,
} from './directory.ts'
import { type ChainPosition, formatPendingLine, formatPositionLine, type PendingCall } from './journal.ts'
import { endsWithNewline } from './lines.ts'
import { getCurrentOwner } from './lock.ts'
import { EMPTY_HEAD, serializeRecord } from './record.ts'

/** The journal is compacted after this many bytes have been appended to it. */
const MAX_JOURNAL_GROWTH_BYTES = 256 * 1024

/** Creates a chain that this process owns, and returns its writer id. */
export function createChain(directory: string): string {
  const writer = createRandomText(6, 'hex')
  const position = { ...EMPTY_HEAD, segment: 1, size: 0, openedAt: Date.now() }
  const files = [
    [getJournalFileName(writer), formatPositionLine(position)],
    [getOwnerFileName(writer, getCurrentOwner()), ''],
  ] as const
  try {
    for (const [name, text] of files) fs.appendFileSync(join(directory, name), text, { mode: FILE_MODE })
  } catch (error) {
    for (const [name] of files) fs.rmSync(join(directory, name), { force: true })
    throw error
  }
  return writer
}

/** The open files of a chain that this process owns. If a method throws, close the chain and open it again. */
export class Chain {
  readonly writer: string
  position: ChainPosition
  readonly #directory: string
  readonly #pendingCalls: Map<string, PendingCall>
  #segment: { fd: number; path: string; ino: number } | undefined
  #journalFd: number | undefined
  #journalBytes = 0

  constructor(directory: string, writer: string, position: ChainPosition, pendingCalls: Map<string, PendingCall>) {
    this.#directory = directory
    this.writer = writer
    this.position = position
    this.#pendingCalls = pendingCalls
  }

  /** Resumes from the journal's position, not from the last line on disk, so that truncation stays visible as a gap. */
  open(): void {
    // The chain's creator may have been killed before listing it. The leading newline terminates any partial line.
    if (this.position.seq === 0 && !readWriterIds(this.#directory).includes(this.writer))
      fs.appendFileSync(join(this.#directory, WRITER_LIST_FILE), `\n${this.writer}\n`, { mode: FILE_MODE })
    const size = fs.statSync(this.#getSegmentPath(this.position.segment), { throwIfNoEntry: false })?.size ?? -1
    if (size < this.position.size) this.rotateSegment()
    else this.#openSegment(this.position.segment, this.position.openedAt)
  }

  rotateSegment(): void {
    this.#openSegment(this.position.seq + 1, Date.now())
  }

  /** Whether the open segment still has the path and size that this process last gave it. */
  isIntact(): boolean {
    if (!this.#segment) return false
    const stats = fs.statSync(this.#segment.path, { throwIfNoEntry: false })
    return stats?.ino === this.#segment.ino && stats.size === this.position.size
  }

  begin(call: PendingCall): void {
    this.#appendToJournal(formatPendingLine(call))
    this.#pendingCalls.set(call.journalId, call)
  }

  /** Throws only if the record was not written. */
  append(entry: object, time: string, journalId?: string): void {
    if (!this.#segment) throw new Error(`the segment file of writer ${this.writer} is not open`)
    const { line, head } = serializeRecord(entry, this.writer, this.position, time, journalId)
    try {
      fs.writeFileSync(this.#segment.fd, line)
    } catch (error) {
      fs.ftruncateSync(this.#segment.fd, this.position.size)
      throw error
    }
    this.position = { ...this.position, ...head, size: this.position.size + line.length }
    if (journalId) this.#pendingCalls.delete(journalId)
    try {
      this.#appendToJournal(formatPositionLine(this.position, journalId))
    } catch {
      // The record is written, and reopening the chain recovers it. A persistent error is reported then.
      this.close()
    }
  }

  /** Rewrites the journal with only the current position and the pending calls. */
  compactJournal(): void {
    const path = join(this.#directory, getJournalFileName(this.writer))
    const text = formatPositionLine(this.position) + Array.from(this.#pendingCalls.values(), formatPendingLine).join('')
    writeFileAtomic(path, text, FILE_MODE)
    const fd = fs.openSync(path, 'a', FILE_MODE)
    if (this.#journalFd !== undefined) fs.closeSync(this.#journalFd)
    this.#journalFd = fd
    this.#journalBytes = 0
  }

  close(): void {
    const descriptors = [this.#segment?.fd, this.#journalFd]
    this.#segment = this.#journalFd = undefined
    for (const fd of descriptors) if (fd !== undefined) fs.closeSync(fd)
  }

  #getSegmentPath(segment: number): string {
    return join(this.#directory, getSegmentFileName(this.writer, segment))
  }

  #openSegment(segment: number, openedAt: number): void {
    this.close()
    const path = this.#getSegmentPath(segment)
    const fd = fs.openSync(path, 'a+', FILE_MODE)
    const { ino, size } = fs.fstatSync(fd)
    this.#segment = { fd, path, ino }
    const addedBytes = endsWithNewline(fd, size) ? 0 : fs.writeSync(fd, '\n')
    this.position = { ...this.position, segment, openedAt, size: size + addedBytes }
    this.compactJournal()
  }

  #appendToJournal(line: string): void {
    if (this.#journalBytes > MAX_JOURNAL_GROWTH_BYTES) this.compactJournal()
    if (this.#journalFd === undefined) throw new Error(`the journal of writer ${this.writer} is not open`)
    fs.writeFileSync(this.#journalFd, line)
    this.#journalBytes += line.length
  }
}
