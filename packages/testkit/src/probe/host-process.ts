import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import { pathToFileURL } from 'node:url'
import type { Host } from '../host/install.ts'
import type { Layout } from '../host/layout.ts'
import { type ManagedProcess, type Env, type ProcessResult, startProcess } from '../host/process.ts'
import type { Model } from '../host/model.ts'
import { parseLoginUrl } from '../host/transport.ts'
import { getHostAdapter } from '../host/versions/index.ts'
import { Web } from '../host/web.ts'
import { type Diagnostic, prefixCause } from '../model/assertion.ts'
import type { Scenario } from '../model/scenario.ts'
import { StageFailure } from '../model/stage.ts'
import { distPath } from '../package.ts'
import { ChannelClosedError, openChannel, type Remote } from '../util/channel.ts'
import { TIMED_OUT, withTimeout } from '../util/timeout.ts'
import { diagnoseError } from './diagnose.ts'
import type { LoggedError, Probe, ProbeEvents } from './main.ts'
import { findLoadFailure } from './startup-messages.ts'

const MAX_LOGGED_ERRORS = 1000
const EXIT_WAIT_MS = 2500
const APP_ARGS: Record<string, string[]> = { web: ['--no-open', '--port', '0'], headless: ['Wait.'] }

export interface HostSetup {
  host: Host
  layout: Layout
  /** The host's whole environment. */
  env: Env
  codeMode: boolean | undefined
  /** The services in the baseline, once it is recorded. */
  services?: string[]
  timeouts: Scenario['timeouts']
}

/** A dsh process with the probe loaded. */
export class HostProcess {
  readonly child: ManagedProcess
  readonly probe: Remote<Probe>
  readonly command: string[]
  readonly loggedErrors: LoggedError[] = []
  readonly destinations = new Set<string>()
  /** The files of the host's stores that plugin code wrote directly. */
  readonly directWrites = new Set<string>()
  /** The rows whose disposers had not returned when the process exited. */
  unloadingRows: string[] = []
  /** The uncaught error that ended the process. */
  crash: string | undefined
  hasExited = false
  isExitReported = false
  #exitFrame: string | undefined
  readonly #setup: HostSetup
  readonly #loginUrl = Promise.withResolvers<string>()
  readonly #startupMessages: string[] = []
  readonly #boot = Promise.withResolvers<void>()

  /** Starts booting `profile`. `config` has the config of rows, by row id. */
  constructor(setup: HostSetup, profile: string, config: Record<string, unknown> = {}) {
    const { host, layout, env, codeMode } = setup
    const patchFile = join(layout.root, 'probe.patch.json')
    const patches = [
      { insert: [{ id: 'dsh-testkit-probe', name: distPath('probe.js') }] },
      // The runner would complete its one task and exit.
      ...(profile === 'headless' ? [{ id: 'headless-runner', disabled: true }] : []),
      ...getHostAdapter(host.version).getPatches(profile, codeMode),
      ...Object.entries(config).map(([id, value]) => ({ id, config: value })),
    ]
    writeFileSync(patchFile, JSON.stringify(patches))
    const appArgs = APP_ARGS[profile] ?? []
    this.command = ['dsh', '--profile', profile, ...appArgs]
    this.#setup = setup
    const node = [process.execPath, '--import', pathToFileURL(distPath('probe.js')).href]
    this.child = startProcess([...node, host.bin, '--profile', profile, '--patch', patchFile, ...appArgs], {
      cwd: layout.workspace,
      env: { ...env, DSH_TESTKIT_PROBE: host.version },
      duplex: 3,
      onOutput: ({ stdout }) => {
        const url = parseLoginUrl(stdout)
        if (url) this.#loginUrl.resolve(url)
      },
    })
    void this.child.exited.then(() => (this.hasExited = true))
    const events: ProbeEvents = {
      onBoot: () => this.#boot.resolve(),
      onStartupMessage: (message) => void this.#startupMessages.push(message),
      onCrash: (error) => void (this.crash = error),
      // At the limit, overwrite the last entry: the latest error may be a disposer's.
      onLog: (error) => void (this.loggedErrors[Math.min(this.loggedErrors.length, MAX_LOGGED_ERRORS)] = error),
      onConnect: (destination) => void this.destinations.add(destination),
      onWrite: (path) => void this.directWrites.add(path),
      onExit: ({ unloadingRows, exitFrame }) => {
        this.unloadingRows = unloadingRows
        this.#exitFrame = exitFrame
      },
    }
    const pipe = this.child.pipes[3] as Duplex
    this.probe = openChannel<Probe>(pipe, pipe, events)
  }

  /** Throws a `StageFailure` if the host exits, times out or boots without one of its plugins. */
  async waitForBoot(timeoutMs = this.#setup.timeouts.bootMs): Promise<void> {
    const exit = await withTimeout(timeoutMs, Promise.race([this.#boot.promise, this.child.exited]))
    if (exit === TIMED_OUT) throw await this.#stopSlowBoot(timeoutMs)
    const loadFailure = findLoadFailure(this.#startupMessages)
    if (loadFailure)
      throw new StageFailure('subject', 'boot.outcome', diagnoseError(loadFailure, 'load', this.#setup.services), {
        command: this.command,
      })
    if (exit) throw this.reportExit('boot.outcome', exit)
  }

  /** Requires the web profile. */
  async createWebClient(model: Model): Promise<Web> {
    const {
      host,
      layout: { workspace },
    } = this.#setup
    const loginUrl = await this.#loginUrl.promise
    return new Web({ loginUrl, adapter: getHostAdapter(host.version), child: this.child, model, workspace })
  }

  async #stopSlowBoot(timeoutMs: number): Promise<StageFailure> {
    const loadingRows = await withTimeout(1000, this.probe.listLoadingRows()).catch(() => [])
    await this.child.stop(0)
    const rows = loadingRows === TIMED_OUT ? [] : loadingRows.filter((row) => row !== 'include')
    return new StageFailure('timeout', 'boot.outcome', {
      cause: `The host had not booted after ${timeoutMs} ms${rows.length > 0 ? `: the row ${rows.join(', ')} was still loading` : ''}.`,
      fix: 'Let apply() and top-level code return promptly, and start slow work in the background. If it is only slow, raise timeouts.bootMs.',
    })
  }

  /** Awaits `operation`. If the host exits or hangs first, throws a `StageFailure` for the assertion `id`. */
  async waitFor<T>(id: string, operation: Promise<T>, extraMs = 0): Promise<T> {
    const timeoutMs = this.#setup.timeouts.bootMs + extraMs + 1000
    const result = await withTimeout(timeoutMs, operation).catch(async (error: unknown) => {
      const exit = await withTimeout(error instanceof ChannelClosedError ? timeoutMs : EXIT_WAIT_MS, this.child.exited)
      throw exit === TIMED_OUT ? error : this.reportExit(id, exit, 'The host exited after it had booted.')
    })
    if (result !== TIMED_OUT) return result
    await this.child.stop(0)
    throw new StageFailure('timeout', id, {
      cause: `The host did not respond for ${timeoutMs} ms.`,
      fix: 'Look for a loop, a blocking call or a hook that never returns. If it is only slow, raise timeouts.bootMs.',
    })
  }

  /** Converts an unexpected exit to a failure. An exit after the boot has a `prefix` for its cause. */
  reportExit(id: string, exit: ProcessResult, prefix?: string): StageFailure {
    this.isExitReported = true
    const diagnostic = this.crash
      ? diagnoseError(this.crash, prefix ? 'background' : 'load', this.#setup.services)
      : this.#diagnoseExit(exit)
    const details = { command: this.command, exitCode: exit.exitCode, signal: exit.signal }
    return new StageFailure('subject', id, prefix ? prefixCause(prefix, diagnostic) : diagnostic, details)
  }

  #diagnoseExit({ exitCode, signal, stderr }: ProcessResult): Diagnostic {
    const error = stderr.trim().split('\n').slice(-8).join('\n')
    const [cause, fix] = this.#exitFrame
      ? [`The plugin called process.exit() at ${this.#exitFrame}.`, 'Throw or log an error instead.']
      : [`The host exited with ${signal ?? `code ${exitCode}`}.`, "Read the host's log for the plugin's last action."]
    return { cause, error, fix }
  }
}
