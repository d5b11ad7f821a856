import { randomUUID } from 'node:crypto'

export interface Socket {
  readonly isOpen: boolean
  send(message: object): void
  close(): Promise<void>
}

/** JSON requests and WebSockets to a web host. */
export interface Transport {
  post(path: string, body: object): Promise<unknown>
  openSocket(path: string, onMessage: (message: unknown) => void): Promise<Socket>
}

/** The URL that a web host prints when it is ready, including its login token if it has one. */
export const parseLoginUrl = (stdout: string): string | undefined => /dsh web: (http:\/\/\S+)\s/.exec(stdout)?.[1]

/** Calls `method` on an RPC `channel` of the host, and returns its value. */
export async function callRpc<T>(transport: Transport, method: string, payload: unknown, channel = '/api'): Promise<T> {
  const message = { type: 'client-request', rpcId: randomUUID(), method, payload }
  const { result } = (await transport.post(`${channel}/${method}`, message)) as {
    result: { ok: true; value: T } | { ok: false; error: { code: string; message: string } }
  }
  if (!result.ok) throw new Error(`${method} failed: ${result.error.message} (${result.error.code})`)
  return result.value
}

/** Authenticates as a browser does: it exchanges the token in `loginUrl` for a cookie, before the first request. */
export class HttpTransport implements Transport {
  readonly #loginUrl: URL
  #headers: Promise<Record<string, string>> | undefined

  constructor(loginUrl: string) {
    this.#loginUrl = new URL(loginUrl)
  }

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { ...(await this.#getHeaders()), ...Object.fromEntries(new Headers(init.headers)) }
    return fetch(this.#loginUrl.origin + path, { ...init, headers })
  }

  async post(path: string, body: object): Promise<unknown> {
    const headers = { 'content-type': 'application/json' }
    const response = await this.fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })
    if (!response.ok) throw new Error(`POST ${path} answered ${response.status}: ${await response.text()}`)
    return response.json()
  }

  async openSocket(path: string, onMessage: (message: unknown) => void): Promise<Socket> {
    const socket = new WebSocket(`ws://${this.#loginUrl.host}${path}`, { headers: await this.#getHeaders() })
    socket.onmessage = ({ data }) => onMessage(JSON.parse(data as string))
    const closed = new Promise<void>((resolve) => socket.addEventListener('close', () => resolve()))
    await new Promise((resolve, reject) => {
      socket.onopen = resolve
      socket.onerror = () => reject(new Error(`Cannot open ${socket.url}.`))
    })
    return {
      get isOpen() {
        return socket.readyState === WebSocket.OPEN
      },
      send: (message) => socket.send(JSON.stringify(message)),
      close() {
        socket.close()
        return closed
      },
    }
  }

  #getHeaders(): Promise<Record<string, string>> {
    return (this.#headers ??= this.#logIn())
  }

  async #logIn(): Promise<Record<string, string>> {
    const { origin, searchParams } = this.#loginUrl
    if (!searchParams.has('token')) return { origin }
    const response = await fetch(this.#loginUrl, { redirect: 'manual' })
    const cookies = response.headers.getSetCookie().map((header) => header.split(';')[0])
    if (cookies.length === 0) throw new Error(`The login at ${origin} answered ${response.status}, with no cookie.`)
    return { origin, cookie: cookies.join('; ') }
  }
}
