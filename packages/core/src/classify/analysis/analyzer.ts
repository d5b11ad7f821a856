import type { Program as SyntaxTree } from 'acorn'
import type { CommandTable } from '../argv/table.ts'
import type { Word } from '../argv/word.ts'
import type { Findings } from './findings.ts'
import type { ProgramTable } from './invocation.ts'
import { MAX_VARIABLES, type Scope } from './scope.ts'
import { isHarmlessAssignment } from './variables.ts'

/** A command's standard input or output, as far as it is known statically. `undefined` means any text. */
export type Stream = Word | undefined

/** Additional command tables by program name. They take precedence over the built-in tables. */
export type ExtraPrograms = Readonly<Record<string, CommandTable>>

/** The parts of the classifier that are expensive to load, and are therefore imported on demand. */
export interface Modules {
  commands: {
    findProgram(name: string): ProgramTable | undefined
    analyzeCommand(analyzer: Analyzer, scope: Scope, words: readonly Word[], input: Stream): Stream
  }
  bash: {
    analyzeBashAction(analyzer: Analyzer, command: string, scope: Scope): void
    analyzeBash(analyzer: Analyzer, code: Word, scope: Scope, input: Stream): Stream
  }
  javascript: {
    analyzeJavaScriptAction(
      analyzer: Analyzer,
      action: { label: string; source: string; bindings?: readonly string[] },
      scope: Scope,
    ): void
    analyzeJavaScript(analyzer: Analyzer, subject: string, code: Word, scope: Scope): void
  }
  typescript: { parseTypeScript(source: string): SyntaxTree }
}

/** Returns `undefined` for a module that is not loaded yet. The caller then loads it and repeats the analysis. */
export type FindModule = <Name extends keyof Modules>(name: Name) => Modules[Name] | undefined

/** The maximum depth of nested shells, substitutions and wrapper commands. */
const MAX_NESTING = 64
/** The characters that loops, braces, variables and nested shells may add to an action's own text. */
const EXPANSION_BUDGET = 1_000_000

/** The state of one action's analysis that all languages share: findings, command lookup and limits. */
export class Analyzer {
  readonly findings: Findings
  readonly findModule: FindModule
  depth = 0
  /** The remaining expansion budget, in characters. */
  budget = EXPANSION_BUDGET
  private readonly programs: ExtraPrograms

  constructor(findings: Findings, findModule: FindModule, programs: ExtraPrograms = {}) {
    this.findings = findings
    this.findModule = findModule
    this.programs = programs
  }

  findProgram(name: string, scope: Scope): ProgramTable | undefined {
    if (Object.hasOwn(this.programs, name)) return this.programs[name]
    return scope.builtins?.get(name) ?? this.findModule('commands')?.findProgram(name)
  }

  /** Analyzes a simple command whose `words` are already expanded, and returns its output. */
  analyzeCommand(words: readonly Word[], scope: Scope, input: Stream): Stream {
    return this.runNested(words[0]?.text ?? '', () =>
      this.findModule('commands')?.analyzeCommand(this, scope, words, input),
    )
  }

  /** Analyzes Bash source that a command or a program runs, and returns its output. */
  analyzeShellCode(code: Word, scope: Scope, input: Stream): Stream {
    return this.findModule('bash')?.analyzeBash(this, code, scope, input)
  }

  assignVariable(name: string, value: readonly Word[], scope: Scope): void {
    if (!isHarmlessAssignment(name)) this.findings.add(`${name}=`, 'unknown: changes how later commands run')
    if (scope.variableCount < MAX_VARIABLES || scope.get(name)) scope.set(name, value)
    else this.findings.add(`${name}=`, `unknown: is past the limit of ${MAX_VARIABLES} variables`)
  }

  /** Subtracts `characterCount` from the budget. If too little remains, it records a finding and returns false. */
  consumeBudget(characterCount: number): boolean {
    if (characterCount <= this.budget) {
      this.budget -= characterCount
      return true
    }
    this.findings.add('The command', 'unknown: expands to more text than can be followed')
    return false
  }

  /** Calls `analyze` one nesting level deeper. At `MAX_NESTING` it records a finding for `subject` instead. */
  runNested(subject: string, analyze: () => Stream): Stream {
    if (this.depth >= MAX_NESTING) {
      this.findings.add(subject, `unknown: is nested more than ${MAX_NESTING} deep`)
      return undefined
    }
    this.depth++
    try {
      return analyze()
    } finally {
      this.depth--
    }
  }

  /** An analyzer with a full budget that adds to the same findings. */
  createSibling(): Analyzer {
    return new Analyzer(this.findings, this.findModule, this.programs)
  }
}
