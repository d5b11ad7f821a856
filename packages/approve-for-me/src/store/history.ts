import { renameSync, rmSync } from 'node:fs'
import { type AuditLog, DAY_MS, dropLeadingRecords, LogFollower, openAuditLog } from '@dsh-reins/core/audit'
import { getErrorMessage } from '@dsh-reins/core/base'
import { createMessage, type Message } from '../messages.ts'
import type { ReviewRecord } from '../types/review-record.ts'
import type { Settings } from '../types/settings.ts'
import { migrateRecord } from './migrations.ts'

const FORMAT = 2

interface Entry {
  /** Absent in format 1. */
  format?: typeof FORMAT
  review: ReviewRecord
  /** Set by the log if the host stopped before the call ended. */
  outcome?: 'interrupted'
}

export const isUndecided = ({ status }: ReviewRecord): boolean => status === 'reviewing' || status === 'pending-human'

/** Returns the time before which records are expired. */
export const getRetentionCutoff = ({ historyRetentionDays }: Settings): number =>
  Date.now() - historyRetentionDays * DAY_MS

/** Marks the record of a call whose host stopped. An existing decision is kept, but its execution result is unknown. */
export function markInterrupted(record: ReviewRecord): ReviewRecord {
  if (record.status === 'allowed') return { ...record, execution: 'unknown' }
  return isUndecided(record) ? { ...record, status: 'interrupted' } : record
}

const recordCache = new WeakMap<Entry, ReviewRecord>()

function toRecord(entry: Entry): ReviewRecord {
  const record = recordCache.get(entry) ?? (entry.format ? entry.review : migrateRecord(entry.review))
  recordCache.set(entry, record)
  return entry.outcome ? markInterrupted(record) : record
}

export function compareNewestFirst(a: Pick<ReviewRecord, 'createdAt' | 'id'>, b: typeof a): number {
  return b.createdAt - a.createdAt || (a.id < b.id ? 1 : a.id > b.id ? -1 : 0)
}

/** If `error` is set, `settings` may be the defaults and not what the user chose. */
type StateGetter = () => { settings: Settings; error?: Message }

/** The review records, stored one per line in a hash-chained log that any number of hosts can share. */
export class History {
  readonly #directory: string
  readonly #getState: StateGetter
  readonly #follower: LogFollower<Entry>
  /** This host's records whose calls have not ended. They are in the log's journal until then. */
  readonly #pendingRecords = new Set<ReviewRecord>()
  #log: AuditLog<Entry, Entry> | undefined
  /** The retention limits with which `#log` was opened. */
  #logLimits = ''
  #sortedCache = { version: -1, records: [] as ReviewRecord[] }
  #writeError: Message | undefined
  #readError: Message | undefined
  #isClosed = false

  constructor(directory: string, getState: StateGetter) {
    this.#directory = directory
    this.#getState = getState
    this.#follower = new LogFollower(directory)
  }

  /** The error of the last write, if it failed. */
  get writeError(): Message | undefined {
    return this.#writeError
  }

  /** Reads what has been appended to the log. Returns an error if the log is damaged or unreadable. */
  refresh(): Message | undefined {
    try {
      const [file] = this.#follower.poll()
      this.#readError = file && createMessage('store.history-damaged', { path: file })
    } catch (error) {
      this.#readError = createMessage('store.history-unreadable', {
        path: this.#directory,
        cause: getErrorMessage(error),
      })
    }
    return this.#readError
  }

  /** Saves the record of a call in progress. Returns whether the write succeeded. */
  savePending(record: ReviewRecord): boolean {
    record.updatedAt = Date.now()
    const isSaved = this.#tryWrite((log) => log.begin(record, { format: FORMAT, review: { ...record } }))
    this.#pendingRecords.add(record)
    return isSaved
  }

  /** Saves the record of a call that has ended. Returns whether the write succeeded. */
  saveFinal(record: ReviewRecord): boolean {
    const isSaved = this.#tryWrite((log) => log.append({ format: FORMAT, review: record }, record))
    this.#pendingRecords.delete(record)
    return isSaved
  }

  /** Returns the records within the retention limits, newest first, as of the last `refresh`. */
  getRecords(): ReviewRecord[] {
    const { version } = this.#follower
    if (this.#sortedCache.version !== version) {
      // Remove duplicates: two hosts may have imported the same record.
      const sortedRecords = this.#follower.getEntries().map(toRecord).sort(compareNewestFirst)
      this.#sortedCache = {
        version,
        records: sortedRecords.filter(({ id }, index) => id !== sortedRecords[index - 1]?.id),
      }
    }
    const pendingRecords = [...this.#pendingRecords, ...this.#follower.getInterruptedEntries().map(toRecord)]
    const records =
      pendingRecords.length > 0
        ? [...pendingRecords, ...this.#sortedCache.records].sort(compareNewestFirst)
        : this.#sortedCache.records
    const { settings } = this.#getState()
    const cutoff = getRetentionCutoff(settings)
    const unexpiredCount = records.findLastIndex(({ createdAt }) => createdAt >= cutoff) + 1
    return records.slice(0, Math.min(settings.historyMaxRecords, unexpiredCount))
  }

  /** Deletes the records that `getRecords` omits. The log itself drops only whole segments, and only on a write. */
  pruneExpiredRecords(): void {
    const { settings, error } = this.#getState()
    if (this.#isClosed || this.refresh() || error) return
    const cutoff = getRetentionCutoff(settings)
    const oldestRetained = this.getRecords()[settings.historyMaxRecords - 1]
    const isExpired = ({ review }: Entry) =>
      review.createdAt < cutoff || (oldestRetained !== undefined && compareNewestFirst(review, oldestRetained) > 0)
    if (!this.#follower.getEntries().some(isExpired)) return
    try {
      // Close the log first, because a segment that is open for writing is not pruned.
      if (this.#pendingRecords.size === 0) this.#log?.close()
      dropLeadingRecords(this.#directory, isExpired)
    } catch {
      // The next write reports an unwritable directory, and the next prune retries.
    }
  }

  /** Deletes the records of calls that have ended. A damaged directory is renamed, not deleted. */
  clear(): void {
    if (this.refresh()) renameSync(this.#directory, `${this.#directory}.damaged-${Date.now()}`)
    else rmSync(this.#directory, { recursive: true, force: true })
  }

  /** Records pending calls as interrupted. Later writes fail. */
  close(): void {
    if (this.#log) this.#tryWrite((log) => log.close())
    this.#isClosed = true
  }

  #tryWrite(write: (log: AuditLog<Entry, Entry>) => void): boolean {
    if (this.#isClosed) return false
    try {
      write(this.#getLog())
      this.#writeError = undefined
    } catch (error) {
      const cause = getErrorMessage((error as Error).cause ?? error)
      this.#writeError = createMessage('store.history-unwritable', { path: this.#directory, cause })
    }
    return this.#writeError === undefined
  }

  /**
   * Reopens the log when the limits have changed, but only while no call is pending, since closing it interrupts them.
   */
  #getLog(): AuditLog<Entry, Entry> {
    if (this.#log && this.#pendingRecords.size > 0) return this.#log
    const { settings, error } = this.#getState()
    // Disable retention while the history is damaged or the user's limits cannot be read.
    const [maxAgeDays, maxRecords] =
      (error ?? this.#readError) ? [Infinity, Infinity] : [settings.historyRetentionDays, settings.historyMaxRecords]
    const limits = `${maxAgeDays} ${maxRecords}`
    if (!this.#log || this.#logLimits !== limits) {
      this.#log?.close()
      this.#log = openAuditLog(this.#directory, { maxAgeDays, maxRecords })
      this.#logLimits = limits
    }
    return this.#log
  }
}
