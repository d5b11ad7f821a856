import { DAY_MS } from '@dsh-reins/core/audit'
import { escapeControlCharacters, truncateMiddle } from '@dsh-reins/core/base'
import { redact } from '@dsh-reins/core/redact'
import * as z from 'zod/mini'
import { EXECUTION_STATUSES, type ReviewRecord, SOURCES, STATUSES } from '../types/review-record.ts'
import { MAX_RULE_DAYS, type ReviewRule } from '../types/rule.ts'
import { readJsonFile } from './parse.ts'
import { markInterrupted } from './history.ts'
import { callIdentityShape, ruleShape } from './state-file.ts'

/** The file in which dsh-approve-for-me 0.4 stores its history and rules. */
export const LEGACY_FILE = 'history-v1.json'

// Redacted again, because that plugin's redaction missed some secrets.
const sanitizedText = z.pipe(
  z.string(),
  z.transform((value) => escapeControlCharacters(truncateMiddle(redact(value), 2000))),
)

const legacySchema = z.object({
  version: z.literal(1),
  records: z.array(
    z.object({
      ...callIdentityShape,
      id: z.string(),
      createdAt: z.number().check(z.minimum(0), z.maximum(8.64e15)),
      updatedAt: z.number(),
      callId: z.optional(z.string()),
      argumentsSummary: sanitizedText,
      permissionSummary: sanitizedText,
      status: z.enum(STATUSES),
      source: z.enum(SOURCES),
      reason: sanitizedText,
      execution: z.enum(EXECUTION_STATUSES),
      failureKind: z.optional(sanitizedText),
      riskLevel: z.optional(sanitizedText),
      model: z.optional(sanitizedText),
      elapsedMs: z.optional(z.number()),
      ruleId: z.optional(z.string()),
    }),
  ),
  rules: z.array(z.object({ ...ruleShape, name: sanitizedText, action: z.enum(['allow', 'ask', 'deny']) })),
})

/**
 * Returns the records, oldest first, and the unexpired rules. Allow rules, which that plugin could not enable, are
 * skipped.
 */
export function readLegacyFile(path: string): { records: ReviewRecord[]; rules: ReviewRule[] } {
  const { records, rules } = readJsonFile(path, legacySchema)
  const now = Date.now()
  return {
    records: records
      .map((record) =>
        record.status === 'allowed' && record.execution !== 'not-started' ? record : markInterrupted(record),
      )
      .toSorted((a, b) => a.createdAt - b.createdAt),
    rules: rules.flatMap(({ action, ...rule }) => {
      const expiresAt = Math.min(rule.expiresAt, now + MAX_RULE_DAYS * DAY_MS)
      return action === 'allow' || expiresAt <= now ? [] : [{ ...rule, action, expiresAt }]
    }),
  }
}
