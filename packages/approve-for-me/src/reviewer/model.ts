import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { getErrorMessage } from '@dsh-reins/core/base'
import type { HostContext } from '@dsh-reins/core/host'
import type { ModelRoute } from '../config.ts'
import { createMessage, type Message } from '../messages.ts'
import type { Settings } from '../types/settings.ts'
import { type Assessment, parseAssessment } from './assessment.ts'
import { INSTRUCTIONS } from './instructions.ts'

interface StreamChunk {
  type: string
  text?: string
  usage?: { outputTokens: number; reasoningTokens?: number }
  reason?: { kind: string; failure?: { message: string; status?: number; providerRetryAfterMs?: number } }
}

interface ModelInfo {
  defaultMaxTokens?: number
  reasoning?: { efforts: readonly { id: string }[]; defaultEffort?: string }
}

/** The host's `llm` service. */
export interface Llm {
  listProviders(): { id: string; name: string }[]
  listModels(provider: string): Promise<{ id: string; name: string }[]>
  resolveModelInfo(provider: string, model: string, signal?: AbortSignal): Promise<ModelInfo>
  stream(options: object): AsyncIterable<StreamChunk>
}

export type PluginContext = HostContext<unknown, { llm: Llm }>

export interface ModelFailure {
  failure: 'outage' | 'timeout' | 'invalid-output'
  detail: Message
  /** Set if the request can be retried. */
  retryAfterMs?: number
}

export type ModelResult = { assessment: Assessment } | ModelFailure

/** Added to `maxOutputTokens`, because providers count reasoning and the answer against one limit. */
export const REASONING_TOKENS = { low: 4096, 'provider-default': 16_384 }
/** Above the average of any tokenizer. Bounds the answer when a provider does not report its tokens separately. */
const MAX_CHARS_PER_TOKEN = 8
const BASE_RETRY_DELAY_MS = 250

const createInvalidOutput = (detail: Message): ModelFailure => ({ failure: 'invalid-output', detail })

export const createTimeoutFailure = (timeoutMs: number): ModelFailure => ({
  failure: 'timeout',
  detail: createMessage('failure.timeout', { seconds: timeoutMs / 1000 }),
})

/** Validates and parses a complete reply. `answerTokens` excludes reasoning tokens. */
export function parseModelReply(
  text: string,
  isTruncated: boolean,
  answerTokens: number,
  maxOutputTokens: number,
): ModelResult {
  if (isTruncated) return createInvalidOutput(createMessage('failure.token-limit'))
  if (answerTokens > maxOutputTokens || text.length > maxOutputTokens * MAX_CHARS_PER_TOKEN) {
    return createInvalidOutput(createMessage('failure.answer-too-long', { count: maxOutputTokens }))
  }
  const assessment = parseAssessment(text)
  return assessment ? { assessment } : createInvalidOutput(createMessage('failure.invalid-answer'))
}

function getTokenBudget(
  { reasoning, defaultMaxTokens = Infinity }: ModelInfo,
  { reasoningMode, maxOutputTokens }: Settings,
) {
  const supportedEfforts = reasoning?.efforts.map(({ id }) => id) ?? []
  const effort =
    reasoningMode === 'low' ? ['low', 'minimal', 'off'].find((id) => supportedEfforts.includes(id)) : undefined
  // A model that declares no reasoning efforts may still reason.
  const reasoningTokens = (effort ?? reasoning?.defaultEffort) === 'off' ? 0 : REASONING_TOKENS[reasoningMode]
  return {
    maxTokens: Math.min(maxOutputTokens + reasoningTokens, defaultMaxTokens),
    ...(effort && { reasoningEffort: effort }),
  }
}

async function requestOnce(
  llm: Llm,
  route: ModelRoute,
  prompt: string,
  settings: Settings,
  signal: AbortSignal,
): Promise<ModelResult> {
  const budget = getTokenBudget(await llm.resolveModelInfo(route.provider, route.model, signal), settings)
  signal.throwIfAborted()
  const message = {
    id: randomUUID(),
    role: 'user',
    content: [{ type: 'text', text: prompt }],
    source: { kind: 'approve-for-me' },
  }
  let answer = ''
  let answerTokens = 0
  let finishReason: StreamChunk['reason']
  for await (const chunk of llm.stream({ ...route, ...budget, system: INSTRUCTIONS, messages: [message], signal })) {
    if (chunk.type === 'text-delta') answer += chunk.text
    if (chunk.usage?.reasoningTokens !== undefined)
      answerTokens = chunk.usage.outputTokens - chunk.usage.reasoningTokens
    if (chunk.type === 'finish') finishReason = chunk.reason
  }
  if (finishReason?.kind === 'tool-calls') return createInvalidOutput(createMessage('failure.tool-call'))
  if (finishReason?.kind === 'stop' || finishReason?.kind === 'max-tokens') {
    return parseModelReply(answer, finishReason.kind !== 'stop', answerTokens, settings.maxOutputTokens)
  }
  const {
    message: detail = createMessage('failure.incomplete-stream'),
    status = 500,
    providerRetryAfterMs = 0,
  } = finishReason?.failure ?? {}
  const isPermanent = status >= 400 && status < 500 && status !== 408 && status !== 429
  return { failure: 'outage', detail, ...(!isPermanent && { retryAfterMs: providerRetryAfterMs }) }
}

/**
 * Requests an assessment, with one deadline for all attempts. Only an outage is retried: a retry after an invalid
 * answer could turn a denial into an approval.
 */
export async function requestAssessment(
  llm: Llm,
  route: ModelRoute,
  prompt: string,
  settings: Settings,
  cancelSignal: AbortSignal,
): Promise<ModelResult> {
  const deadline = performance.now() + settings.timeoutMs
  const timeoutFailure = createTimeoutFailure(settings.timeoutMs)
  const requestController = new AbortController()
  const { promise: timedOut, resolve } = Promise.withResolvers<ModelFailure>()
  const abortRequest = () => {
    resolve(timeoutFailure)
    requestController.abort()
  }
  const requestWithRetries = async (): Promise<ModelResult> => {
    for (let retries = 0; ; retries++) {
      const result = await requestOnce(llm, route, prompt, settings, requestController.signal).catch(
        (error: unknown): ModelFailure => ({
          failure: 'outage',
          detail: getErrorMessage(error),
          retryAfterMs: 0,
        }),
      )
      if (performance.now() > deadline) return timeoutFailure
      if (!('failure' in result) || result.retryAfterMs === undefined || retries >= settings.transportRetries)
        return result
      const delayMs = Math.max(result.retryAfterMs, BASE_RETRY_DELAY_MS * 2 ** retries)
      if (performance.now() + delayMs > deadline) return result
      await sleep(delayMs, undefined, { signal: requestController.signal })
    }
  }
  const timer = setTimeout(abortRequest, cancelSignal.aborted ? 0 : settings.timeoutMs)
  cancelSignal.addEventListener('abort', abortRequest)
  try {
    // A provider adapter may ignore its abort signal, so do not wait for it after the deadline.
    return await Promise.race([timedOut, requestWithRetries()])
  } finally {
    clearTimeout(timer)
    cancelSignal.removeEventListener('abort', abortRequest)
  }
}
