import { getErrorMessage } from '@dsh-reins/core/base'
import { findConnection, redactionExtension } from '@dsh-reins/core/governance'
import {
  denyAllCalls,
  type HostContext,
  joinGate,
  type LoaderRow,
  reportMisaddressedRows,
  stopHost,
} from '@dsh-reins/core/host'
import { registerStatusCommand, registerUndoCommand } from './command.ts'
import { type Config, parseConfig, ROW } from './config.ts'
import { connectGateway, createNoGatewayExtension } from './gateway.ts'
import { createLocalPolicy } from './local-policy.ts'
import { redactMessages } from './messages.ts'
import { Sessions } from './sessions.ts'

// There is no `Config` export and no `inject`. From dsh 0.2 on, the host starts without a plugin whose config is invalid
// or whose service is missing, and every call would then run unchecked. The plugin checks both itself.
export const name = 'acp'

let hasLoaded = false

function startGoverning(ctx: HostContext, config: Config): void {
  const connection = findConnection(config)
  const sessions = new Sessions(ctx, connection?.consoleBase)
  const policy = createLocalPolicy(name, config, sessions, (event) => gate.recordEvent(event))
  const gateway = connection && connectGateway(ctx, name, connection, config, sessions)
  const gate = joinGate(ctx, policy.extension, {
    prefersToLead: true,
    extensions: [
      redactionExtension,
      gateway ?? createNoGatewayExtension(ctx, name, config, sessions),
      { name, onRecorded: (call, entry) => sessions.countCall(call, entry) },
    ],
  })
  redactMessages(ctx, sessions)
  registerStatusCommand(ctx, { config, sessions, policyFiles: policy.files, gateway })
  registerUndoCommand(ctx, config, sessions)
}

function start(ctx: HostContext, rowConfig: unknown, misaddressedRows: readonly LoaderRow[]): void {
  const config = parseConfig(rowConfig, misaddressedRows)
  if ('error' in config) {
    denyAllCalls(ctx, config.error)
    // After an invalid edit, a running host stays up, and applies the corrected config.
    if (!hasLoaded && !ctx.get('agents')?.list().length) stopHost(ctx)
    return
  }
  hasLoaded = true
  startGoverning(ctx, config)
}

export function apply(ctx: HostContext, rowConfig: unknown): void | Promise<void> {
  const rows = reportMisaddressedRows(ctx, ROW, 'Until then its config is still used, and its "disabled" is not.')
  if (Array.isArray(rows)) return start(ctx, rowConfig, rows)
  const started = rows.then(
    (parsedRows) => start(ctx, rowConfig, parsedRows),
    (error: unknown) => denyAllCalls(ctx, `${ROW.id} cannot read cordis.patch.yml: ${getErrorMessage(error)}`),
  )
  // A call that arrives in the meantime waits here, and the gate evaluates it at `tools/execute`.
  ctx.on('tools/pre-execute', (_exec, next) => started.then(next), { prepend: true })
  return started
}
