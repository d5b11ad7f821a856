import { tmpdir } from 'node:os'
import { getCwd, getModelRoute, getPermissionPreset, getSessionEvents, serveEndpoint } from '@dsh-reins/core/host'
import { showNotice } from '@dsh-reins/core/notice'
import { createEndpointClient } from '@dsh-reins/core/page'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { requestWithClientAnswer } from '../../src/hosts/dsh/client-answer.ts'
import { electLeader } from '../../src/hosts/dsh/election.ts'
import { identifyAsker } from '../../src/hosts/dsh/escalation.ts'
import { getShellState, updateShellState } from '../../src/hosts/dsh/persistent-shell.ts'
import { hasClient } from '../../src/hosts/dsh/presence.ts'
import { getToolDefinition, toToolCall } from '../../src/hosts/dsh/tool-call.ts'
import { BASH_DEFINITION, createRecordedHost, RECORDED_VERSIONS, SESSION_EVENTS } from './recorded-host.ts'

const createRequest = (callId) => ({
  agent: { session: { header: { id: 's' } } },
  toolName: 'bash',
  callId,
  reason: 'Why',
})

function stubTerminal(isTTY) {
  vi.stubGlobal('process', Object.create(process, { stdin: { value: { isTTY } }, stdout: { value: { isTTY } } }))
}

afterEach(() => vi.unstubAllGlobals())

describe.each(RECORDED_VERSIONS)('on dsh %s', (version) => {
  it("reads a session's events, preset, model and directory", () => {
    const { ctx, session, hasMember } = createRecordedHost(version)
    expect(getSessionEvents(session)).toBe(SESSION_EVENTS)
    expect(getPermissionPreset(ctx, session)).toBe('mine')
    expect(getModelRoute(session)).toEqual({ provider: 'p', model: 'm' })
    expect(getCwd(ctx, { session })).toBe(hasMember('workingDirectory.get') ? '/project/moved' : '/project')
  })

  it('finds the definition of a tool that a program calls', () => {
    const { ctx, exec } = createRecordedHost(version)
    expect(getToolDefinition(ctx, exec)).toBe(BASH_DEFINITION)
  })

  it('delivers each request from a page to its plugin once', async () => {
    const host = createRecordedHost(version)
    const handle = vi.fn(async ({ n }) => ({ doubled: n * 2 }))
    serveEndpoint(host.ctx, 'mine', handle)
    vi.stubGlobal('fetch', (path, init) => host.fetch(path, init))
    const hostDescription = version.startsWith('0.1.') ? {} : undefined
    const send = createEndpointClient({ hostDescription, rpc: { call: (...args) => host.callRpc(...args) } }, 'mine')
    expect([await send({ n: 1 }), await send({ n: 2 })]).toEqual([{ doubled: 2 }, { doubled: 4 }])
    expect(handle).toHaveBeenCalledTimes(2)
  })

  it('counts an open page as a person, and a web host without one as unattended', () => {
    stubTerminal(true)
    expect([1, 0].map((pageCount) => hasClient(createRecordedHost(version, { pageCount }).ctx))).toEqual([true, false])
  })

  it('counts a terminal client as a person, but neither a headless run in a terminal nor a client on a pipe', () => {
    const hasTerminalClient = (questionClientCount) =>
      hasClient(createRecordedHost(version, { hasWebServer: false, questionClientCount }).ctx)
    stubTerminal(true)
    expect([hasTerminalClient(1), hasTerminalClient(0)]).toEqual([true, false])
    stubTerminal(undefined)
    expect(hasTerminalClient(1)).toBe(false)
  })

  it.each([
    ['a click', (host, request) => host.clickPrompt(request, 'allowed-once'), 'allowed-once'],
    ["a plugin's approval", async () => 'allowed-once', undefined],
    [
      'a rejection that a plugin overrides',
      (host, request) => host.clickPrompt(request, 'rejected').then(() => 'allowed-once'),
      'rejected',
    ],
    ['a click on another prompt', (host) => host.clickPrompt(createRequest('other'), 'allowed-once'), undefined],
  ])('reports what a client answered, given %s', async (_case, answer, clientOutcome) => {
    const host = createRecordedHost(version)
    const result = await requestWithClientAnswer(host.ctx, createRequest('ours'), (request) => answer(host, request))
    expect(result).toEqual({ outcome: 'allowed-once', clientOutcome })
  })
})

it.each([
  ['0.1', (exitCode) => (exitCode === 0 ? '' : `[exit code: ${exitCode}]`)],
  ['0.2', (exitCode) => `[Command finished with exit code ${exitCode}]`],
])(
  "is certain of a persistent shell's directory only after a chain that succeeded (%s)",
  async (_version, formatEnding) => {
    const listDirectoriesAfter = async (exitCode) => {
      const command = `cd / && make && cd ${tmpdir()}`
      const exec = { name: 'bash', agent: {}, signal: new AbortController().signal }
      const call = { tool: 'bash', arguments: { command }, workspace: import.meta.dirname, cwd: import.meta.dirname }
      await updateShellState(
        exec,
        call,
        { isError: false, value: `output\n${formatEnding(exitCode)}` },
        () => BASH_DEFINITION,
      )
      const { cwd, shell } = getShellState(exec)
      return [cwd, ...shell.otherCwds]
    }
    expect(await listDirectoriesAfter(0)).toEqual([tmpdir()])
    expect(await listDirectoriesAfter(2)).toContain('/')
  },
)

it('detects a change of preset on dsh 0.1, and does not query the host again for conversation events', () => {
  const session = { events: [...SESSION_EVENTS] }
  const current = vi.fn((events) => events.findLast(({ data }) => data.preset).data.preset)
  const getPresetAfter = (type, data = {}) => {
    session.events.push({ type, data })
    return getPermissionPreset({ get: () => ({ current }) }, session)
  }
  const presets = [
    getPresetAfter('turn/start'),
    getPresetAfter('tool/call'),
    getPresetAfter('permission/preset', { preset: 'other' }),
  ]
  expect(presets).toEqual(['mine', 'mine', 'other'])
  expect(current).toHaveBeenCalledTimes(2)
})

it('rejects a request body that is not declared as JSON, or is too large', async () => {
  const host = createRecordedHost('0.2.2-rc.5')
  serveEndpoint(host.ctx, 'mine', () => expect.unreachable())
  const post = (type, body) => host.fetch('api/mine', { method: 'POST', headers: { 'content-type': type }, body })
  expect((await post('text/plain', '{}')).status).toBe(415)
  expect((await post('application/json', ' '.repeat(70_000))).status).toBe(413)
})

describe('with an execution host', () => {
  const host = { id: 'build-box', cwd: '/srv/app' }
  const { ctx } = createRecordedHost('0.4.1-alpha.2')

  it("takes a tool's call as remote, and a program as local", () => {
    const getExecutionHost = (name) => toToolCall(ctx, { name, arguments: {}, host }, 'c').executionHost
    expect([getExecutionHost('bash'), getExecutionHost('run_code')]).toEqual([host, undefined])
  })

  it('judges a tool that has the host as its prefix as the tool itself', () => {
    const getTool = (name, executionHost?) => toToolCall(ctx, { name, arguments: {}, host: executionHost }, 'c').tool
    expect([getTool('build-box_bash', host), getTool('build-box_deploy', host), getTool('build-box_bash')]).toEqual([
      'bash',
      'build-box_deploy',
      'build-box_bash',
    ])
  })

  it("recognises the sandbox's request", () => {
    const args = { command: 'make', sandbox_permissions: 'danger-full-access', justification: 'To write the cache.' }
    const exec = { host, signal: new AbortController().signal }
    const identify = (reason) =>
      identifyAsker({ toolName: 'bash', reason, signal: exec.signal }, exec, { tool: 'bash', arguments: args }, true)
    expect(identify('escalate sandbox to danger-full-access on build-box in /srv/app: To write the cache.')).toBe(
      'sandbox',
    )
    expect(identify('escalate sandbox to danger-full-access on build-box in /srv/app: Something else.')).toBeUndefined()
  })
})

it('drops a notice to an agent that is closing', () => {
  const inject = vi.fn(() => {
    throw new Error('agent closed')
  })
  showNotice({ inject }, 'acp', { text: 'Hello', forModel: 'Hello' })
  expect(inject).toHaveBeenCalledOnce()
})

it('elects the newest protocol version, then the copy that has led, then the one that prefers to', () => {
  const [first, preferring, previous] = [{}, { prefersToLead: true }, { hasLed: true }].map((fields) => ({
    protocolVersion: 2,
    ...fields,
  }))
  const newer = { protocolVersion: 3 }
  expect(electLeader([first, preferring, previous, newer])).toBe(newer)
  expect(electLeader([first, preferring, previous])).toBe(previous)
  expect(electLeader([first, preferring])).toBe(preferring)
})
