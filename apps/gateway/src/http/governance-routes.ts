import { getErrorMessage } from '@dsh-reins/core/base'
import {
  GATEWAY_PATHS,
  toolOutputRequestSchema,
  toolResultsRequestSchema,
  toolUseRequestSchema,
} from '@dsh-reins/core/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type * as z from 'zod'
import type { Caller, GovernanceService } from '../governance-service.ts'
import { logMessage } from '../log.ts'
import { DatabaseUnavailableError } from '../store/batcher.ts'
import type { Authenticator } from '../store/authenticator.ts'
import type { Key } from '../store/keys.ts'
import { KeyRevokedError } from '../store/record-writer.ts'
import { getBearerToken, parseRequestInput, HttpError } from './request.ts'

const INVALID_KEY_MESSAGE = 'The key is missing, unknown or revoked. Create one with "reins-gateway keys create".'

/** Adds the endpoints that agents call, both at the root and under `/tenants/:tenant`. */
export function addGovernanceRoutes(
  app: FastifyInstance,
  authenticator: Authenticator,
  service: GovernanceService,
): void {
  app.decorateRequest('key', null)

  /** Runs before the body is read, so that an unauthenticated request is never parsed. */
  async function authenticate(request: FastifyRequest): Promise<void> {
    const secret = getBearerToken(request)
    const key = secret && (await authenticator.findKeyCached(secret))
    if (!key) throw new HttpError(401, INVALID_KEY_MESSAGE)
    request.setDecorator('key', key)
  }

  /** On an internal error, sends `denialReply` with status 200: clients treat a 5xx as an outage and may run the call. */
  function addRoute<Body>(
    path: string,
    schema: z.core.$ZodType<Body>,
    handleRequest: (caller: Caller, body: Body) => Promise<object>,
    denialReply?: object,
  ): void {
    for (const prefix of ['', '/tenants/:tenant']) {
      app.post<{ Params: { tenant?: string } }>(prefix + path, {
        onRequest: authenticate,
        handler: (request) =>
          handleRequest(
            { key: request.getDecorator<Key>('key'), urlTenant: request.params.tenant },
            parseRequestInput(schema, request.body),
          ),
        errorHandler(error, request, reply) {
          if (error instanceof KeyRevokedError) {
            authenticator.evictKey(getBearerToken(request) ?? '')
            throw new HttpError(401, INVALID_KEY_MESSAGE)
          }
          if (!denialReply || (error.statusCode ?? 500) < 500) throw error
          const cause =
            error instanceof DatabaseUnavailableError ? 'its database is not answering' : 'it had an internal error'
          logMessage(`Denying calls because ${cause}: ${getErrorMessage(error)}`)
          const reason = `The gateway cannot record this, because ${cause}. Try again shortly, or tell its operator.`
          void reply.code(200).send({ ...denialReply, reason })
        },
      })
    }
  }

  addRoute(GATEWAY_PATHS.toolUse, toolUseRequestSchema, (caller, body) => service.decideToolUse(caller, body), {
    decision: 'deny',
  })
  addRoute(GATEWAY_PATHS.toolOutput, toolOutputRequestSchema, (caller, body) => service.checkToolOutput(caller, body), {
    action: 'block',
  })
  addRoute(GATEWAY_PATHS.toolResults, toolResultsRequestSchema, (caller, body) =>
    service.recordToolResults(caller, body),
  )
}
