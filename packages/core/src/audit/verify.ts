import { join } from 'node:path'
import {
  ChainVerifier,
  type ExpectedRecord,
  type AuditDiagnostic,
  type LineLocation,
  type AuditDiagnosticKind,
} from './chain-verifier.ts'
import type { AuditCheckpoint } from './checkpoint.ts'
import {
  getAuditDirectory,
  getJournalFileName,
  listChains,
  readWriterIds,
  WRITER_LIST_FILE,
  getSegmentFileName,
  ignoreEnoent,
} from './directory.ts'
import { readJournal } from './journal.ts'
import { readLines } from './lines.ts'
import { getOwnerState, getCurrentOwner } from './lock.ts'

export interface AuditVerification {
  /** Whether every problem is a torn line. */
  ok: boolean
  records: number
  writers: number
  /** The number of records that retention has removed. */
  dropped: number
  problems: AuditDiagnostic[]
}

const MAX_PASSES = 20

type ChainResult = Pick<AuditVerification, 'records' | 'dropped' | 'problems'>

/**
 * Verifies a chain in one pass. The journal is read before the records, so an active writer can only be ahead of it.
 */
function verifyChainOnce(directory: string, writer: string, checkpointHead: ExpectedRecord | undefined): ChainResult {
  const position = readJournal(directory, writer)?.position
  const { segments = [], firstRetainedSeq = 1, owner } = listChains(directory).get(writer) ?? {}
  const problems: AuditDiagnostic[] = []
  const report = (kind: AuditDiagnosticKind, file: string, message: string) =>
    problems.push({ kind, writer, file, message })
  if (!position && segments.length === 0) {
    if (checkpointHead || readWriterIds(directory).includes(writer))
      report('missing', WRITER_LIST_FILE, `Writer ${writer} was deleted.`)
    return { records: 0, dropped: 0, problems }
  }
  if (!position)
    report(
      'missing',
      getJournalFileName(writer),
      'The journal is missing or unreadable, so truncation of the chain cannot be detected.',
    )
  if (segments.length > 0 && !readWriterIds(directory).includes(writer)) {
    report(
      'missing',
      WRITER_LIST_FILE,
      `Writer ${writer} is not in the writer list, so the deletion of a writer cannot be detected.`,
    )
  }
  if (checkpointHead && checkpointHead.seq < firstRetainedSeq) {
    const message = `Record ${checkpointHead.seq}, which the exported checkpoint refers to, is marked as dropped by retention.`
    report('unconfirmed', getJournalFileName(writer), message)
  }

  const isBeingWritten = owner !== getCurrentOwner() && getOwnerState(owner) === 'running'
  const expectedRecords = [position && { ...position, source: 'the journal' }, checkpointHead].filter(
    (record) => record !== undefined,
  )
  const verifier = new ChainVerifier(writer, firstRetainedSeq, expectedRecords)
  let endLocation: LineLocation = { file: getSegmentFileName(writer, position?.segment ?? firstRetainedSeq) }
  for (const firstSeq of segments.filter((seq) => seq >= firstRetainedSeq)) {
    if (verifier.isAtDiagnosticLimit) break
    const file = getSegmentFileName(writer, firstSeq)
    let line = 0
    ignoreEnoent(() => {
      for (const text of readLines(join(directory, file))) {
        verifier.checkLine(text, file, ++line)
        if (verifier.isAtDiagnosticLimit) break
      }
    })
    if (line > 0) endLocation = { file, line }
  }
  return {
    records: verifier.recordCount,
    dropped: firstRetainedSeq - 1,
    problems: [...problems, ...verifier.finish(endLocation, isBeingWritten)],
  }
}

/**
 * Verifies a chain. A concurrent write or prune causes transient diagnostics, so passes are repeated until two in a row
 * report the same ones, with no records dropped in between.
 */
function verifyChain(directory: string, writer: string, checkpointHead: ExpectedRecord | undefined): ChainResult {
  let previousResult = verifyChainOnce(directory, writer, checkpointHead)
  for (let passCount = 1; previousResult.problems.length > 0 && passCount < MAX_PASSES; passCount++) {
    const result = verifyChainOnce(directory, writer, checkpointHead)
    const getDiagnosticKey = ({ kind, file, line }: AuditDiagnostic) => `${kind} ${file} ${line}`
    const previousKeys = new Set(previousResult.problems.map(getDiagnosticKey))
    if (
      result.dropped === previousResult.dropped &&
      result.problems.every((diagnostic) => previousKeys.has(getDiagnosticKey(diagnostic)))
    )
      return result
    previousResult = result
  }
  return previousResult
}

/** Verifies every chain against its hashes, its journal and `checkpoint`, and reports the location of each change. */
export function verifyAuditLog(
  directory: string = getAuditDirectory(),
  { checkpoint }: { checkpoint?: AuditCheckpoint | undefined } = {},
): AuditVerification {
  const checkpointHeads = new Map(
    checkpoint?.heads.map((head) => [head.writer, { ...head, source: 'the exported checkpoint' }]),
  )
  const writers = new Set([...readWriterIds(directory), ...listChains(directory).keys(), ...checkpointHeads.keys()])
  const results = [...writers].map((writer) => verifyChain(directory, writer, checkpointHeads.get(writer)))
  const problems = results.flatMap((result) => result.problems)
  return {
    ok: problems.every(({ kind }) => kind === 'torn'),
    records: results.reduce((sum, { records }) => sum + records, 0),
    writers: writers.size,
    dropped: results.reduce((sum, { dropped }) => sum + dropped, 0),
    problems,
  }
}
