// dsh 0.1: no authentication, dotted RPC methods, and two WebSockets that only the host writes to.
import type { Prompt, PromptResponse } from '../prompts.ts'
import { callRpc, type Transport } from '../transport.ts'
import type { DirectResult, HostAdapter, HostListener, SessionEvent, Subscription, WebApi } from './adapter.ts'

interface Frame {
  rpcId: string
  payload: {
    type: string
    sessionId: string
    approvalId?: string
    questionRpcId?: string
    outcome?: string
    event?: SessionEvent
  }
}

function formatResult({ sessionId, approvalId }: Frame['payload'], response: PromptResponse): object {
  if (response.outcome === 'answered') return { ok: true, value: { sessionId, answer: { answers: response.answers } } }
  if (response.outcome !== 'cancelled') return { ok: true, value: { sessionId, approvalId, outcome: response.outcome } }
  return { ok: false, error: { code: 'cancelled', message: 'Dismissed', details: {} } }
}

async function subscribe(transport: Transport, listener: HostListener): Promise<Subscription> {
  const respond = async ({ rpcId, payload }: Frame, response: PromptResponse) => {
    const result = formatResult(payload, response)
    const message = { type: 'client-response', rpcId, result }
    const { reason } = (await transport.post('/api/respond', message)) as { reason?: string }
    if (reason === 'bad-response') throw new Error(`The host refused the answer ${JSON.stringify(result)}.`)
  }
  const handleFrame = (message: unknown) => {
    const frame = message as Frame
    const { type, approvalId, questionRpcId, outcome, event, ...fields } = frame.payload
    const id = approvalId ?? questionRpcId ?? frame.rpcId
    if (type === 'approval/requested' || type === 'question/requested') {
      listener.onPrompt(id, { kind: type.split('/')[0], ...fields } as Prompt, (response) => respond(frame, response))
    } else if (outcome !== undefined) listener.onPromptClosed(id, outcome)
    else if (event?.type === 'turn/end') listener.onTurnEnd(fields.sessionId)
  }
  const sockets = await Promise.all(
    ['mux', 'host'].map((name) => transport.openSocket(`/api/events.${name}`, handleFrame)),
  )
  // The streams send no ready message. A round trip ensures that the host has registered them.
  await callRpc(transport, 'host.describe', {})
  return {
    get isOpen() {
      return sockets.some(({ isOpen }) => isOpen)
    },
    async close() {
      await Promise.all(sockets.map((socket) => socket.close()))
    },
  }
}

function createWebApi(transport: Transport): WebApi {
  const request = <T>(method: string, payload: object = {}) => callRpc<T>(transport, method, payload)
  return {
    subscribe: (listener) => subscribe(transport, listener),
    async createSession(path, agentPreset) {
      const { workspace } = await request<{ workspace: { workspaceId: string } }>('workspace.create', { path })
      const { workspaceId } = workspace
      return (await request<{ sessionId: string }>('session.create', { workspaceId, agentPreset })).sessionId
    },
    listSessions: async () => (await request<{ items: [] }>('session.list')).items,
    sendPrompt: (sessionId, text) =>
      request('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] }),
    cancelTurn: (sessionId) => request('session.cancel', { sessionId }),
    executeCommand: (agentId, line) => request('commands/execute', { args: { agentId, line, images: [] } }),
    async readEvents(sessionId, range) {
      type Page = { events: { event: SessionEvent }[]; hasMore: boolean }
      const { events, hasMore } = await request<Page>('session.history', { sessionId, ...range })
      return { events: events.map(({ event }) => event), hasMore }
    },
  }
}

export const adapter: HostAdapter = {
  defaultSettings: { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } },
  getPatches(profile, codeMode) {
    if (!codeMode) return []
    return [
      profile === 'web'
        ? { id: 'agent-presets', config: { default: 'code' } }
        : { id: 'tools', config: { mode: 'code' } },
    ]
  },
  codeModePreset: 'code',
  formatProgram: (expression) => `return ${expression}`,
  expandCall: (scriptedCall) => [scriptedCall],
  // A row that fails to load stops this host.
  hasInactiveRows: () => false,
  nestedResultEventType: 'tool/code-dispatch',
  parseToolResult: ({ message }) => (message as { content: [ReturnType<HostAdapter['parseToolResult']>] }).content[0],
  toolPackages: ['dsh-system-prompt', 'dsh-tools'],
  executeTool: (tools, toolCall) => tools.execute(toolCall) as Promise<DirectResult>,
  composerSelector: 'textarea:enabled',
  createWebApi,
}
