// Compiles the catalogue to a table for core's argv matcher. Each file in commands/ has one command per line:
//
//     read    builds list: app= exclude-expired +out +page
//
// - The first word is a key of EFFECTS. A path that is only a prefix of other paths is a group, which prints its help.
// - `name=` takes a value and `name` is a boolean. `name=read` and `name=write` take a path to read or write.
// - `name!effect` adds an effect, and `name!plan` makes the command a preview. Use it only for a dry run that sends no write.
// - `+name` expands to the flags in SHORTHANDS, and `...` allows operands.
//
// The catalogue is the union of asc 6.3.0 and 7.27.1 (github.com/rorkai/App-Store-Connect-CLI, MIT), including hidden flag
// aliases. The effects are model-labelled.
import type { CommandTable, EffectText } from '@dsh-reins/core/argv'
import ads from './commands/ads.ts'
import apps from './commands/apps.ts'
import builds from './commands/builds.ts'
import cloudKit from './commands/cloudkit.ts'
import gameCenter from './commands/game-center.ts'
import insight from './commands/insight.ts'
import listing from './commands/listing.ts'
import purchases from './commands/purchases.ts'
import release from './commands/release.ts'
import signing from './commands/signing.ts'
import team from './commands/team.ts'
import tooling from './commands/tooling.ts'
import xcode from './commands/xcode.ts'

export interface AscExtras {
  /** The command starts developer tools, which write files whatever else they do. */
  runsTools?: boolean
}

export interface CatalogueEntry {
  effect: string
  /** The notation of each flag, such as `ipa=read`, by flag name. */
  flags: ReadonlyMap<string, string>
  allowsOperands: boolean
}

type TableNode = CommandTable<AscExtras> & { commands?: Record<string, TableNode> }

const SOURCES = [
  ads,
  apps,
  builds,
  cloudKit,
  gameCenter,
  insight,
  listing,
  purchases,
  release,
  signing,
  team,
  tooling,
  xcode,
]

const EFFECTS: Record<string, EffectText> = {
  read: 'read',
  local: 'local-write: writes files on this machine',
  write: 'write: changes App Store Connect or another service',
  delete: 'write destructive: deletes or revokes something in App Store Connect',
  tool: "unknown: runs developer tools on this machine, and with them any of the project's build scripts",
  secret: 'forbidden: changes or prints credentials',
  program: "forbidden: runs a program of the caller's choice",
  web: "forbidden: uses the user's Apple ID session instead of an API key",
}

const SHORTHANDS: Record<string, string[]> = {
  '+ads': ['ad-account=', 'ads-profile='],
  '+out': ['json', 'output=', 'pretty'],
  '+page': ['limit=', 'next=', 'paginate'],
}

const ROOT_LINE =
  'read : api-debug debug error-format= no-telemetry read-only report= report-file=write retry-log strict-auth version'
const HELP_FLAG = '-h|--h|--help'

function getEffect(name: string): EffectText {
  const effect = EFFECTS[name]
  if (!effect) throw new Error(`The asc catalogue has no effect named "${name}".`)
  return effect
}

function parseLine(line: string): [path: string, entry: CatalogueEntry] {
  const [command = '', flagList] = line.split(': ')
  const [effect = '', ...path] = command.trim().split(/ +/)
  const notations = flagList?.split(' ').flatMap((notation) => SHORTHANDS[notation] ?? notation) ?? []
  const flags = notations
    .filter((notation) => notation !== '...')
    .map((notation) => [notation.replace(/[=!].*/, ''), notation] as const)
  return [path.join(' '), { effect, flags: new Map(flags), allowsOperands: notations.includes('...') }]
}

let catalogue: ReadonlyMap<string, CatalogueEntry> | undefined
let table: TableNode | undefined

/** Returns every catalogued command by its path, such as `builds list`. The root's path is empty. */
export function getCatalogue(): ReadonlyMap<string, CatalogueEntry> {
  return (catalogue ??= new Map([ROOT_LINE, ...SOURCES.join('').split('\n').filter(Boolean)].map(parseLine)))
}

function compileEntry({ effect, flags, allowsOperands }: CatalogueEntry): TableNode {
  const node: TableNode = { is: getEffect(effect), runsTools: effect === 'tool' }
  const plainFlags = node.is?.startsWith('forbidden') ? [HELP_FLAG, '*'] : []
  const when: Record<string, EffectText> = {}
  for (const notation of flags.values()) {
    const [flag = '', flagEffect] = `--${notation}`.split('!')
    if (flagEffect === 'plan') node.instead = { [flag]: 'plan' }
    else if (flagEffect || flag.endsWith('=write')) when[flag] = getEffect(flagEffect ?? 'local')
    else plainFlags.push(flag)
  }
  return {
    ...node,
    flags: plainFlags.join(' '),
    when,
    ...(allowsOperands && { operands: 'text*', booleanWords: false }),
  }
}

function compileTable(): TableNode {
  const root: TableNode = {
    syntax: 'go',
    foldCase: true,
    everywhere: { flags: '--profile=', instead: { [HELP_FLAG]: 'read: prints help' } },
  }
  for (const [path, entry] of getCatalogue()) {
    const names = path.split(' ').filter(Boolean)
    const node = names.reduce((parent, name) => ((parent.commands ??= {})[name] ??= { is: 'read' }), root)
    Object.assign(node, compileEntry(entry))
  }
  return root
}

/** Returns the catalogue as a table for `classifyArgv`. */
export function getAscTable(): TableNode {
  return (table ??= compileTable())
}

export function getCatalogueFlags(path: string): CatalogueEntry['flags'] {
  const entry = getCatalogue().get(path)
  if (!entry) throw new Error(`\`asc ${path}\` is not in the catalogue. Add its line to src/catalogue/commands.`)
  return entry.flags
}
