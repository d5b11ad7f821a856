import { call, type Content, getContentText, type Message } from '../script.ts'
import type { ModelProtocol } from './protocol.ts'

interface WireMessage {
  role: Message['role']
  content?: Content
  tool_call_id?: string
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
}

interface WireRequest {
  messages: WireMessage[]
  tools?: { function: { name: string } }[]
  reasoning_effort?: string
}

function parseMessage({ role, content, tool_call_id: callId, tool_calls: wireCalls }: WireMessage): Message {
  const text = getContentText(content)
  // This protocol has no error flag, so the host's `Error:` prefix is used instead.
  if (callId !== undefined) return { role, text, callId, isError: text.startsWith('Error:') }
  const calls = wireCalls?.map(({ id, function: { name, arguments: json } }) => ({
    callId: id,
    ...call(name, JSON.parse(json)),
  }))
  return { role, text, ...(calls && { calls }) }
}

/** The OpenAI-style streaming protocol. */
export const chatCompletions: ModelProtocol = {
  path: '/chat/completions',

  parseRequest(body) {
    const { messages, tools = [], reasoning_effort: reasoningEffort } = body as WireRequest
    return { messages: messages.map(parseMessage), tools: tools.map((tool) => tool.function.name), reasoningEffort }
  },

  formatResponse(completion) {
    const [delta, finishReason] =
      'text' in completion
        ? [{ content: completion.text }, completion.isTruncated ? 'length' : 'stop']
        : [
            {
              tool_calls: completion.calls.map(({ callId, tool, arguments: args }, index) => ({
                index,
                id: callId,
                type: 'function',
                function: { name: tool, arguments: JSON.stringify(args) },
              })),
            },
            'tool_calls',
          ]
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: finishReason }] },
    ]
    return [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`).join('')
  },
}
