import type { Agent, HostContext, Session, SessionEvent } from './types.ts'
import { queryHost } from './versions/index.ts'

/** The directory that a session was opened on. */
export function getWorkspace(agent: Agent | undefined): string {
  return agent?.session.header.cwd ?? process.cwd()
}

/** The directory that an agent's relative paths start from. */
export function getCwd(ctx: HostContext, agent: Agent | undefined): string {
  return (agent && queryHost((version) => version.getCwd?.(ctx, agent.session))) ?? getWorkspace(agent)
}

/** Every event of a session, oldest first. */
export function getSessionEvents(session: Session): readonly SessionEvent[] {
  return queryHost((version) => version.getSessionEvents?.(session)) ?? []
}

export function getPermissionPreset(ctx: HostContext, session: Session): string | undefined {
  return queryHost((version) => version.getPermissionPreset?.(ctx, session))
}

/** The model that last answered in a session. */
export function getModelRoute(session: Session): { provider: string; model: string } | undefined {
  const config = session.requestHeader?.()?.config
  return config && { provider: config.provider, model: config.model }
}

export interface DelegationChain {
  /** The sessions that delegated to this agent, root first. Empty unless it is a subagent. */
  sessionIds: string[]
  /** Undefined when a subagent has outlived the session that started it. */
  root: Agent | undefined
}

export function getDelegationChain(ctx: HostContext, agent: Agent | undefined): DelegationChain {
  const sessionIds: string[] = []
  let root = agent
  // A fork of a conversation also has a parent session, but is its own root.
  while (root?.session.header.origin === 'subagent') {
    const parentId = root.session.header.parentSession
    if (parentId === undefined) return { sessionIds, root: undefined }
    sessionIds.unshift(parentId)
    root = ctx.get('agents')?.get(parentId)
  }
  return { sessionIds, root }
}
