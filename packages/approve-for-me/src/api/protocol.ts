// The requests and replies between the settings page and the plugin. This file is also bundled for the browser.
import type { Message } from '../messages.ts'
import type { ReviewRecord } from '../types/review-record.ts'
import type { ReviewRule } from '../types/rule.ts'
import type { Settings } from '../types/settings.ts'
import type { StateChange } from '../types/state-change.ts'

export const ENDPOINT = 'approve-for-me'

export interface HistoryQuery {
  /** The cursor: `createdAt` and `id` of the last record on the previous page. */
  before?: [number, string] | undefined
  limit?: number | undefined
  sessionId?: string | undefined
  status?: ReviewRecord['status'] | undefined
  source?: ReviewRecord['source'] | undefined
  /** A case-insensitive substring of the tool name, the arguments or the reason in English. */
  text?: string | undefined
}

export interface HistoryPage {
  records: ReviewRecord[]
  /** The number of records that match the filters, on all pages. */
  total: number
  hasMore: boolean
}

/** Numbers of approval requests, by how they were decided. */
export interface DecisionCounts {
  approved: number
  denied: number
  passedOn: number
}

export interface Snapshot {
  revision: number
  settings: Settings
  /** The settings in the plugin's row, without the overrides saved on the page. */
  configured: Settings
  rules: ReviewRule[]
  changes: StateChange[]
  /** While there is any, nothing is approved automatically. */
  storeErrors: Message[]
  presetMissing: boolean
  total: DecisionCounts
  days: DecisionCounts[]
  /** The most recent review that needed the model. */
  lastReview?: ReviewRecord | undefined
}

interface ModelOption {
  /** A value for `reviewerRoute`. */
  route: string
  label: string
}

type Revisioned = { expectedRevision: number }
type RuleSource = { recordId: string; scope: ReviewRule['scope'] }

/** The request and response types of each action of the endpoint. */
interface Actions {
  /** `dayStarts` are midnights in the browser's time zone, oldest first. */
  snapshot: { request: { dayStarts?: number[] | undefined }; response: Snapshot }
  history: { request: HistoryQuery; response: HistoryPage }
  models: { request: object; response: ModelOption[] }
  preview: { request: RuleSource; response: HistoryPage }
  'save-rule': {
    request: Revisioned & RuleSource & { name: string; effect: ReviewRule['action']; days: number }
    response: StateChange
  }
  'delete-rule': { request: Revisioned & { id: string }; response: StateChange }
  'save-settings': { request: Revisioned & { settings: Partial<Settings> }; response: StateChange }
  'clear-history': { request: Revisioned; response: StateChange }
}

export type ActionName = keyof Actions
export type ActionRequest<Name extends ActionName> = Actions[Name]['request']
export type ActionResponse<Name extends ActionName> = Actions[Name]['response']

export type Reply<Value> =
  | { ok: true; value: Value }
  | { ok: false; code: 'invalid' | 'stale' | 'store'; message: Message }
