import { resolve } from 'node:path'
import type { PathUse } from '@dsh-reins/core/base'
import type { Config } from '../config.ts'
import type { AscCli, CommandResult, RunOptions } from './asc-cli.ts'
import { CHECK_VERSION_HINT, FailureError, throwFailure } from './failure.ts'
import { computeFingerprint } from './fingerprint.ts'

export type CommandOptions = Pick<RunOptions, 'isLongRunning' | 'timeoutMs' | 'onStart' | 'onStderr'>

export type RunRecord = Pick<CommandResult, 'argv' | 'exitCode' | 'durationMs' | 'failure'>

/** Runs the asc commands of one tool call. */
export class CommandRunner {
  readonly cli: AscCli
  readonly config: Config
  readonly cwd: string
  readonly signal: AbortSignal
  /** Every command run so far, for the audit log. */
  readonly runs: RunRecord[] = []
  /** Set once the gate has authorized the call. Until then, only `read` and `plan` commands can run. */
  isApproved = false
  /** The call's `timeoutMs` argument, which applies to each command. */
  readonly #timeoutMs: number | undefined
  readonly #fingerprints = new Map<string, string>()

  constructor(cli: AscCli, cwd: string, signal: AbortSignal, timeoutMs?: number) {
    this.cli = cli
    this.config = cli.config
    this.cwd = cwd
    this.signal = signal
    this.#timeoutMs = timeoutMs
  }

  async runCommand(commandArgv: readonly string[], options: CommandOptions = {}): Promise<CommandResult> {
    const result = await this.cli.runCommand(commandArgv, {
      ...options,
      timeoutMs: options.timeoutMs ?? this.#timeoutMs,
      cwd: this.cwd,
      signal: this.signal,
      authorizeWrite: (paths) => this.#authorizeWrite(paths),
    })
    const { argv, exitCode, durationMs, failure } = result
    this.runs.push({ argv, exitCode, durationMs, failure })
    return result
  }

  /** Runs a command and returns its JSON output. Throws a `FailureError` if it fails. */
  async readJson(argv: readonly string[], options?: CommandOptions): Promise<unknown> {
    return requireJson(await this.runCommand(argv, options))
  }

  /** Like `readJson`, but returns undefined if the resource does not exist. */
  async readOptionalJson(argv: readonly string[]): Promise<unknown> {
    const result = await this.runCommand(argv)
    return result.exitCode === 4 ? undefined : requireJson(result)
  }

  /** Records the fingerprint of a file or directory. A write command that names the path fails if it has changed since. */
  async recordFingerprint(path: string): Promise<string> {
    const absolutePath = resolve(this.cwd, path)
    const fingerprint = this.#fingerprints.get(absolutePath) ?? (await computeFingerprint(absolutePath, this.signal))
    this.#fingerprints.set(absolutePath, fingerprint)
    return fingerprint
  }

  async #authorizeWrite(paths: readonly PathUse[]): Promise<void> {
    if (!this.isApproved) throw new Error('A write command was about to run without approval.')
    for (const { path } of paths) {
      const absolutePath = resolve(this.cwd, path)
      const expected = this.#fingerprints.get(absolutePath)
      if (expected !== undefined && expected !== (await computeFingerprint(absolutePath, this.signal))) {
        const hint = 'Call again to have the current content checked and approved.'
        throwFailure('state-conflict', `${path} changed after the approval was requested, so it was not sent.`, hint)
      }
    }
  }
}

/** Returns a command's JSON output. Throws a `FailureError` if the command failed or printed none. */
export function requireJson({ failure, data, path }: CommandResult): unknown {
  if (failure) throw new FailureError(failure)
  return data ?? throwFailure('parse', `asc ${path} did not print JSON.`, CHECK_VERSION_HINT)
}
