import http, { type Agent, type RequestOptions } from 'node:http'
import https from 'node:https'
import { urlToHttpOptions } from 'node:url'
import { getErrorMessage } from '../../util/text.ts'

const MAX_REPLY_BYTES = 4 * 1024 * 1024

export type Exchange =
  | { kind: 'answered'; status: number; body: string }
  | { kind: 'oversized' | 'timed-out' | 'cancelled' }
  | { kind: 'unreachable'; cause: string }

/** Posts JSON over kept-alive connections. It uses `node:http`, because a `fetch` request takes several times as long. */
export class Transport {
  readonly #client: typeof http | typeof https
  readonly #agent: Agent
  readonly #options: RequestOptions
  readonly #prefix: string

  constructor(base: string, headers: Record<string, string>) {
    const url = new URL(base)
    this.#client = url.protocol === 'https:' ? https : http
    // The proxy variables apply under the same condition as for `fetch`.
    const proxy = process.env.NODE_USE_ENV_PROXY === '1' && { proxyEnv: process.env }
    this.#agent = new this.#client.Agent({ keepAlive: true, timeout: 60_000, ...proxy })
    const { hostname, port } = urlToHttpOptions(url)
    this.#options = {
      hostname,
      port,
      method: 'POST',
      agent: this.#agent,
      headers: { ...headers, 'Content-Type': 'application/json' },
    }
    this.#prefix = url.pathname.replace(/\/$/, '')
  }

  /** One attempt, which `timeoutMs` bounds from connecting to the last byte. Never rejects. */
  post(path: string, body: string, timeoutMs: number, signal?: AbortSignal): Promise<Exchange> {
    if (signal?.aborted) return Promise.resolve({ kind: 'cancelled' })
    return new Promise((resolve) => {
      const finish = (exchange: Exchange) => {
        clearTimeout(timer)
        signal?.removeEventListener('abort', cancel)
        resolve(exchange)
        if (exchange.kind !== 'answered') request.destroy()
      }
      const fail = (error: NodeJS.ErrnoException) =>
        finish({ kind: 'unreachable', cause: error.code ?? getErrorMessage(error) })
      const cancel = () => finish({ kind: 'cancelled' })

      const request = this.#client.request({ ...this.#options, path: this.#prefix + path }, (response) => {
        const chunks: Buffer[] = []
        let byteCount = 0
        response.on('data', (chunk: Buffer) => {
          chunks.push(chunk)
          if ((byteCount += chunk.length) > MAX_REPLY_BYTES) finish({ kind: 'oversized' })
        })
        response.on('end', () =>
          finish({ kind: 'answered', status: response.statusCode ?? 0, body: Buffer.concat(chunks).toString() }),
        )
        response.on('error', fail)
      })
      const timer = setTimeout(finish, timeoutMs, { kind: 'timed-out' })
      signal?.addEventListener('abort', cancel)
      request.on('error', fail).end(body)
    })
  }

  close(): void {
    this.#agent.destroy()
  }
}
