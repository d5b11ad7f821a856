import { getErrorMessage } from '@dsh-reins/core/base'
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify'
import { GovernanceService } from '../governance-service.ts'
import { logMessage } from '../log.ts'
import type { TeamPolicy } from '../policy/team.ts'
import type { Database } from '../store/database.ts'
import { Authenticator } from '../store/authenticator.ts'
import { RecordWriter } from '../store/record-writer.ts'
import { addGovernanceRoutes } from './governance-routes.ts'
import { addTimelineRoutes } from './timeline-routes.ts'

const MAX_BODY_BYTES = 4 * 1024 * 1024
const REQUEST_TIMEOUT_MS = 30_000

export function createServer(db: Database, getTeamPolicy: () => TeamPolicy): FastifyInstance {
  const authenticator = new Authenticator(db)
  const recordWriter = new RecordWriter(db)
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    routerOptions: { maxParamLength: 4096 },
    // Clients treat a 503 as an outage, so a request that arrives during shutdown is handled normally.
    return503OnClosing: false,
    // Tool arguments may have any key, and are never merged into another object.
    onProtoPoisoning: 'ignore',
    onConstructorPoisoning: 'ignore',
  })

  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const { statusCode = 500 } = error
    // If the connection closed while the client was still sending, the client would treat the EPIPE as an outage.
    void reply.removeHeader('connection')
    if (statusCode === 401) void reply.header('www-authenticate', 'Bearer')
    if (statusCode === 413) return reply.code(413).send({ error: 'The request is too large. The limit is 4 MiB.' })
    if (statusCode < 500) return reply.code(statusCode).send({ error: error.message })
    logMessage(`A request failed: ${getErrorMessage(error)}`)
    return reply.code(503).send({ error: 'The gateway is unavailable. Its log has the cause.' })
  })

  app.get('/health', async () => {
    await authenticator.findKey('')
    return { status: 'ok' }
  })
  addGovernanceRoutes(app, authenticator, new GovernanceService(recordWriter, getTeamPolicy))
  void app.register(async (scope) => addTimelineRoutes(scope, db, authenticator))
  app.addHook('onClose', () => recordWriter.waitUntilIdle())
  return app
}
