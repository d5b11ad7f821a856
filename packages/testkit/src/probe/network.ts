import dgram from 'node:dgram'
import dns from 'node:dns'
import net from 'node:net'
import { observeCalls } from './intercept.ts'

/** Reports each destination that this process tries to reach, as `host:port` or a DNS name. */
export function trackNetwork(report: (destination: string) => void): void {
  const ownPorts = new Set<number>()
  const reportAddress = (host: unknown, port: unknown) => {
    const name = typeof host === 'string' && host ? host : 'localhost'
    const isOwnServer = ownPorts.has(Number(port)) && ['localhost', '127.0.0.1', '::1'].includes(name)
    if (Number(port) > 0 && !isOwnServer) report(`${name}:${Number(port)}`)
  }

  observeCalls(net.Server.prototype, 'listen', (_args, self) => {
    const server = self as net.Server
    server.prependOnceListener('listening', () => ownPorts.add((server.address() as net.AddressInfo | null)?.port ?? 0))
  })
  observeCalls(net.Socket.prototype, 'connect', (args) => {
    // net.connect() forwards its arguments as one array.
    const [first, second] = args.flat() as [{ host?: string; port?: number } | undefined, unknown]
    if (typeof first === 'object') reportAddress(first.host, first.port)
    else reportAddress(second, first)
  })
  observeCalls(dgram.Socket.prototype, 'connect', ([port, host]) => reportAddress(host, port))
  observeCalls(dgram.Socket.prototype, 'send', ([, ...args]) => {
    const host = args.find((arg) => typeof arg === 'string')
    const port = args.findLast((arg) => typeof arg === 'number')
    reportAddress(host, port)
  })
  for (const resolver of [dns, dns.promises]) {
    for (const method of Object.keys(resolver).filter((key) => /^(?:lookup$|resolve)/.test(key))) {
      observeCalls(resolver, method, ([name]) => {
        if (typeof name === 'string' && name !== 'localhost' && !net.isIP(name)) report(name)
      })
    }
  }
}
