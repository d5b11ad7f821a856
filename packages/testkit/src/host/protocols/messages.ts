import { call, type Content, getContentText, type Message } from '../script.ts'
import type { Completion, ModelProtocol } from './protocol.ts'

type WireBlock =
  | { type: 'text'; text: string }
  | { type: 'tool_use'; id: string; name: string; input: Record<string, unknown> }
  | { type: 'tool_result'; tool_use_id: string; content: Content; is_error?: boolean }

interface WireMessage {
  role: 'system' | 'user' | 'assistant'
  content: string | WireBlock[]
}

interface WireRequest {
  system?: Content
  messages: WireMessage[]
  tools?: { name: string }[]
  output_config?: { effort?: string }
}

/** The host merges adjacent user messages and tool results into one wire message, so each block becomes a message. */
function parseMessage({ role, content }: WireMessage): Message[] {
  if (typeof content === 'string') return [{ role, text: content }]
  if (role === 'assistant') {
    const text = getContentText(content.filter((block) => block.type === 'text'))
    const calls = content
      .filter((block) => block.type === 'tool_use')
      .map(({ id, name, input }) => ({ callId: id, ...call(name, input) }))
    return [{ role, text, ...(calls.length > 0 && { calls }) }]
  }
  return content.flatMap((block): Message[] => {
    if (block.type === 'text') return [{ role, text: block.text }]
    if (block.type !== 'tool_result') return []
    const { tool_use_id: callId, is_error: isError = false } = block
    return [{ role: 'tool', text: getContentText(block.content), callId, isError }]
  })
}

function getBlocks(completion: Completion): { block: WireBlock; delta: object }[] {
  if ('text' in completion) {
    return [{ block: { type: 'text', text: '' }, delta: { type: 'text_delta', text: completion.text } }]
  }
  return completion.calls.map(({ callId, tool, arguments: args }) => ({
    block: { type: 'tool_use', id: callId, name: tool, input: {} },
    delta: { type: 'input_json_delta', partial_json: JSON.stringify(args) },
  }))
}

function getStopReason(completion: Completion): string {
  if ('calls' in completion) return 'tool_use'
  return completion.isTruncated ? 'max_tokens' : 'end_turn'
}

/** The Anthropic-style Messages protocol. */
export const messages: ModelProtocol = {
  path: '/v1/messages',

  parseRequest(body) {
    const { system, messages: wireMessages, tools = [], output_config: outputConfig } = body as WireRequest
    const systemMessages: Message[] = system ? [{ role: 'system', text: getContentText(system) }] : []
    return {
      messages: [...systemMessages, ...wireMessages.flatMap(parseMessage)],
      tools: tools.map(({ name }) => name),
      reasoningEffort: outputConfig?.effort,
    }
  },

  formatResponse(completion) {
    const events = [
      { type: 'message_start', message: { role: 'assistant', content: [], usage: {} } },
      ...getBlocks(completion).flatMap(({ block, delta }, index) => [
        { type: 'content_block_start', index, content_block: block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: getStopReason(completion) } },
      { type: 'message_stop' },
    ]
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
  },
}
