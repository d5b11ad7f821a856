import { approveFromStoredGrant } from '../../gate/approvers/stored-grant.ts'
import { type Gate, type GateDependencies, UNFINISHED } from '../../gate/gate.ts'
import { findReviewer } from '../../gate/request-approval.ts'
import type { Denial } from '../../gate/session-store.ts'
import { getCallKey, type ToolCall } from '../../types/tool-call.ts'
import { type ContentBlock, createErrorResult, type ToolResult } from '../../types/tool-result.ts'
import type { Ruling } from '../../types/verdict.ts'
import { createEscalationChannel, createForwardingApprover, createGateChannel } from './approval-channel.ts'
import { getPromptSummary, identifyAsker } from './escalation.ts'
import { updateShellState } from './persistent-shell.ts'
import { getToolDefinition } from './tool-call.ts'
import { removeHostPrefix } from './tool-map.ts'
import type { ApprovalOutcome, ApprovalRequest, Execution, HostContext, PreDecision } from './types.ts'

export interface LifecycleDependencies extends Pick<GateDependencies, 'extensions' | 'sessionStore'> {
  ctx: HostContext
  gate: Gate
  /** Aborts when this copy of the gate unloads. */
  unloaded: AbortSignal
  moveAnswererFirst: () => void
}

function toHostRuling({ kind, reason }: PreDecision): Ruling | undefined {
  if (kind === 'allow') return undefined
  if (kind === 'ask')
    return { effect: 'ask', source: 'host', approver: 'reviewer', reason: reason ?? 'Another plugin asks too.' }
  return { effect: 'deny', source: 'host', reason: reason ?? `Another plugin answered "${kind}".` }
}

/** Drives one of the host's executions through the gate's phases. */
export class CallLifecycle {
  readonly exec: Execution
  readonly call: ToolCall
  /** Set once the call is known not to run. */
  denial: Denial | undefined
  /** Another plugin tried to prompt for the denied call, and the gate answered instead of the person. */
  isPromptSuppressed = false
  /** The content for the model, if an extension replaced it. */
  replacedContent: readonly ContentBlock[] | undefined

  readonly #dependencies: LifecycleDependencies
  /** The call that runs this call's program. */
  readonly #program: CallLifecycle | undefined
  /** Aborts when the turn is cancelled. A program's timeout aborts only the signals of the calls inside it. */
  readonly #turnSignal: AbortSignal
  /** The answers to prompts that outlived this call's program. The program can no longer receive them. */
  readonly #lateAnswers: string[] = []
  #evaluation: Promise<PreDecision> | undefined
  #escalation: Promise<unknown> | undefined
  #isRunning = false

  constructor(dependencies: LifecycleDependencies, exec: Execution, call: ToolCall, program?: CallLifecycle) {
    this.#dependencies = dependencies
    this.exec = exec
    this.call = call
    this.#program = program
    this.#turnSignal = program ? program.#turnSignal : exec.signal
  }

  /** Decides the call. `next` calls the listeners behind the gate. */
  evaluate(next: () => Promise<PreDecision>): Promise<PreDecision> {
    return (this.#evaluation = this.#evaluate(next))
  }

  /** Consumes the call's authorization. Returns `unevaluated` if a listener has replaced the tool or the arguments. */
  async authorize(): Promise<'authorized' | 'unevaluated' | Denial> {
    // A listener in front of the gate may have answered without awaiting the gate, or caught its error.
    await this.#evaluation?.catch(() => undefined)
    if (this.denial) return this.denial
    const { name, host, arguments: args, signal } = this.exec
    const tool = removeHostPrefix(name, host?.id)
    const authorization = await this.#dependencies.gate.prepareExecution(
      { ...this.call, tool, arguments: args },
      { signal },
    )
    return authorization.status === 'denied' ? (this.denial = authorization.denial) : authorization.status
  }

  async run(runTool: () => Promise<ToolResult>): Promise<ToolResult> {
    const { ctx, gate } = this.#dependencies
    const { exec, call } = this
    this.#isRunning = true
    const original = await runTool()
    await this.#escalation
    const getDefinition = () => getToolDefinition(ctx, exec)
    await updateShellState(exec, call, original, getDefinition)
    const result = await gate.filterResult(call, this.#appendLateAnswers(original), {
      signal: exec.signal,
      renderValue: (value) => getDefinition()?.output.render(call.arguments, value),
    })
    if (!result.isError && result.content !== original.content) this.replacedContent = result.content
    return result
  }

  /** Handles a request from the sandbox or another plugin that names this call. `next` calls the remaining answerers. */
  async escalate(request: ApprovalRequest, next: () => Promise<ApprovalOutcome>): Promise<ApprovalOutcome> {
    const { ctx, gate, extensions, sessionStore } = this.#dependencies
    const call = sessionStore.calls.get(getCallKey(this.call))?.call
    const askedBy = call && identifyAsker(request, this.exec, call, this.#isRunning)
    if (!askedBy) return next()
    const escalation = gate.resolveEscalation(call, {
      askedBy,
      reason: request.reason ?? 'Another plugin asks.',
      summary: getPromptSummary(call, askedBy),
      channel: createEscalationChannel(ctx, request, next),
      signal: this.exec.signal,
      getPromptSignal: () => this.#getPromptSignal(),
      ...(!findReviewer(extensions, call) && {
        approvers: [approveFromStoredGrant, createForwardingApprover(ctx, request, next)],
      }),
    })
    if (this.#program) this.#escalation = escalation
    const decision = await escalation
    if (decision?.denial) this.#reportLateAnswer(decision.denial)
    if (decision?.denial && !this.#isRunning) {
      this.denial = decision.denial
      this.isPromptSuppressed = true
    }
    return decision?.outcome ?? next()
  }

  async record(result: ToolResult): Promise<void> {
    // A denial after the program's timeout keeps its own outcome.
    const isCancelled = (this.denial ? this.#turnSignal : this.exec.signal).aborted
    await this.#dependencies.gate.recordOutcome(this.call, { result, isCancelled })
  }

  /** Records the call as `interrupted`, and keeps it from running. */
  interrupt(): void {
    this.denial ??= UNFINISHED
    this.#dependencies.gate.interruptCall(this.call)
  }

  async #evaluate(next: () => Promise<PreDecision>): Promise<PreDecision> {
    const { ctx, gate, moveAnswererFirst, unloaded } = this.#dependencies
    let downstreamDecision: PreDecision = { kind: 'allow' }
    const evaluation = await gate.evaluateCall(this.call, {
      signal: this.exec.signal,
      getPromptSignal: () => this.#getPromptSignal(),
      channel: createGateChannel(ctx, this.exec, moveAnswererFirst),
      consultHost: async () => toHostRuling((downstreamDecision = await next())),
    })
    if (evaluation.decision !== 'deny' && unloaded.aborted) return { kind: 'deny', reason: UNFINISHED.reason }
    if (evaluation.decision !== 'deny')
      return evaluation.verdict.effect === 'allow' ? downstreamDecision : { kind: 'allow' }
    this.denial = evaluation.denial
    this.#reportLateAnswer(evaluation.denial)
    const isDeniedDownstream = toHostRuling(downstreamDecision)?.effect === 'deny'
    return isDeniedDownstream ? downstreamDecision : { kind: 'deny', reason: evaluation.denial.reason }
  }

  /** A prompt stays open past its program's timeout. The host waits for the call before it ends the program. */
  #getPromptSignal(): AbortSignal {
    return AbortSignal.any([this.#program ? this.#turnSignal : this.exec.signal, this.#dependencies.unloaded])
  }

  #reportLateAnswer({ reason }: Denial): void {
    if (!this.#program || !this.exec.signal.aborted || this.#turnSignal.aborted) return
    this.#program.#lateAnswers.push(`tools.${this.call.tool} (call ${this.call.id}): ${reason}`)
  }

  #appendLateAnswers(result: ToolResult): ToolResult {
    if (this.#lateAnswers.length === 0) return result
    const output = result.isError ? result.error.message : result.content.map(({ text }) => text).join('\n')
    return createErrorResult(
      [...this.#lateAnswers, 'Calls that finished before it must not be repeated.', output].join('\n'),
    )
  }
}
