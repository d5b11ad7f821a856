import type { Session } from '@dsh-reins/core/host'
import { createMessage, type Message } from '../messages.ts'
import type { ReviewRecord } from '../types/review-record.ts'
import { SETTING_RANGES } from '../types/settings.ts'
import type { StateChange } from '../types/state-change.ts'
import { Transcript } from './transcript.ts'

const MAX_STORED_DENIALS = 200
const MAX_SUMMARY_CHARS = 300

const getActionKey = ({ toolName, actionFingerprint }: ReviewRecord) => `${toolName} ${actionFingerprint}`

/** The reviewer's in-memory state for one session. It is lost when the session or the plugin is unloaded. */
export class SessionMemory {
  readonly transcript = new Transcript()
  /** The `earlier_review` lines of the prompt, oldest first. */
  readonly earlierReviews: object[] = []
  /** The number of denials by the model since the last approval or user message. */
  consecutiveDenials = 0
  readonly #denialByAction = new Map<string, Message>()
  readonly #startedAt: number
  /** The newest change that the user has acknowledged in this session. */
  #acknowledgedChange: StateChange | undefined
  /** The newest change listed in a prompt that the user rejected. Their next message acknowledges it. */
  #rejectedChange: StateChange | undefined

  constructor(session: Session) {
    this.#startedAt = Math.max(session.header.createdAt ?? 0, performance.timeOrigin)
  }

  update(session: Session): void {
    const { userMessageCount } = this.transcript
    this.transcript.update(session)
    if (this.transcript.userMessageCount === userMessageCount) return
    this.consecutiveDenials = 0
    if (this.#rejectedChange) this.recordChangeResponse([this.#rejectedChange], true)
  }

  /** Returns the loosening changes that were made while the session was running and that the user has not acknowledged. */
  getUnacknowledgedChanges(changes: readonly StateChange[]): StateChange[] {
    const acknowledged = this.#acknowledgedChange
    const isNew = ({ at: time, revision }: StateChange) =>
      acknowledged ? revision > acknowledged.revision || time > acknowledged.at : time >= this.#startedAt
    return changes.filter((change) => change.loosens && isNew(change))
  }

  /** Records the answer to a prompt that listed `changes`. A rejection may mean that the user did not make them. */
  recordChangeResponse(changes: readonly StateChange[], isApproved: boolean): void {
    this.#rejectedChange = isApproved ? undefined : changes.at(-1)
    if (isApproved) this.#acknowledgedChange = changes.at(-1) ?? this.#acknowledgedChange
  }

  /** Returns the reason for an earlier denial of the same action, if it has not been approved since. */
  findDenial(record: ReviewRecord): Message | undefined {
    return this.#denialByAction.get(getActionKey(record))
  }

  /** Records an approval or a denial by the model or the user. Other records are ignored. */
  recordDecision(record: ReviewRecord): void {
    const { toolName, argumentsSummary, status, source } = record
    if ((source !== 'model' && source !== 'human') || (status !== 'allowed' && status !== 'denied')) return
    if (status === 'denied') this.#recordDenial(record)
    else {
      this.consecutiveDenials = 0
      this.#denialByAction.delete(getActionKey(record))
    }
    this.earlierReviews.push({
      earlier_review: status,
      by: source === 'model' ? 'reviewer' : 'user',
      tool: toolName,
      call: argumentsSummary.slice(0, MAX_SUMMARY_CHARS).toWellFormed(),
    })
    if (this.earlierReviews.length > SETTING_RANGES.reviewHistoryPairs.max) this.earlierReviews.shift()
  }

  #recordDenial(record: ReviewRecord): void {
    const isByModel = record.source === 'model'
    if (isByModel) this.consecutiveDenials++
    if (this.findDenial(record)) return
    const denial = isByModel
      ? createMessage('reason.denied-before', { cause: record.reason })
      : createMessage('reason.rejected-before')
    this.#denialByAction.set(getActionKey(record), denial)
    const [oldestKey = ''] = this.#denialByAction.keys()
    if (this.#denialByAction.size > MAX_STORED_DENIALS) this.#denialByAction.delete(oldestKey)
  }
}
