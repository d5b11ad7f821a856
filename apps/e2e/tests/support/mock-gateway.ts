import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/**
 * A loopback gateway. `reply(request)` returns a JSON value, `{ status, raw }`, 'hang', 'reset', or `undefined` to
 * allow the call and pass its output.
 */
export async function startMockGateway(reply = (_request): unknown => undefined) {
  const gateway = { url: '', requests: [], reply, [Symbol.dispose]: () => server.close().closeAllConnections() }
  const server = createServer((incoming, response) => {
    void json(incoming).then((body) => {
      const request = { path: incoming.url, headers: incoming.headers, body, isUse: incoming.url.endsWith('/tool-use') }
      gateway.requests.push(request)
      const answer = gateway.reply(request) ?? (request.isUse ? { decision: 'allow' } : { action: 'pass' })
      if (answer === 'hang') return
      if (answer === 'reset') return void incoming.socket.destroy()
      response.writeHead(answer.status ?? 200).end(answer.raw ?? JSON.stringify(answer))
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  gateway.url = `http://127.0.0.1:${server.address().port}`
  return gateway
}
