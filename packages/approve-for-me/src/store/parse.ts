import { readFileSync } from 'node:fs'
import type * as z from 'zod/mini'
import { createMessage, MessageError } from '../messages.ts'

/** Thrown for an invalid value, as opposed to a failure of the store. */
export class ValidationError extends MessageError {}

/** Validates `input`, or throws a `ValidationError` for the first issue. The message never quotes the value. */
export function parseValue<Value>(schema: z.ZodMiniType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  throw new ValidationError(
    `${issue?.path.join('.')} ${issue?.message.replace(/^Invalid input$/, 'is missing or not valid')}`.trim(),
  )
}

/** Reads and validates a JSON file, with or without a byte order mark. An error never quotes the file's content. */
export function readJsonFile<Value>(path: string, schema: z.ZodMiniType<Value>): Value {
  const text = new TextDecoder().decode(readFileSync(path))
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (cause) {
    throw new MessageError(createMessage('failure.invalid-json'), { cause })
  }
  return parseValue(schema, value)
}
