import { join } from 'node:path'
import type { AuditEntry } from '../types/audit-entry.ts'
import { getAuditDirectory, listChains, getSegmentFileName, ignoreEnoent, type ChainFiles } from './directory.ts'
import { markInterrupted, recoverChainState } from './journal.ts'
import { readLines } from './lines.ts'
import { getOwnerState } from './lock.ts'
import { parseAndVerifyRecord, type AuditRecord, type RecordEnvelope } from './record.ts'

export interface ReadOptions<Entry extends object = AuditEntry> {
  where?: (record: AuditRecord<Entry>) => boolean
  /** Called for each line that is incomplete or was edited. Such lines are skipped. */
  onUnreadable?: (file: string, line: number) => void
}

function* readChain(
  directory: string,
  files: ChainFiles,
  onUnreadable: ReadOptions['onUnreadable'],
): Generator<RecordEnvelope> {
  const { writer } = files
  const isWriterRunning = getOwnerState(files.owner) === 'running'
  const state = isWriterRunning ? undefined : recoverChainState(directory, writer)
  for (const firstSeq of files.segments) {
    const file = getSegmentFileName(writer, firstSeq)
    const lines = readLines(join(directory, file))
    try {
      // Retention may have dropped the segment since it was listed.
      let next = ignoreEnoent(() => lines.next())
      for (let lineNumber = 1; next && !next.done; lineNumber++) {
        const record = parseAndVerifyRecord(next.value)
        next = lines.next()
        if (record?.ticket) state?.pendingCalls.delete(record.ticket)
        if (record) yield record
        else if (!(isWriterRunning && next.done)) onUnreadable?.(file, lineNumber)
      }
    } finally {
      lines.return()
    }
  }
  if (!state) return
  const interruptedCalls = [...state.pendingCalls.values()].map((call) => markInterrupted(call, state.position))
  for (const { entry, time, journalId } of interruptedCalls.toSorted((a, b) => a.time.localeCompare(b.time))) {
    yield { v: 1, time, writer, seq: 0, ...entry, ticket: journalId, prev: '', hash: '' }
  }
}

/**
 * Yields the records of all writers in time order, without verifying the chains. A call that a killed process left
 * pending appears as `interrupted`, with `seq` 0 until the next writer records it.
 */
export function* readAuditLog<Entry extends object = AuditEntry>(
  directory: string = getAuditDirectory(),
  { where, onUnreadable }: ReadOptions<Entry> = {},
): Generator<AuditRecord<Entry>, void> {
  const chains = [...listChains(directory).values()].map((files) => readChain(directory, files, onUnreadable))
  /** The next record of each chain, in descending time order. */
  const queue: { chain: Generator<RecordEnvelope>; record: RecordEnvelope }[] = []
  const enqueueNextRecord = (chain: Generator<RecordEnvelope>) => {
    const { done, value: record } = chain.next() as IteratorResult<RecordEnvelope, undefined>
    if (done) return
    queue.splice(queue.findLastIndex((other) => other.record.time >= record.time) + 1, 0, { chain, record })
  }
  try {
    chains.forEach(enqueueNextRecord)
    for (let next; (next = queue.pop()); enqueueNextRecord(next.chain)) {
      const record = next.record as AuditRecord<Entry>
      if (!where || where(record)) yield record
    }
  } finally {
    for (const chain of chains) chain.return(undefined)
  }
}
