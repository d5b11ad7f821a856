import { renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Chain } from './chain.ts'
import { getDroppedMarkerName, FILE_MODE, listChains, getSegmentFileName, type ChainFiles } from './directory.ts'
import { recoverChainState } from './journal.ts'
import { readLines } from './lines.ts'
import { acquireLock, transferLock, IDLE_OWNER, getCurrentOwner } from './lock.ts'
import { parseAndVerifyRecord } from './record.ts'

export const DAY_MS = 86_400_000

export interface RetentionLimits {
  /** The oldest segments are dropped once the log is larger. 1 GiB by default. */
  maxBytes: number
  /**
   * Segments last written more than this many days ago are dropped. Unlimited by default, so a wrong clock deletes
   * nothing.
   */
  maxAgeDays: number
  /** The oldest segment is dropped once the others hold this many records. No limit by default. */
  maxRecords: number
}

export const DEFAULT_RETENTION: RetentionLimits = { maxBytes: 1024 ** 3, maxAgeDays: Infinity, maxRecords: Infinity }

/**
 * Starts a new segment in a chain that has no active writer. Returns its first sequence number, or undefined if the
 * chain is locked.
 */
function rotateIdleChain(directory: string, files: ChainFiles): number | undefined {
  if (!acquireLock(directory, files)) return undefined
  const state = recoverChainState(directory, files.writer)
  const chain = state && new Chain(directory, files.writer, state.position, state.pendingCalls)
  try {
    chain?.rotateSegment()
    return chain?.position.segment
  } finally {
    chain?.close()
    transferLock(directory, files.writer, getCurrentOwner(), IDLE_OWNER)
  }
}

/** Records that the chain now starts at `firstRetainedSeq`. */
function markDroppedRecords(directory: string, files: ChainFiles, firstRetainedSeq: number): void {
  if (firstRetainedSeq <= files.firstRetainedSeq) return
  writeFileSync(join(directory, getDroppedMarkerName(files.writer, firstRetainedSeq)), '', { mode: FILE_MODE })
  rmSync(join(directory, getDroppedMarkerName(files.writer, files.firstRetainedSeq)), { force: true })
  files.firstRetainedSeq = firstRetainedSeq
}

/**
 * Writes `lines` as a new segment, with the modification time of `sourcePath`, which `pruneSegments` uses as its age.
 */
function writeRemainingLines(sourcePath: string, lines: readonly string[], destinationPath: string): void {
  const temporaryPath = `${sourcePath}.${getCurrentOwner()}.new`
  const { atime, mtime } = statSync(sourcePath)
  writeFileSync(temporaryPath, `${lines.join('\n')}\n`, { mode: FILE_MODE, flush: true })
  utimesSync(temporaryPath, atime, mtime)
  renameSync(temporaryPath, destinationPath)
}

/**
 * Drops records from the start of each chain while `isExpired` is true, and leaves the rest verifiable. Stops at an
 * invalid line, and at a segment that a process has open.
 */
export function dropLeadingRecords<Entry>(directory: string, isExpired: (entry: Entry) => boolean): void {
  const isRetained = (line: string) => {
    const record = parseAndVerifyRecord(line)
    return !record || !isExpired(record as Entry)
  }
  for (const files of listChains(directory).values()) {
    for (const [index, firstSeq] of files.segments.entries()) {
      const path = join(directory, getSegmentFileName(files.writer, firstSeq))
      const [firstLine] = readLines(path)
      if (firstLine === undefined || isRetained(firstLine)) break
      const nextFirstSeq = files.segments[index + 1] ?? rotateIdleChain(directory, files)
      if (nextFirstSeq === undefined || nextFirstSeq === firstSeq) break
      const lines = [...readLines(path)]
      const firstRetainedIndex = lines.findIndex(isRetained)
      const firstRetainedSeq = firstSeq + (firstRetainedIndex < 0 ? lines.length : firstRetainedIndex)
      if (firstRetainedIndex >= 0)
        writeRemainingLines(
          path,
          lines.slice(firstRetainedIndex),
          join(directory, getSegmentFileName(files.writer, firstRetainedSeq)),
        )
      markDroppedRecords(directory, files, firstRetainedSeq)
      rmSync(path, { force: true })
      if (firstRetainedIndex >= 0) break
    }
  }
}

/** Drops whole segments until the log is within its limits: oldest first, and only from the start of a chain. */
export function pruneSegments(directory: string, { maxBytes, maxAgeDays, maxRecords }: RetentionLimits): void {
  const segments = [...listChains(directory).values()].flatMap((files) => {
    let writtenAt = 0
    const endSeq = maxRecords === Infinity ? 0 : (recoverChainState(directory, files.writer)?.position.seq ?? 0) + 1
    return files.segments.map((firstSeq, index) => {
      const path = join(directory, getSegmentFileName(files.writer, firstSeq))
      const { size = 0, mtimeMs = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {}
      writtenAt = Math.max(writtenAt, mtimeMs)
      const nextFirstSeq = files.segments[index + 1]
      return {
        files,
        firstSeq,
        nextFirstSeq,
        path,
        size,
        writtenAt,
        recordCount: Math.max(0, (nextFirstSeq ?? endSeq) - firstSeq),
      }
    })
  })
  let totalBytes = segments.reduce((sum, { size }) => sum + size, 0)
  let totalRecords = segments.reduce((sum, { recordCount }) => sum + recordCount, 0)
  const expiredBefore = Date.now() - maxAgeDays * DAY_MS

  segments.sort((a, b) => a.writtenAt - b.writtenAt)
  for (const { files, firstSeq, nextFirstSeq, path, size, writtenAt, recordCount } of segments) {
    if (totalBytes <= maxBytes && writtenAt >= expiredBefore && totalRecords - recordCount < maxRecords) return
    const firstRetainedSeq = nextFirstSeq ?? (size > 0 ? rotateIdleChain(directory, files) : undefined)
    if (firstRetainedSeq === undefined || firstRetainedSeq === firstSeq) continue
    // Another process may have appended to the last segment since its size was read.
    if (statSync(path, { throwIfNoEntry: false })?.size !== size) return
    markDroppedRecords(directory, files, firstRetainedSeq)
    rmSync(path, { force: true })
    totalBytes -= size
    totalRecords -= recordCount
  }
}
