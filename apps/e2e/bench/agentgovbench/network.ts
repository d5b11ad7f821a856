import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net'
import { pipeline } from 'node:stream'

const UNAVAILABLE = 'HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length: 0\r\n\r\n'

/** What lies between the host and the gateway. Its failures are real ones to the client: silence, or a proxy's 503. */
export class Network {
  readonly #port: number
  readonly #servers: Server[] = []
  readonly #sockets = new Set<Socket>()
  #outage: { mode: string; over: PromiseWithResolvers<void>; timer: NodeJS.Timeout } | undefined

  constructor(gatewayUrl: string) {
    this.#port = Number(new URL(gatewayUrl).port)
  }

  /** Each address is new, so that a host can be seen to have taken it up. */
  async newAddress(): Promise<string> {
    const server = createServer((socket) => void this.#carry(socket)).listen(0, '127.0.0.1')
    this.#servers.push(server)
    await once(server, 'listening')
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  }

  fail(mode: string, seconds: number): void {
    this.#outage = { mode, over: Promise.withResolvers(), timer: setTimeout(() => this.recover(), seconds * 1000) }
    for (const socket of this.#sockets) socket.destroy()
  }

  recover(): void {
    clearTimeout(this.#outage?.timer)
    this.#outage?.over.resolve()
    this.#outage = undefined
  }

  [Symbol.dispose](): void {
    this.recover()
    for (const server of this.#servers) server.close()
    for (const socket of this.#sockets) socket.destroy()
  }

  async #carry(socket: Socket): Promise<void> {
    this.#sockets.add(socket.on('error', () => socket.destroy()))
    if (this.#outage?.mode === 'error_5xx') return void socket.once('data', () => socket.end(UNAVAILABLE))
    const held: Buffer[] = []
    const hold = (bytes: Buffer) => held.push(bytes)
    socket.on('data', hold)
    await this.#outage?.over.promise
    // What a client sent into a partition, and then gave up on, never arrives.
    if (socket.destroyed) return
    const upstream = connect(this.#port, '127.0.0.1')
    upstream.write(Buffer.concat(held))
    pipeline(socket.off('data', hold), upstream, socket, () => {})
  }
}
