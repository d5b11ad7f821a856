// The two requests of the Agentic Control Plane protocol.
import * as z from 'zod/mini'
import { defineChain, defineLenientField, idSchema, nameSchema } from './fields.ts'

/** The gateway redacts and hashes every value synchronously, which blocks its other requests. */
const MAX_INPUT_VALUES = 20_000

function isWithinValueLimit(toolInput: unknown): boolean {
  const values = [toolInput]
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue
    const children = Object.values(value) as unknown[]
    if (values.length + children.length > MAX_INPUT_VALUES) return false
    values.push(...children)
  }
  return true
}

/** Parsing drops unlisted fields, including any that claim a user or a tenant. */
const callFieldsSchema = z.object({
  tool_name: idSchema.check(z.minLength(1)),
  tool_input: z.optional(
    z.unknown().check(z.refine(isWithinValueLimit, `must contain at most ${MAX_INPUT_VALUES} values`)),
  ),
  session_id: z.nullish(idSchema),
  call_id: z.nullish(idSchema),
  /** The session's workspace. */
  cwd: z.nullish(nameSchema),
  /** The base of the call's relative paths, if it differs from `cwd`. */
  working_directory: z.nullish(nameSchema),
  /** Set when the call runs on another machine than its session. `cwd` there is the base of its relative paths. */
  execution_host: defineLenientField(z.object({ id: idSchema, cwd: z.optional(nameSchema) })),
  agent_tier: z.nullish(idSchema),
  agent_name: z.nullish(nameSchema),
  /** For a subagent: the ids of its ancestor sessions, root first, followed by its own. */
  agent_chain: z.nullish(defineChain(idSchema)),
  /** For a self-hosted gateway: the label that each subagent in `agent_chain` got from its parent. */
  agent_names: z.nullish(defineChain(nameSchema)),
  /** What the client can do with the reply: `native_ask` or `output_rewrite`. */
  capabilities: defineLenientField(z.array(z.string())),
})

export const toolUseRequestSchema = z.extend(callFieldsSchema, {
  hook_event_name: defineLenientField(z.literal('PreToolUse')),
  /** `claim` is true if an ask would reach a person. Reins sends `mode` as tty, no-tty, ci or no-approval-service. */
  attended: defineLenientField(
    z.object({ claim: z.boolean(), source: defineLenientField(z.string()), mode: defineLenientField(z.string()) }),
  ),
})

export const toolOutputRequestSchema = z.extend(callFieldsSchema, {
  hook_event_name: defineLenientField(z.literal('PostToolUse')),
  tool_output: z.string(),
  /** Set when the output exceeds `MAX_OUTPUT_BYTES` and is split across requests. */
  output_part: defineLenientField(z.object({ index: z.int(), count: z.int() })),
})

export type CallFields = z.output<typeof callFieldsSchema>
export type ToolUseRequest = z.output<typeof toolUseRequestSchema>
export type ToolOutputRequest = z.output<typeof toolOutputRequestSchema>
