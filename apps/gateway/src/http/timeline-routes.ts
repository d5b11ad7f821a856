import { idSchema } from '@dsh-reins/core/protocol'
import { getContentSecurityPolicy } from '@dsh-reins/timeline'
import fastifyCookie from '@fastify/cookie'
import fastifyFormbody from '@fastify/formbody'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import type { Database } from '../store/database.ts'
import { type Authenticator, LOGIN_TTL_SECONDS } from '../store/authenticator.ts'
import type { Key } from '../store/keys.ts'
import { readRecords, readSessions } from '../store/queries.ts'
import { toTimelineCalls } from '../timeline-calls.ts'
import { getBearerToken, parseRequestInput, HttpError } from './request.ts'
import { renderLoginPage, renderSessionNotFoundPage, renderSessionsPage, renderTimelinePage } from './views.ts'

const SESSIONS_PER_PAGE = 100
const RECORDS_PER_PAGE = 10_000
const MAX_FORM_BYTES = 8192
const LOGIN_COOKIE = 'reins_login'

const defineInteger = (min: number, max: number, defaultValue: number) =>
  z.coerce.number().int().min(min).max(max).default(defaultValue)
const sessionsQuerySchema = z.object({ user: z.optional(idSchema), skip: defineInteger(0, 1e7, 0) })
const recordsQuerySchema = z.object({
  session: z.optional(idSchema),
  user: z.optional(idSchema),
  after: z.optional(idSchema),
  limit: defineInteger(1, RECORDS_PER_PAGE, 1000),
})
/** `next` is restricted to this server's session pages, which prevents an open redirect. */
const loginFormSchema = z.object({
  key: z.string().trim(),
  next: z
    .string()
    .regex(/^(?:\/tenants\/[\w%.:@+-]+)?\/sessions(?:[/?][!-~]*)?$/)
    .catch('/sessions'),
})

const getLoginToken = ({ cookies }: FastifyRequest) => cookies[LOGIN_COOKIE]

function setLoginCookie(
  { headers }: FastifyRequest,
  reply: FastifyReply,
  token: string,
  maxAgeSeconds: number,
): FastifyReply {
  const secure = headers.origin?.startsWith('https:') ?? false
  return reply.setCookie(LOGIN_COOKIE, token, {
    path: '/',
    maxAge: maxAgeSeconds,
    httpOnly: true,
    sameSite: 'lax',
    secure,
  })
}

const sendHtml = (reply: FastifyReply, status: number, page: string) =>
  reply.code(status).type('text/html; charset=utf-8').send(page)

/** Adds the HTML pages, sign-in and sign-out, and `GET /records`. */
export function addTimelineRoutes(app: FastifyInstance, db: Database, authenticator: Authenticator): void {
  const securityHeaders = {
    'content-security-policy': `${getContentSecurityPolicy()}; frame-ancestors 'none'`,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'cache-control': 'no-store',
  }
  app.addHook('onRequest', async (request, reply) => {
    void reply.headers(securityHeaders)
    const site = request.headers['sec-fetch-site'] ?? 'same-origin'
    if (request.method === 'POST' && site !== 'same-origin')
      throw new HttpError(403, 'Cross-site form submissions are not accepted. Use the form on this site.')
  })
  void app.register(fastifyCookie).register(fastifyFormbody, { bodyLimit: MAX_FORM_BYTES })

  async function authenticateViewer(request: FastifyRequest): Promise<Key | undefined> {
    const [key, token] = [getBearerToken(request), getLoginToken(request)]
    if (key) return authenticator.findKey(key)
    return token ? authenticator.findLogin(token) : undefined
  }

  /** Adds a route that shows the sign-in page to a viewer who is not authenticated. */
  function addPage(
    path: string,
    renderContent: (viewer: Key, request: FastifyRequest) => Promise<[status: number, page: string]>,
  ) {
    app.get(path, async (request, reply) => {
      const viewer = await authenticateViewer(request)
      return viewer
        ? sendHtml(reply, ...(await renderContent(viewer, request)))
        : sendHtml(reply, 401, renderLoginPage(request.url))
    })
  }

  addPage('/sessions', async (viewer, request) => {
    const { user, skip } = parseRequestInput(sessionsQuerySchema, request.query)
    const sessions = await readSessions(db, viewer, { user: user?.trim(), skip, limit: SESSIONS_PER_PAGE + 1 })
    const olderPageQuery = new URLSearchParams({ user: user ?? '', skip: String(skip + SESSIONS_PER_PAGE) })
    const olderPageUrl = sessions.length > SESSIONS_PER_PAGE ? `?${olderPageQuery.toString()}` : undefined
    return [200, renderSessionsPage(viewer, sessions.slice(0, SESSIONS_PER_PAGE), user, olderPageUrl)]
  })

  for (const prefix of ['', '/tenants/:tenant']) {
    addPage(`${prefix}/sessions/:session`, async (viewer, { params, query }) => {
      const recordQuery = parseRequestInput(recordsQuerySchema, {
        limit: RECORDS_PER_PAGE,
        ...(query as object),
        ...(params as object),
      })
      const records = await readRecords(db, viewer, recordQuery)
      // A missing session and another user's session get the same response.
      if (records.length === 0) return [404, renderSessionNotFoundPage(viewer)]
      const laterPageUrl = records.length === recordQuery.limit ? `?after=${records.at(-1)?.id}` : undefined
      return [200, renderTimelinePage(viewer, toTimelineCalls(records), laterPageUrl)]
    })
  }

  app.get('/records', async (request) => {
    const viewer = await authenticateViewer(request)
    if (!viewer) throw new HttpError(401, 'Send a key as "Authorization: Bearer rns_…".')
    return { records: await readRecords(db, viewer, parseRequestInput(recordsQuerySchema, request.query)) }
  })

  app.get('/', (_request, reply) => reply.redirect('/sessions'))
  app.get('/login', (_request, reply) => sendHtml(reply, 200, renderLoginPage('/sessions')))

  app.post('/login', async (request, reply) => {
    const { key, next } = parseRequestInput(loginFormSchema, request.body)
    const token = await authenticator.createLogin(key)
    if (!token) return sendHtml(reply, 401, renderLoginPage(next, 'That key is unknown or revoked.'))
    return setLoginCookie(request, reply, token, LOGIN_TTL_SECONDS).redirect(next, 303)
  })

  app.post('/logout', async (request, reply) => {
    await authenticator.deleteLogin(getLoginToken(request) ?? '')
    return setLoginCookie(request, reply, '', 0).redirect('/login', 303)
  })
}
