import { isPartialRecord, parseAndVerifyRecord, type RecordEnvelope } from './record.ts'

/** Only `torn` is harmless: a partial record, left by a writer that was killed while writing it. */
export type AuditDiagnosticKind = 'edited' | 'reordered' | 'missing' | 'cut' | 'rewritten' | 'unconfirmed' | 'torn'

export interface AuditDiagnostic {
  kind: AuditDiagnosticKind
  writer: string
  file: string
  line?: number
  message: string
}

export interface LineLocation {
  file: string
  line?: number
}

/** A record that the chain must contain. `source` names the journal or checkpoint that lists it. */
export interface ExpectedRecord {
  seq: number
  hash: string
  source: string
}

/** Verification of a chain stops after this many diagnostics. */
const MAX_DIAGNOSTICS = 100

const formatRecordRange = (firstSeq: number, lastSeq: number) =>
  firstSeq === lastSeq ? `Record ${firstSeq} is` : `Records ${firstSeq} to ${lastSeq} are`

/** Verifies one chain line by line. It resynchronises after an error, so that each error is reported once. */
export class ChainVerifier {
  recordCount = 0
  readonly #writer: string
  readonly #expectedRecords: readonly ExpectedRecord[]
  readonly #diagnostics: AuditDiagnostic[] = []
  #nextSeq: number
  #previousHash: string | undefined
  /** Invalid lines since the last valid record. The next valid record's `seq` shows whether they replaced records. */
  #invalidLines: { location: LineLocation; isPartial: boolean }[] = []
  /** Ranges of skipped records, which may still appear out of order. */
  #gaps: { location: LineLocation; firstSeq: number; lastSeq: number }[] = []

  constructor(writer: string, firstRetainedSeq: number, expectedRecords: readonly ExpectedRecord[]) {
    this.#writer = writer
    this.#nextSeq = firstRetainedSeq
    this.#previousHash = firstRetainedSeq === 1 ? '' : undefined
    this.#expectedRecords = expectedRecords
  }

  get isAtDiagnosticLimit(): boolean {
    return this.#diagnostics.length + this.#invalidLines.length + this.#gaps.length >= MAX_DIAGNOSTICS
  }

  checkLine(text: string, file: string, line: number): void {
    const location = { file, line }
    const record = parseAndVerifyRecord(text)
    if (record?.writer !== this.#writer) {
      this.#invalidLines.push({ location, isPartial: isPartialRecord(text) })
      return
    }
    this.recordCount++
    if (record.seq < this.#nextSeq) this.#checkOutOfOrderRecord(record, location)
    else this.#checkNextRecord(record, location)
  }

  /** Returns all diagnostics. `endLocation` is the chain's last line, which may be incomplete if `isBeingWritten`. */
  finish(endLocation: LineLocation, isBeingWritten: boolean): AuditDiagnostic[] {
    const wasStopped = this.isAtDiagnosticLimit
    const lastExpectedSeq = Math.max(0, ...this.#expectedRecords.map(({ seq }) => seq))
    const partialLastLine = this.#invalidLines.at(-1)?.isPartial ? this.#invalidLines.pop() : undefined
    this.#reportInvalidLines(lastExpectedSeq + 1)
    if (partialLastLine && !isBeingWritten) this.#reportTornLine(partialLastLine.location)
    for (const { location, firstSeq, lastSeq } of this.#gaps) {
      this.#report('missing', location, `${formatRecordRange(firstSeq, lastSeq)} missing before this line.`)
    }
    if (wasStopped)
      this.#report('unconfirmed', endLocation, `Verification stopped here after ${MAX_DIAGNOSTICS} problems.`)
    else if (lastExpectedSeq >= this.#nextSeq) {
      this.#report(
        'cut',
        endLocation,
        `${formatRecordRange(this.#nextSeq, lastExpectedSeq)} missing from the end of the chain.`,
      )
    }
    return this.#diagnostics
  }

  #checkNextRecord(record: RecordEnvelope, location: LineLocation): void {
    const { seq } = record
    if (this.#invalidLines.length > 0) this.#reportInvalidLines(seq)
    if (seq > this.#nextSeq) this.#gaps.push({ location, firstSeq: this.#nextSeq, lastSeq: seq - 1 })
    else if (this.#previousHash !== undefined && record.prev !== this.#previousHash) {
      this.#report(
        'edited',
        location,
        `The "prev" hash of record ${seq} does not match the preceding record: one of the two was replaced.`,
      )
    }
    for (const expectedRecord of this.#expectedRecords) {
      if (expectedRecord.seq !== seq || expectedRecord.hash === record.hash) continue
      this.#report(
        'rewritten',
        location,
        `The hash of record ${seq} differs from the hash in ${expectedRecord.source}.`,
      )
    }
    this.#nextSeq = seq + 1
    this.#previousHash = record.hash
  }

  #checkOutOfOrderRecord({ seq }: RecordEnvelope, location: LineLocation): void {
    this.#report('reordered', location, `Record ${seq} comes after record ${this.#nextSeq - 1}.`)
    this.#gaps = this.#gaps.flatMap((gap) => {
      if (seq < gap.firstSeq || seq > gap.lastSeq) return [gap]
      const remainingGaps = [
        { ...gap, lastSeq: seq - 1 },
        { ...gap, firstSeq: seq + 1 },
      ]
      return remainingGaps.filter(({ firstSeq, lastSeq }) => firstSeq <= lastSeq)
    })
  }

  #reportInvalidLines(nextSeq: number): void {
    for (const { location, isPartial } of this.#invalidLines.splice(0)) {
      if (this.#nextSeq < nextSeq) {
        this.#report('edited', location, `Record ${this.#nextSeq++} was changed after it was written.`)
        this.#previousHash = undefined
      } else if (isPartial) this.#reportTornLine(location)
      else this.#report('edited', location, 'This line is not a record of this chain.')
    }
  }

  #reportTornLine(location: LineLocation): void {
    this.#report('torn', location, 'This line is incomplete: its writer stopped in the middle of a record.')
  }

  #report(kind: AuditDiagnosticKind, location: LineLocation, message: string): void {
    this.#diagnostics.push({ kind, writer: this.#writer, ...location, message })
  }
}
