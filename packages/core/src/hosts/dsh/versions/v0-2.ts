import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { EndpointHandler, HostVersion } from './host-version.ts'

const MAX_BODY_CHARS = 64 * 1024

async function respond(request: Request, handle: EndpointHandler): Promise<Response> {
  // A form on another site cannot send this content type without a CORS preflight.
  if (!request.headers.get('content-type')?.startsWith('application/json')) return new Response(null, { status: 415 })
  const text = await request.text()
  if (text.length > MAX_BODY_CHARS) return new Response(null, { status: 413 })
  const body: unknown = await new Response(text).json().catch(() => undefined)
  return Response.json(await handle(body), { headers: { 'cache-control': 'no-store' } })
}

export const DSH_0_2: HostVersion = {
  hasWebClient: (ctx) => ctx.get('typertGateway')?.hasLiveClient?.(),

  hasQuestionClient: (ctx) => (ctx.events?._hooks?.['user-questions/request']?.length ? true : undefined),

  // The event stream omits the answer. The gateway service holds each request that waits for a client, and resolves it.
  watchClientAnswer(ctx, request, onAnswer) {
    const pendingEvents = ctx.get('typertGateway')?.pendingRemoteEvents
    if (!pendingEvents) return undefined
    // The request arrives there within this turn of the event loop, unless a plugin delays it.
    return setImmediate().then(() => {
      for (const { source } of pendingEvents.values()) {
        if (source.request !== request) continue
        const { resolve } = source
        source.resolve = (answer) => {
          onAnswer(answer.value)
          resolve(answer)
        }
      }
    })
  },

  getSessionEvents: (session) => session.snapshotEvents?.(),

  getPermissionPreset: (ctx, session) => (session.events ? undefined : ctx.get('permissionPresets')?.current(session)),

  getCwd: (ctx, session) => ctx.get('workingDirectory')?.get(session),

  // The loader receives only the merged rows, without the patches that were skipped.
  listPatchSources(ctx) {
    const profile = ctx.get('profileContext')
    return profile && [profile.patchPath, join(profile.home, 'cordis.patch.yml'), ...(profile.overlays ?? [])]
  },

  // Serves `POST /api/<name>`.
  registerEndpoint(ctx, name, handle) {
    const routes = ctx.connection.fetch
    if (!routes) return undefined
    const fetch = (request: Request) => respond(request, handle)
    ctx.effect(() => routes.register({ path: `/api/${name}`, methods: ['POST'], requestBody: 'buffered', fetch }))
    return true
  },
}
