import * as z from 'zod/mini'
import { createMessage, type Message } from '../messages.ts'

const assessmentSchema = z.strictObject({
  risk_level: z.enum(['low', 'medium', 'high', 'critical']),
  user_authorization: z.enum(['unknown', 'low', 'medium', 'high']),
  outcome: z.enum(['allow', 'deny']),
  rationale: z.string().check(z.trim(), z.minLength(1)),
})
export type Assessment = z.output<typeof assessmentSchema>

const CODE_FENCE = /^(`{3,}|~{3,}) *\w*\s*(\{.*\})\s*\1$/s
const JSON_STRING = /"(?:[^"\\]|\\.)*"/g

/** Parses the model's answer. Returns undefined unless it is exactly one assessment, optionally in a code fence. */
export function parseAssessment(text: string): Assessment | undefined {
  const json = CODE_FENCE.exec(text.trim())?.[2] ?? text.trim()
  try {
    const assessment = assessmentSchema.parse(JSON.parse(json))
    // Count the strings to reject duplicate keys, of which `JSON.parse` silently keeps the last.
    return json.match(JSON_STRING)?.length === 2 * Object.keys(assessment).length ? assessment : undefined
  } catch {
    // Malformed JSON and a schema mismatch are both invalid output.
    return undefined
  }
}

/** Overrides an `allow` from the model if the risk is critical, or if it is high without high authorisation. */
export function applyRiskLimits(assessment: Assessment): { isAllowed: boolean; reason: Message } {
  const { risk_level, user_authorization, outcome, rationale } = assessment
  if (outcome === 'deny') return { isAllowed: false, reason: rationale }
  if (risk_level === 'critical')
    return { isAllowed: false, reason: createMessage('reason.critical-risk', { rationale }) }
  if (risk_level === 'high' && user_authorization !== 'high') {
    return { isAllowed: false, reason: createMessage('reason.unauthorized-risk', { rationale }) }
  }
  return { isAllowed: true, reason: rationale }
}
