import type { PromptUnavailableReason } from '../../gate/prompt-unavailable.ts'
import type { DelegationChain } from './session.ts'
import type { Agent, EventHook, HostContext, HostEvents } from './types.ts'
import { queryHost } from './versions/index.ts'

/** The listener that forwards approval requests to an editor, in the Agent Client Protocol profile. */
export function findEditorAnswerer(ctx: HostContext): EventHook<HostEvents['approval/request']> | undefined {
  if (!ctx.get('acpAppStartup')) return undefined
  return ctx.events?._hooks?.['approval/request']?.find(
    (hook) => hook.ctx.fiber.entry?.options.name === '@deepseek-ai/dsh-acp',
  )
}

/**
 * Whether a person would see a prompt now: in an editor, on an open page of the web or desktop app, or in a terminal
 * client. A mounted approval service proves nothing, since the headless profile also mounts it.
 */
export function hasClient(ctx: HostContext): boolean {
  if (findEditorAnswerer(ctx)) return true
  if (ctx.get('webServer')) return queryHost((version) => version.hasWebClient?.(ctx)) ?? false
  return Boolean(
    queryHost((version) => version.hasQuestionClient?.(ctx)) && process.stdin.isTTY && process.stdout.isTTY,
  )
}

/** `interactive` when a client is connected to the root session, and `background` otherwise. */
export function getTier(ctx: HostContext, { root }: DelegationChain): 'interactive' | 'background' {
  return root && hasClient(ctx) ? 'interactive' : 'background'
}

/** Why the host would not display a prompt for this agent, if it would not. */
export function getPromptUnavailableReason(
  ctx: HostContext,
  agent: Agent | undefined,
): PromptUnavailableReason | undefined {
  if (agent?.session.header.origin === 'subagent') return 'subagent'
  const approval = ctx.get('approval')
  if (!approval) return 'no-service'
  if (!agent || !hasClient(ctx)) return 'unattended'
  return (approval.overrideOf(agent.session) ?? approval.config.policy) === 'never' ? 'never' : undefined
}
