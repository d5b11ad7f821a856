import { isDeepStrictEqual } from 'node:util'
import { redact } from '../redact/redact.ts'
import type { CallEntry, Escalation, Grantor } from '../types/audit-entry.ts'
import { getCallKey, type ToolCall } from '../types/tool-call.ts'
import { createErrorResult, type ToolResult } from '../types/tool-result.ts'
import type { Ruling } from '../types/verdict.ts'
import { getErrorMessage } from '../util/text.ts'
import type { ApprovalChannel, ApprovalDecision, ApprovalHandler } from './approvers/approval.ts'
import { type CallEnding, createCallEntry, createFinalEntry, getTimestampMs } from './call-entry.ts'
import { addRulings, classifyToolCall, evaluateCall, type Evaluation, sanitizeReason } from './evaluate-call.ts'
import type { FilterContext, GateExtension } from './extension.ts'
import type { HostProfile } from './host-profile.ts'
import { type ApprovalOptions, requestApproval } from './request-approval.ts'
import {
  type CallState,
  type Denial,
  readSessionState,
  type SessionStore,
  updateSessionState,
} from './session-store.ts'

export interface GateDependencies {
  hostProfile: HostProfile
  extensions: readonly GateExtension[]
  /** Tried in order. An ask that none of them decides is left to the host. */
  approvers: readonly ApprovalHandler[]
  sessionStore: SessionStore
  auditLog: { begin(key: string, entry: CallEntry): void; append(entry: CallEntry, key: string): void }
}

export interface EvaluateOptions extends ApprovalOptions {
  /** Returns the ruling of the host's other plugins. It is not called for a call that the gate denies. */
  consultHost?(): Promise<Ruling | undefined>
}

/** With the decision `ask`, the host asks, and passes the approval to `prepareExecution`. */
export type GateEvaluation = Evaluation & ({ decision: 'allow' | 'ask' } | { decision: 'deny'; denial: Denial })

/** `unevaluated` means that this is not the call that was evaluated, so it has to be evaluated first. */
export type Authorization = { status: 'authorized' } | { status: 'unevaluated' } | { status: 'denied'; denial: Denial }

export interface EscalationRequest extends Pick<Escalation, 'askedBy' | 'reason'>, ApprovalOptions {
  /** The call's summary, without the arguments that `reason` quotes. */
  summary?: string
  /** Replaces the gate's approvers for this ask. */
  approvers?: readonly ApprovalHandler[]
  channel: ApprovalChannel
}

export const UNFINISHED: Denial = {
  outcome: 'denied',
  reason: 'The call did not run: its check did not finish. Try again.',
}

function createCallState({ call, verdict }: Evaluation, startedAtMs: number): CallState {
  return { call, verdict, startedAtMs, stage: 'evaluating', approvals: [], escalations: [], escalatedStages: [] }
}

function denyCall(state: CallState, { outcome, reason }: Denial): Denial {
  return (state.denial = { outcome, reason: redact(reason) })
}

/** The four phases of a call. All state is in the session store, so each phase may run on another instance. */
export class Gate {
  readonly #dependencies: GateDependencies

  constructor(dependencies: GateDependencies) {
    this.#dependencies = dependencies
  }

  /** Phase 1: classifies the call, merges every ruling, journals the call, and resolves an ask. */
  async evaluateCall(call: ToolCall, options: EvaluateOptions): Promise<GateEvaluation> {
    const { extensions, sessionStore } = this.#dependencies
    const startedAtMs = getTimestampMs()
    const evaluation = await evaluateCall(call, extensions, {
      signal: options.signal,
      session: readSessionState(sessionStore, call),
      getPromptUnavailableReason: () => options.channel.getPromptUnavailableReason(),
    })
    const state = createCallState(evaluation, startedAtMs)
    this.#saveState(state)
    await this.#decide(state, options)
    this.#saveState(state, { onlyIfActive: true })
    const { verdict, denial, stage } = state
    if (denial) return { call: state.call, verdict, decision: 'deny', denial }
    return { call: state.call, verdict, decision: stage === 'authorized' ? 'allow' : 'ask' }
  }

  /** Phase 2: consumes the authorization, which covers this exact call once, and runs the `prepareExecution` hooks. */
  async prepareExecution(
    call: ToolCall,
    { signal, grantedBy }: { signal: AbortSignal; grantedBy?: Grantor },
  ): Promise<Authorization> {
    const state = this.#loadState(call)
    const isSameCall = state?.call.tool === call.tool && isDeepStrictEqual(state.call.arguments, call.arguments)
    if (state?.denial) return { status: 'denied', denial: state.denial }
    if (!state || !isSameCall || (state.stage === 'started' && state.grantedBy)) return { status: 'unevaluated' }

    if (state.stage === 'awaiting-approval' && grantedBy) this.#authorize(state, grantedBy)
    if (state.stage === 'evaluating' || state.stage === 'awaiting-approval') denyCall(state, UNFINISHED)
    else state.stage = 'started'
    for (const extension of this.#dependencies.extensions) {
      try {
        if (!state.denial && extension.prepareExecution) await extension.prepareExecution(state.call, { signal })
      } catch (error) {
        const reason = `The call did not run: ${extension.name} could not prepare it: ${getErrorMessage(error)}`
        denyCall(state, { outcome: 'denied', reason })
      }
    }
    this.#saveState(state, { onlyIfActive: true })
    const { denial } = state as CallState
    return denial ? { status: 'denied', denial } : { status: 'authorized' }
  }

  /** Phase 3: returns what the agent may receive of the tool's result. */
  async filterResult(
    call: ToolCall,
    result: ToolResult,
    context: Omit<FilterContext, 'hostProfile'>,
  ): Promise<ToolResult> {
    const { extensions, hostProfile, sessionStore } = this.#dependencies
    const state = this.#loadState(call) ?? (await this.#classifyUnevaluatedCall(call))
    let output = result
    // The tool's own message would say that the user refused.
    if (state.escalationDenial && result.isError) {
      output = createErrorResult(denyCall(state, state.escalationDenial).reason)
    } else {
      for (const extension of extensions) {
        try {
          if (extension.filterResult)
            output = await extension.filterResult(state.call, output, { ...context, hostProfile })
        } catch (error) {
          state.call.report.withheld = true
          const message = `The call ran, but ${extension.name} could not check its output: ${getErrorMessage(error)}`
          output = createErrorResult(sanitizeReason(message))
          break
        }
      }
    }
    if (state.call.report.redacted) updateSessionState(sessionStore, call, { hasRedactedOutput: true })
    this.#saveState(state, { onlyIfActive: true })
    return output
  }

  /** Phase 4: writes the call's one audit record, and throws if that fails. It also records a call that was never evaluated. */
  async recordOutcome(call: ToolCall, ending: CallEnding): Promise<void> {
    this.#record(this.#loadState(call) ?? (await this.#classifyUnevaluatedCall(call)), ending)
  }

  /** Records a call in progress as `interrupted`. It is synchronous, for use while the host stops. */
  interruptCall(call: ToolCall): void {
    const state = this.#loadState(call)
    if (state) this.#record(state, undefined)
  }

  /** Resolves an ask about a call from the host's sandbox or another plugin. Returns undefined to leave it to the host. */
  async resolveEscalation(call: ToolCall, request: EscalationRequest): Promise<ApprovalDecision | undefined> {
    const state = this.#loadState(call)
    const stage = state?.stage === 'started' ? 'approval-request' : 'pre-execute'
    if (!state || state.escalatedStages.includes(stage)) return undefined
    const { askedBy, summary, approvers = this.#dependencies.approvers } = request
    const escalation: Escalation = { askedBy, reason: sanitizeReason(request.reason), outcome: 'cancelled' }
    state.escalatedStages.push(stage)
    state.escalations.push(escalation)

    const ask = { stage, askedBy, reason: escalation.reason, summary } as const
    const decision = await requestApproval({ ...this.#dependencies, approvers }, state, ask, request)
    const { denial, ...result } = decision ?? {}
    Object.assign(escalation, result)
    if (denial && stage === 'approval-request') state.escalationDenial = denial
    else if (denial) denyCall(state, denial)
    this.#saveState(state, { onlyIfActive: true })
    return decision
  }

  async #decide(state: CallState, options: EvaluateOptions): Promise<unknown> {
    if (state.verdict.effect === 'deny') return denyCall(state, { outcome: 'denied', reason: state.verdict.reason })
    const hostRuling = await options.consultHost?.()
    if (hostRuling?.effect === 'deny') {
      state.verdict = addRulings(state.verdict, [hostRuling])
      return denyCall(state, { outcome: 'denied', reason: hostRuling.reason })
    }
    // The call was recorded while the host was consulted.
    if (!this.#loadState(state.call)) return denyCall(state, UNFINISHED)
    this.#journal(state)

    if (state.verdict.effect === 'allow') {
      if (state.verdict.rulings.some(({ waiver, shadow }) => waiver !== undefined && !shadow))
        state.grantedBy = 'waiver'
      return (state.stage = 'authorized')
    }
    // Another plugin's ask joins the gate's, so that the person sees one prompt.
    if (hostRuling) state.verdict = addRulings(state.verdict, [hostRuling])
    state.stage = 'awaiting-approval'
    const ask = { stage: 'pre-execute', askedBy: 'gate', reason: state.verdict.reason } as const
    const decision = await requestApproval(this.#dependencies, state, ask, options)
    if (!decision) return undefined
    if (decision.denial || !decision.answeredBy) return denyCall(state, decision.denial ?? UNFINISHED)
    return this.#authorize(state, decision.answeredBy)
  }

  #authorize(state: CallState, grantedBy: Grantor): void {
    state.grantedBy = grantedBy
    state.stage = 'authorized'
    this.#journal(state)
  }

  /** Journals a call that may change something before it starts, so that a crash cannot lose it. */
  #journal(state: CallState): void {
    if (state.call.classification.kind === 'read') return
    try {
      this.#dependencies.auditLog.begin(getCallKey(state.call), createCallEntry(state, 'interrupted'))
    } catch (error) {
      if (state.stage === 'authorized') return
      const reason = `The audit log cannot be written (${getErrorMessage(error)}), so this call would go unrecorded.`
      state.verdict = addRulings(state.verdict, [{ effect: 'ask', source: 'gate', rule: 'unrecorded', reason }])
    }
  }

  #record(state: CallState, ending: CallEnding | undefined): void {
    const { auditLog, extensions, sessionStore } = this.#dependencies
    const key = getCallKey(state.call)
    const entry = createFinalEntry(state, ending)
    sessionStore.calls.delete(key)
    try {
      auditLog.append(entry, key)
    } finally {
      for (const extension of extensions) extension.onRecorded?.(state.call, entry)
    }
  }

  async #classifyUnevaluatedCall(call: ToolCall): Promise<CallState> {
    return createCallState(await classifyToolCall(call, this.#dependencies.extensions), getTimestampMs())
  }

  #loadState(call: ToolCall): CallState | undefined {
    return this.#dependencies.sessionStore.calls.get(getCallKey(call))
  }

  /** With `onlyIfActive`, a call that has been recorded in the meantime is not stored again. */
  #saveState(state: CallState, { onlyIfActive = false } = {}): void {
    if (!onlyIfActive || this.#loadState(state.call))
      this.#dependencies.sessionStore.calls.set(getCallKey(state.call), state)
  }
}

export function createGate(dependencies: GateDependencies): Gate {
  return new Gate(dependencies)
}
