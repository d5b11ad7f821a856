import type { FastifyRequest } from 'fastify'
import * as z from 'zod'

/** An error that the server returns to the client with the 4xx status `statusCode`. */
export class HttpError extends Error {
  readonly statusCode: number

  constructor(statusCode: number, message: string) {
    super(message)
    this.statusCode = statusCode
  }
}

/** Parses a body or a query. Throws a 400 `HttpError` that names the first invalid field. */
export function parseRequestInput<Value>(schema: z.core.$ZodType<Value>, input: unknown): Value {
  const parsed = z.safeParse(schema, input)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  throw new HttpError(400, `${issue?.path.join('.') || 'The request'} is not valid: ${issue?.message}.`)
}

export function getBearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]
}
