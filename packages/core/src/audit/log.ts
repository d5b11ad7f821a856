import { chmodSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { createRandomText } from '../util/crypto.ts'
import { getErrorMessage } from '../util/text.ts'
import { Chain, createChain } from './chain.ts'
import type { AuditEntry, CallEntry } from '../types/audit-entry.ts'
import { getAuditDirectory, DIRECTORY_MODE, listChains, getOwnerFileName } from './directory.ts'
import { markInterrupted, recoverChainState, type ChainState, type PendingCall } from './journal.ts'
import { acquireLock, transferLock, IDLE_OWNER, getCurrentOwner } from './lock.ts'
import { DAY_MS, DEFAULT_RETENTION, pruneSegments, type RetentionLimits } from './retention.ts'

const MAX_SEGMENT_BYTES = 16 * 1024 * 1024

/** Every method is synchronous and throws if it cannot write. The log is usable again once the cause is fixed. */
export interface AuditLog<Entry extends object = AuditEntry, PendingEntry extends object = CallEntry> {
  /** Journals or updates a call that is about to run. Unless `append` completes it, it is recorded as `interrupted`. */
  begin(key: object | string, entry: PendingEntry): void
  /** Writes one record. With the `key` that was passed to `begin`, it completes that call. */
  append(entry: Entry, key?: object | string): void
  /** Records pending calls as `interrupted`, and releases the chain. Using the log again reopens it. */
  close(): void
}

class FileAuditLog implements AuditLog<object, object> {
  readonly #directory: string
  readonly #retention: RetentionLimits
  /** `finalEntry` is set for a call that ended while the log could not be written. */
  readonly #calls = new Map<object | string, { pending: PendingCall; finalEntry?: object }>()
  #journalIdPrefix = ''
  #journalIdCount = 0
  #writer: string | undefined
  #chain: Chain | undefined

  constructor(directory: string, retention: RetentionLimits) {
    this.#directory = directory
    this.#retention = retention
  }

  begin(key: object | string, entry: object): void {
    this.#withChain((chain) => {
      const journalId =
        this.#calls.get(key)?.pending.journalId ?? this.#journalIdPrefix + (this.#journalIdCount++).toString(36)
      const pending = { journalId, time: new Date().toISOString(), entry }
      chain.begin(pending)
      this.#calls.set(key, { pending })
    })
  }

  append(entry: object, key?: object | string): void {
    const call = key === undefined ? undefined : this.#calls.get(key)
    try {
      this.#withChain((chain) => chain.append(entry, new Date().toISOString(), call?.pending.journalId))
    } catch (error) {
      // Retry only after a system error. An entry that cannot be serialised would fail again.
      if (call && (error as { cause?: NodeJS.ErrnoException }).cause?.syscall) call.finalEntry = entry
      throw error
    }
    if (key) this.#calls.delete(key)
  }

  close(): void {
    for (const [key, { pending, finalEntry }] of this.#calls) {
      this.append(finalEntry ?? { ...pending.entry, outcome: 'interrupted' }, key)
    }
    const writer = this.#writer
    try {
      if (this.#chain?.isIntact()) this.#chain.compactJournal()
    } catch {
      // Compaction is optional: the uncompacted journal is still valid.
    }
    this.#closeChain()
    this.#writer = undefined
    if (writer) transferLock(this.#directory, writer, getCurrentOwner(), IDLE_OWNER)
  }

  #withChain(action: (chain: Chain) => void): void {
    try {
      const openChain = this.#chain?.isIntact() ? this.#chain : undefined
      const chain = openChain ?? this.#openChain()
      const isFull = this.#isSegmentFull(chain)
      if (isFull) chain.rotateSegment()
      if (isFull || !openChain) this.#applyRetention()
      action(chain)
    } catch (cause) {
      this.#closeChain()
      const message = `Cannot write the audit log in ${this.#directory}: ${getErrorMessage(cause)}.`
      const advice = (cause as NodeJS.ErrnoException).syscall ? ' Make the folder writable, or free disk space.' : ''
      throw new Error(message + advice, { cause })
    }
  }

  #isSegmentFull({ position }: Chain): boolean {
    const { maxBytes, maxAgeDays, maxRecords } = this.#retention
    if (position.seq < position.segment) return false
    if (
      position.size >= Math.min(MAX_SEGMENT_BYTES, maxBytes / 8) ||
      position.seq - position.segment + 1 >= maxRecords / 8
    )
      return true
    return maxAgeDays !== Infinity && Date.now() - position.openedAt > DAY_MS
  }

  #applyRetention(): void {
    try {
      pruneSegments(this.#directory, this.#retention)
    } catch {
      // A failure to drop old segments must not lose the new record. Pruning is retried at the next rotation.
    }
  }

  #openChain(): Chain {
    this.#closeChain()
    this.#journalIdPrefix ||= createRandomText(6, 'base64url')
    const [writer, state] = this.#acquireChain()
    const ownCalls = Array.from(this.#calls.values(), (call) => call.pending)
    const orphans = [...state.pendingCalls.values()].filter(
      ({ journalId }) => !journalId.startsWith(this.#journalIdPrefix),
    )
    const pendingCalls = new Map([...orphans, ...ownCalls].map((call) => [call.journalId, call]))
    const chain = new Chain(this.#directory, writer, state.position, pendingCalls)
    this.#chain = chain
    chain.open()
    for (const orphan of orphans) {
      const { entry, time, journalId } = markInterrupted(orphan, chain.position)
      chain.append(entry, time, journalId)
    }
    return chain
  }

  /**
   * Returns the chain that this log already owns, else a free one, else a new one. The number of chains is therefore
   * the largest number of concurrent writers.
   */
  #acquireChain(): [string, ChainState] {
    const directory = this.#directory
    mkdirSync(directory, { recursive: true, mode: DIRECTORY_MODE })
    const loadChain = (writer: string): [string, ChainState] | undefined => {
      this.#writer = writer
      const state = recoverChainState(directory, writer)
      return state && [writer, state]
    }
    const ownChain =
      this.#writer &&
      existsSync(join(directory, getOwnerFileName(this.#writer, getCurrentOwner()))) &&
      loadChain(this.#writer)
    if (ownChain) return ownChain
    // Prefer a chain whose owner was killed, since its pending calls still have to be recorded.
    const chains = [...listChains(directory).values()].toSorted(
      (a, b) => Number(a.owner === IDLE_OWNER) - Number(b.owner === IDLE_OWNER),
    )
    for (const files of chains) {
      const acquiredChain = acquireLock(directory, files) && loadChain(files.writer)
      if (acquiredChain) return acquiredChain
    }
    const newChain = loadChain(createChain(directory))
    if (!newChain) throw new Error('the directory was removed while the log was being opened')
    chmodSync(directory, DIRECTORY_MODE)
    return newChain
  }

  #closeChain(): void {
    this.#chain?.close()
    this.#chain = undefined
  }
}

/** Opens a hash-chained log that any number of processes can share. No file is accessed until the first write. */
export function openAuditLog<Entry extends object = AuditEntry, PendingEntry extends object = CallEntry>(
  directory: string = getAuditDirectory(),
  limits: Partial<RetentionLimits> = {},
): AuditLog<Entry, PendingEntry> {
  const retention = { ...DEFAULT_RETENTION, ...limits }
  for (const [name, limit] of Object.entries(retention)) {
    if (!(limit > 0)) throw new RangeError(`${name} must be above 0, but is ${limit}.`)
  }
  return new FileAuditLog(directory, retention)
}
