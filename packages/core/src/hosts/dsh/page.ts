// The page's half of `serveEndpoint`. It runs in the browser, so it imports nothing from Node.
export { shortenSessionId } from '../../audit/short-session.ts'

export interface PageConnection {
  /** Only dsh 0.1 has this. */
  hostDescription?: unknown
  rpc: {
    call(
      channel: string,
      method: string,
      payload: unknown,
    ): Promise<{ ok: true; value: unknown } | { ok: false; error: { message: string } }>
  }
}

/** Returns a function that calls a plugin's endpoint: an RPC channel on dsh 0.1, and an HTTP route on later versions. */
export function createEndpointClient(connection: PageConnection, name: string): (body: object) => Promise<unknown> {
  const callChannel = async (body: object) => {
    const result = await connection.rpc.call(`/${name}`, 'call', body)
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }
  const callRoute = async (body: object): Promise<unknown> => {
    const headers = { 'content-type': 'application/json' }
    // Relative, since 0.2 can be served below a path.
    const response = await fetch(`api/${name}`, { method: 'POST', headers, body: JSON.stringify(body) })
    if (!response.ok) throw new Error(`The host answered HTTP ${response.status}.`)
    return response.json()
  }
  return connection.hostDescription ? callChannel : callRoute
}
