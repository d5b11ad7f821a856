import { analyzeActions } from '../classify/lazy-actions.ts'
import { redact } from '../redact/redact.ts'
import { redactValue } from '../redact/structured.ts'
import { type Classification, getWorseKind } from '../types/classification.ts'
import type { ClassifiedCall, ToolCall } from '../types/tool-call.ts'
import { EFFECTS, mergeRulings, type Ruling, type Verdict } from '../types/verdict.ts'
import { summarizeArguments } from '../util/summary.ts'
import { getErrorMessage, truncateMiddle } from '../util/text.ts'
import { type GateExtension, type JudgeContext, SUPPORTED_HOOKS } from './extension.ts'

/** A prompt must be able to quote a text that is about to be published, such as a reply to an App Store review. */
const MAX_REASON_CHARS = 10_000

export interface Evaluation {
  call: ClassifiedCall
  verdict: Verdict
}

/** Redacts and bounds text that goes into a prompt or a record. */
export function sanitizeReason(text: string): string {
  return truncateMiddle(redact(text), MAX_REASON_CHARS)
}

export function addRulings(verdict: Verdict, rulings: readonly Ruling[]): Verdict {
  if (rulings.length === 0) return verdict
  return mergeRulings([
    ...verdict.rulings,
    ...rulings.map((ruling) => ({ ...ruling, reason: sanitizeReason(ruling.reason) })),
  ])
}

function createFailureRuling({ name }: GateExtension, cause: string): Ruling {
  return { effect: 'deny', source: name, rule: 'check-failed', reason: `${name} could not check this call: ${cause}` }
}

/** Classifies and redacts a call. The verdict denies it if an extension's `classify` hook failed. */
export async function classifyToolCall(call: ToolCall, extensions: readonly GateExtension[]): Promise<Evaluation> {
  const { classification: coreClassification, writtenText } = await analyzeActions(call.actions, {
    workspace: call.workspace,
  })
  const failures: Ruling[] = []
  let override: Classification | undefined
  for (const extension of extensions) {
    try {
      const candidate = await extension.classify?.(call, coreClassification)
      if (candidate && (!override || getWorseKind(override.kind, candidate.kind) !== override.kind))
        override = candidate
    } catch (error) {
      failures.push(createFailureRuling(extension, getErrorMessage(error)))
    }
  }
  let classification = override ?? coreClassification
  if (call.executionHost && classification.kind === 'local-write') classification = { ...classification, kind: 'write' }
  const redactedArguments = redactValue(call.arguments)
  const summary = summarizeArguments(redactedArguments)
  return {
    call: { ...call, redactedArguments, summary, classification, writtenText, report: {}, extensionState: {} },
    verdict: addRulings(mergeRulings([]), failures),
  }
}

async function runJudgeHook(extension: GateExtension, call: ClassifiedCall, context: JudgeContext) {
  const unsupportedHook = extension.requiredHooks?.find((hook) => !SUPPORTED_HOOKS.includes(hook))
  if (unsupportedHook) {
    const cause = `it requires the hook "${unsupportedHook}", which this version of Reins does not have. Update every Reins plugin.`
    return [createFailureRuling(extension, cause)]
  }
  try {
    const rulings = extension.judge ? await extension.judge(call, context) : []
    const isValid = rulings.every(({ effect, reason }) => EFFECTS.includes(effect) && typeof reason === 'string')
    return isValid ? rulings : [createFailureRuling(extension, 'its answer could not be read')]
  } catch (error) {
    return [createFailureRuling(extension, getErrorMessage(error))]
  }
}

const neverAborted = new AbortController().signal

/**
 * Classifies a call and merges the rulings of `extensions`. It prompts nobody and stores nothing, so `reins explain`,
 * the reviewer and the gateway get the verdict that a host's gate would.
 */
export async function evaluateCall(
  toolCall: ToolCall,
  extensions: readonly GateExtension[],
  context: Partial<Omit<JudgeContext, 'verdict'>> = {},
): Promise<Evaluation> {
  const { signal = neverAborted, session = {}, getPromptUnavailableReason = () => undefined } = context
  let { call, verdict } = await classifyToolCall(toolCall, extensions)
  for (const extension of extensions) {
    const rulings = await runJudgeHook(extension, call, { signal, session, verdict, getPromptUnavailableReason })
    verdict = addRulings(verdict, rulings)
  }
  return { call, verdict }
}
