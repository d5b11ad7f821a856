import { tmpdir } from 'node:os'
import type { PathUse } from '@dsh-reins/core/base'
import { classifyAsc, escapeExpansions } from '../catalogue/classify.ts'
import type { Config } from '../config.ts'
import { isReadOnlyKind } from '../gate/policy.ts'
import { formatCommandLine } from './command.ts'
import { CredentialLock } from './credential-lock.ts'
import { buildEnvironment } from './environment.ts'
import { classifyFailure } from './error-hints.ts'
import { type Failure, FailureError } from './failure.ts'
import { type Binary, locateBinary } from './locate.ts'
import { NOT_STARTED, type ProcessResult } from './process-result.ts'
import type { ProcessOptions } from './process.ts'
import { SpillFiles } from './spill-files.ts'
import { createVersionNotice, parseVersion, type VersionNotice } from './version.ts'
import { Watchdog } from './watchdog.ts'

export interface RunOptions extends Pick<ProcessOptions, 'cwd' | 'signal' | 'onStart' | 'onStderr'> {
  /** Called with the command's paths just before a command that is not read-only starts. Throws to prevent it. */
  authorizeWrite(paths: readonly PathUse[]): Promise<void>
  /** The command uploads or waits, so its default timeout is `longTimeoutMs`. */
  isLongRunning?: boolean | undefined
  timeoutMs?: number | undefined
}

/** The result of one asc command. Its output is not yet redacted. */
export interface CommandResult extends ProcessResult {
  argv: readonly string[]
  command: string
  /** The subcommands, such as `builds list`. */
  path: string
  durationMs: number
  /** Stdout, parsed, if it is JSON. A command that fails may still print its full report. */
  data: unknown
  failure: Failure | undefined
}

/** State for one binary. It is reset when the file is replaced, because the Keychain then prompts again. */
interface BinaryInfo {
  signature: string
  credentialLock: CredentialLock
  version?: Promise<string | undefined>
  hasShownNotice?: boolean
}

const VERSION_TIMEOUT_MS = 10_000
/** Commands that never load the API key. */
const OFFLINE_COMMANDS =
  /^(?:$|version$|search|schema|docs|commands|capabilities|completion|system-status|ipa-info|pkg-info|metadata (?:init|validate)|telemetry|workflow)/
/** Commands that can print a result without having loaded the API key. */
const OPTIONAL_KEY_COMMANDS = /^(?:doctor|auth|publish|xcode |validate ipa|apps public|reviews ratings)/

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Parses one JSON value, or one value per line as printed by a command that polls. */
function parseOutput(stdout: string): unknown {
  if (!/^\s*[[{]/.test(stdout)) return undefined
  const value = parseJson(stdout)
  if (value !== undefined) return value
  const lines = stdout.trim().split('\n').map(parseJson)
  return lines.includes(undefined) ? undefined : lines
}

/** Starts every asc process of the plugin. */
export class AscCli {
  readonly config: Config
  readonly spillFiles = new SpillFiles()
  readonly #closeController = new AbortController()
  readonly #runningProcesses = new Set<Promise<unknown>>()
  readonly #watchdog = new Watchdog()
  #binaryInfo: BinaryInfo | undefined

  constructor(config: Config) {
    this.config = config
  }

  /** Whether the current binary has loaded the API key, so that concurrent commands cannot queue Keychain prompts. */
  get hasAuthenticated(): boolean {
    const binary = locateBinary(this.config)
    return binary.path !== undefined && this.#getBinaryInfo(binary).credentialLock.isOpen
  }

  async runCommand(commandArgv: readonly string[], options: RunOptions): Promise<CommandResult> {
    const { config } = this
    const escapedArgv = this.escapeArgv(commandArgv)
    const { kind, command: commandPath, flags, paths } = classifyAsc(escapedArgv, config)
    if (kind === 'forbidden') throw new Error(`${formatCommandLine(escapedArgv)} is forbidden, so it did not run.`)
    const isReadOnlyMode = config.mode === 'read-only'
    const argv = [
      ...(isReadOnlyMode ? ['--read-only'] : []),
      ...(config.profile ? [`--profile=${config.profile}`] : []),
      ...escapedArgv,
    ]
    const path = commandPath.slice(1).join(' ')
    const invocation = { argv, command: formatCommandLine(argv), path }
    const binary = await this.#findUsableBinary()
    if ('errorClass' in binary)
      return { ...NOT_STARTED, ...invocation, durationMs: 0, data: undefined, failure: binary }

    const { isLongRunning = false } = options
    const isWrite = !isReadOnlyKind(kind)
    const readOnly = isReadOnlyMode || (kind !== 'write' && kind !== 'unknown')
    const env = buildEnvironment(config, { readOnly, isLongRunning })
    const timeoutMs = options.timeoutMs ?? (isLongRunning ? config.longTimeoutMs : config.timeoutMs)
    const { credentialLock } = this.#getBinaryInfo(binary)
    const isOffline = OFFLINE_COMMANDS.test(path) || flags.some(({ name }) => name === '--help')
    const requiresKey = !isOffline && !OPTIONAL_KEY_COMMANDS.test(path)
    // An upload or a wait reports progress only after it has loaded the key, and must not hold the lock until it exits.
    const onOutput = isLongRunning && !isOffline ? () => credentialLock.open() : undefined
    let data: unknown
    const startProcess = async () => {
      if (isWrite) await options.authorizeWrite(paths)
      const processResult = await this.#spawn(binary, argv, { ...options, env, timeoutMs, onOutput })
      data = parseOutput(processResult.stdout)
      if (requiresKey && data !== undefined) credentialLock.open()
      return processResult
    }
    const startTime = performance.now()
    const result = await (isOffline
      ? startProcess()
      : credentialLock.runExclusive(options.signal, timeoutMs, startProcess))
    const durationMs = Math.round(performance.now() - startTime)
    const failure = classifyFailure(result, { data, isWrite, isLongRunning, path })
    return { ...result, ...invocation, durationMs, data, failure }
  }

  /** Escapes `@env:` and `@file:` values, unless `allowValueExpansion` is set. */
  escapeArgv(argv: readonly string[]): readonly string[] {
    return this.config.allowValueExpansion ? argv : escapeExpansions(argv)
  }

  /** Throws a `FailureError` if asc is missing or too old. */
  async assertUsableBinary(): Promise<void> {
    const binary = await this.#findUsableBinary()
    if ('errorClass' in binary) throw new FailureError(binary)
  }

  async getVersion(): Promise<string | undefined> {
    const binary = locateBinary(this.config)
    return binary.path === undefined ? undefined : this.#getCachedVersion(binary)
  }

  /** Returns the version notice once per binary, or on every call with `repeat`. */
  async getVersionNotice(repeat: boolean): Promise<VersionNotice | undefined> {
    const binary = locateBinary(this.config)
    if (binary.path === undefined) return createVersionNotice(binary, undefined)
    const binaryInfo = this.#getBinaryInfo(binary)
    if (binaryInfo.hasShownNotice && !repeat) return undefined
    binaryInfo.hasShownNotice = true
    return createVersionNotice(binary, await this.#getCachedVersion(binary))
  }

  /** Terminates every child process and waits for it to exit. */
  async close(): Promise<void> {
    this.#closeController.abort()
    await Promise.allSettled(this.#runningProcesses)
    await Promise.all([this.#watchdog.close(), this.spillFiles.clear()])
  }

  #getBinaryInfo({ signature }: Binary): BinaryInfo {
    if (this.#binaryInfo?.signature !== signature)
      this.#binaryInfo = { signature, credentialLock: new CredentialLock() }
    return this.#binaryInfo
  }

  async #findUsableBinary(): Promise<Binary | Failure> {
    const binary = locateBinary(this.config)
    if (binary.path === undefined) return { errorClass: 'missing-binary', message: binary.message, hint: binary.hint }
    const notice = createVersionNotice(binary, await this.#getCachedVersion(binary))
    if (notice?.code !== 'upgrade-required') return binary
    return { errorClass: 'missing-binary', message: notice.message, hint: notice.hint }
  }

  #getCachedVersion(binary: Binary): Promise<string | undefined> {
    return (this.#getBinaryInfo(binary).version ??= this.#queryVersion(binary))
  }

  async #queryVersion(binary: Binary): Promise<string | undefined> {
    const env = buildEnvironment(this.config, { readOnly: true, isLongRunning: false })
    const options = { cwd: tmpdir(), env, timeoutMs: VERSION_TIMEOUT_MS, signal: this.#closeController.signal }
    return parseVersion((await this.#spawn(binary, ['version'], options)).stdout)
  }

  async #spawn(binary: Binary, argv: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
    const signal = AbortSignal.any([options.signal, this.#closeController.signal])
    if (signal.aborted) return { ...NOT_STARTED, aborted: true }
    // execa takes longer to load than the rest of the plugin, and a denied call starts no process.
    const pendingResult = import('./process.ts').then(({ runProcess }) =>
      runProcess(binary.path, argv, { ...options, signal }, this.#watchdog),
    )
    this.#runningProcesses.add(pendingResult)
    return pendingResult.finally(() => this.#runningProcesses.delete(pendingResult))
  }
}
