// The gateway's replies. Only `decision` and `action` are strict, so a malformed `reason` cannot void a denial.
import * as z from 'zod/mini'
import { defineLenientField } from './fields.ts'

const optionalText = defineLenientField(z.string())

export const toolUseReplySchema = z.object({
  decision: z.enum(['allow', 'ask', 'deny']),
  reason: optionalText,
  warning: optionalText,
  /** The id of the decision's record in a self-hosted gateway. */
  id: optionalText,
  /** False if no output rule applies to this call, so the client need not wait for the `tool-output` reply. */
  output_check: defineLenientField(z.boolean()),
})

export const toolOutputReplySchema = z.object({
  /** A missing `action` means `pass`. */
  action: z.nullish(z.enum(['pass', 'block', 'redact'])),
  reason: optionalText,
  notice: optionalText,
  pii: z.optional(z.unknown()),
  /** The redacted output is the first of these three fields that is present. */
  modified_tool_response: optionalText,
  modified_output: optionalText,
  tool_output: optionalText,
})

export const toolResultsReplySchema = z.object({
  /** The number of results that were well formed. */
  recorded: defineLenientField(z.int()),
})

/** The body of a 4xx or 5xx response. A self-hosted gateway sends `error`; the Agentic Control Plane adds `code`. */
export const errorReplySchema = z.object({ error: optionalText, code: optionalText })

export type ToolUseReply = z.output<typeof toolUseReplySchema>
export type ToolOutputReply = z.output<typeof toolOutputReplySchema>
export type ToolResultsReply = z.output<typeof toolResultsReplySchema>
