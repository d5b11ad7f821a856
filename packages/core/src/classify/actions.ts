// Synchronous classification, which loads every parser with this file. `lazy-actions.ts` loads them on demand.
import type { Action } from '../types/action.ts'
import type { Classification } from '../types/classification.ts'
import { runAnalysis, type ClassifyOptions } from './analysis/action.ts'
import type { ExtraPrograms, FindModule, Modules } from './analysis/analyzer.ts'
import * as bash from './bash/analyze.ts'
import * as commands from './commands/index.ts'
import * as javascript from './embedded/javascript/analyze.ts'
import * as typescript from './embedded/javascript/typescript.ts'

const MODULES: Modules = { bash, commands, javascript, typescript }
const findModule: FindModule = (name) => MODULES[name]

/** Classifies the actions of one tool call together. */
export function classifyActions(actions: readonly Action[], options: ClassifyOptions = {}): Classification {
  return runAnalysis(actions, findModule, options).classification
}

/** Classifies a Bash command by its text alone. It never throws: what cannot be analyzed is `unknown`. */
export function classifyShell(command: string, programs: ExtraPrograms = {}): Classification {
  return classifyActions([{ type: 'shell', label: 'bash', dialect: 'bash', command }], { programs })
}

/** The text that `actions` may put into files. For a shell action that is the whole command, so it is not parsed. */
export function getWrittenText(actions: readonly Action[]): string {
  return runAnalysis(actions, (name) => (name === 'bash' ? undefined : MODULES[name]), {}).writtenText
}
