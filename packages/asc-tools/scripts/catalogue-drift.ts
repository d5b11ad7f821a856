import { getCatalogue } from '../src/catalogue/table.ts'

export interface BinaryCommand {
  hasSubcommands: boolean
  /** Whether each flag takes a value, by flag name. */
  flags: Map<string, boolean>
}

export interface Drift {
  missingCommands: string[]
  missingFlags: string[]
  /** Flags that take a value on one side, and are booleans on the other. */
  mismatchedFlags: string[]
  /** Catalogued commands that the binary does not list. The catalogue covers several versions, so these are expected. */
  unavailableCommands: string[]
}

const FORBIDDEN_EFFECTS = new Set(['secret', 'program', 'web'])

function parseArray(script: string, name: string): string[] {
  const body = new RegExp(`^_ASC_COMPLETION_${name}=\\((.*)\\)$`, 'm').exec(script)?.[1]
  if (body === undefined)
    throw new Error(`The completion script has no array _ASC_COMPLETION_${name}. asc 6.3 or later is required.`)
  return [...body.matchAll(/'([^']*)'/g)].map(([, item = '']) => item)
}

/** Parses the output of `asc completion --shell bash`, which lists every visible command and flag. */
export function parseCompletionScript(script: string): Map<string, BinaryCommand> {
  const [subcommands, flags, valueFlags] = ['SUBCOMMAND', 'FLAG', 'VALUE_FLAG'].map((name) =>
    parseArray(script, `${name}_GROUPS`).map((group) => group.split(' ').filter(Boolean)),
  )
  return new Map(
    parseArray(script, 'PATHS').map((path, index) => {
      const names = flags?.[index]?.filter((flag) => flag !== '--profile') ?? []
      const entries = names.map((flag) => [flag.slice(2), valueFlags?.[index]?.includes(flag) ?? false] as const)
      return [path, { hasSubcommands: Boolean(subcommands?.[index]?.length), flags: new Map(entries) }]
    }),
  )
}

/** A forbidden command covers its subcommands and all flags, unless a subcommand has its own entry. */
function isForbidden(path: string): boolean {
  const entry = getCatalogue().get(path)
  if (entry && FORBIDDEN_EFFECTS.has(entry.effect)) return true
  return !entry && path.includes(' ') && isForbidden(path.slice(0, path.lastIndexOf(' ')))
}

export function findDrift(commands: ReadonlyMap<string, BinaryCommand>): Drift {
  const catalogue = getCatalogue()
  const unavailableCommands = [...catalogue.keys()].filter((path) => !commands.has(path) && !path.startsWith('api '))
  const drift: Drift = { missingCommands: [], missingFlags: [], mismatchedFlags: [], unavailableCommands }
  for (const [path, { hasSubcommands, flags }] of commands) {
    const entry = catalogue.get(path)
    if (isForbidden(path) || (!entry && hasSubcommands && flags.size === 0)) continue
    if (!entry) drift.missingCommands.push(path)
    for (const [name, takesValue] of entry ? flags : []) {
      const notation = entry?.flags.get(name)
      const label = `${path} --${name}${takesValue ? '=' : ''}`.trim()
      if (!notation) drift.missingFlags.push(label)
      else if (notation.includes('=') !== takesValue) drift.mismatchedFlags.push(label)
    }
  }
  return drift
}
