// The floor for the gateway: the same framework, parsing the same request and allowing it. Sends its parent the address.
import Fastify from 'fastify'

const app = Fastify().post('/govern/tool-use', async () => ({ decision: 'allow' }))
process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }))
process.on('disconnect', () => process.exit())
