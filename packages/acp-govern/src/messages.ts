import type { Agent, HostContext, Message } from '@dsh-reins/core/host'
import { redactValue } from '@dsh-reins/core/redact'
import type { Sessions } from './sessions.ts'

/** A job's output or a subagent's answer (`notice`), another agent's message (`relay`), another session's log (`recall`). */
const REDACTED_FORMS = ['notice', 'relay', 'recall']

/** Redacts the messages that reach the model without being the result of a call. */
export function redactMessages(ctx: HostContext, sessions: Sessions): void {
  const redactMessage = (agent: Agent, message: Message): Message => {
    const redacted = REDACTED_FORMS.includes(message.source.form ?? '') ? redactValue(message) : message
    if (redacted !== message) sessions.getStats(sessions.getRootId(agent)).redactedCount++
    return redacted
  }
  let isLoaded = true
  ctx.effect(() => () => (isLoaded = false))

  // The host logs a message when it is queued, and can upload that log with each model request. No event precedes that.
  ctx.on('agent/created', ({ agent }) => {
    const { send } = agent
    if (!send) return
    agent.send = (message, ...options) =>
      send.call(agent, isLoaded ? redactMessage(agent, message) : message, ...options)
  })
  // For an agent that is older than this plugin, and for a message that is not queued through `send`.
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const step = await next()
    return step.kind === 'enter'
      ? { ...step, messages: step.messages.map((message) => redactMessage(agent, message)) }
      : step
  })
}
