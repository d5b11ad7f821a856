import type { ApprovalChannel, ApprovalHandler } from '../../gate/approvers/approval.ts'
import type { ApprovalResult } from '../../gate/review.ts'
import { requestWithClientAnswer, type SendRequest } from './client-answer.ts'
import { requestInEditor } from './editor.ts'
import { findEditorAnswerer, getPromptUnavailableReason } from './presence.ts'
import { getToolDefinition } from './tool-call.ts'
import type { ApprovalOutcome, ApprovalRequest, Execution, HostContext } from './types.ts'

const CONFIRM_LABEL = 'Allow once'
const QUESTION_ID = 'reins-confirm'

/** The gate's own requests. The value is the outcome that the gate's answerer returns, if it is already decided. */
export const gateRequests = new WeakMap<ApprovalRequest, ApprovalOutcome | undefined>()

/** Sets fields of a request in place, because every answerer receives the same object. A frozen one stays as it is. */
function updateRequest(request: ApprovalRequest, signal: AbortSignal, text?: string): ApprovalRequest {
  if (Object.isFrozen(request)) return request
  return Object.assign(request, { signal }, text && { reason: text, displayReason: { en: text, zh: text } })
}

/** The host validates arguments only inside the tool, which is after the prompt. */
async function validateToolArguments(ctx: HostContext, exec: Execution): Promise<string | undefined> {
  const definition = getToolDefinition(ctx, exec)
  // On dsh 0.2, `run_code` belongs to the executor and has no definition in the registry.
  if (!definition) return exec.name === 'run_code' ? undefined : `There is no tool named "${exec.name}".`
  const { Validator } = await import('@cfworker/json-schema')
  const { errors } = new Validator(structuredClone(definition.parameters)).validate(exec.arguments)
  const cause = errors.findLast(({ keyword }) => keyword !== 'false')
  return (
    cause &&
    `Invalid arguments for ${exec.name} at ${cause.instanceLocation}: ${cause.error} Correct them and call again.`
  )
}

/** Asks again by a route that approval plugins never see, so that the answer comes from a person. */
async function confirmWithPerson(ctx: HostContext, request: ApprovalRequest, text: string, signal: AbortSignal) {
  const editor = findEditorAnswerer(ctx)
  if (editor) {
    const sendToEditor: SendRequest = (copy) => editor.callback(copy, () => Promise.resolve('unavailable'))
    return (await requestInEditor({ ...request, reason: `Confirm: ${text}` }, sendToEditor)) === 'allowed-once'
  }
  const questions = ctx.get('userQuestions')
  if (!questions) throw new Error('this host cannot confirm that a person approved')
  const question = {
    id: QUESTION_ID,
    question: 'Only a person may approve this call, and the approval may have come from a plugin. Run it?',
    // `text` is one line, so the indent makes all of it a Markdown code block.
    detail: `    ${text}`,
    options: [{ label: 'Reject' }, { label: CONFIRM_LABEL }],
  }
  const { answers } = await questions.ask({ agent: request.agent, signal, questions: [question] })
  return answers.some(
    ({ id, selected }) => id === QUESTION_ID && selected.length === 1 && selected[0] === CONFIRM_LABEL,
  )
}

function createPrompt(ctx: HostContext, getRequest: () => ApprovalRequest, send: SendRequest) {
  return async (text: string, options: { requiresPerson: boolean; signal: AbortSignal }): Promise<ApprovalResult> => {
    const request = updateRequest(getRequest(), options.signal, text)
    const { outcome, clientOutcome } = await requestWithClientAnswer(ctx, request, send)
    if (outcome === 'cancelled' || options.signal.aborted) return { outcome: 'cancelled' }
    if (outcome === 'rejected' || clientOutcome === 'rejected')
      return { outcome: 'rejected', answeredBy: clientOutcome ? 'person' : 'answerer' }
    if (outcome !== 'allowed-once') return { outcome: 'unavailable' }
    if (clientOutcome === 'allowed-once') return { outcome, answeredBy: 'person' }
    if (!options.requiresPerson) return { outcome, answeredBy: 'answerer' }
    const isConfirmed = await confirmWithPerson(ctx, request, text, options.signal)
    return { outcome: isConfirmed ? outcome : 'rejected', answeredBy: 'person' }
  }
}

/** The channel for the gate's own ask. `moveAnswererFirst` must put the gate's answerer in front of all others. */
export function createGateChannel(ctx: HostContext, exec: Execution, moveAnswererFirst: () => void): ApprovalChannel {
  const createRequest = (): ApprovalRequest => {
    if (!exec.agent) throw new Error('the call has no agent to ask through')
    return { agent: exec.agent, toolName: exec.name, callId: exec.callId }
  }
  const send = async (request: ApprovalRequest, outcome?: ApprovalOutcome) => {
    gateRequests.set(request, outcome)
    return (await ctx.get('approval')?.request(request)) ?? 'unavailable'
  }
  const sendPrompt: SendRequest = (request) =>
    findEditorAnswerer(ctx) ? requestInEditor(request, send) : send(request)
  return {
    getPromptUnavailableReason: () => getPromptUnavailableReason(ctx, exec.agent),
    validateArguments: () => validateToolArguments(ctx, exec),
    showPrompt: createPrompt(ctx, createRequest, sendPrompt),
    recordDecision(text, outcome, signal) {
      moveAnswererFirst()
      return send(updateRequest(createRequest(), signal, text), outcome)
    },
  }
}

/** The channel for a request from the sandbox or another plugin. `next` calls the remaining answerers. */
export function createEscalationChannel(
  ctx: HostContext,
  request: ApprovalRequest,
  next: () => Promise<ApprovalOutcome>,
): ApprovalChannel {
  return {
    getPromptUnavailableReason: () => getPromptUnavailableReason(ctx, request.agent),
    showPrompt: createPrompt(ctx, () => request, next),
  }
}

/** Leaves a request to the host's answerers with its text unchanged, and reports who answered. */
export function createForwardingApprover(
  ctx: HostContext,
  request: ApprovalRequest,
  next: () => Promise<ApprovalOutcome>,
): ApprovalHandler {
  return async ({ request: { signal } }) => {
    const { outcome, clientOutcome } = await requestWithClientAnswer(ctx, updateRequest(request, signal), next)
    const isAnswered = outcome === 'allowed-once' || outcome === 'rejected'
    return { outcome, ...(isAnswered && { answeredBy: clientOutcome === outcome ? 'person' : 'answerer' }) }
  }
}
