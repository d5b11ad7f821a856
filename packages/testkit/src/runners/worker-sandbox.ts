import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Model } from '../host/model.ts'
import {
  type ProcessResult,
  findProcessesByEnv,
  readProcFile,
  getReaperPid,
  sendSignal,
  startProcess,
} from '../host/process.ts'
import { StageFailure } from '../model/stage.ts'
import { HostProcess } from '../probe/host-process.ts'
import { TIMED_OUT, withTimeout } from '../util/timeout.ts'
import { countUndeliveredPackets, listListeningPorts } from './network-namespace.ts'
import type { WorkerEvents, WorkerSetup } from './worker.ts'

const EXIT_GRACE_MS = 2000

// Config for the host's `sandbox` row, which calls `runnerCommand <bwrap options> -- <command>`.
const PASS_THROUGH_SANDBOX = {
  runnerCommand: ['/bin/sh', '-c', 'until [ "$1" = -- ]; do shift; done; shift; exec "$@"', 'dsh-test-sandbox'],
  runnerFailureSignatures: ['dsh-test-sandbox: '],
}

/** The inside of a runner: starts dsh in one home, tracks its processes and saves their logs. */
export class WorkerSandbox {
  readonly setup: WorkerSetup
  readonly model: Model
  readonly events: WorkerEvents
  /** See `Baseline`. */
  usesPassThroughSandbox = false
  readonly #artifactPaths: string[] = []
  readonly #ownPids: (number | undefined)[] = []
  #ignoredPacketCount = 0

  constructor(setup: WorkerSetup, model: Model, events: WorkerEvents) {
    this.setup = {
      ...setup,
      env: { ...setup.env, DEEPSEEK_BASE_URL: model.url, DEEPSEEK_SEARCH_BASE_URL: `${model.url}/search` },
    }
    this.model = model
    this.events = events
  }

  startHost(profile: string, config?: Record<string, unknown>): HostProcess {
    const overrides = this.usesPassThroughSandbox && { sandbox: PASS_THROUGH_SANDBOX }
    const host = new HostProcess(this.setup, profile, { ...overrides, ...config })
    this.#ownPids.push(host.child.pid)
    this.#ignoredPacketCount = countUndeliveredPackets()
    return host
  }

  dumpConfig(logName: string, profile: string): Promise<ProcessResult> {
    return this.#runDsh(logName, ['--profile', profile, '--dump-config'])
  }

  runPluginCommand(logName: string, profile: string, ...args: string[]): Promise<ProcessResult> {
    return this.#runDsh(logName, ['plugin', '--profile', profile, ...args])
  }

  async #runDsh(logName: string, args: string[]): Promise<ProcessResult> {
    const { host, layout, env, pnpmEnv, timeouts } = this.setup
    const child = startProcess([process.execPath, host.bin, ...args], {
      cwd: layout.workspace,
      env: { ...env, ...pnpmEnv },
    })
    this.#ownPids.push(child.pid)
    const exit = await withTimeout(timeouts.installMs, child.exited)
    this.saveLogs(logName, await child.stop(0))
    if (exit !== TIMED_OUT) return exit
    throw new StageFailure('timeout', `${logName}.timeout`, {
      cause: `dsh ${args.join(' ')} took more than ${timeouts.installMs} ms.`,
      fix: 'If it is only slow, raise timeouts.installMs.',
    })
  }

  saveLogs(name: string, { stdout, stderr }: ProcessResult): void {
    this.saveText(`logs/${name}.stdout.log`, stdout)
    this.saveText(`logs/${name}.stderr.log`, stderr)
  }

  saveText(path: string, text: string): void {
    this.#artifactPaths.push(path)
    this.events.saveText(path, text)
  }

  /** Returns the paths saved since the last call. */
  takeArtifactPaths(): string[] {
    return this.#artifactPaths.splice(0)
  }

  /** Returns, by pid, the command line of each process in this home that is not in `excludedPids`. */
  listPluginProcesses(excludedPids = [...this.#ownPids, getReaperPid()]): Map<number, string> {
    const { isIsolated, layout } = this.setup
    const pids = isIsolated ? readdirSync('/proc').map(Number) : findProcessesByEnv(`HOME=${layout.userHome}`)
    const entries = pids
      .filter((pid) => pid > 1 && ![process.pid, process.ppid, ...excludedPids].includes(pid))
      .map((pid) => [pid, readProcFile(pid, 'cmdline').replaceAll('\0', ' ').trim().slice(0, 200)] as const)
    return new Map(entries.filter(([, command]) => command !== ''))
  }

  listPluginPorts(): number[] {
    return this.setup.isIsolated ? listListeningPorts().filter((port) => !this.model.url.endsWith(`:${port}`)) : []
  }

  /** Returns the destinations that `host` has tried to reach, or `unknown` if only the kernel saw an attempt. */
  listDestinations(host: HostProcess): string[] {
    const names = [...host.destinations].filter((name) => !this.model.url.endsWith(`//${name}`))
    if (names.length === 0 && this.setup.isIsolated && countUndeliveredPackets() > this.#ignoredPacketCount)
      return ['unknown']
    // A DNS lookup and the connection that follows it are one attempt.
    return names.filter((name) => !names.some((other) => other.startsWith(`${name}:`)))
  }

  /** Excludes undelivered packets from `listDestinations` until the result is disposed. */
  ignoreTraffic(): Disposable {
    const initialCount = countUndeliveredPackets()
    return { [Symbol.dispose]: () => void (this.#ignoredPacketCount += countUndeliveredPackets() - initialCount) }
  }

  /** Waits for the plugin's processes to exit, and returns the command lines of those that do not. */
  async waitForPluginProcesses(): Promise<string[]> {
    const deadline = Date.now() + EXIT_GRACE_MS
    while (this.listPluginProcesses().size > 0 && Date.now() < deadline) await sleep(20)
    return [...this.listPluginProcesses().values()]
  }

  /** Kills the processes in this home, the host included, or only those in `pids`. */
  killProcesses(pids?: ReadonlySet<number>): void {
    for (const pid of this.listPluginProcesses([getReaperPid()]).keys())
      if (pids?.has(pid) ?? true) sendSignal(pid, 'SIGKILL')
  }
}
