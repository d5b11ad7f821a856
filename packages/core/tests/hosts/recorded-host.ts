import { EventEmitter, on } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'

const SHAPES = new URL('shapes/', import.meta.url)

export const RECORDED_VERSIONS = readdirSync(SHAPES).map((name) => name.replace(/\.json$/, ''))
export const SESSION_EVENTS = [{ type: 'permission/preset', data: { preset: 'mine' } }]
export const BASH_DEFINITION = { parameters: { type: 'object' } }

/** Builds a host that has only the members that were recorded from the real host of `version`. */
export function createRecordedHost(version, { pageCount = 0, hasWebServer = true, questionClientCount = 0 } = {}) {
  const { members, listsNestedTool } = JSON.parse(readFileSync(new URL(`${version}.json`, SHAPES), 'utf8'))
  const hasMember = (path) => members.includes(path)
  const stream = new EventEmitter()
  const [rpcChannels, routes, pendingRemoteEvents] = [new Map(), new Map(), new Map()]
  // From 0.2 on, the web server also has a socket that receives no prompts.
  const socketCount = pageCount + Number(hasMember('typertGateway.hasLiveClient'))
  const implementations = {
    'exec.definition': BASH_DEFINITION,
    'session.events': SESSION_EVENTS,
    'session.requestHeader': () => ({ config: { provider: 'p', model: 'm', maxTokens: 9 } }),
    'session.snapshotEvents': () => SESSION_EVENTS,
    async *'apiProxy.events.mux'(_request, signal) {
      for await (const [payload] of on(stream, 'frame', { signal })) yield { payload }
    },
    'connection.fetch.register': (route) => (routes.set(route.path, route), () => routes.delete(route.path)),
    'connection.rpc.handle': (channel, handler) => rpcChannels.set(channel, handler),
    'permissionPresets.current': (input) =>
      (hasMember('session.events') ? input : input.snapshotEvents()).at(-1).data.preset,
    'tools.get': () => (listsNestedTool ? BASH_DEFINITION : undefined),
    'typertGateway.hasLiveClient': () => pageCount > 0,
    'typertGateway.pendingRemoteEvents': pendingRemoteEvents,
    'userQuestions.provider': questionClientCount > 0 ? {} : undefined,
    'webServer.upgradedSockets': new Set(Array(socketCount).keys()),
    'workingDirectory.get': () => '/project/moved',
  }
  const services = { session: { header: { id: 's', cwd: '/project' } }, exec: { name: 'bash' } }
  for (const path of members.filter((member) => member in implementations)) {
    const keys = path.split('.')
    keys.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), services)[keys.at(-1)] = implementations[path]
  }
  if (!hasWebServer) delete services.webServer
  const questionHooks = Array(hasMember('userQuestions.provider') ? 0 : questionClientCount).fill({})
  const ctx = {
    get: (name) => services[name],
    events: { _hooks: { 'user-questions/request': questionHooks } },
    inject: (_names, apply) => apply({ ...services, effect: (setup) => setup() }),
  }

  return {
    ctx,
    hasMember,
    session: services.session,
    exec: services.exec,
    /** Answers a request as a page of the web app does. */
    async clickPrompt(request, outcome) {
      const { promise, resolve } = Promise.withResolvers()
      const source = { request, resolve }
      pendingRemoteEvents.set(request.callId, { source })
      await setImmediate().then(() => setImmediate())
      const frame = { sessionId: request.agent.session.header.id, approvalId: request.callId }
      stream.emit('frame', { ...frame, type: 'approval/requested', callId: request.callId, reason: request.reason })
      stream.emit('frame', { ...frame, type: 'approval/resolved', outcome })
      source.resolve({ kind: 'result', value: outcome })
      return (await promise).value
    },
    async callRpc(channel, method, body) {
      if (!rpcChannels.has(channel)) throw new Error('transport failure: HTTP 405')
      return rpcChannels.get(channel)(method, body)
    },
    async fetch(path, init) {
      const request = new Request(new URL(path, 'http://dsh.internal/mounted/'), init)
      return routes.get(request.url.split('/mounted')[1])?.fetch(request) ?? new Response(null, { status: 404 })
    },
  }
}
