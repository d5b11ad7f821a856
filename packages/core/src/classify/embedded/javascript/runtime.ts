import type { Analyzer } from '../../analysis/analyzer.ts'
import type { Scope } from '../../analysis/scope.ts'
import type { Word } from '../../argv/word.ts'
import type { Environment } from './environment.ts'
import type { Values } from './values.ts'

/** What the models of library functions need from the interpreter. */
export interface Runtime {
  readonly analyzer: Analyzer
  /** The process's working directory and environment. */
  readonly scope: Scope
  readonly globals: Environment
  /** Set once the program may have changed a file or run something that is not analyzed. */
  mayWrite: boolean
  callFunction(callee: Values, args: readonly Values[]): Values
  /** Analyzes source that the program evaluates. */
  evaluateSource(code: Word): Values
  /** Each concatenation of one word from every list. */
  concatenateWords(lists: readonly (readonly Word[])[]): Values
}

/** The model of a library function. `name` is the function's name as the program reached it. */
export type FunctionModel = (runtime: Runtime, args: readonly Values[], name: string) => Values | void
