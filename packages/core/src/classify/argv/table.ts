import { splitWords } from '../../util/lazy.ts'
import { parseEffect, type Effect, type EffectText } from './effect.ts'

/**
 * Flags are written as one string, separated by spaces:
 *
 * - `--all`, `-a|--all`: takes no value. The last spelling is the flag's name.
 * - `-abc`: three short flags (`getopt` syntax only).
 * - `--lines=`: takes a value, attached or in the next word. `--file=read` also gives the value a role.
 * - `--arg==`: takes the next two words, of which the second is its value.
 * - `--color?`: takes a value only when it is attached.
 * - `-#`: a number, as in `head -5`.
 * - `*`: every flag that is not listed is harmless.
 */
export interface FlagTable {
  /** Flags that leave the effect as it is. */
  flags?: string
  /** Flags that add an effect. */
  when?: Readonly<Record<string, EffectText>>
  /** Flags that replace the command's effect, such as `--dry-run`. They count only when every other word is listed. */
  instead?: Readonly<Record<string, EffectText>>
}

/**
 * - `getopt`: `-abc` is three flags, a long flag may be abbreviated, and `--` ends all flags.
 * - `long`: a flag is a whole word, whatever its dashes, as in `xcodebuild -list`.
 * - `go`: `-name` is `--name`, a boolean may be given a value, the last value wins, and `--` ends one level's flags.
 */
type Syntax = 'getopt' | 'long' | 'go'

/** A program or one of its subcommands. `Extra` is the type of any additional fields at each level. */
export type CommandTable<Extra = object> = FlagTable &
  Extra & {
    /** The effect of running it. The default is `unknown`. */
    is?: EffectText
    /** Inherited by subcommands. The default is `getopt`. */
    syntax?: Syntax
    /** Subcommand names match under Unicode case folding, here and below. */
    foldCase?: boolean
    /** With `go` syntax, a boolean flag takes a following `true` or `false` as its value, unless this is false. */
    booleanWords?: boolean
    /** Flags end at the first operand, as they do for a program that runs another. */
    ordered?: boolean
    /** Flags after which all further words are a command of their own, as with `python -m`. */
    rest?: string
    /** Flags accepted here and by every subcommand. A subcommand's own flag of the same name takes precedence. */
    everywhere?: FlagTable
    /**
     * The role of each operand, with `*` after one that repeats: `text read*`. Further operands are unlisted. The
     * default is `text*`, but a level with subcommands or `go` syntax takes none.
     */
    operands?: string
    /** Keys are names, separated by spaces when several share an entry. An effect alone accepts any flags. */
    commands?: CommandTables<Extra>
  }

export type CommandTables<Extra = object> = { readonly [names: string]: CommandTable<Extra> | EffectText }

/**
 * What a value is to the program. `pattern` is text that the first operand supplies unless a flag does, and `patterns`
 * is a file of such text. `filter` is a glob that picks the files to read. `cwd` is a directory to work in.
 */
const ROLES = ['text', 'read', 'write', 'delete', 'pattern', 'patterns', 'filter', 'cwd'] as const
export type Role = (typeof ROLES)[number]

export interface Flag {
  name: string
  spellings: readonly string[]
  valueMode: 'nothing' | 'value' | 'pair' | 'attached' | 'rest'
  role: Role
  addedEffect?: Effect
  replacementEffect?: Effect
}

/** One compiled level of a table. */
export interface Level<Extra> {
  table: CommandTable<Extra>
  effect: Effect
  syntax: Syntax
  foldCase: boolean
  flags: ReadonlyMap<string, Flag>
  /** No flag, listed or not, can change the effect. */
  ignoresFlags: boolean
  roles: readonly Role[]
  /** The last role repeats. */
  repeatsLastRole: boolean
  findSubcommand(word: string): { name: string; level: Level<Extra> } | undefined
}

type InheritedSettings = Pick<Level<unknown>, 'syntax' | 'foldCase' | 'flags'>

const compiledLevels = new WeakMap<object, unknown>()

/** Compiles and caches a program's top level. Each subcommand is compiled on first use. */
export function compileTable<Extra>(table: CommandTable<Extra>): Level<Extra> {
  const cachedLevel = compiledLevels.get(table) as Level<Extra> | undefined
  if (cachedLevel) return cachedLevel
  const level = compileLevel(table, { syntax: 'getopt', foldCase: false, flags: new Map() })
  compiledLevels.set(table, level)
  return level
}

/** Maps each name in the keys of `entries` to its table. A bare effect becomes a table that accepts any flags. */
export function indexTablesByName<Extra>(entries: CommandTables<Extra> | undefined): Map<string, CommandTable<Extra>> {
  const tables = new Map<string, CommandTable<Extra>>()
  for (const [names, entry] of Object.entries(entries ?? {})) {
    const table = typeof entry === 'string' ? ({ is: entry, flags: '*' } as CommandTable<Extra>) : entry
    for (const name of splitWords(names)) tables.set(name, table)
  }
  return tables
}

function compileLevel<Extra>(table: CommandTable<Extra>, parent: InheritedSettings): Level<Extra> {
  const syntax = table.syntax ?? parent.syntax
  const foldCase = table.foldCase ?? parent.foldCase
  const inheritedFlags = compileFlags(table.everywhere ?? {}, syntax, parent.flags)
  const flags = compileFlags(table, syntax, inheritedFlags)
  for (const name of splitWords(table.rest)) flags.set(name, { name, spellings: [], valueMode: 'rest', role: 'text' })
  const operands = table.operands ?? (table.commands || syntax === 'go' ? '' : 'text*')
  const children = indexTablesByName<Extra>(table.commands)
  const spellings = new Map([...children.keys()].map((name) => [foldCase ? foldName(name) : name, name]))
  const levels = new Map<string, Level<Extra>>()
  return {
    table,
    effect: parseEffect(table.is ?? 'unknown'),
    syntax,
    foldCase,
    flags,
    ignoresFlags:
      flags.has('*') &&
      ![...flags.values()].some((flag) => flag.addedEffect || flag.replacementEffect || flag.role === 'write'),
    roles: splitWords(operands.replace('*', '')).map(parseRole),
    repeatsLastRole: operands.endsWith('*'),
    findSubcommand(word) {
      const name = spellings.get(foldCase ? foldName(word) : word)
      const child = name === undefined ? undefined : children.get(name)
      if (name === undefined || !child) return undefined
      const level = levels.get(name) ?? compileLevel<Extra>(child, { syntax, foldCase, flags: inheritedFlags })
      levels.set(name, level)
      return { name, level }
    },
  }
}

/** Only the long s and the Kelvin sign fold to ASCII letters, and lower-casing covers the second. */
function foldName(name: string): string {
  return name.toLowerCase().replaceAll('ſ', 's')
}

function compileFlags(table: FlagTable, syntax: Syntax, base: ReadonlyMap<string, Flag>): Map<string, Flag> {
  const flags = new Map(base)
  const defineFlags = (list: string | undefined, effects: Pick<Flag, 'addedEffect' | 'replacementEffect'>): void => {
    for (const entry of splitWords(list)) {
      const [, names = '', suffix, role] = /^([^=?]+)(==?|\?)?(.*)$/.exec(entry) ?? []
      const valueMode = suffix === '=' ? 'value' : suffix === '==' ? 'pair' : suffix === '?' ? 'attached' : 'nothing'
      const isCluster = syntax === 'getopt' && /^-\w{2,}$/.test(names)
      for (const spellings of isCluster ? Array.from(names.slice(1), (letter) => [`-${letter}`]) : [names.split('|')]) {
        const flag: Flag = {
          name: spellings.at(-1) ?? '',
          spellings,
          valueMode,
          role: parseRole(role || 'text'),
          ...effects,
        }
        for (const spelling of spellings)
          flags.set(syntax === 'go' ? spelling.replace(/^-(?!-)/, '--') : spelling, flag)
      }
    }
  }
  defineFlags(table.flags, {})
  for (const [list, effect] of Object.entries(table.when ?? {})) defineFlags(list, { addedEffect: parseEffect(effect) })
  for (const [list, effect] of Object.entries(table.instead ?? {}))
    defineFlags(list, { replacementEffect: parseEffect(effect) })
  return flags
}

function parseRole(text: string): Role {
  const role = ROLES.find((name) => name === text)
  if (!role) throw new Error(`Invalid role "${text}". Use one of ${ROLES.join(', ')}.`)
  return role
}
