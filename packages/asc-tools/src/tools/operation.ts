import type { Classification } from '@dsh-reins/core/base'
import type { CommandOptions, CommandRunner } from '../cli/command-runner.ts'
import { formatCommandLine } from '../cli/command.ts'
import { createToolResult } from './result/tool-result.ts'
import type { Result } from './result/types.ts'

export interface PreparedOperation {
  /**
   * Tells the approver what will happen to what. Undefined if nothing would change: `execute` then runs without approval,
   * and can run only read commands.
   */
  prompt: string | undefined
  execute(): Promise<Result>
}

/** What a call with valid arguments would do. */
export interface Operation {
  /** The arguments of the operation's highest-risk asc command, which determine its kind; or its classification. */
  effect: readonly string[] | Classification
  /** Validates local files. It runs after the policy check, so that a policy denial takes precedence. */
  validateLocally?(cwd: string): void
  /** Runs the reads that the prompt depends on. For a write, this happens before the approval. */
  prepare(runner: CommandRunner): Promise<PreparedOperation>
}

type PrepareOptions = CommandOptions & { prompt?: string }

/** Creates an operation that runs one command. */
export function createCommandOperation(argv: readonly string[], options?: PrepareOptions): Operation {
  return { effect: argv, prepare: async (runner) => prepareCommand(runner, argv, options) }
}

export function prepareCommand(
  runner: CommandRunner,
  argv: readonly string[],
  options: PrepareOptions = {},
): PreparedOperation {
  return {
    prompt: options.prompt ?? `Run \`${formatCommandLine(argv)}\` in ${runner.cwd}.`,
    execute: async () => createToolResult(runner.cli, await runner.runCommand(argv, options)),
  }
}

/** Creates an operation that runs only read commands, and is classified by `effect`. */
export function createReadOperation(
  effect: readonly string[],
  execute: (runner: CommandRunner) => Promise<Result>,
): Operation {
  return { effect, prepare: async (runner) => ({ prompt: undefined, execute: () => execute(runner) }) }
}

/** Prepares a write whose target is already in the requested state. */
export function prepareNoOp(summary: string): PreparedOperation {
  return { prompt: undefined, execute: async () => ({ ok: true, summary, exitCode: null, command: '', durationMs: 0 }) }
}
