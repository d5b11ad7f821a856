import { defineOneOrMany, policySchema, ruleSchema, defineCaseInsensitiveEnum } from '@dsh-reins/core/policy-format'
import * as z from 'zod'
import { NAME_PATTERN, NAME_REQUIREMENT } from '../names.ts'

export const PERIOD_MS = { second: 1000, minute: 60_000, hour: 3_600_000, day: 86_400_000 }
const MAX_LIMITS = 8

const nameSchema = z.string().trim().regex(NAME_PATTERN, NAME_REQUIREMENT).toLowerCase()
const { id, match, reason, examples } = ruleSchema.shape
const { version, ...localPolicyShape } = policySchema.shape

/** A record whose keys are case-insensitive tenant or user names. */
function defineNameMap<Value extends z.ZodType>(value: Value) {
  const hasDistinctNames = (map: object) =>
    new Set(Object.keys(map).map((key) => key.toLowerCase())).size === Object.keys(map).length
  return z
    .record(z.string(), value.nullable())
    .refine(
      (map) => Object.keys(map).every((key) => NAME_PATTERN.test(key)),
      `has an invalid name: a name ${NAME_REQUIREMENT}`,
    )
    .refine(hasDistinctNames, 'has two names that differ only in letter case')
    .nullish()
}

const requirementSchema = z.strictObject({
  id,
  match,
  scopes: defineOneOrMany(nameSchema, 'All of these.'),
  reason,
  examples,
})

const limitSchema = z.strictObject({
  id,
  calls: z.int().min(1),
  per: defineCaseInsensitiveEnum(['second', 'minute', 'hour', 'day']),
  match: z.optional(match),
  examples,
})

const outputRuleSchema = z.strictObject({
  id,
  contains: defineOneOrMany(z.string().min(1).max(4096), 'Any of these, in any letter case. * is a wildcard.'),
  match: z.optional(match),
  reason,
  examples,
})

const subagentCapSchema = z.strictObject({
  id,
  name: z.string().min(1).max(256).optional(),
  scopes: z.array(nameSchema),
})

/** The keys of a local policy file, plus the four lists that only a gateway enforces. */
const layerSchema = z.strictObject({
  ...localPolicyShape,
  requires: z.array(requirementSchema).max(2000).nullish(),
  limits: z.array(limitSchema).max(MAX_LIMITS).nullish(),
  outputs: z.array(outputRuleSchema).max(200).nullish(),
  subagents: z.array(subagentCapSchema).max(200).nullish(),
})

const tenantSchema = layerSchema.extend({ users: defineNameMap(layerSchema) })

export const teamSchema = tenantSchema.extend({ version, tenants: defineNameMap(tenantSchema) })

export type Layer = z.output<typeof layerSchema>
export type TeamSpec = z.output<typeof teamSchema>

/** The keys of a layer's lists. An id must be unique across all of them. */
export const LIST_KEYS = ['rules', 'requires', 'limits', 'outputs', 'subagents'] as const
