import type * as z from 'zod/mini'
import { GATEWAY_KEY_PREFIX, GATEWAY_PATHS } from '../constants.ts'
import {
  errorReplySchema,
  type ToolOutputReply,
  toolOutputReplySchema,
  toolResultsReplySchema,
  type ToolUseReply,
  toolUseReplySchema,
} from '../replies.ts'
import type { ToolOutputRequest, ToolUseRequest } from '../requests.ts'
import { CircuitBreaker } from './circuit-breaker.ts'
import type { Connection } from './connection.ts'
import { createGatewayError, type GatewayFailure } from './failure.ts'
import { ResultReporter } from './result-reporter.ts'
import { type Exchange, Transport } from './transport.ts'

export type GatewayResponse<Reply> = { kind: 'reply'; reply: Reply } | { kind: 'cancelled' } | GatewayFailure

export interface ClientOptions {
  connection: Connection
  timeoutMs: number
  /** The value of the `X-GS-Client` header: a name, a slash and a version. */
  clientId: string
}

const CLOSE_TIMEOUT_MS = 1000

function parseReply<Reply>(schema: z.ZodMiniType<Reply>, body: string): Reply | undefined {
  try {
    return schema.safeParse(JSON.parse(body)).data
  } catch {
    // The caller reports invalid JSON like any other unreadable reply.
    return undefined
  }
}

export class GatewayClient {
  readonly connection: Connection
  /** How the latest request ended. Undefined before the first. */
  health: { kind: 'reply' } | GatewayFailure | undefined
  /** Only a self-hosted gateway accepts results. */
  readonly resultReporter: ResultReporter | undefined

  readonly #timeoutMs: number
  readonly #transport: Transport | undefined
  readonly #breaker = new CircuitBreaker()
  readonly #pendingOutputs = new Set<Promise<unknown>>()

  constructor({ connection, timeoutMs, clientId }: ClientOptions) {
    this.connection = connection
    this.#timeoutMs = timeoutMs
    const headers = { Authorization: `Bearer ${connection.key}`, 'X-GS-Client': clientId }
    if (connection.error) this.health = createGatewayError(connection.error)
    else this.#transport = new Transport(connection.base, headers)
    if (connection.key.startsWith(GATEWAY_KEY_PREFIX)) {
      this.resultReporter = new ResultReporter(async (results) => {
        const response = await this.#post(GATEWAY_PATHS.toolResults, { results }, toolResultsReplySchema, [], undefined)
        return response.kind !== 'outage'
      })
    }
  }

  /** Retries once after a connection error or a timeout, which may be a cold start. Any HTTP status is final. */
  postToolUse(request: ToolUseRequest, signal: AbortSignal): Promise<GatewayResponse<ToolUseReply>> {
    return this.#post(GATEWAY_PATHS.toolUse, request, toolUseReplySchema, ['unreachable', 'timed-out'], signal)
  }

  /** Retries once after a connection error, which may be a kept-alive socket that the server had closed. */
  postToolOutput(request: ToolOutputRequest, signal?: AbortSignal): Promise<GatewayResponse<ToolOutputReply>> {
    const response = this.#post(GATEWAY_PATHS.toolOutput, request, toolOutputReplySchema, ['unreachable'], signal)
    this.#pendingOutputs.add(response)
    return response.finally(() => this.#pendingOutputs.delete(response))
  }

  /** Waits up to `CLOSE_TIMEOUT_MS` for background requests, and closes the connections. */
  async close(): Promise<void> {
    const timer = setTimeout(() => this.#transport?.close(), CLOSE_TIMEOUT_MS)
    await Promise.all([...this.#pendingOutputs, this.resultReporter?.flush()])
    this.resultReporter?.close()
    clearTimeout(timer)
    this.#transport?.close()
  }

  async #post<Reply>(
    path: string,
    request: object,
    schema: z.ZodMiniType<Reply>,
    retryAfter: Exchange['kind'][],
    signal: AbortSignal | undefined,
  ): Promise<GatewayResponse<Reply>> {
    const transport = this.#transport
    if (!transport) return createGatewayError(this.connection.error ?? '')
    const body = JSON.stringify(request)
    let exchange: Exchange
    if (this.#breaker.isOpen) {
      exchange = await this.#breaker.runTrial(() => transport.post(path, body, this.#timeoutMs))
    } else {
      exchange = await transport.post(path, body, this.#timeoutMs, signal)
      if (retryAfter.includes(exchange.kind)) exchange = await transport.post(path, body, this.#timeoutMs, signal)
      this.#breaker.recordExchange(exchange)
    }
    const response = this.#toResponse(exchange, schema)
    if (response.kind !== 'cancelled') this.health = response.kind === 'reply' ? { kind: 'reply' } : response
    return response
  }

  #toResponse<Reply>(exchange: Exchange, schema: z.ZodMiniType<Reply>): GatewayResponse<Reply> {
    switch (exchange.kind) {
      case 'cancelled':
        return { kind: 'cancelled' }
      case 'timed-out':
        return { kind: 'outage', detail: 'request timed out' }
      case 'unreachable':
        return { kind: 'outage', detail: exchange.cause }
      case 'oversized':
        return createGatewayError('its reply was unreadable: over 4 MiB')
      case 'answered':
        break
    }
    const { status, body } = exchange
    if (status >= 300) return this.#toFailure(status, body)
    const reply = parseReply(schema, body)
    return reply ? { kind: 'reply', reply } : createGatewayError('its reply was unreadable; check the gateway address')
  }

  #toFailure(status: number, body: string): GatewayFailure {
    if (status >= 500) return { kind: 'outage', detail: `HTTP ${status}` }
    const keyAdvice = `the key in ${this.connection.keySource} and restart dsh`
    if (parseReply(errorReplySchema, body)?.code === 'workspace_deleted') {
      const detail = `the key's workspace was deleted, HTTP ${status}; replace or remove ${keyAdvice}`
      return { ...createGatewayError(detail), isPermanent: true }
    }
    if (status === 401 || status === 403)
      return createGatewayError(`it rejected the key, HTTP ${status}; replace ${keyAdvice}`)
    if (status === 429) return createGatewayError('its rate limit was reached, HTTP 429; try again later')
    if (status === 413) return createGatewayError('the call is too large for it, HTTP 413')
    return createGatewayError(`it answered HTTP ${status}; check the gateway address`)
  }
}
