import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { GateHandle } from '@dsh-reins/core/host'
import { createMessage, formatMessage, getErrorDetail, MessageError } from '../messages.ts'
import type { Settings } from '../types/settings.ts'
import { describeChange, type StateChange } from '../types/state-change.ts'
import { getStoreDirectory } from './directory.ts'
import { History, getRetentionCutoff } from './history.ts'
import { LEGACY_FILE, readLegacyFile } from './legacy-import.ts'
import { type ChangeDescription, StaleRevisionError, type State, StateFile, type StateUpdate } from './state-file.ts'

/** The history, rules and settings in `$DSH_HOME/approve-for-me/`. */
export class Store {
  readonly history: History
  readonly #stateFile: StateFile
  readonly #legacyPath: string
  readonly #recordEvent: GateHandle['recordEvent']
  #lastState: State

  constructor(config: Settings, recordEvent: GateHandle['recordEvent'], directory = getStoreDirectory()) {
    this.#stateFile = new StateFile(directory, config)
    this.#legacyPath = join(directory, LEGACY_FILE)
    this.#recordEvent = recordEvent
    this.#lastState = this.#stateFile.read()
    this.history = new History(join(directory, 'history'), () => this.#lastState)
  }

  /**
   * Reads the rules and settings, importing the legacy file first if needed. With `error` set, rules may be missing.
   */
  readState(): State {
    const state = (this.#lastState = this.#stateFile.read())
    if (state.imported || state.error || !existsSync(this.#legacyPath)) return state
    try {
      this.#importLegacyFile(state)
    } catch (error) {
      if (error instanceof StaleRevisionError) return this.readState()
      return {
        ...state,
        error: createMessage('store.import-failed', { path: this.#legacyPath, cause: getErrorDetail(error) }),
      }
    }
    return this.#stateFile.read()
  }

  /**
   * Updates the state and records the change in the audit log. Throws `StaleRevisionError` if the revision is outdated.
   */
  commitChange(expectedRevision: number, update: StateUpdate, description: ChangeDescription): StateChange {
    const change = this.#stateFile.commit(expectedRevision, update, description)
    const summary = formatMessage(describeChange(change))
    this.#recordEvent({ event: change.kind, summary, notes: { revision: change.revision, loosens: change.loosens } })
    return change
  }

  /** Deletes the records that exceed a retention limit. Never throws. */
  pruneExpiredRecords(): void {
    this.readState()
    this.history.pruneExpiredRecords()
  }

  #importLegacyFile({ revision, rules: existingRules, settings }: State): void {
    const { records, rules } = readLegacyFile(this.#legacyPath)
    const cutoff = getRetentionCutoff(settings)
    const retainedRecords = records.filter(({ createdAt }) => createdAt >= cutoff).slice(-settings.historyMaxRecords)
    for (const record of retainedRecords) {
      if (!this.history.saveFinal(record))
        throw new MessageError(this.history.writeError ?? createMessage('store.closed'))
    }
    const importCounts = { records: retainedRecords.length, rules: rules.length }
    const update = { rules: [...existingRules, ...rules], imported: true }
    this.commitChange(revision, update, { kind: 'imported', subject: '', importCounts, loosens: false })
  }
}
