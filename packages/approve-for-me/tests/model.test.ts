import { expect, it, vi } from 'vitest'
import { Config } from '../src/config.ts'
import { requestAssessment } from '../src/reviewer/model.ts'

const ANSWER = '{"risk_level":"low","user_authorization":"low","outcome":"allow","rationale":"Fine."}'
const ANSWER_CHUNKS = [
  { type: 'text-delta', text: ANSWER },
  { type: 'finish', reason: { kind: 'stop' } },
]
const createErrorChunks = (failure) => [
  { type: 'finish', reason: { kind: 'error', failure: { message: 'No.', ...failure } } },
]
const neverResolve = () => new Promise(() => {})

async function runRequest({ chunks = ANSWER_CHUNKS, resolveModelInfo = async () => ({}), ...settings }) {
  const stream = vi.fn(async function* () {
    for (const chunk of chunks) yield await (typeof chunk === 'function' ? chunk() : chunk)
  })
  const llm = { resolveModelInfo, stream }
  const result = await requestAssessment(
    llm,
    { provider: 'p', model: 'm' },
    '',
    { ...Config.parse({}), ...settings },
    new AbortController().signal,
  )
  return { result, requests: stream.mock.calls.map(([options]) => options) }
}

it.each([
  ['route lookup', { resolveModelInfo: neverResolve }],
  ['a stream that ignores its signal', { chunks: [ANSWER_CHUNKS[0], neverResolve] }],
])('applies the deadline to %s', async (_name, options) => {
  expect((await runRequest({ ...options, timeoutMs: 50 })).result).toMatchObject({ failure: 'timeout' })
})

it.each([
  ['a rejected API key', { chunks: createErrorChunks({ status: 401 }) }, 1],
  ['a rate limit', { chunks: createErrorChunks({ status: 429 }), transportRetries: 1 }, 2],
  [
    'a rate limit that outlasts the deadline',
    { chunks: createErrorChunks({ status: 429, providerRetryAfterMs: 600_000 }) },
    1,
  ],
  ['a stream that ends early', { chunks: [ANSWER_CHUNKS[0]], transportRetries: 0 }, 1],
])('reports %s as an outage', async (_name, options, attempts) => {
  const { result, requests } = await runRequest(options)
  expect([result.failure, requests.length]).toEqual(['outage', attempts])
})

it.each([
  [{ outputTokens: 3256, reasoningTokens: 3000 }, undefined],
  [{ outputTokens: 3257, reasoningTokens: 3000 }, 'invalid-output'],
])('limits answer tokens separately from reasoning tokens: %j', async (usage, failure) => {
  expect((await runRequest({ chunks: [{ type: 'usage', usage }, ...ANSWER_CHUNKS] })).result.failure).toBe(failure)
})

it.each([
  [['off', 'low', 'high'], {}, 'low', 256 + 4096],
  [['off', 'high'], {}, 'off', 256],
  [['high'], { defaultMaxTokens: 2048 }, undefined, 2048],
])('chooses the effort and token limit for a model with the efforts %j', async (ids, modelInfo, effort, maxTokens) => {
  const { requests } = await runRequest({
    resolveModelInfo: async () => ({ reasoning: { efforts: ids.map((id) => ({ id })) }, ...modelInfo }),
  })
  expect([requests[0].reasoningEffort, requests[0].maxTokens]).toEqual([effort, maxTokens])
})
