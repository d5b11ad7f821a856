import { parseEffect, type Effect, type EffectText } from '../argv/effect.ts'
import { getOperandRoles, type Match } from '../argv/match.ts'
import type { CommandTable, CommandTables, Role } from '../argv/table.ts'
import { getDynamicSegments, mayWordSplit, createWord, type Word } from '../argv/word.ts'
import { getWorseKind, type Access, type CommandAttributes, type Kind } from '../../types/classification.ts'
import { isCredentialFile } from '../credential-files.ts'
import { getFilterEffect, REMOVES_FILES, WRITES_FILES } from './file-uses.ts'
import { resolvePath, type DescendantScope } from './paths.ts'
import type { Scope } from './scope.ts'
import type { Analyzer, Stream } from './analyzer.ts'

export interface ProgramExtras extends CommandAttributes {
  /** It is a builtin that modifies the calling shell's variables or directory. */
  changesShell?: true
  /** In `a && b`, it is taken to succeed as `a`, so that later commands see the state after `b`. */
  assumedToSucceed?: true
  /** Arguments that, given alone, only print a version or help. The default is `--version --help`. */
  probes?: string
  /** The program descends into directories: always (`true`), or when one of these flags is given. */
  recursive?: true | readonly string[]
  /**
   * The program's output: a `number`, one `name` that is not a flag or a credential file, or some `lines` of its input.
   */
  prints?: 'number' | 'name' | 'lines'
  /** Rewrites a legacy argument syntax, such as `tar cf`, into flags that the table can match. */
  normalizeArguments?: (args: readonly Word[]) => readonly Word[]
  /** Like `analyze`, but set on a program's top level and called for each of its subcommands. */
  analyzeAlways?: (invocation: Invocation) => void
  /**
   * Adds effects that the table notation cannot express. It is skipped when a flag such as `--dry-run` replaced the
   * effect.
   */
  analyze?: (invocation: Invocation) => void
}

export type ProgramTable = CommandTable<ProgramExtras>
/** Programs by name. A key may hold several names, separated by spaces. */
export type ProgramTables = CommandTables<ProgramExtras>

/** One simple command under analysis. A table's `analyze` function receives it. */
export class Invocation {
  readonly analyzer: Analyzer
  /** The scope of the calling shell. Only builtins modify it. */
  readonly shellScope: Scope
  /** The program's own scope, after flags such as `git -C`. */
  scope: Scope
  readonly subject: string
  readonly name: string
  readonly args: readonly Word[]
  readonly match: Match<ProgramExtras>
  readonly input: Stream
  output: Stream
  private effect: Effect
  private kind: Kind = 'read'
  private readonly fileEffects = new Set<EffectText>()

  constructor(
    analyzer: Analyzer,
    scope: Scope,
    argv: readonly Word[],
    subject: string,
    match: Match<ProgramExtras>,
    input: Stream,
  ) {
    this.analyzer = analyzer
    this.shellScope = this.scope = scope
    this.subject = subject
    this.name = argv[0]?.text ?? ''
    this.args = argv.slice(1)
    this.match = match
    this.input = input
    this.effect = match.effect
  }

  get operands(): readonly Word[] {
    return this.match.operands
  }

  /** Whether any flag in `names` is enabled. A flag's name is its last spelling in the table. */
  hasFlag(...names: readonly string[]): boolean {
    return this.match.flags.some(({ name, isEnabled }) => isEnabled && names.includes(name))
  }

  getFlagValues(...names: readonly string[]): Word[] {
    return this.match.flags.flatMap(({ name, value }) => (value && names.includes(name) ? [value] : []))
  }

  /** Replaces the table's effect. */
  setEffect(effect: EffectText): void {
    this.effect = parseEffect(effect)
  }

  addEffect(effect: Effect | EffectText): void {
    this.kind = getWorseKind(this.kind, this.analyzer.findings.add(this.subject, effect))
  }

  recordPaths(words: Word | readonly Word[] | undefined, access: Access, below?: DescendantScope): void {
    for (const word of words && 'text' in words ? [words] : (words ?? [])) {
      if (word.text === '-' && access !== 'delete') continue
      for (const effect of this.analyzer.findings.files.record(this.scope, word, access, below))
        this.fileEffects.add(effect)
    }
  }

  /** Changes the program's working directory, but not the calling shell's. */
  enterDirectory(directory: Word): void {
    this.scope = this.scope.fork()
    this.scope.directories = resolvePath(directory, this.scope.directories)
  }

  /** Marks the commands that this one starts as running on another machine or in a container. */
  setExecutionTarget(target: Scope['executionTarget']): void {
    this.scope = this.scope.fork()
    this.scope.executionTarget = target
  }

  /** Analyzes a command that this one starts, and returns its output. */
  analyzeCommand(words: readonly Word[], input: Stream = this.input): Stream {
    return words.length > 0 ? this.analyzer.analyzeCommand(words, this.scope.fork(), input) : undefined
  }

  /** Analyzes POSIX shell `code` that this command runs, and returns its output. */
  analyzeShellCode(code: Word, scope = this.scope.createChild()): Stream {
    if (code.segments) this.addEffect('unknown: runs shell code that is not fully known')
    return this.analyzer.analyzeShellCode(code, scope, code === this.input ? undefined : this.input)
  }

  /** Analyzes the shell script at `path`, if an earlier command of the same call wrote it. */
  analyzeScriptFile(path: Word | undefined): void {
    const code = path && this.analyzer.findings.files.takeContents(this.scope, path)
    if (code) this.analyzeShellCode(code)
  }

  /** Declares that the output is one number, or one name that is neither a flag nor a credential file. */
  setOutputType(outputType: 'number' | 'name'): void {
    this.output = createWord({ type: outputType, source: this.subject })
  }

  /** Applies the table's roles and functions, and returns the command's kind, excluding the commands that it starts. */
  analyze(program: ProgramTable): Kind {
    const { level, flags, isReplaced, addedEffects } = this.match
    const { recursive, analyze } = level.table
    const below = recursive === true || (recursive && this.hasFlag(...recursive)) ? 'all' : undefined
    for (const { flag, value } of flags) if (flag?.role === 'cwd' && value) this.enterDirectory(value)
    for (const { flag, value } of flags) {
      if (value && flag) this.applyRole(flag.role, value, undefined)
      else if (value && isCredentialFile(value.text)) this.addEffect('unknown: hands a credential file to a flag')
    }
    for (const [index, role] of getOperandRoles(this.match).entries()) {
      const operand = this.operands[index]
      if (!operand || !role || (isReplaced && (role === 'write' || role === 'delete'))) continue
      // If a pattern expands to several words, the others are files.
      this.applyRole(role === 'pattern' && mayWordSplit(operand) ? 'read' : role, operand, below)
    }
    if (level.roles.includes('read') && this.args.some(maySplitIntoPaths))
      this.addEffect('unknown: has a word that could expand to any file')
    this.inferOutput()
    program.analyzeAlways?.(this)
    if (!isReplaced) analyze?.(this)
    for (const effect of addedEffects) this.addEffect(effect)
    this.addOwnEffects()
    return this.kind
  }

  /** Adds the command's effect and its file effects, omitting one that the other implies. */
  private addOwnEffects(): void {
    const { kind, destructive, hazards, finding } = this.effect
    for (const effect of this.fileEffects) {
      if (!destructive || (effect !== WRITES_FILES && effect !== REMOVES_FILES)) this.addEffect(effect)
    }
    const isInformative = destructive || hazards.length > 0 || (kind !== 'read' && finding !== undefined)
    if (isInformative || this.kind === 'read' || getWorseKind(this.kind, kind) !== this.kind)
      this.addEffect(this.effect)
  }

  private applyRole(role: Role, word: Word, below: DescendantScope): void {
    if (role === 'read' || role === 'write' || role === 'delete') this.recordPaths(word, role, below)
    else if (role === 'patterns') this.recordPaths(word, 'read')
    else if (role === 'filter') this.checkFileFilter(word)
  }

  /** Adds the effect of reading the files that `glob` selects. */
  checkFileFilter(glob: Word): void {
    const effect = getFilterEffect(glob)
    if (effect) this.addEffect(effect)
  }

  private inferOutput(): void {
    const { prints } = this.match.level.table
    if (prints === 'lines') this.output = this.operands.length === 0 ? this.getInputLines() : undefined
    else if (prints && !this.hasFlag('--help', '--version')) this.setOutputType(prints)
  }

  /**
   * An output that consists of input lines. It is `undefined` unless the input is a file listing, a name or a number.
   * Without `isEveryLine`, a listing becomes filtered.
   */
  getInputLines(isEveryLine = false): Stream {
    const segment = this.input?.segments?.length === 1 ? getDynamicSegments(this.input)[0] : undefined
    if (segment?.listing)
      return createWord({
        ...segment,
        listing: { ...segment.listing, isUnfiltered: isEveryLine && segment.listing.isUnfiltered },
      })
    return segment?.type === 'name' || segment?.type === 'number' ? this.input : undefined
  }

  /** A listing of files below `roots`. Without `hasRootPrefix`, an entry may start with a dash. */
  createListing(
    roots: readonly Word[],
    names: readonly string[] = [],
    { all: isUnfiltered = false, rooted: hasRootPrefix = false } = {},
  ): Word {
    const resolvedRoots = (roots.length > 0 ? roots : [{ text: '.' }]).flatMap((root) =>
      resolvePath(root, this.scope.directories),
    )
    return {
      text: '{}',
      segments: [
        {
          type: 'listing',
          source: '{}',
          mayStartWithDash: !hasRootPrefix,
          listing: { roots: resolvedRoots, names, isUnfiltered },
        },
      ],
    }
  }
}

function maySplitIntoPaths(word: Word): boolean {
  return getDynamicSegments(word).some(
    (segment) => segment.maySplit && (segment.type === 'any' || segment.type === 'variable'),
  )
}
