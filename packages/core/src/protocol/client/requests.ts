import { redact } from '../../redact/redact.ts'
import type { ClassifiedCall } from '../../types/tool-call.ts'
import type { ContentBlock } from '../../types/tool-result.ts'
import { truncateMiddle } from '../../util/text.ts'
import { MAX_OUTPUT_BYTES } from '../constants.ts'
import type { CallFields, ToolOutputRequest, ToolUseRequest } from '../requests.ts'

/** Parts overlap by this much, so that text at a boundary is whole in one of them. */
const OVERLAP_BYTES = 1024
const MAX_PARTS = 50
const MAX_LABEL_CHARS = 200

function createCallFields(call: ClassifiedCall, tier: string): CallFields {
  const { sessionId, delegationChain, subagent, workspace, cwd } = call
  return {
    tool_name: call.tool,
    tool_input: call.redactedArguments,
    session_id: sessionId,
    call_id: call.id,
    cwd: workspace,
    ...(cwd !== workspace && { working_directory: cwd }),
    ...(call.executionHost && { execution_host: call.executionHost }),
    agent_tier: tier,
    ...(delegationChain.length > 0 &&
      sessionId !== undefined && { agent_chain: [...delegationChain, sessionId], agent_name: subagent?.name }),
  }
}

/** The redacted label of each subagent from the root down to the call's own. Undefined for a root session's call. */
export function getSubagentLabels({ subagent }: ClassifiedCall): string[] | undefined {
  return subagent?.labels.map((label) => truncateMiddle(redact(label), MAX_LABEL_CHARS))
}

/** `promptUnavailableReason` is undefined when an ask would reach a person. */
export function createToolUseRequest(
  call: ClassifiedCall,
  tier: string,
  promptUnavailableReason: string | undefined,
): ToolUseRequest {
  const canPrompt = promptUnavailableReason === undefined
  const unattendedMode = process.env.CI ? 'ci' : 'no-tty'
  const mode = canPrompt ? 'tty' : promptUnavailableReason === 'unattended' ? unattendedMode : 'no-approval-service'
  return {
    ...createCallFields(call, tier),
    hook_event_name: 'PreToolUse',
    attended: { claim: canPrompt, source: 'approval-service', mode },
    ...(canPrompt && { capabilities: ['native_ask'] }),
  }
}

/** Splits text at character boundaries, into parts of at most `MAX_OUTPUT_BYTES`. */
function splitOutput(text: string): string[] {
  if (text.length * 3 <= MAX_OUTPUT_BYTES) return [text]
  const bytes = Buffer.from(text)
  const findBoundary = (index: number): number =>
    ((bytes[index] ?? 0) & 0xc0) === 0x80 ? findBoundary(index - 1) : index
  const parts: string[] = []
  for (let start = 0, end = 0; end < bytes.length; start = findBoundary(end - OVERLAP_BYTES)) {
    end = findBoundary(start + MAX_OUTPUT_BYTES)
    parts.push(bytes.toString('utf8', start, end))
  }
  return parts
}

/** The requests that together send a whole result to the gateway. Undefined if it needs more than `MAX_PARTS`. */
export function createToolOutputRequests(
  call: ClassifiedCall,
  tier: string,
  content: readonly ContentBlock[],
): ToolOutputRequest[] | undefined {
  const text = content.map((block) => (block.type === 'text' ? block.text : `[${block.type} content]`)).join('\n')
  const parts = splitOutput(text)
  if (parts.length > MAX_PARTS) return undefined
  const isRewritable = parts.length === 1 && content.every((block) => block.type === 'text')
  return parts.map((part, index) => ({
    ...createCallFields(call, tier),
    hook_event_name: 'PostToolUse',
    tool_output: part,
    ...(parts.length > 1 && { output_part: { index, count: parts.length } }),
    ...(isRewritable && { capabilities: ['output_rewrite'] }),
  }))
}
