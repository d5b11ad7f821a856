import { quoteShellArgument } from '@dsh-reins/core/base'
import { getCatalogueFlags } from '../catalogue/table.ts'

/** Flag values by name, without the dashes. A flag that is `undefined` or `false` is omitted. */
export type Flags = Record<string, string | number | boolean | undefined>

/**
 * Builds the arguments of a command. Each value is attached with `=`, so that asc cannot parse it as a flag or subcommand.
 * Throws if the catalogue lacks the command or one of the flags, including an omitted one.
 */
export function buildArgv(path: string, flags: Flags): string[] {
  const catalogueFlags = getCatalogueFlags(path)
  const flagArguments = Object.entries(flags).flatMap(([name, value]) => {
    if (!catalogueFlags.has(name)) throw new Error(`The catalogue has no flag --${name} for \`asc ${path}\`.`)
    if (value === undefined || value === false) return []
    // asc unescapes a leading `@@` to `@`.
    return value === true ? `--${name}` : `--${name}=${String(value).replace(/^@@/, '@@@')}`
  })
  return [...path.split(' '), ...flagArguments]
}

/** Like `buildArgv`, and requests JSON if the command's `--output` is a format and not a file path. */
export function buildCommand(path: string, flags: Flags = {}): string[] {
  const hasFormatFlag = getCatalogueFlags(path).get('output') === 'output='
  return [...buildArgv(path, flags), ...(hasFormatFlag ? ['--output=json'] : [])]
}

/** Formats arguments as a POSIX shell command line. */
export function formatCommandLine(argv: readonly string[]): string {
  return ['asc', ...argv.map(quoteShellArgument)].join(' ')
}
