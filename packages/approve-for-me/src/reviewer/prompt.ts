import { type Classification, truncateMiddle } from '@dsh-reins/core/base'
import { redact, redactValue } from '@dsh-reins/core/redact'
import type { Settings } from '../types/settings.ts'

const MAX_CALL_CHARS = 1500
const MAX_FINDINGS = 20
const MAX_FINDING_CHARS = 300
/** The length of `{"user":""}` and a line break. */
const USER_LINE_OVERHEAD = 12
/** Old calls are dropped in batches of this size, so that the prompt's cacheable prefix rarely changes. */
const DROP_BATCH_SIZE = 8

/** A user message or a tool call. It is redacted on first use, since most steps never appear in a prompt. */
export interface TranscriptStep {
  author: 'user' | 'agent'
  callId?: string
  getText(): string
}

function createStep(author: TranscriptStep['author'], render: () => string): TranscriptStep {
  let text: string | undefined
  return { author, getText: () => (text ??= render()) }
}

export const createUserStep = (message: string): TranscriptStep => createStep('user', () => redact(message))

/** File content is truncated but not omitted, because the action under review may run a script written earlier. */
export function createCallStep(tool: string, getArguments: () => unknown): TranscriptStep {
  return createStep('agent', () => {
    const redacted = redactValue(getArguments())
    const json = JSON.stringify(redacted) ?? 'null'
    return JSON.stringify({
      earlier_call: tool,
      arguments: json.length > MAX_CALL_CHARS ? truncateMiddle(json, MAX_CALL_CHARS) : redacted,
    })
  })
}

export interface ReviewPromptInput {
  workspace: string
  steps: readonly TranscriptStep[]
  /** The `earlier_review` lines. */
  earlierReviews: readonly object[]
  tool: string
  /** Already redacted. */
  arguments: unknown
  cwd: string
  approvalReason: string
  classification: Classification
  /** Further findings, such as the reasons of matching built-in rules. */
  remarks?: readonly string[]
}

type PromptLimits = Pick<Settings, 'maxInputChars' | 'reviewHistoryChars' | 'reviewHistoryPairs'>

/** Returns how many items from the end of `items` fit in `maxChars`. */
function countFittingItems<Item>(items: readonly Item[], maxChars: number, getLength: (item: Item) => number): number {
  let remainingChars = maxChars
  return items.length - 1 - items.findLastIndex((item) => (remainingChars -= getLength(item)) < 0)
}

/**
 * Returns the prompt line of each step that fits. The first user message, which usually sets the task, is always kept.
 */
function selectSteps(
  steps: readonly TranscriptStep[],
  maxUserChars: number,
  maxCallChars: number,
): Map<TranscriptStep, string> {
  const getUserText = (userStep: TranscriptStep) => truncateMiddle(userStep.getText(), Math.floor(maxUserChars * 0.45))
  const [firstMessage, ...laterMessages] = steps.filter(({ author }) => author === 'user')
  const recentCount = countFittingItems(
    laterMessages,
    maxUserChars - (firstMessage ? getUserText(firstMessage).length : 0),
    (userStep) => getUserText(userStep).length + USER_LINE_OVERHEAD,
  )
  const selectedMessages = firstMessage
    ? [firstMessage, ...laterMessages.slice(laterMessages.length - recentCount)]
    : []

  const calls = steps.filter(({ author }) => author === 'agent')
  const start = calls.length - countFittingItems(calls, maxCallChars, (call) => call.getText().length + 1)
  const alignedStart = Math.ceil(start / DROP_BATCH_SIZE) * DROP_BATCH_SIZE
  const selectedCalls = calls.slice(calls.length - alignedStart >= DROP_BATCH_SIZE ? alignedStart : start)
  return new Map([
    ...selectedMessages.map((step) => [step, JSON.stringify({ user: getUserText(step) })] as const),
    ...selectedCalls.map((step) => [step, step.getText()] as const),
  ])
}

function formatActionLine({
  tool,
  arguments: args,
  cwd,
  approvalReason,
  classification,
  remarks = [],
}: ReviewPromptInput): string {
  const { kind, destructive, evidence } = classification
  const nonReadEvidence = evidence.filter((finding) => finding.kind !== 'read')
  const findings = nonReadEvidence.slice(0, MAX_FINDINGS).map(({ subject, finding }) => `${subject}: ${finding}`)
  if (nonReadEvidence.length > MAX_FINDINGS) findings.push(`And ${nonReadEvidence.length - MAX_FINDINGS} more.`)
  return JSON.stringify({
    action: tool,
    arguments: args,
    cwd: redact(cwd),
    needs_approval_because: approvalReason,
    analysis: {
      kind,
      destructive,
      findings: [...findings, ...remarks].map((text) => truncateMiddle(redact(text), MAX_FINDING_CHARS)),
    },
  })
}

/**
 * Renders the prompt, or returns undefined if the action exceeds `maxInputChars`. Each line is a JSON object, so no
 * text can forge a line of another kind. The lines that change least come first, for prompt caching.
 */
export function renderReviewPrompt(input: ReviewPromptInput, limits: PromptLimits): string | undefined {
  if ((JSON.stringify(input.arguments)?.length ?? 0) > limits.maxInputChars) return undefined
  const recentReviews = input.earlierReviews.slice(-limits.reviewHistoryPairs).map((review) => JSON.stringify(review))
  const earlierReviews = recentReviews.slice(
    recentReviews.length - countFittingItems(recentReviews, limits.reviewHistoryChars / 4, (line) => line.length),
  )
  const lineByStep = selectSteps(input.steps, limits.maxInputChars, limits.reviewHistoryChars * 0.75)

  const lines = [JSON.stringify({ workspace: redact(input.workspace) })]
  let omitted = 0
  for (const step of input.steps) {
    const line = lineByStep.get(step)
    if (line !== undefined && omitted > 0) lines.push(JSON.stringify({ omitted }))
    if (line !== undefined) lines.push(line)
    omitted = line === undefined ? omitted + 1 : 0
  }
  if (omitted > 0) lines.push(JSON.stringify({ omitted }))
  return [...lines, ...earlierReviews, formatActionLine(input)].join('\n')
}
