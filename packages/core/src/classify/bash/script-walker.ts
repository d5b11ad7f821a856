import type { ParsedScript } from 'unbash'
import type { Analyzer, Stream } from '../analysis/analyzer.ts'
import type { Scope } from '../analysis/scope.ts'

/** The part of the walker that word expansion needs, to analyze substitutions. */
export interface ScriptWalker {
  readonly analyzer: Analyzer
  walkScript(script: ParsedScript | undefined, subject: string, scope: Scope): Stream
}
