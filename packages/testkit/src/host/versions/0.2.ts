// dsh 0.2: a login token, RPC methods with named arguments, one multiplexed WebSocket, and settings in row config.
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ApprovalPrompt, Prompt, PromptResponse } from '../prompts.ts'
import { call, type Call } from '../script.ts'
import { callRpc, type Transport } from '../transport.ts'
import type { DirectResult, HostAdapter, HostListener, Patch, SessionEvent, Subscription, WebApi } from './adapter.ts'

const DECISION_POLL = { attempts: 100, intervalMs: 50 }
const SUBAGENT_TIMEOUT_MS = 60_000
const PROMPT_KINDS: Record<string, Prompt['kind']> = {
  'approval/request': 'approval',
  'user-questions/request': 'question',
}

type Frame =
  | { type: 'ready'; clientId: string }
  | { type: 'emit'; event: string; args: unknown[] }
  | { type: 'waterfall'; event: string; eventId: string; agentId: string; request: object }
  | { type: 'cancel'; eventId: string }

type StreamMessage = { type: 'item'; value: Frame } | { type: 'error'; error: { message: string } } | { type: 'end' }

function formatOutcome(response: PromptResponse): object {
  if (response.outcome === 'answered') return { kind: 'result', value: { answers: response.answers } }
  if (response.outcome !== 'cancelled') return { kind: 'result', value: response.outcome }
  return { kind: 'rejected', error: { name: 'UserQuestionError', code: 'ASK_CANCELLED', message: 'Dismissed' } }
}

/** The host tells a client only that a prompt has closed. The decision is appended to the session log afterwards. */
async function readDecision(api: WebApi, prompt: ApprovalPrompt, receivedAt: number): Promise<string | undefined> {
  for (let attempt = 0; attempt < DECISION_POLL.attempts; attempt++) {
    const { events } = await api.readEvents(prompt.sessionId, { maxMessages: 20 })
    const request = events.findLast(
      ({ type, time, data }) => type === 'approval/asked' && data.callId === prompt.callId && time <= receivedAt,
    )
    const decision = events.find(({ type, data }) => type === 'approval/decided' && data.id === request?.data.id)
    if (decision) return decision.data.outcome as string
    await sleep(DECISION_POLL.intervalMs)
  }
  return undefined
}

async function subscribe(transport: Transport, api: WebApi, listener: HostListener): Promise<Subscription> {
  const clientId = Promise.withResolvers<string>()
  const approvals = new Map<string, { prompt: ApprovalPrompt; receivedAt: number }>()
  const closedIds = new Set<string>()

  const handlePrompt = ({ event, eventId, agentId, request }: Extract<Frame, { type: 'waterfall' }>) => {
    const prompt = { kind: PROMPT_KINDS[event], sessionId: agentId, ...request } as Prompt
    if (!prompt.kind) return
    if (prompt.kind === 'approval') approvals.set(eventId, { prompt, receivedAt: Date.now() })
    listener.onPrompt(eventId, prompt, async (response) => {
      // The client whose response is accepted receives no `cancel` frame. The host ignores a late response.
      if (!closedIds.has(eventId)) listener.onPromptClosed(eventId, response.outcome)
      const args = { clientId: await clientId.promise, eventId, outcome: formatOutcome(response) }
      await callRpc(transport, '$events/result', { args })
    })
  }
  const handleFrame = (frame: Frame) => {
    if (frame.type === 'ready') clientId.resolve(frame.clientId)
    else if (frame.type === 'waterfall') handlePrompt(frame)
    else if (frame.type === 'cancel') {
      closedIds.add(frame.eventId)
      const approval = approvals.get(frame.eventId)
      listener.onPromptClosed(frame.eventId, approval && readDecision(api, approval.prompt, approval.receivedAt))
    } else if (frame.event === 'api-session/status' && frame.args[1] === false) {
      listener.onTurnEnd(frame.args[0] as string)
    }
  }

  const socket = await transport.openSocket('/api/remote.mux', (data) => {
    const message = data as StreamMessage
    if (message.type === 'item') handleFrame(message.value)
    if (message.type === 'error') clientId.reject(new Error(`Cannot open the event stream: ${message.error.message}`))
  })
  socket.send({ type: 'open', streamId: 'events', endpoint: '$events', payload: { args: {} } })
  await clientId.promise
  return socket
}

function createWebApi(transport: Transport): WebApi {
  const invoke = <T>(method: string, args: object) => callRpc<T>(transport, method, { args })
  const request = <T>(method: string, fields: object) => invoke<T>(method, { request: fields })
  const api: WebApi = {
    subscribe: (listener) => subscribe(transport, api, listener),
    async createSession(path, agentPreset) {
      const { workspace } = await request<{ workspace: { workspaceId: string } }>('workspace/create', { path })
      const { workspaceId } = workspace
      return (await request<{ sessionId: string }>('session/create', { workspaceId, agentPreset })).sessionId
    },
    listSessions: async () => (await invoke<{ items: [] }>('session/list', { _request: {} })).items,
    sendPrompt: (sessionId, text) =>
      request('session/prompt', {
        requestId: randomUUID(),
        sessionId,
        mode: 'queue',
        content: [{ type: 'text', text }],
      }),
    cancelTurn: (sessionId) => request('session/cancel', { sessionId }),
    executeCommand: (agentId, line) => invoke('commands/execute', { agentId, line, submittedAttachments: [] }),
    async readEvents(sessionId, range) {
      type Page = { records: { event: SessionEvent }[]; hasMore: boolean }
      const address = { kind: 'session', sessionId }
      const { records, hasMore } = await request<Page>('session/events', { address, ...range })
      return { events: records.map(({ event }) => event), hasMore }
    },
  }
  return api
}

/** A subagent always runs in the background, so a foreground delegation is followed by `wait_agent`. */
function expandCall(scriptedCall: Call): Call[] {
  const { run_in_background: isBackground, ...args } = scriptedCall.arguments
  if (scriptedCall.tool !== 'subagent' || isBackground !== false) return [scriptedCall]
  return [call('subagent', args), call('wait_agent', { timeout_ms: SUBAGENT_TIMEOUT_MS })]
}

/** Returns a `getPatches` for a host whose tool modes are the rows `<rowPrefix>-native` and `<rowPrefix>-ptc`. */
export const createPatchFactory =
  (rowPrefix: string, presetRegistryConfig = {}): HostAdapter['getPatches'] =>
  (profile, codeMode): Patch[] => {
    if (profile === 'web') {
      const onboarding = { id: 'ui-settings-general', config: { welcomeNoticeVersion: '2026-09-28.1' } }
      const config = { ...presetRegistryConfig, default: codeMode ? 'ptc' : 'standard' }
      return codeMode === undefined ? [onboarding] : [onboarding, { id: 'agent-preset-registry', config }]
    }
    if (codeMode === undefined) return []
    return [
      { id: `${rowPrefix}-native`, disabled: codeMode },
      { id: `${rowPrefix}-ptc`, disabled: !codeMode },
    ]
  }

export const adapter: HostAdapter = {
  defaultSettings: undefined,
  getPatches: createPatchFactory('tool-executor'),
  codeModePreset: 'ptc',
  formatProgram: (expression) => `return ${expression}`,
  expandCall,
  hasInactiveRows: (stderr) => /^dsh: warning: \d+ \w+ did not activate$/m.test(stderr),
  nestedResultEventType: 'tool/ptc-dispatch',
  parseToolResult: ({ message }) => message as ReturnType<HostAdapter['parseToolResult']>,
  toolPackages: ['dsh-system-prompt', 'dsh-tools', 'dsh-tool-executor-native'],
  async executeTool(tools, { callId, name, arguments: args, ...options }) {
    const calls = [{ type: 'tool-call', id: callId, name, arguments: JSON.stringify(args) }]
    const { results } = (await tools.execute({ calls, ...options })) as { results: [{ result: DirectResult }] }
    return results[0].result
  },
  composerSelector: '[data-composer-input][contenteditable=true]',
  createWebApi,
}
