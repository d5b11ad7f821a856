import { getErrorMessage, escapeControlCharacters, truncateMiddle } from '@dsh-reins/core/base'
import { redact } from '@dsh-reins/core/redact'
import { INSTRUCTIONS } from '../reviewer/instructions.ts'
import { type ModelResult, parseModelReply, REASONING_TOKENS, createTimeoutFailure } from '../reviewer/model.ts'

/** A model behind an OpenAI-compatible API. */
export interface ChatEndpoint {
  /** The URL to which `/chat/completions` is appended. */
  baseUrl: string
  model: string
  key: string | undefined
  reasoningEffort: string | undefined
  maxOutputTokens: number
  timeoutMs: number
  /** Set after the API rejects `max_tokens`, as it does for OpenAI's reasoning models. */
  tokenLimitParameter?: 'max_completion_tokens'
}

interface Usage {
  prompt_tokens?: number
  completion_tokens?: number
  completion_tokens_details?: { reasoning_tokens?: number } | null
}

interface CompletionChunk {
  choices?: {
    delta?: { content?: string | null }
    message?: { content?: string | null }
    finish_reason?: string | null
  }[]
  usage?: Usage | null
}

export interface Completion {
  result: ModelResult
  tokens?: { input: number; output: number }
}

/** Parses the events of a streamed response, or the single object from a server that does not stream. */
function parseChunks(body: string): CompletionChunk[] {
  const events = body.trimStart().startsWith('{') ? [body] : (body.match(/(?<=^data: ?)\{.*/gm) ?? [])
  return events.map((event) => JSON.parse(event) as CompletionChunk)
}

function parseCompletion(body: string, maxOutputTokens: number): Completion {
  const chunks = parseChunks(body)
  const choices = chunks.flatMap(({ choices }) => choices?.[0] ?? [])
  const finishReason = choices.findLast(({ finish_reason }) => finish_reason)?.finish_reason
  if (!finishReason) throw new Error(`the response is not a complete chat completion: ${body}`)
  const text = choices.map(({ delta, message }) => (delta ?? message)?.content ?? '').join('')
  const usage = chunks.findLast((chunk) => chunk.usage)?.usage
  const { prompt_tokens: input = 0, completion_tokens: output = 0, completion_tokens_details: details } = usage ?? {}
  const answerTokens = output - (details?.reasoning_tokens ?? output)
  return {
    result: parseModelReply(text, finishReason === 'length', answerTokens, maxOutputTokens),
    ...(usage && { tokens: { input, output } }),
  }
}

/** Requests one review. Failures are returned, never thrown. */
export async function requestCompletion(endpoint: ChatEndpoint, text: string): Promise<Completion> {
  const { model, key, reasoningEffort, maxOutputTokens, timeoutMs, tokenLimitParameter = 'max_tokens' } = endpoint
  const signal = AbortSignal.timeout(timeoutMs)
  const url = new URL(endpoint.baseUrl)
  url.pathname = url.pathname.replace(/(?:\/chat\/completions)?\/*$/, '/chat/completions')
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({
        model,
        messages: [
          { role: 'system', content: INSTRUCTIONS },
          { role: 'user', content: text },
        ],
        [tokenLimitParameter]:
          maxOutputTokens + REASONING_TOKENS[reasoningEffort === 'low' ? 'low' : 'provider-default'],
        reasoning_effort: reasoningEffort,
        stream: true,
        stream_options: { include_usage: true },
      }),
      signal,
    })
    const body = await response.text()
    if (response.ok) return parseCompletion(body, maxOutputTokens)
    if (tokenLimitParameter === 'max_tokens' && body.includes('max_completion_tokens')) {
      return await requestCompletion(Object.assign(endpoint, { tokenLimitParameter: 'max_completion_tokens' }), text)
    }
    throw new Error(`HTTP ${response.status} ${body}`)
  } catch (error) {
    if (signal.aborted) return { result: createTimeoutFailure(timeoutMs) }
    const detail = escapeControlCharacters(
      truncateMiddle(redact(getErrorMessage((error as Error).cause ?? error)), 300),
    )
    return { result: { failure: 'outage', detail } }
  }
}
