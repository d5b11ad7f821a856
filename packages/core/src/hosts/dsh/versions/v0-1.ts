import type { LoaderRow, Session } from '../types.ts'
import type { HostVersion } from './host-version.ts'

/** Events that cannot change a session's permission preset. */
const CONVERSATION_EVENT = /^(?:assistant|tool|step|user|request)\/|^approval\/(?:asked|decided)$/
const cachedPresets = new WeakMap<Session, { preset: string | undefined; eventCount: number }>()

export const DSH_0_1: HostVersion = {
  hasWebClient: (ctx) => Boolean(ctx.get('webServer')?.upgradedSockets?.size),

  hasQuestionClient: (ctx) => (ctx.get('userQuestions')?.provider ? true : undefined),

  // The host broadcasts each prompt that it displays, and the answer that a client gave.
  async watchClientAnswer(ctx, request, onAnswer, signal) {
    const frames = ctx.get('apiProxy')?.events?.mux?.({ rpcId: 'reins-witness', payload: {} }, signal) ?? []
    let approvalId: unknown
    for await (const { payload } of frames) {
      if (payload.sessionId !== request.agent.session.header.id) continue
      const matchesRequest = payload.callId === request.callId && payload.reason === request.reason
      if (payload.type === 'approval/requested' && matchesRequest) approvalId = payload.approvalId
      if (payload.type === 'approval/resolved' && payload.approvalId === approvalId) onAnswer(payload.outcome)
    }
  },

  getSessionEvents: (session) => session.events,

  // The host scans the whole session log, which has an event for each streamed chunk, so the result is cached.
  getPermissionPreset(ctx, session) {
    const { events } = session
    if (!events) return undefined
    const cached = cachedPresets.get(session)
    const isCurrent =
      cached?.eventCount && events.slice(cached.eventCount).every(({ type }) => CONVERSATION_EVENT.test(type))
    const preset = isCurrent ? cached.preset : ctx.get('permissionPresets')?.current(events)
    cachedPresets.set(session, { preset, eventCount: events.length })
    return preset
  },

  getToolDefinition: (ctx, { name, agent }) => ctx.get('tools')?.get(name, agent),

  listPatchSources: (ctx) =>
    [...(ctx.get('loader')?.entries() ?? [])].flatMap(({ options: { name, config } }) =>
      name === 'cordis:include' ? ((config as { patches?: LoaderRow[] }).patches ?? []) : [],
    ),

  // Serves the method `call` of the RPC channel `/<name>`, with no authentication.
  registerEndpoint({ connection }, name, handle) {
    const respond = async (_method: string, body: unknown) => ({ ok: true, value: await handle(body) })
    connection.rpc.handle(`/${name}`, respond, { authority: 'loopback' })
    return true
  },
}
