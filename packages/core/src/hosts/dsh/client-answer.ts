import { setImmediate } from 'node:timers/promises'
import { findEditorAnswerer } from './presence.ts'
import type { ApprovalOutcome, ApprovalRequest, HostContext } from './types.ts'
import { queryHost } from './versions/index.ts'

export type SendRequest = (request: ApprovalRequest) => Promise<ApprovalOutcome>

/** The gate's own `approval/request` listeners. */
export const gateAnswerers = new WeakSet<object>()

function isEditorOnlyAnswerer(ctx: HostContext): boolean {
  const editor = findEditorAnswerer(ctx)
  const hooks = ctx.events?._hooks?.['approval/request']
  return Boolean(editor && hooks?.every((hook) => hook === editor || gateAnswerers.has(hook.ctx.fiber)))
}

/**
 * Sends a request to the host's answerers. Returns their outcome and, if a client answered, that client's outcome:
 * the host's outcome alone does not distinguish a person's click from a plugin's approval.
 */
export async function requestWithClientAnswer(
  ctx: HostContext,
  request: ApprovalRequest,
  send: SendRequest,
): Promise<{ outcome: ApprovalOutcome; clientOutcome: unknown }> {
  if (isEditorOnlyAnswerer(ctx)) {
    const outcome = await send(request)
    return { outcome, clientOutcome: outcome }
  }
  const watching = new AbortController()
  let clientOutcome: unknown
  const onAnswer = (outcome: unknown) => void (clientOutcome = outcome)
  // A failed watch means that no click was observed, which the caller treats as the less trusted case.
  queryHost((version) => version.watchClientAnswer?.(ctx, request, onAnswer, watching.signal))?.catch(() => undefined)
  try {
    const outcome = await send(request)
    // The stream's frame is queued before the outcome resolves. Let the watch receive it.
    await setImmediate()
    return { outcome, clientOutcome }
  } finally {
    watching.abort()
  }
}
