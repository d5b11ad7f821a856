import { constants } from 'node:os'
import { Command, CommanderError } from '@commander-js/extra-typings'
import { getErrorMessage } from '@dsh-reins/core/base'
import { printWarning } from '@dsh-reins/core/command-line'
import { redact } from '@dsh-reins/core/redact'
import { EXIT_CODES } from '../model/constants.ts'
import { Refusal } from '../model/stage.ts'

const MIN_NODE_MAJOR = 26

/** Creates a command that throws its errors for `runCommand` to print. */
export const createCommand = (name: string, description: string): Command =>
  new Command(name)
    .description(description)
    .exitOverride()
    .configureOutput({ outputError: () => {} })

/** The parser of a repeatable option. */
export const appendValue = (value: string, previous: string[] | undefined): string[] => [...(previous ?? []), value]

/** Runs `action`, and converts its errors to exit codes. SIGINT, SIGTERM and SIGHUP abort its `signal`. */
export async function runCommand(name: string, action: (signal: AbortSignal) => Promise<void> | void): Promise<void> {
  const controller = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => controller.abort(signal))
  // EPIPE must not end the process before it has cleaned up.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  try {
    if (Number.parseInt(process.versions.node) < MIN_NODE_MAJOR)
      throw new Refusal(`Node ${process.version} is too old. Use Node ${MIN_NODE_MAJOR} or later.`, 'unsupported')
    await action(controller.signal)
  } catch (thrown) {
    // commander also throws after printing the help or the version.
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return
    const error =
      thrown instanceof CommanderError
        ? new Refusal(`${thrown.message.replace(/^error: /, '')}\nRun "${name} --help" for usage.`)
        : thrown
    const { aborted, reason } = controller.signal
    printWarning(`${name}: ${aborted ? 'Interrupted.' : redact(getErrorMessage(error))}`)
    const verdict = error instanceof Refusal ? error.verdict : 'infrastructure_error'
    process.exitCode = aborted ? 128 + constants.signals[reason as 'SIGINT'] : EXIT_CODES[verdict]
  }
}
