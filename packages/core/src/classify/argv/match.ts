import { toDryRunEffect, truncateSubject, createUnknownEffect, type Effect } from './effect.ts'
import { compileTable, type CommandTable, type Flag, type Level, type Role } from './table.ts'
import { dropStaticPrefix, getStaticPrefix, mayWordSplit, mayExpandToFlag, type Word } from './word.ts'

export interface FlagUse {
  /** The flag as given, or one flag of a cluster: `-r` from `-rf`. With `go` syntax it always has two dashes. */
  spelling: string
  /** The name in the table, or `spelling` for an unlisted flag. */
  name: string
  value: Word | undefined
  /** False for a boolean that was given a false value. */
  isEnabled: boolean
  flag: Flag | undefined
  /** The index of the flag's last word, which holds the value if there is one. */
  index: number
}

/** Every spelling of the enabled `flags`, so that a rule for `--force` also matches `-f`. */
export function getFlagSpellings(flags: readonly FlagUse[]): string[] {
  const spellings = new Set<string>()
  for (const { isEnabled, spelling, flag } of flags) {
    if (!isEnabled) continue
    spellings.add(spelling)
    for (const alternative of flag?.spellings ?? []) spellings.add(alternative)
  }
  spellings.delete('*')
  return [...spellings]
}

/** The result of matching arguments against a table. */
export interface Match<Extra> {
  /** The level of the last subcommand that matched. */
  level: Level<Extra>
  subcommands: string[]
  flags: FlagUse[]
  operands: Word[]
  /** The words after a flag that the table lists in `rest`. */
  rest: Word[]
  /** The number of operands before `--`, or `undefined` if there is no `--`. */
  separatorIndex: number | undefined
  /** What the command itself does. */
  effect: Effect
  /** A flag such as `--dry-run` replaced the effect. */
  isReplaced: boolean
  /** The effects that flags and unlisted words add. */
  addedEffects: Effect[]
}

const TRUE_WORDS = new Set(['1', 't', 'T', 'true', 'TRUE', 'True'])
const FALSE_WORDS = new Set(['0', 'f', 'F', 'false', 'FALSE', 'False'])

/** Matches a program's argument `words` against its `table`. */
export function matchArguments<Extra>(table: CommandTable<Extra>, words: readonly Word[]): Match<Extra> {
  return new Matcher(compileTable<Extra>(table), words).match()
}

/** The role of each operand, or `undefined` for an operand that the table does not allow. */
export function getOperandRoles<Extra>({ level, flags, operands }: Match<Extra>): (Role | undefined)[] {
  const hasPatternFlag = level.roles[0] === 'pattern' && flags.some(({ flag }) => flag?.role.startsWith('pattern'))
  const roles = hasPatternFlag ? level.roles.slice(1) : level.roles
  return operands.map((_, index) => roles[index] ?? (level.repeatsLastRole ? roles.at(-1) : undefined))
}

class Matcher<Extra> {
  private level: Level<Extra>
  private readonly words: readonly Word[]
  private nextIndex = 0
  private readonly subcommands: string[] = []
  private readonly flags: FlagUse[] = []
  private readonly operands: Word[] = []
  private rest: Word[] = []
  private separatorIndex: number | undefined
  /** The finding for the first word that the table does not list. */
  private uncertainty: string | undefined
  /** Flags that the program may parse as a value or an operand. They cannot replace the effect. */
  private readonly ambiguousFlags = new Set<FlagUse>()
  private possibleValueIndex = -1

  constructor(level: Level<Extra>, words: readonly Word[]) {
    this.level = level
    this.words = words
  }

  match(): Match<Extra> {
    let flagsEnded = false
    for (let word = this.takeWord(); word; word = this.takeWord()) {
      const prefix = getStaticPrefix(word)
      if (!flagsEnded && mayExpandToFlag(word) && !this.level.ignoresFlags)
        this.recordUncertainty(word, 'could expand to a flag')
      if (!flagsEnded && word.text === '--') {
        flagsEnded = true
        this.separatorIndex = this.operands.length
      } else if (!flagsEnded && prefix.startsWith('-') && word.text !== '-') {
        this.readFlag(word, prefix)
      } else if (this.enterSubcommand(word)) {
        flagsEnded = false
        this.separatorIndex = undefined
      } else if (
        this.nextIndex === this.possibleValueIndex &&
        this.level.table.commands &&
        this.level.roles.length === 0
      ) {
        this.recordUncertainty(word, 'may be the value of the flag before it')
      } else {
        this.operands.push(word)
        flagsEnded ||= this.level.table.ordered === true
      }
    }
    return this.buildMatch()
  }

  private takeWord(): Word | undefined {
    return this.words[this.nextIndex++]
  }

  private recordUncertainty(word: Word, reason: string): void {
    this.uncertainty ??= `has \`${truncateSubject(word.text)}\`, which ${reason}`
  }

  private enterSubcommand(word: Word): boolean {
    if (this.operands.length > 0 || !this.level.table.commands) return false
    if (word.segments) this.recordUncertainty(word, 'could expand to a subcommand')
    const child = word.segments ? undefined : this.level.findSubcommand(word.text)
    if (!child) return false
    // A parent command's flags do not apply to its subcommands.
    for (const flagUse of this.flags)
      if (child.level.flags.get(flagUse.spelling) !== flagUse.flag) this.ambiguousFlags.add(flagUse)
    this.subcommands.push(child.name)
    this.level = child.level
    return true
  }

  private readFlag(word: Word, prefix: string): void {
    const { syntax, flags } = this.level
    const position = this.nextIndex
    const first = this.flags.length
    const isAmbiguous = position === this.possibleValueIndex || (syntax === 'go' && this.operands.length > 0)
    if (flags.has('-#') && isNumberFlag(word)) this.recordFlag(word, word.text, flags.get('-#'), undefined)
    else if (syntax === 'getopt' && !prefix.startsWith('--')) this.readCluster(word, prefix)
    else this.readLongFlag(word, prefix)
    if (isAmbiguous) for (const flagUse of this.flags.slice(first)) this.ambiguousFlags.add(flagUse)
  }

  private readCluster(word: Word, prefix: string): void {
    for (let index = 1; index < prefix.length; index++) {
      const spelling = `-${prefix[index]}`
      const flag = this.level.flags.get(spelling)
      if (flag && flag.valueMode !== 'nothing') {
        const rest = dropStaticPrefix(word, index + 1)
        return this.recordFlag(word, spelling, flag, rest.text === '' ? undefined : rest)
      }
      const followsUnlistedFlag = index > 1 && this.possibleValueIndex === this.nextIndex + 1
      this.recordFlag(word, spelling, flag, undefined)
      if (followsUnlistedFlag) this.ambiguousFlags.add(this.flags.at(-1) as FlagUse)
    }
    if (word.segments && !this.level.ignoresFlags) this.recordUncertainty(word, 'could expand to any flag')
  }

  private readLongFlag(word: Word, prefix: string): void {
    const { syntax, flags, ignoresFlags } = this.level
    const equalsIndex = prefix.indexOf('=')
    if (equalsIndex < 0 && word.segments && !ignoresFlags) this.recordUncertainty(word, 'could expand to any flag')
    const name = equalsIndex < 0 ? word.text : prefix.slice(0, equalsIndex)
    const spelling = syntax === 'go' && !name.startsWith('--') ? `-${name}` : name
    const flag = flags.get(spelling) ?? (syntax === 'getopt' ? this.expandAbbreviation(word, spelling) : undefined)
    this.recordFlag(word, spelling, flag, equalsIndex < 0 ? undefined : dropStaticPrefix(word, equalsIndex + 1))
  }

  /** Finds the flag that `spelling` may abbreviate. The flag's effects apply, and the command is no longer proved. */
  private expandAbbreviation(word: Word, spelling: string): Flag | undefined {
    const candidates = [...this.level.flags].filter(([name]) => name.startsWith(spelling)).map(([, flag]) => flag)
    const flag = candidates.find(({ addedEffect, role }) => addedEffect || role !== 'text') ?? candidates[0]
    if (flag) this.recordUncertainty(word, `may be short for ${flag.name}`)
    return flag
  }

  private recordFlag(word: Word, spelling: string, flag: Flag | undefined, attached: Word | undefined): void {
    const { syntax, table, flags, ignoresFlags } = this.level
    let value = attached
    let isEnabled = true
    if (!flag) {
      if (!flags.has('*')) this.recordUncertainty(word, 'is not a flag known to be harmless')
      if (!attached) this.possibleValueIndex = this.nextIndex + 1
    } else if (flag.valueMode === 'rest') {
      this.rest = [...(attached ? [attached] : []), ...this.words.slice(this.nextIndex)]
      this.nextIndex = this.words.length
    } else if (flag.valueMode === 'value' || flag.valueMode === 'pair') {
      const name = flag.valueMode === 'pair' ? this.takeWord() : undefined
      if (name?.segments) this.recordUncertainty(name, 'could expand to several words')
      value ??= this.takeWord()
      // Implementations differ in which flags take a value.
      const consumedFlag =
        syntax === 'getopt' && !attached && value ? flags.get(value.text.split('=', 1)[0] ?? '') : undefined
      if (value && consumedFlag?.role === 'write') this.recordUncertainty(value, 'may be a flag of its own')
      if (value && mayWordSplit(value) && !ignoresFlags && (!attached || mayExpandToFlag(word))) {
        this.recordUncertainty(value, 'could expand to several words')
      }
    } else if (flag.valueMode === 'nothing') {
      const nextText = this.words[this.nextIndex]?.text ?? ''
      const takesBooleanWord = syntax === 'go' && table.booleanWords !== false
      if (takesBooleanWord && (TRUE_WORDS.has(nextText) || FALSE_WORDS.has(nextText))) value ??= this.takeWord()
      isEnabled = !value || !FALSE_WORDS.has(value.text)
      if (value && isEnabled && !TRUE_WORDS.has(value.text))
        this.recordUncertainty(word, 'gives a value to a flag that takes none')
    }
    this.flags.push({ spelling, name: flag?.name ?? spelling, value, isEnabled, flag, index: this.nextIndex - 1 })
  }

  private buildMatch(): Match<Extra> {
    const { level, subcommands, flags, operands, rest, separatorIndex } = this
    const addedEffects: Effect[] = []
    const match: Match<Extra> = {
      level,
      subcommands,
      flags,
      operands,
      rest,
      separatorIndex,
      effect: level.effect,
      isReplaced: false,
      addedEffects,
    }
    const unlistedOperand = level.repeatsLastRole ? undefined : operands[getOperandRoles(match).indexOf(undefined)]
    const splittingOperand = level.repeatsLastRole ? undefined : operands.find(mayWordSplit)
    if (splittingOperand) this.recordUncertainty(splittingOperand, 'could expand to several words')
    if (unlistedOperand)
      this.recordUncertainty(
        unlistedOperand,
        level.table.commands ? 'is not a known subcommand' : 'is not a known operand',
      )
    let replacement: Effect | undefined
    for (const flagUse of new Map(flags.map((flagUse) => [flagUse.flag, flagUse])).values()) {
      if (!flagUse.isEnabled) continue
      if (flagUse.flag?.addedEffect) addedEffects.push(flagUse.flag.addedEffect)
      if (flagUse.flag?.replacementEffect && !this.ambiguousFlags.has(flagUse) && !this.isNegated(flagUse))
        replacement = flagUse.flag.replacementEffect
    }
    if (this.uncertainty !== undefined) addedEffects.push(createUnknownEffect(this.uncertainty))
    if (this.uncertainty !== undefined || !replacement) return match
    return { ...match, effect: replacement, isReplaced: true, addedEffects: addedEffects.map(toDryRunEffect) }
  }

  private isNegated({ name, value }: FlagUse): boolean {
    if (value && (value.segments || value.text === 'none' || FALSE_WORDS.has(value.text))) return true
    return this.flags.some(
      ({ spelling }) => spelling.length > '--no-'.length && `--no-${name.slice(2)}`.startsWith(spelling),
    )
  }
}

function isNumberFlag({ text, segments }: Word): boolean {
  if (!segments) return /^-\d+$/.test(text)
  return segments.every((segment, index) =>
    index === 0 ? segment === '-' : typeof segment !== 'string' && segment.type === 'number',
  )
}
