import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { FILE_MODE, DIRECTORY_MODE, ignoreEnoent } from '@dsh-reins/core/audit'
import * as z from 'zod/mini'
import { Config } from '../config.ts'
import { createMessage, getErrorDetail, type Message, MessageError } from '../messages.ts'
import { STAGES } from '../types/review-record.ts'
import { type ReviewRule, RULE_EFFECTS, RULE_SCOPES } from '../types/rule.ts'
import type { Settings } from '../types/settings.ts'
import { CHANGE_KINDS, type StateChange } from '../types/state-change.ts'
import { migrateChange } from './migrations.ts'
import { parseValue, readJsonFile } from './parse.ts'

const STATE_FILE_NAME = /^state\.(\d{1,15})\.json$/
const MAX_STORED_CHANGES = 20

const optionalText = z.optional(z.string())

export const callIdentityShape = {
  sessionId: z.string(),
  stage: z.enum(STAGES),
  toolName: z.string(),
  argumentFingerprint: z.optional(z.string().check(z.toLowerCase())),
  actionFingerprint: optionalText,
  pluginId: optionalText,
}

export const ruleShape = {
  ...callIdentityShape,
  id: z.string(),
  name: z.string(),
  enabled: z.boolean(),
  action: z.enum(RULE_EFFECTS),
  scope: z.enum(RULE_SCOPES),
  argumentsSummary: optionalText,
  createdAt: z.number(),
  expiresAt: z.number(),
}

const storedStateSchema = z.object({
  version: z.literal(1),
  rules: z.array(z.object(ruleShape)),
  overrides: z.record(z.string(), z.object({ value: z.unknown(), over: z.unknown() })),
  changes: z.array(
    z.object({
      revision: z.number(),
      at: z.number(),
      kind: z.enum(CHANGE_KINDS),
      subject: z.string(),
      importCounts: z.optional(z.object({ records: z.number(), rules: z.number() })),
      loosens: z.boolean(),
    }),
  ),
  imported: z.boolean(),
})

export interface State {
  revision: number
  rules: ReviewRule[]
  /** The settings saved on the page. `over` is the row's value at that time; the override expires when that changes. */
  overrides: Record<string, { value: unknown; over: unknown }>
  /** The most recent changes, oldest first. Loosening changes have their own limit, so others cannot displace them. */
  changes: StateChange[]
  imported: boolean
  settings: Settings
  /** Set if the file is unreadable or invalid. The other fields then have their last valid values. */
  error?: Message
}

export type ChangeDescription = Omit<StateChange, 'revision' | 'at'>
export type StateUpdate = Partial<Pick<State, 'rules' | 'overrides' | 'imported'>>

/** Thrown when another page or host changed the state first. */
export class StaleRevisionError extends MessageError {
  constructor() {
    super(createMessage('api.stale-revision'))
  }
}

/**
 * The rules and settings, stored in `state.<revision>.json`. A revision is created as a hard link, which succeeds for
 * only one of two concurrent hosts, so no lock is needed.
 */
export class StateFile {
  readonly #directory: string
  readonly #config: Settings
  #state: State
  #signature = ''

  constructor(directory: string, config: Settings) {
    this.#directory = directory
    this.#config = config
    this.#state = this.#createEmptyState()
  }

  /** Reads the current state from disk. Never throws. */
  read(): State {
    let path = this.#directory
    try {
      for (;;) {
        const revision = Math.max(0, ...this.#listRevisions())
        if (revision === 0) return this.#signature ? this.#cacheState('', this.#createEmptyState()) : this.#state
        path = this.#getPath(revision)
        const state = ignoreEnoent(() => this.#load(revision))
        if (state) return state
        // If the name is gone, another host has just replaced this revision: retry.
        if (this.#listRevisions().includes(revision)) throw new Error('it is a broken symbolic link')
      }
    } catch (error) {
      return { ...this.#state, error: createMessage('store.state-unreadable', { path, cause: getErrorDetail(error) }) }
    }
  }

  /** Writes the next revision. Throws `StaleRevisionError` unless `expectedRevision` is the current one. */
  commit(expectedRevision: number, update: StateUpdate, description: ChangeDescription): StateChange {
    const { revision: currentRevision, settings: _settings, error: readError, ...stored } = this.read()
    if (readError) throw new MessageError(readError)
    if (currentRevision !== expectedRevision) throw new StaleRevisionError()
    const change = { revision: currentRevision + 1, at: Date.now(), ...description }
    const allChanges = [...stored.changes, change]
    const looseningChanges = allChanges.filter(({ loosens }) => loosens).slice(-MAX_STORED_CHANGES)
    const changes = allChanges.filter(
      (storedChange, index) =>
        index >= allChanges.length - MAX_STORED_CHANGES || looseningChanges.includes(storedChange),
    )

    fs.mkdirSync(this.#directory, { recursive: true, mode: DIRECTORY_MODE })
    const temporaryPath = join(this.#directory, `${randomUUID()}.draft`)
    try {
      const text = JSON.stringify({ version: 1, ...stored, ...update, changes }, undefined, 2)
      fs.writeFileSync(temporaryPath, text, { mode: FILE_MODE, flush: true })
      fs.linkSync(temporaryPath, this.#getPath(change.revision))
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? new StaleRevisionError() : error
    } finally {
      fs.rmSync(temporaryPath, { force: true })
    }
    // The link also succeeds if this revision was already created and then replaced, so check that the change is
    // current.
    const newestState = this.read()
    for (const revision of this.#listRevisions())
      if (revision < newestState.revision) fs.rmSync(this.#getPath(revision), { force: true })
    if (!newestState.changes.some((storedChange) => JSON.stringify(storedChange) === JSON.stringify(change)))
      throw new StaleRevisionError()
    return change
  }

  #createEmptyState(): State {
    return { revision: 0, rules: [], overrides: {}, changes: [], imported: false, settings: this.#config }
  }

  #getPath(revision: number): string {
    return join(this.#directory, `state.${revision}.json`)
  }

  #listRevisions(): number[] {
    const names = ignoreEnoent(() => fs.readdirSync(this.#directory)) ?? []
    return names.flatMap((name) => STATE_FILE_NAME.exec(name)?.[1] ?? []).map(Number)
  }

  #cacheState(signature: string, state: State): State {
    this.#signature = signature
    return (this.#state = state)
  }

  #load(revision: number): State {
    const { ino, size, mtimeMs } = fs.statSync(this.#getPath(revision))
    const signature = `${revision} ${ino} ${size} ${mtimeMs}`
    if (signature === this.#signature) return this.#state
    const { version: _version, ...stored } = readJsonFile(this.#getPath(revision), storedStateSchema)
    const overrides = Object.entries(stored.overrides).filter(
      ([key, { over }]) => over === Reflect.get(this.#config, key),
    )
    const settings = parseValue(Config, {
      ...this.#config,
      ...Object.fromEntries(overrides.map(([key, { value }]) => [key, value])),
    })
    return this.#cacheState(signature, {
      ...stored,
      changes: stored.changes.map(migrateChange),
      overrides: Object.fromEntries(overrides),
      revision,
      settings,
    })
  }
}
