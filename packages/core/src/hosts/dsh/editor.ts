// An editor drives dsh over the Agent Client Protocol: newline-delimited JSON-RPC on standard input and output.
import { randomUUID } from 'node:crypto'
import type { ApprovalOutcome, ApprovalRequest } from './types.ts'

function sendSessionUpdate({ agent }: ApprovalRequest, update: object): void {
  const params = { sessionId: agent.session.header.id, update }
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', method: 'session/update', params })}\n`)
}

/**
 * Sends `request` to an editor under a tool call entry of its own, whose title is the prompt's text. The host forwards
 * only a call id, and never tells the editor about the calls inside a program, so the person would see no reason.
 */
export async function requestInEditor(
  request: ApprovalRequest,
  send: (request: ApprovalRequest) => Promise<ApprovalOutcome>,
): Promise<ApprovalOutcome> {
  const toolCallId = `reins-${randomUUID()}`
  sendSessionUpdate(request, { sessionUpdate: 'tool_call', toolCallId, title: request.reason, status: 'pending' })
  const outcome = await send({ ...request, callId: toolCallId })
  const status = outcome === 'allowed-once' ? 'completed' : 'failed'
  sendSessionUpdate(request, { sessionUpdate: 'tool_call_update', toolCallId, status })
  return outcome
}
