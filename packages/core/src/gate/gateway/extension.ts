import type { GatewayClient } from '../../protocol/client/client.ts'
import { holdSecret } from '../../redact/known-secrets.ts'
import { getErrorMessage } from '../../util/text.ts'
import type { GateExtension } from '../extension.ts'
import { printRedactedWarning } from '../notifier.ts'
import type { GatewayOptions } from './governor.ts'

export interface GatewayExtension extends GateExtension {
  getClient(): Promise<GatewayClient>
  /** Sends what is queued, and closes the connections. */
  close(): Promise<void>
}

/**
 * Creates the extension that consults a gateway. Register it after the policy and redaction extensions. The client is
 * loaded here, so only a user with a key pays for it. If it fails to load, every call is denied.
 */
export function createGatewayExtension(name: string, options: GatewayOptions): GatewayExtension {
  const { key, error } = options.connection
  const releaseKey = holdSecret(key)
  if (error) printRedactedWarning(`[ACP] ⚠ The gateway cannot be used: ${error}.`)

  const governor = import('./governor.ts').then(({ GatewayGovernor }) => new GatewayGovernor(options))
  const governorIfLoaded = governor.catch((cause: unknown) =>
    printRedactedWarning(
      `[ACP] ⚠ The gateway client did not load, so no call runs. Add the plugin again. ${getErrorMessage(cause)}`,
    ),
  )
  return {
    name,
    judge: async (call, context) => (await governor).judge(call, context),
    filterResult: async (call, result, context) => (await governor).filterResult(call, result, context),
    onRecorded: (call, entry) => void governorIfLoaded.then((loaded) => loaded?.reportResult(call, entry)),
    getClient: async () => (await governor).client,
    async close() {
      await (await governorIfLoaded)?.client.close()
      releaseKey()
    },
  }
}
