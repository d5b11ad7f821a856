// Loaded twice in the host's process: by `node --import` before dsh starts, and then as a plugin row.
import { syncBuiltinESMExports } from 'node:module'
import { Socket } from 'node:net'
import { pathToFileURL } from 'node:url'
import { format } from 'node:util'
import { isMainThread } from 'node:worker_threads'
import { openChannel } from '../util/channel.ts'
import { type Context, type Fiber, FIBER_STATE, getRowId, listFibers, type LogMessage } from './host-api.ts'
import { createInspector } from './inspector.ts'
import { observeCalls } from './intercept.ts'
import { trackNetwork } from './network.ts'
import { captureStack, findPluginFrame, formatError } from './stack.ts'
import { trackTimers } from './timers.ts'
import { trackWrites } from './writes.ts'

export interface LoggedError {
  row: string
  text: string
  type: string
  /** True if the host caught and logged the error, false if plugin code called the logger. */
  isCaughtByHost: boolean
}

export interface ProbeEvents {
  onBoot(): void
  /** Receives each `dsh: …` message that the host writes to stderr while it boots. */
  onStartupMessage(message: string): void
  onCrash(error: string): void
  onLog(error: LoggedError): void
  onConnect(destination: string): void
  onWrite(path: string): void
  onExit(state: { unloadingRows: string[]; exitFrame?: string | undefined }): void
}

export type Probe = ReturnType<typeof createInspector> & { listTimers: ReturnType<typeof trackTimers> }

const WARN_LEVEL = 2

const hostVersion = isMainThread && process.env.DSH_TESTKIT_PROBE
const mountProbe = hostVersion ? startProbe(hostVersion) : undefined

export const name = 'dsh-testkit-probe'
export const apply = (ctx: Context): void => mountProbe?.(ctx)

function startProbe(version: string): (ctx: Context) => void {
  // Child processes must not inherit the probe.
  delete process.env.DSH_TESTKIT_PROBE
  process.execArgv = []
  const hostEntry = pathToFileURL(process.argv[1] ?? '').href
  let isBooted = false
  const probe: Partial<Probe> = { listTimers: trackTimers(() => isBooted) }
  const socket = new Socket({ fd: 3 })
  const worker = openChannel<ProbeEvents>(socket, socket, probe)
  socket.on('close', () => process.kill(process.pid, 'SIGKILL'))

  trackNetwork((destination) => void worker.onConnect(destination))
  trackWrites((path) => void worker.onWrite(path))
  syncBuiltinESMExports()
  // Sent over the channel, because the worker may read stderr later than `onBoot`.
  observeCalls(process.stderr, 'write', ([text]) => {
    if (!isBooted && typeof text === 'string' && text.startsWith('dsh: ')) void worker.onStartupMessage(text)
  })
  for (const event of ['uncaughtExceptionMonitor', 'unhandledRejection'])
    process.on(event, (error) => void worker.onCrash(formatError(error)))
  let activeFibers: Fiber[] = []
  process.on('exit', () => {
    const unloading = activeFibers.filter(({ state, entry }) => entry && state === FIBER_STATE.unloading)
    void worker.onExit({ unloadingRows: unloading.map(getRowId), exitFrame: findPluginFrame(captureStack()) })
  })

  return (ctx) => {
    const forwardLog = ({ type, args, fiber }: LogMessage, isCaughtByHost: boolean) => {
      if (type !== 'error' && type !== 'warn') return
      const text = args.length === 1 ? formatError(args[0]) : format(...args)
      void worker.onLog({ row: getRowId(fiber?.deref()), type, text, isCaughtByHost })
    }
    for (const message of ctx.logger.buffer) forwardLog(message, false)
    // `ctx.logger.exporter()` is an effect, and could be disposed before the plugin's disposers run.
    ctx.logger.exporters.set(-1, {
      levels: { default: WARN_LEVEL },
      export: (message) => forwardLog(message, !findPluginFrame(captureStack())),
    })
    Object.assign(probe, createInspector(ctx, version))
    // A fiber leaves the registry when its disposal begins.
    process.prependOnceListener('SIGTERM', () => (activeFibers = listFibers(ctx, FIBER_STATE.active)))
    // The entry module of dsh finishes evaluating when the boot is complete. `onCrash` reports a rejection.
    import(hostEntry).then(
      () => {
        isBooted = true
        void worker.onBoot()
      },
      () => {},
    )
  }
}
