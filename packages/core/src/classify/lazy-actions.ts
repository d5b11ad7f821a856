import type { Action } from '../types/action.ts'
import { runAnalysis, type ActionAnalysis, type ClassifyOptions } from './analysis/action.ts'
import type { FindModule, Modules } from './analysis/analyzer.ts'

const modules: Partial<Modules> = {}

const LOADERS: Record<keyof Modules, () => Promise<unknown>> = {
  commands: async () => (modules.commands = await import('./commands/index.ts')),
  // Nearly every Bash script needs the command tables, so loading both saves one repetition.
  bash: () => Promise.all([LOADERS.commands(), import('./bash/analyze.ts').then((bash) => (modules.bash = bash))]),
  javascript: async () => (modules.javascript = await import('./embedded/javascript/analyze.ts')),
  typescript: async () => (modules.typescript = await import('./embedded/javascript/typescript.ts')),
}

/**
 * Classifies the actions of one tool call, and loads only the parsers that they need. An analysis that reaches a
 * module that is not loaded yet is discarded, and repeated once that module is loaded.
 */
export async function analyzeActions(
  actions: readonly Action[],
  options: ClassifyOptions = {},
): Promise<ActionAnalysis> {
  const missingNames = new Set<keyof Modules>()
  const findModule: FindModule = (name) => {
    if (!modules[name]) missingNames.add(name)
    return modules[name]
  }
  const analysis = runAnalysis(actions, findModule, options)
  if (missingNames.size === 0) return analysis
  await Promise.all(Array.from(missingNames, (name) => LOADERS[name]()))
  return analyzeActions(actions, options)
}
