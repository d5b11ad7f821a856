import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings'
import { getErrorMessage } from '../text.ts'
import { EXIT_CODES, formatExitCodes } from './exit-codes.ts'
import { rejectAmbiguousValues } from './options.ts'
import { printLines, printWarning } from './output.ts'

/** Thrown by an action when the command line is invalid. The program exits with `EXIT_CODES.usageError`. */
export class UsageError extends Error {}

interface CommandModule {
  /** Adds the arguments, options and action. The action reports a failed check by setting `process.exitCode`. */
  configureCommand(command: Command): void
  /** Descriptions of the command's own exit codes, for its help. */
  EXIT_CODE_DESCRIPTIONS?: Readonly<Record<number, string>>
}

export interface Program {
  name: string
  version: string
  description: string
  /** Keyed by the command's words, such as `audit list`. Only the module of the command that runs is loaded. */
  commands: Readonly<Record<string, readonly [description: string, loadModule: () => Promise<CommandModule>]>>
}

function getCommandPath(command: CommandUnknownOpts): string[] {
  return command.parent ? [...getCommandPath(command.parent), command.name()] : []
}

function listLeafCommands({ commands }: CommandUnknownOpts): CommandUnknownOpts[] {
  return commands.flatMap((command) => (command.commands.length > 0 ? listLeafCommands(command) : command))
}

function getOrAddSubcommand(parent: Command, name: string): Command {
  return (parent.commands.find((command) => command.name() === name) as Command | undefined) ?? parent.command(name)
}

function createRootCommand({ name, version, description }: Program): Command {
  return new Command(name)
    .description(description)
    .version(version, '--version', 'Print the version')
    .helpOption('-h, --help', 'Show this help')
    .helpCommand(false)
    .enablePositionalOptions()
    .showHelpAfterError()
    .exitOverride()
    .configureHelp({ visibleCommands: listLeafCommands, subcommandTerm: (leaf) => getCommandPath(leaf).join(' ') })
    .configureOutput({
      writeOut: (text) => void printLines(text.trimEnd()),
      outputError: (text) => printWarning(`${name}: ${text.replace(/^error: /, '').trimEnd()}`),
    })
}

/** Runs the command that `args` names, and sets `process.exitCode`. Errors are printed, never thrown. */
export async function runProgram(program: Program, args: readonly string[]): Promise<void> {
  const root = createRootCommand(program)
  let usageHint = ''
  for (const [name, [description, loadModule]] of Object.entries(program.commands)) {
    const command = name.split(' ').reduce(getOrAddSubcommand, root).description(description)
    command.parent?.hook('preSubcommand', async (_parent, subcommand) => {
      if (subcommand !== command) return
      const commandModule = await loadModule()
      usageHint = `Run "${program.name} ${name} --help" for usage.`
      commandModule.configureCommand(command.showHelpAfterError(usageHint))
      command.addHelpText('after', formatExitCodes(commandModule.EXIT_CODE_DESCRIPTIONS))
      rejectAmbiguousValues(command, args)
    })
  }

  try {
    // commander's own `help` command skips the hook above, so it would list no options.
    await root.parseAsync(args[0] === 'help' ? [...args.slice(1), '--help'] : args, { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError) {
      // commander has already printed the help, the version or the error.
      process.exitCode = error.exitCode === 0 ? EXIT_CODES.success : EXIT_CODES.usageError
      return
    }
    printWarning(`${program.name}: ${getErrorMessage(error)}`)
    if (error instanceof UsageError) printWarning(usageHint)
    process.exitCode = error instanceof UsageError ? EXIT_CODES.usageError : EXIT_CODES.runtimeError
  }
}
