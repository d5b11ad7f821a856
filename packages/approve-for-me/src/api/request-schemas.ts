import { defineIntegerSetting } from '@dsh-reins/core/config'
import * as z from 'zod/mini'
import { SOURCES, STATUSES } from '../types/review-record.ts'
import { MAX_RULE_DAYS, MAX_RULE_NAME_CHARS, RULE_EFFECTS, RULE_SCOPES } from '../types/rule.ts'
import type { ActionName } from './protocol.ts'

const defineText = (max: number) => z.string().check(z.maxLength(max, `must have at most ${max} characters`))
const revisionShape = { expectedRevision: z.int() }
const ruleSourceShape = { recordId: defineText(256), scope: z.enum(RULE_SCOPES) }

export const REQUEST_SCHEMAS = {
  snapshot: z.strictObject({ dayStarts: z.optional(z.array(z.number()).check(z.maxLength(31))) }),
  history: z.strictObject({
    before: z.optional(z.tuple([z.number(), defineText(256)])),
    limit: z.optional(defineIntegerSetting(1, 200)),
    sessionId: z.optional(defineText(256)),
    status: z.optional(z.enum(STATUSES)),
    source: z.optional(z.enum(SOURCES)),
    text: z.optional(defineText(256)),
  }),
  models: z.strictObject({}),
  preview: z.strictObject(ruleSourceShape),
  'save-rule': z.strictObject({
    ...revisionShape,
    ...ruleSourceShape,
    name: defineText(MAX_RULE_NAME_CHARS).check(z.trim(), z.minLength(1, 'must not be empty')),
    effect: z.enum(RULE_EFFECTS, 'must be ask or deny: a saved rule cannot allow a call'),
    days: defineIntegerSetting(1, MAX_RULE_DAYS),
  }),
  'delete-rule': z.strictObject({ ...revisionShape, id: defineText(256) }),
  'save-settings': z.strictObject({ ...revisionShape, settings: z.record(z.string(), z.unknown()) }),
  'clear-history': z.strictObject(revisionShape),
} satisfies Record<ActionName, z.ZodMiniType>
