// The request in which a client reports finished calls. It is an extension that only a self-hosted gateway accepts.
import * as z from 'zod/mini'
import { type CallEntry, GRANTORS, OUTCOMES } from '../types/audit-entry.ts'
import { KINDS } from '../types/classification.ts'
import { APPROVERS, EFFECTS, mergeRulings } from '../types/verdict.ts'
import { MAX_CALL_RESULTS } from './constants.ts'
import { defineChain, idSchema, nameSchema } from './fields.ts'

/** The outcome of one call, as its client reports it. */
export interface CallResult {
  entry: CallEntry
  /** The `id` of the gateway's decision. A call that ran during an outage has none. */
  decision_id?: string | undefined
  agent_name?: string | undefined
  /** Milliseconds since the call started. It is relative because the two machines' clocks may differ. */
  age_ms: number
}

const textSchema = z.string().check(z.maxLength(8192))

const rulingSchema = z.object({
  effect: z.enum(EFFECTS),
  source: nameSchema,
  rule: z.exactOptional(nameSchema),
  reason: textSchema,
  approver: z.exactOptional(z.enum(APPROVERS)),
  waiver: z.exactOptional(nameSchema),
  shadow: z.exactOptional(z.boolean()),
})

/** The effect and the reason are recomputed from the rulings, so the three cannot disagree. */
const verdictSchema = z.pipe(
  z.object({ rulings: z.array(rulingSchema).check(z.maxLength(100)) }),
  z.transform(({ rulings }) => mergeRulings(rulings)),
)

const escalationSchema = z.object({
  askedBy: z.enum(['sandbox', 'plugin']),
  reason: textSchema,
  outcome: z.enum(['allowed-once', 'rejected', 'cancelled', 'unavailable']),
  answeredBy: z.exactOptional(z.enum(GRANTORS.filter((grantor) => grantor !== 'waiver'))),
})

const callEntrySchema = z.object({
  type: z.literal('call'),
  session: z.exactOptional(idSchema),
  chain: z.exactOptional(defineChain(idSchema)),
  callId: idSchema,
  parentCallId: z.exactOptional(idSchema),
  tool: idSchema,
  summary: z.string().check(z.maxLength(16_384)),
  digest: idSchema,
  cwd: z.exactOptional(nameSchema),
  tier: idSchema,
  kind: z.enum(KINDS),
  destructive: z.boolean(),
  verdict: verdictSchema,
  receipt: z.exactOptional(z.object({ grantedBy: z.enum(GRANTORS) })),
  escalations: z.exactOptional(z.array(escalationSchema).check(z.maxLength(10))),
  outcome: z.enum(OUTCOMES),
  detail: z.exactOptional(textSchema),
  redacted: z.exactOptional(z.boolean()),
  durationMs: z.int().check(z.gte(0)),
})

const callResultSchema: z.ZodMiniType<CallResult> = z.object({
  entry: callEntrySchema,
  decision_id: z.optional(idSchema),
  agent_name: z.optional(nameSchema),
  age_ms: z.int().check(z.gte(0), z.lte(1e11)),
})

/** A malformed result is parsed as `null`, so the other results in the request are still recorded. */
export const toolResultsRequestSchema = z.object({
  results: z.array(z.catch(z.nullable(callResultSchema), null)).check(z.maxLength(MAX_CALL_RESULTS)),
})

export type ToolResultsRequest = z.output<typeof toolResultsRequestSchema>
