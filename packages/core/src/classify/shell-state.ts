import type { PathUse } from '../types/classification.ts'
import { Analyzer, type Modules } from './analysis/analyzer.ts'
import { Findings } from './analysis/findings.ts'
import { createPathUse } from './analysis/paths.ts'
import { Scope, START_DIRECTORY } from './analysis/scope.ts'
import type { Word } from './argv/word.ts'
import * as bash from './bash/analyze.ts'
import * as commands from './commands/index.ts'

/** No other language can change the shell's state. */
const MODULES: Partial<Modules> = { bash, commands }

function toPathUse(word: Word): PathUse {
  const use = createPathUse(word, 'read', undefined)
  const isRelativeToStart = use.variable === undefined && word.text.startsWith(START_DIRECTORY.text)
  return isRelativeToStart ? { ...use, variable: 'PWD', path: `/${use.path}` } : use
}

/**
 * Each directory in which a Bash `command` may leave its shell, and the variables that it sets, as paths.
 * The variable `PWD` stands for the start directory.
 */
export function getShellStateAfter(command: string): { directories: PathUse[]; variables: [string, PathUse][] } {
  const scope = new Scope()
  try {
    const analyzer = new Analyzer(new Findings(), (name) => MODULES[name])
    bash.analyzeBash(analyzer, { text: command.slice(0, bash.MAX_COMMAND_LENGTH) }, scope, undefined)
  } catch {
    // The command's classification reports the error. The state reached before it is still valid.
  }
  return {
    directories: scope.directories.map(toPathUse),
    variables: [...scope.assignedVariables].map(([name, [word = { text: '' }]]) => [name, toPathUse(word)]),
  }
}
