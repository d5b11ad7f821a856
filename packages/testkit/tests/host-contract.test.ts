// Each version's adapter against traffic recorded from the real host. No host runs here.
import { readFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished } from 'vitest'
import { CallTranslator, isWrapperCallId } from '../src/host/code-mode.ts'
import { Model } from '../src/host/model.ts'
import { call } from '../src/host/script.ts'
import { getLoggedNestedResults, getLoggedResults } from '../src/host/session.ts'
import { getSettingsPatches } from '../src/host/settings.ts'
import { parseLoginUrl } from '../src/host/transport.ts'
import { getHostAdapter, SUPPORTED_VERSIONS } from '../src/host/versions/index.ts'
import { exerciseWebApi } from './host-contract/scenario.ts'

/** Removes the ids that the client generates for each request. A response to a prompt echoes the host's id. */
const normalizeRequest = (request) =>
  JSON.parse(JSON.stringify(request), (key, value) =>
    key === 'requestId' || (key === 'rpcId' && request.type === 'client-request') ? undefined : value,
  )

/** Expects the recorded requests, and delivers each socket message once all requests before it have been made. */
function createReplayTransport(traffic) {
  const pending = [...traffic]
  const listeners = new Map()
  const deliverMessages = () => {
    while (pending[0]?.received && listeners.has(pending[0].path)) {
      const { path, received } = pending.shift()
      listeners.get(path)(received)
    }
  }
  const takeResponse = (path, request) => {
    const index = pending.findIndex((entry) => entry.request && entry.path === path)
    expect(index, `a recorded request to ${path}`).not.toBe(-1)
    const [entry] = pending.splice(index, 1)
    expect(normalizeRequest(request)).toEqual(normalizeRequest(entry.request))
    setImmediate(deliverMessages)
    return entry.response
  }
  return {
    pending,
    post: async (path, request) => takeResponse(path, request),
    async openSocket(path, onMessage) {
      listeners.set(path, onMessage)
      return { isOpen: true, send: (request) => takeResponse(path, request), close: async () => {} }
    },
  }
}

describe.each(SUPPORTED_VERSIONS)('dsh %s', (version) => {
  const recording = JSON.parse(
    readFileSync(new URL(`host-contract/recordings/${version}.json`, import.meta.url), 'utf8'),
  )
  const adapter = getHostAdapter(version)
  const replay = async () => {
    const transport = createReplayTransport(recording.traffic)
    const report = await exerciseWebApi(adapter.createWebApi(transport), recording.input)
    expect(transport.pending.filter(({ request }) => request)).toEqual([])
    return report
  }

  it('sends the requests that the host accepted, and parses its sessions, commands and prompts', async () => {
    const { sessionId, commands, endedSessionIds, prompts, promptOutcomes, sessions } = await replay()
    expect(commands).toMatchObject([{ result: { kind: 'success', text: 'Hello, Bo!' } }, undefined])
    expect(endedSessionIds).toEqual([sessionId, sessionId])
    expect(sessions).toMatchObject([{ sessionId, running: expect.any(Boolean) }])
    const approval = { kind: 'approval', sessionId, toolName: 'greet', reason: 'Greet Eve?' }
    const question = { kind: 'question', sessionId, questions: [{ id: 'colour', question: 'Which?' }] }
    expect(prompts).toMatchObject([approval, question, question, approval, approval])
    expect(promptOutcomes).toEqual(['allowed-once', 'answered', 'cancelled', 'rejected', 'cancelled'])
  })

  it('reads the results of programs and of their nested calls from the session log', async () => {
    const { events } = await replay()
    const results = getLoggedResults(events, adapter)
    const nestedResults = getLoggedNestedResults(events, adapter)
    expect(results.map(({ tool, isError }) => [tool, isError])).toEqual(
      [false, false, true, true, true].map((isError) => ['run_code', isError]),
    )
    expect(nestedResults.slice(0, 4)).toMatchObject([
      { parentCallId: results[0].callId, text: 'Hello, Eve!', isError: false },
      { text: expect.stringContaining('Blue'), isError: false },
      { isError: true },
      { isError: true },
    ])
    expect([results[0], nestedResults[0]].map(({ callId }) => isWrapperCallId(callId))).toEqual([true, false])
    const [wrapper] = new CallTranslator(adapter).encodeCall(call('greet', { name: 'Eve' }), ['run_code'])
    expect(wrapper.arguments).toEqual(results[0].arguments)
  })

  it("parses the host's model request", async () => {
    const model = await Model.start(adapter)
    onTestFinished(() => model.close())
    const { body } = recording.modelRequest
    const path = 'system' in body ? '/v1/messages' : '/chat/completions'
    const response = await fetch(model.url + path, { method: 'POST', body: JSON.stringify(body) })
    expect(await response.text()).toContain('Done.')
    const [request] = model.requests
    expect(request).toMatchObject({
      tools: ['run_code'],
      reasoningEffort: 'high',
      results: [{ tool: 'run_code', text: expect.stringContaining('Hello, Eve!'), isError: false }],
    })
    expect(request.messages[0].role).toBe('system')
    expect(request.messages).toContainEqual({ role: 'user', text: recording.input.promptTexts[0] })
  })

  it.each(['headless', 'web'])('patches only rows that the %s profile has', (profile) => {
    const ids = [undefined, false, true]
      .flatMap((codeMode) => adapter.getPatches(profile, codeMode))
      .map(({ id }) => id)
    expect(ids).not.toEqual([])
    expect(recording.rowIds[profile]).toEqual(expect.arrayContaining(ids))
  })

  it('finds the login URL, and a row that failed to load without stopping the host', () => {
    expect(parseLoginUrl(recording.stdout)).toBe(recording.stdout.replace('dsh web: ', '').trim())
    expect(parseLoginUrl(recording.stdout.trim().slice(0, -1))).toBeUndefined()
    expect(adapter.hasInactiveRows(recording.brokenRow.stderrLine)).toBe(recording.brokenRow.exitCode === 0)
  })
})

it.each([
  ['0.1.0-rc.6', '0.1.0-rc.8'],
  ['0.2.0-alpha.1', '0.2.2-rc.5'],
  ['0.3.0', '0.4.0-rc.2'],
  ['1.0.0-rc.1', '0.4.1-alpha.2'],
])('drives the untested version %s as %s', (version, supportedVersion) => {
  expect(getHostAdapter(version)).toBe(getHostAdapter(supportedVersion))
})

it("merges a settings section over its row's config, and keeps expressions", async () => {
  const configDump = '- id: shell\n  config: { cwd: !!js process.cwd(), timeoutMs: 1 }\n- id: other\n'
  expect(await getSettingsPatches({ shell: { timeoutMs: 2 }, absent: {} }, configDump)).toEqual([
    { id: 'shell', config: { cwd: { __jsExpr: 'process.cwd()' }, timeoutMs: 2 } },
  ])
})

describe('the result of a wrapped call', () => {
  const translator = new CallTranslator(getHostAdapter('0.4.1-alpha.2'))
  const [wrapper] = translator.encodeCall(call('my-tool', { a: 1 }), ['run_code'])

  it.each([
    ['both succeed', false, false, 'nested', false],
    ['both fail', true, true, 'nested', true],
    ['only the program fails', true, false, 'program', true],
    ['the call is never dispatched', true, undefined, 'program', true],
  ])('when %s', (_, programFails, nestedFails, text, isError) => {
    const nested = { parentCallId: wrapper.callId, callId: 'nested', text: 'nested', isError: nestedFails }
    const results = translator.decodeResults([{ ...wrapper, text: 'program', isError: programFails }], () =>
      nestedFails === undefined ? [] : [nested],
    )
    expect(results).toMatchObject([{ tool: 'my-tool', arguments: { a: 1 }, text, isError }])
  })

  it('comes from a program that quotes a tool name that is not an identifier', () => {
    expect(wrapper.arguments.code).toBe('inspect(await tools["my-tool"]({"a":1}))')
  })
})
