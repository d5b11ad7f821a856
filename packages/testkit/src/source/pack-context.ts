import { getPnpmEnv, getPnpmPath } from '../host/pnpm.ts'
import { type ProcessResult, startProcess } from '../host/process.ts'
import { StageFailure } from '../model/stage.ts'
import type { Runner } from '../runners/runner.ts'

const IGNORE_SCRIPTS_FLAGS = ['--config.ignore-scripts=true', '--config.ignore-pnpmfile=true']

export interface PackContext {
  /** An empty directory for this source alone. */
  temporaryDirectory: string
  runner: Runner
  signal: AbortSignal
  saveLogs(name: string, exit: ProcessResult): void
}

export const createPackFailure = (error: string): StageFailure =>
  new StageFailure('subject', 'subject.pack', {
    cause: 'The plugin cannot be packed.',
    error,
    fix: 'Make `pnpm pack` work in its directory.',
  })

/** Runs pnpm outside the sandbox, with the source's scripts and hooks disabled. */
export async function runPnpm(
  context: PackContext,
  logName: string,
  args: string[],
  cwd: string,
): Promise<ProcessResult> {
  const exit = await startProcess([getPnpmPath(), ...args, ...IGNORE_SCRIPTS_FLAGS], {
    cwd,
    env: getPnpmEnv(),
    signal: context.signal,
  }).exited
  context.signal.throwIfAborted()
  context.saveLogs(logName, exit)
  return exit
}
