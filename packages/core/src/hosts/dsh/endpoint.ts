import type { HostContext } from './types.ts'
import type { EndpointHandler } from './versions/host-version.ts'
import { queryHost } from './versions/index.ts'

/** Answers JSON requests from a plugin's page in the web app. dsh 0.1 has no authentication, so the agent can call `handle`. */
export function serveEndpoint(ctx: HostContext, name: string, handle: EndpointHandler): void {
  ctx.inject(['connection', 'webServer'], (child) => {
    queryHost((version) => version.registerEndpoint?.(child, name, handle))
  })
}
