import { type CallEntry, getCallKey, type Ruling } from '@dsh-reins/core/base'
import {
  type ApprovalResult,
  type ClassifiedCall,
  type GateHandle,
  getSandboxReason,
  type Review,
  type ReviewRequest,
  type Session,
} from '@dsh-reins/core/host'
import { printRedactedWarning } from '@dsh-reins/core/notice'
import { createMessage, formatMessage, type Message } from '../messages.ts'
import type { State } from '../store/state-file.ts'
import type { Store } from '../store/store.ts'
import { type ReviewRecord, STAGES } from '../types/review-record.ts'
import { PRESET } from '../types/settings.ts'
import {
  checkPreconditions,
  createRuleDecision,
  createStoreFailureDecision,
  decideRequest,
  type Decision,
  type DecisionInput,
} from './decision.ts'
import type { PluginContext } from './model.ts'
import { applyDecision, applyOutcome, createRecord, type RecordSource, toAuditNote } from './record.ts'
import { findRule } from './rule-matching.ts'
import { SessionMemory } from './session-memory.ts'
import { judgeInheritedEscalation } from './triage.ts'

/** What the agent is told to do after a denial, by the source of the decision. */
const DENIAL_ADVICE: Partial<Record<ReviewRecord['source'], string>> = {
  model:
    'Do not get the same effect another way. Use a safer approach, or tell the user. ' +
    'If they want it anyway, repeat this exact call: they will be asked, and can override the reviewer.',
  rule: 'Do not get the same effect another way. The user can revoke the rule in Settings, under Approve for me.',
  failure: 'The call itself was not assessed. Tell the user, who can try again or switch to Workspace Write.',
}

/** Passes the request to the user with the host's own prompt. */
const NOT_REVIEWED: Review = { effect: 'ask', reason: '' }

function formatDenial({ source, reason, riskLevel }: Decision): string {
  const summary = source === 'model' ? `the reviewer denied it (${riskLevel} risk).` : 'it was not approved.'
  return `The call did not run: ${summary} ${formatMessage(reason)} ${DENIAL_ADVICE[source]}`
}

function toReview(record: ReviewRecord, decision: Decision): Review {
  if (record.status === 'allowed') return { effect: 'allow', reason: formatMessage(record.reason) }
  if (record.status !== 'pending-human') return { effect: 'deny', reason: formatDenial(record) }
  // The record's reason may be truncated, and the prompt must list every change in full.
  return { effect: 'ask', reason: formatMessage(record.handover === 'changed' ? decision.reason : record.reason) }
}

/** Decides each approval request from the gate, and updates its record until the call ends. */
export class ReviewCoordinator {
  readonly #ctx: PluginContext
  readonly #store: Store
  readonly #gate: GateHandle
  readonly #memoryBySession = new WeakMap<Session, SessionMemory>()
  readonly #recordsByCall = new WeakMap<ClassifiedCall, ReviewRecord[]>()
  readonly #callsWithNonZeroExit = new WeakSet<ClassifiedCall>()
  /** The keys of the calls in progress that run outside the sandbox on the reviewer's approval. */
  readonly #escalatedCallKeys = new Set<string>()
  #lastWarning: string | undefined

  constructor(ctx: PluginContext, store: Store, gate: GateHandle) {
    this.#ctx = ctx
    this.#store = store
    this.#gate = gate
  }

  /** Rules on a call before it starts, and so before anything can prompt for it. */
  async judgeCall(call: ClassifiedCall, signal: AbortSignal): Promise<Ruling[]> {
    const denial = this.#applyDenyRules(call)
    if (denial) return [denial]
    // From dsh 0.4 on, the calls that a program makes inherit its sandbox escalation and do not request their own.
    if (!call.parentCallId || !this.#escalatedCallKeys.has(getCallKey({ ...call, id: call.parentCallId }))) return []
    this.#escalatedCallKeys.add(getCallKey(call))
    return judgeInheritedEscalation(call, signal)
  }

  async reviewRequest(request: ReviewRequest): Promise<Review> {
    const { call, stage } = request
    const { history } = this.#store
    const session = this.#gate.findExecution(call)?.agent?.session
    const state = this.#store.readState()
    if (!session || !state.settings.enabled) return NOT_REVIEWED

    const memory = this.#getUpdatedMemory(session)
    const previousRecord = this.#recordsByCall.get(call)?.at(-1)
    const record = this.#addRecord(request)
    const createInput = ({ settings, rules, changes, error }: State): DecisionInput => ({
      ctx: this.#ctx,
      request,
      session,
      record,
      previousRecord,
      memory,
      settings,
      rule: findRule(rules, call, stage),
      unacknowledgedChanges: memory.getUnacknowledgedChanges(changes),
      storeError: error,
    })

    let input = createInput(state)
    input.storeError ??= history.refresh()
    if (!history.savePending(record)) input.storeError ??= history.writeError
    let decision = await decideRequest(input)
    // A cancelled call may already have its final record, which must not be overwritten.
    if (request.signal.aborted) return NOT_REVIEWED
    if (decision.status === 'allowed' && decision.elapsedMs !== undefined) {
      input = createInput(this.#store.readState())
      decision = checkPreconditions(input) ?? decision
    }
    applyDecision(record, decision)
    // An approval that cannot be recorded is not given.
    if (!history.savePending(record) && record.status === 'allowed') {
      applyDecision(
        record,
        createStoreFailureDecision(input.settings, history.writeError ?? createMessage('store.closed')),
      )
    }
    if (record.status === 'allowed' && request.askedBy === 'sandbox') this.#escalatedCallKeys.add(getCallKey(call))
    call.report.notes = { ...call.report.notes, [PRESET]: { reviews: this.#recordsByCall.get(call)?.map(toAuditNote) } }
    this.#warnOnce(input.storeError ?? history.writeError)
    return { ...toReview(record, decision), onResolved: (result) => this.#recordApprovalResult(input, result) }
  }

  /** Notes a non-zero exit code in a tool's result, which the host does not treat as an error. */
  recordExitCode(call: ClassifiedCall, value: unknown): void {
    const { exitCode = 0 } = Object(value) as { exitCode?: unknown }
    if (exitCode !== 0 && this.#recordsByCall.has(call)) this.#callsWithNonZeroExit.add(call)
  }

  /** Writes the final records of a call that has ended. */
  finishCall(call: ClassifiedCall, { outcome }: CallEntry): void {
    for (const record of this.#recordsByCall.get(call) ?? []) {
      applyOutcome(record, outcome === 'succeeded' && this.#callsWithNonZeroExit.has(call) ? 'failed' : outcome)
      this.#store.history.saveFinal(record)
    }
    this.#recordsByCall.delete(call)
    this.#escalatedCallKeys.delete(getCallKey(call))
  }

  /** Also checks the `approval-request` stage if the arguments show that the call will request a sandbox escalation. */
  #applyDenyRules(call: ClassifiedCall): Ruling | undefined {
    const { rules } = this.#store.readState()
    const sandboxReason = getSandboxReason(call)
    for (const stage of sandboxReason ? STAGES : (['pre-execute'] as const)) {
      const rule = findRule(rules, call, stage)
      if (rule?.action !== 'deny') continue
      const record = this.#addRecord({
        call,
        stage,
        reason: sandboxReason ?? '',
        askedBy: sandboxReason ? 'sandbox' : 'gate',
      })
      applyDecision(record, createRuleDecision(rule))
      return { effect: 'deny', source: PRESET, rule: rule.id, reason: formatDenial(record) }
    }
    return undefined
  }

  #getUpdatedMemory(session: Session): SessionMemory {
    const memory = this.#memoryBySession.get(session) ?? new SessionMemory(session)
    this.#memoryBySession.set(session, memory)
    memory.update(session)
    return memory
  }

  #addRecord(source: RecordSource): ReviewRecord {
    const record = createRecord(source)
    this.#recordsByCall.set(source.call, [...(this.#recordsByCall.get(source.call) ?? []), record])
    return record
  }

  #recordApprovalResult(input: DecisionInput, { outcome, answeredBy }: ApprovalResult): void {
    const { request, record, memory, unacknowledgedChanges } = input
    if (record.handover === 'changed' && answeredBy === 'person') {
      memory.recordChangeResponse(unacknowledgedChanges, outcome === 'allowed-once')
    }
    const hasCallEnded = !this.#recordsByCall.has(request.call)
    if (hasCallEnded) return
    if (answeredBy !== 'reviewer') {
      record.status = outcome === 'allowed-once' ? 'allowed' : outcome === 'rejected' ? 'denied' : outcome
      this.#store.history.savePending(record)
    }
    memory.recordDecision(record)
  }

  /** Prints `storeError` on the terminal, unless the previous request had the same error. */
  #warnOnce(storeError: Message | undefined): void {
    const warning = storeError && `[Approve for me] ⚠ Nothing is approved automatically. ${formatMessage(storeError)}`
    if (warning && warning !== this.#lastWarning) printRedactedWarning(warning)
    this.#lastWarning = warning
  }
}
