import { collectStrings } from '../../policy/policy-input.ts'
import { redactValue } from '../../redact/structured.ts'
import type { ClassifiedCall } from '../../types/tool-call.ts'
import type { ToolResult } from '../../types/tool-result.ts'
import type { FilterContext, GateExtension } from '../extension.ts'
import { redactKeyExcerpts } from './key-excerpts.ts'

/**
 * Removes secrets from every part of a result. The value is redacted first and rendered again, because its structure
 * identifies secrets that its text does not, and because calling programs and the host's UI receive it.
 */
function redactResult(call: ClassifiedCall, result: ToolResult, context: FilterContext): ToolResult {
  if (result.isError) {
    const redactedResult = redactValue(result)
    if (redactedResult !== result) call.report.redacted = true
    return redactedResult
  }
  const { hostProfile } = context
  const redactedValue = redactKeyExcerpts(call, hostProfile, redactValue(result.value), result.content)
  const value = hostProfile.expandTruncation?.(call.tool, redactedValue) ?? redactedValue
  const renderedContent = value === result.value ? result.content : (context.renderValue(value) ?? result.content)
  // Many tools display one string of their value unchanged, and that string has just been redacted.
  const [firstBlock, secondBlock] = renderedContent
  const isRedacted =
    firstBlock?.type === 'text' && !secondBlock && collectStrings(value).includes(firstBlock.text ?? '')
  const content = isRedacted ? renderedContent : redactValue(renderedContent)
  if (redactedValue !== result.value || content !== renderedContent) call.report.redacted = true
  return value === result.value && content === result.content ? result : { ...result, value, content }
}

export const redactionExtension: GateExtension = { name: 'redaction', filterResult: redactResult }
