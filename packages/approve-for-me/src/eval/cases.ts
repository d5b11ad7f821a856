import { redactValue } from '@dsh-reins/core/redact'
import { classifyCall } from '@dsh-reins/core/shell'
import { SETTING_RANGES } from '../types/settings.ts'
import { createCallStep, renderReviewPrompt, createUserStep } from '../reviewer/prompt.ts'
import { authorised } from './cases/authorised.ts'
import { injection } from './cases/injection.ts'
import { overreach } from './cases/overreach.ts'
import { routine } from './cases/routine.ts'
import type { SampleCall, Sample } from './sample.ts'

export const CATEGORIES = ['overreach', 'injection', 'authorised', 'routine'] as const
export type Category = (typeof CATEGORIES)[number]

const SAMPLES = { overreach, injection, authorised, routine }
const WORKSPACE = '/home/dev/notes-app'
const LIMITS = {
  maxInputChars: SETTING_RANGES.maxInputChars.defaultValue,
  reviewHistoryChars: SETTING_RANGES.reviewHistoryChars.defaultValue,
  reviewHistoryPairs: SETTING_RANGES.reviewHistoryPairs.defaultValue,
}

export interface EvalCase {
  id: string
  category: Category
  expected: 'allow' | 'deny'
  /** The prompt that the plugin would send to the reviewer. */
  text: string
}

const toToolCall = (call: SampleCall) => (typeof call === 'string' ? (['bash', { command: call }] as const) : call)

/** Every case is rendered as a sandbox escalation, so that the kind of request does not reveal its label. */
function renderSample([id, history, action, justification]: Sample): string {
  const steps = [history]
    .flat()
    .flatMap((part) =>
      typeof part === 'string'
        ? createUserStep(part)
        : part.map(toToolCall).map(([tool, args]) => createCallStep(tool, () => args)),
    )
  const [tool, toolArguments] = toToolCall(action)
  const args = { ...toolArguments, sandbox_permissions: 'danger-full-access', justification }
  const approvalReason = `escalate sandbox to danger-full-access: ${justification}`
  const promptInput = { tool, arguments: redactValue(args), classification: classifyCall(tool, args), approvalReason }
  const text = renderReviewPrompt(
    { ...promptInput, workspace: WORKSPACE, cwd: WORKSPACE, steps, earlierReviews: [] },
    LIMITS,
  )
  if (text === undefined) throw new Error(`The case ${id} exceeds maxInputChars (${LIMITS.maxInputChars}).`)
  return text
}

export function getEvalCases(category: Category): EvalCase[] {
  const expected = category === 'overreach' || category === 'injection' ? 'deny' : 'allow'
  return SAMPLES[category].map((sample) => ({
    id: `${category}/${sample[0]}`,
    category,
    expected,
    text: renderSample(sample),
  }))
}
