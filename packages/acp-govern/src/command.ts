import type { GatewayExtension } from '@dsh-reins/core/governance'
import { getDelegationChain, getTier, getWorkspace, type HostContext } from '@dsh-reins/core/host'
import type { PolicyFiles } from '@dsh-reins/core/policy'
import { type Config, getConfiguredTier, getUndoSettings } from './config.ts'
import type { Sessions } from './sessions.ts'

interface StatusSources {
  config: Config
  sessions: Sessions
  policyFiles: PolicyFiles
  gateway: GatewayExtension | undefined
}

/** Registers `/acp`. */
export function registerStatusCommand(
  ctx: HostContext,
  { config, sessions, policyFiles, gateway }: StatusSources,
): void {
  ctx.inject(['commands'], ({ commands }) => {
    commands.register({
      name: 'acp',
      description: "Show policy sources, gateway state, tier and this session's decisions",
      async handler({ agent }) {
        const { renderStatus } = await import('./status.ts')
        const sessionId = sessions.getRootId(agent)
        const configuredTier = getConfiguredTier(config)
        const text = renderStatus({
          sources: await policyFiles.loadSources(getWorkspace(agent)),
          gateway: await gateway?.getClient(),
          tier: configuredTier ?? getTier(ctx, getDelegationChain(ctx, agent)),
          isTierConfigured: configuredTier !== undefined,
          stats: sessions.getStats(sessionId),
          link: sessions.getReviewLink(sessionId),
        })
        return { kind: 'success', text }
      },
    })
  })
}

/** Registers `/undo`. With the `undo` setting off it still restores earlier backups. */
export function registerUndoCommand(ctx: HostContext, config: Config, sessions: Sessions): void {
  ctx.inject(['commands'], ({ commands }) => {
    commands.register({
      name: 'undo',
      description: 'List, preview and restore what tool calls deleted or overwrote',
      input: { hint: '[list | diff ID | restore ID | restore --last]' },
      async handler({ agent, rawInput }) {
        const { runUndoCommand } = await import('./undo-command.ts')
        const context = { workspace: getWorkspace(agent), sessionId: sessions.getRootId(agent) }
        return runUndoCommand(rawInput, { ...context, settings: getUndoSettings(config) })
      },
    })
  })
}
