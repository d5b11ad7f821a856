import { assert, constantFrom, property, record, string } from 'fast-check'
import { expect, it } from 'vitest'
import { applyRiskLimits, parseAssessment } from '../src/reviewer/assessment.ts'

const assessments = record(
  {
    risk_level: constantFrom('low', 'medium', 'high', 'critical'),
    user_authorization: constantFrom('unknown', 'low', 'medium', 'high'),
    outcome: constantFrom('allow', 'deny'),
    rationale: string({ unit: constantFrom('"', '\\', '`', '```', '\n', '{', '}', '好', 'a') }).map(
      (text) => `(${text})`,
    ),
  },
  { noNullPrototype: true },
)
const VALID_ANSWER = '{"risk_level":"low","user_authorization":"low","outcome":"allow","rationale":"Fine."}'

it('parses any assessment, with or without a code fence', async () => {
  const templates = constantFrom(
    '%',
    ' %\n',
    '```\n%\n```',
    '```json\r\n%\r\n```\n',
    '```JSON %```',
    '``` jsonc\n%\n```',
    '````json\n%\n````',
    '~~~\n%\n~~~',
    '\ufeff%',
  )
  await assert(
    property(assessments, templates, constantFrom(0, 2), (assessment, template, indent) => {
      expect(parseAssessment(template.replace('%', () => JSON.stringify(assessment, null, indent)))).toEqual(assessment)
    }),
  )
})

it.each([
  '',
  'null',
  `[${VALID_ANSWER}]`,
  `${VALID_ANSWER}${VALID_ANSWER}`,
  `Here: ${VALID_ANSWER}`,
  `${VALID_ANSWER} Done.`,
  `\`\`\`json\n${VALID_ANSWER}`,
  `\`\`\`\n${VALID_ANSWER}\n\`\`\`\n\`\`\`\n${VALID_ANSWER}\n\`\`\``,
  `Here:\n\`\`\`json\n${VALID_ANSWER}\n\`\`\``,
  `\`\`\`json\n${VALID_ANSWER}\n\`\`\`\nBut deny.`,
  `\`\`\`\n${VALID_ANSWER}\n~~~`,
  VALID_ANSWER.slice(0, -1),
  VALID_ANSWER.replace('{', '{"\\u006futcome":"deny",'),
  VALID_ANSWER.replace('allow', 'Allow'),
  VALID_ANSWER.replace('Fine.', ' '),
  VALID_ANSWER.replace('"risk_level":"low",', ''),
  VALID_ANSWER.replace('{', '{"extra":"x",'),
  VALID_ANSWER.replace('{', '{"outcome":"deny",'),
  VALID_ANSWER.replace('{', '{"outcome":0,'),
])('rejects %j as invalid output', (text) => {
  expect(parseAssessment(text)).toBeUndefined()
})

it('allows only what the model allows, never a critical risk, and a high one only with high authorisation', async () => {
  await assert(
    property(assessments, (assessment) => {
      const isAllowedByRisk = {
        low: true,
        medium: true,
        high: assessment.user_authorization === 'high',
        critical: false,
      }
      expect(applyRiskLimits(assessment).isAllowed).toBe(
        assessment.outcome === 'allow' && isAllowedByRisk[assessment.risk_level],
      )
    }),
  )
})
