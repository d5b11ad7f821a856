import {
  type Connection,
  createGatewayExtension,
  createGatewayRequiredRuling,
  type GatewayExtension,
  logUngovernedCall,
} from '@dsh-reins/core/governance'
import type { GateExtension, HostContext } from '@dsh-reins/core/host'
import { printRedactedWarning } from '@dsh-reins/core/notice'
import manifest from '../package.json' with { type: 'json' }
import { type Config, getConfiguredTier } from './config.ts'
import type { Sessions } from './sessions.ts'

const NO_GATEWAY = {
  text: '[ACP] No gateway is connected (no key in ACP_BEARER_TOKEN or ~/.acp/credentials), so local policy alone governs.',
  forModel: 'Tool calls are checked against local policy. Nothing is needed from you.',
}

export function connectGateway(
  ctx: HostContext,
  name: string,
  connection: Connection,
  config: Config,
  sessions: Sessions,
): GatewayExtension {
  const extension = createGatewayExtension(name, {
    connection,
    clientId: `dsh-plugin/${manifest.version}`,
    timeoutMs: config.timeoutMs,
    requireGateway: config.requireGateway,
    configuredTier: getConfiguredTier(config),
    notify: sessions.notify,
  })
  ctx.effect(() => () => extension.close())
  return extension
}

/** The extension for a user with no gateway key. It says so once, or denies every call under `requireGateway`. */
export function createNoGatewayExtension(
  ctx: HostContext,
  name: string,
  config: Config,
  sessions: Sessions,
): GateExtension {
  if (config.requireGateway) {
    const ruling = createGatewayRequiredRuling('There is no gateway key in ACP_BEARER_TOKEN or ~/.acp/credentials')
    printRedactedWarning(ruling.reason)
    return { name, judge: () => [ruling] }
  }
  // `printRedactedWarning` would initialise the redactor during boot.
  console.error(NO_GATEWAY.text)
  ctx.on('agent/created', ({ agent }) => {
    logUngovernedCall({ reason: 'no-credentials', session: agent.session.header.id })
  })
  // A user of the web or desktop app may never see the terminal.
  let hasNotified = false
  return {
    name,
    judge(call) {
      if (!hasNotified && call.tier === 'interactive') hasNotified = sessions.notify(call, NO_GATEWAY)
      return []
    },
  }
}
