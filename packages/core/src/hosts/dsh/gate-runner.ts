import { isDeepStrictEqual } from 'node:util'
import { openAuditLog } from '../../audit/log.ts'
import { DEFAULT_APPROVERS } from '../../gate/approvers/index.ts'
import type { GateExtension } from '../../gate/extension.ts'
import { createGate } from '../../gate/gate.ts'
import { printRedactedWarning } from '../../gate/notifier.ts'
import { findReviewer } from '../../gate/request-approval.ts'
import { createMemorySessionStore, getSessionKey } from '../../gate/session-store.ts'
import { redactValue } from '../../redact/structured.ts'
import type { EventEntry } from '../../types/audit-entry.ts'
import { getCallKey, type ToolCall } from '../../types/tool-call.ts'
import { createErrorResult, createTextBlocks, type ToolResult } from '../../types/tool-result.ts'
import { getErrorMessage } from '../../util/text.ts'
import { gateRequests } from './approval-channel.ts'
import { CallLifecycle } from './call-lifecycle.ts'
import { gateAnswerers } from './client-answer.ts'
import { getSandboxReason } from './escalation.ts'
import { dshProfile } from './profile.ts'
import { toToolCall } from './tool-call.ts'
import type { Execution, HostContext, HostEvents, PreDecision } from './types.ts'

const allow = (): Promise<PreDecision> => Promise.resolve({ kind: 'allow' })

/**
 * Runs the gate on dsh, in the copy of core that leads. The host applies the outermost listener's decision, so the
 * runner also listens at the later stages, and overrides a decision that is more permissive than its own.
 */
export class DshGateRunner {
  readonly #ctx: HostContext
  readonly #getExtensions: () => readonly GateExtension[]
  readonly #unloaded: AbortSignal
  readonly #auditLog = openAuditLog()
  readonly #sessionStore = createMemorySessionStore()
  readonly #lifecycles = new Map<Execution, CallLifecycle>()
  readonly #lifecyclesByKey = new Map<string, CallLifecycle>()
  #isLogFailing = false
  #removeAnswerer: (() => unknown) | undefined
  #removeFinalizer: (() => unknown) | undefined

  constructor(ctx: HostContext, getExtensions: () => readonly GateExtension[], unloaded: AbortSignal) {
    this.#ctx = ctx
    this.#getExtensions = getExtensions
    this.#unloaded = unloaded
    if (unloaded.aborted) return
    gateAnswerers.add(ctx.fiber)
    ctx.get('tools')?.guard((exec) => this.#lifecycles.get(exec)?.denial?.reason)
    ctx.on('agent/disposed', ({ agent }) => {
      this.#sessionStore.sessions.delete(getSessionKey(dshProfile.name, agent.session.header.id))
    })
    this.#moveAnswererFirst()
    this.#moveFinalizerLast()
    unloaded.addEventListener('abort', () => {
      for (const lifecycle of this.#lifecycles.values()) this.#interrupt(lifecycle)
      this.#writeLog(() => this.#auditLog.close())
    })
  }

  hasExecution(exec: Execution): boolean {
    return this.#lifecycles.has(exec)
  }

  findExecution(call: ToolCall): Execution | undefined {
    return this.#lifecyclesByKey.get(getCallKey(call))?.exec
  }

  /** Handles `tools/pre-execute`. */
  evaluate(exec: Execution, next: () => Promise<PreDecision>): Promise<PreDecision> {
    return this.#startLifecycle(exec).evaluate(next)
  }

  /** Handles `tools/execute`. No listener can skip this stage and reach the tool, so an unevaluated call is evaluated here. */
  async execute(exec: Execution, next: () => Promise<ToolResult>): Promise<ToolResult> {
    let lifecycle = this.#lifecycles.get(exec)
    let authorization = (await lifecycle?.authorize()) ?? 'unevaluated'
    while (!lifecycle || authorization === 'unevaluated') {
      lifecycle = this.#startLifecycle(exec)
      await lifecycle.evaluate(allow)
      authorization = await lifecycle.authorize()
    }
    if (authorization !== 'authorized') return createErrorResult(authorization.reason)
    const result = await lifecycle.run(next)
    if (lifecycle.replacedContent) this.#moveFinalizerLast()
    return result
  }

  /** Handles `tools/result`. */
  async record(exec: Execution, result: ToolResult): Promise<void> {
    if (this.#unloaded.aborted) return
    const lifecycle = this.#lifecycles.get(exec) ?? this.#startLifecycle(exec)
    try {
      await lifecycle.record(result)
      this.#isLogFailing = false
    } catch (error) {
      this.#reportLostRecord(error)
    } finally {
      this.#forget(lifecycle)
    }
  }

  recordEvent(entry: EventEntry): void {
    this.#writeLog(() => this.#auditLog.append(redactValue(entry)))
  }

  #createGate(extensions: readonly GateExtension[]) {
    return createGate({
      hostProfile: dshProfile,
      extensions,
      approvers: DEFAULT_APPROVERS,
      sessionStore: this.#sessionStore,
      auditLog: this.#auditLog,
    })
  }

  #startLifecycle(exec: Execution): CallLifecycle {
    const previous = this.#lifecycles.get(exec)
    if (previous) this.#interrupt(previous)
    const getKey = (id: string) => getCallKey({ host: dshProfile.name, sessionId: exec.agent?.session.header.id, id })
    // A model can give two parallel calls the same id.
    let id = exec.callId
    for (let suffix = 2; this.#lifecyclesByKey.has(getKey(id)); suffix++) id = `${exec.callId}#${suffix}`
    const call = toToolCall(this.#ctx, exec, id)
    // A call keeps the extensions that it started with, even if a plugin unloads.
    const extensions = this.#getExtensions()
    const dependencies = {
      ctx: this.#ctx,
      gate: this.#createGate(extensions),
      extensions,
      sessionStore: this.#sessionStore,
      unloaded: this.#unloaded,
      moveAnswererFirst: () => this.#moveAnswererFirst(),
    }
    const program = call.parentCallId === undefined ? undefined : this.#lifecyclesByKey.get(getKey(call.parentCallId))
    const lifecycle = new CallLifecycle(dependencies, exec, call, program)
    this.#lifecycles.set(exec, lifecycle)
    this.#lifecyclesByKey.set(getKey(id), lifecycle)
    if (getSandboxReason(call) || findReviewer(extensions, call)) this.#moveAnswererFirst()
    return lifecycle
  }

  #interrupt(lifecycle: CallLifecycle): void {
    this.#writeLog(() => lifecycle.interrupt())
    this.#forget(lifecycle)
  }

  #forget(lifecycle: CallLifecycle): void {
    this.#lifecycles.delete(lifecycle.exec)
    this.#lifecyclesByKey.delete(getCallKey(lifecycle.call))
  }

  #writeLog(write: () => void): void {
    try {
      write()
      this.#isLogFailing = false
    } catch (error) {
      this.#reportLostRecord(error)
    }
  }

  #reportLostRecord(error: unknown): void {
    const consequence = 'Until the log can be written, only reads run unasked.'
    if (!this.#isLogFailing)
      printRedactedWarning(`[Reins] ⚠ A record was lost: ${getErrorMessage(error)}. ${consequence}`)
    this.#isLogFailing = true
  }

  /** Re-registers the `approval/request` listener so that it runs first, and no answerer approves what the gate has not seen. */
  #moveAnswererFirst(): void {
    if (this.#unloaded.aborted) return
    this.#removeAnswerer?.()
    this.#removeAnswerer = this.#ctx.on('approval/request', this.#answerRequest, { prepend: true })
  }

  /** Re-registers the `tools/post-execute` listener so that it runs last. That of `grep` renders the value again unless `content` is set. */
  #moveFinalizerLast(): void {
    if (this.#unloaded.aborted) return
    this.#removeFinalizer?.()
    this.#removeFinalizer = this.#ctx.on('tools/post-execute', this.#finalizeResult)
  }

  readonly #answerRequest: HostEvents['approval/request'] = (request, next) => {
    if (gateRequests.has(request)) {
      const outcome = gateRequests.get(request)
      return outcome ? Promise.resolve(outcome) : next()
    }
    const matches = [...this.#lifecycles.values()].filter(
      ({ exec }) => exec.agent === request.agent && exec.callId === request.callId,
    )
    const deniedCall = matches.find(({ denial }) => denial)
    if (deniedCall) {
      deniedCall.isPromptSuppressed = true
      return Promise.resolve('rejected')
    }
    return matches.length === 1 && matches[0] ? matches[0].escalate(request, next) : next()
  }

  /** The host renders a replaced value again, so replaced content has to be applied here. */
  readonly #finalizeResult: HostEvents['tools/post-execute'] = async (exec, result, next) => {
    const decision = await next()
    const { denial, isPromptSuppressed, replacedContent: content } = this.#lifecycles.get(exec) ?? {}
    if (decision.kind !== 'accept' || decision.content || 'value' in decision) return decision
    // The host would tell the model that the user refused.
    if (denial && isPromptSuppressed) return { kind: 'block', feedback: createTextBlocks(`Error: ${denial.reason}`) }
    return content && !result.isError && !isDeepStrictEqual(content, result.content)
      ? { ...decision, content }
      : decision
  }
}
