// A gateway that allows everything, in a process of its own. It sends its parent the port, and ends with it.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

const server = createServer((request, response) => {
  const reply = request.url?.endsWith('/tool-use') ? '{"decision":"allow"}' : '{"action":"pass"}'
  void json(request).then(() => response.setHeader('content-type', 'application/json').end(reply))
}).listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port))
process.on('disconnect', () => process.exit())
