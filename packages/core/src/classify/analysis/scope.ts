import { createUnknownWord, getDynamicSegments, createWord, type Word } from '../argv/word.ts'
import type { ProgramTable } from './invocation.ts'
import { getEnvironmentVariable } from './variables.ts'

/** The directory in which the call starts. */
export const START_DIRECTORY: Word = createWord({ type: 'variable', source: '$PWD', variable: 'PWD' })

export const UNKNOWN_DIRECTORY = createUnknownWord('$(pwd)')
const INITIAL_PREVIOUS_DIRECTORIES = [getEnvironmentVariable('OLDPWD')]
const MAX_DIRECTORIES = 4
export const MAX_VARIABLES = 256

/** The abstract state of a shell at one point of a script: its working directories and variables. */
export class Scope {
  /** Every directory that the shell may be in, depending on the branches taken. */
  directories: readonly Word[] = [START_DIRECTORY]
  previousDirectories: readonly Word[] = INITIAL_PREVIOUS_DIRECTORIES
  directoryStack: readonly (readonly Word[])[] = []
  /** Set when commands run on another machine or in a container, where paths do not name local files. */
  executionTarget: 'remote' | 'container' | undefined
  /** The builtin commands of the shell dialect that runs the code. */
  builtins: ReadonlyMap<string, ProgramTable> | undefined
  /** Copy-on-write: shared with forks until either assigns. */
  private variables = new Map<string, readonly Word[]>()
  private isShared = false
  private exportedNames: readonly string[] = []

  /** The variables that the script has set. */
  get assignedVariables(): ReadonlyMap<string, readonly Word[]> {
    return this.variables
  }

  get variableCount(): number {
    return this.variables.size
  }

  /**
   * A variable's value: one word, or several for an array. It is `undefined` if the script has not set the variable.
   */
  get(name: string): readonly Word[] | undefined {
    if (name === 'OLDPWD') return [getSingleWord(this.previousDirectories, '$OLDPWD')]
    return this.variables.get(name) ?? (name === 'PWD' ? [getSingleWord(this.directories, '$PWD')] : undefined)
  }

  set(name: string, value: readonly Word[]): void {
    if (this.isShared) this.variables = new Map(this.variables)
    this.isShared = false
    this.variables.set(name, value)
  }

  /** Sets a variable that programs inherit. */
  export(name: string, value: readonly Word[]): void {
    this.set(name, value)
    if (this.exportedNames.length < MAX_VARIABLES && !this.exportedNames.includes(name))
      this.exportedNames = [...this.exportedNames, name]
  }

  /** The scope of a child process: the same directories, and only the exported variables. */
  createChild(): Scope {
    const child = this.fork()
    child.variables = new Map([...this.variables].filter(([name]) => this.exportedNames.includes(name)))
    return child
  }

  /** Replaces the value of each variable that changed since `before` with an unknown value. */
  widenChangedVariables(before: Scope): void {
    if (before.variables === this.variables) return
    for (const [name, oldValue] of before.variables) {
      const value = this.variables.get(name)
      if (value !== oldValue) this.set(name, widenValue(name, value, oldValue))
    }
  }

  /** Sets `$1`, `$2` and so on. */
  setArguments(words: readonly Word[]): void {
    this.set('@', words)
  }

  fork(): Scope {
    this.isShared = true
    return Object.assign(new Scope(), this)
  }

  /**
   * Joins this state with `other`, the state of an alternative branch. Returns whether the result is less precise than
   * `other`.
   */
  merge(other: Scope): boolean {
    let changed = false
    if (other.directories !== this.directories) {
      const directories = new Map([...this.directories, ...other.directories].map((word) => [word.text, word]))
      const isUnknown = directories.size > MAX_DIRECTORIES || directories.has(UNKNOWN_DIRECTORY.text)
      this.directories = isUnknown ? [UNKNOWN_DIRECTORY] : [...directories.values()]
      changed =
        !areWordsEqual(this.directories, other.directories) &&
        (isUnknown || directories.size > other.directories.length)
    }
    if (other.variables === this.variables) return changed
    for (const name of new Set([...this.variables.keys(), ...other.variables.keys()])) {
      const [ownValue, otherValue] = [this.variables.get(name), other.variables.get(name)]
      if (ownValue === otherValue || (ownValue && otherValue && areWordsEqual(ownValue, otherValue))) continue
      const merged = widenValue(name, ownValue, otherValue)
      changed ||= !otherValue || !areWordsEqual(merged, otherValue)
      this.set(name, merged)
    }
    return changed
  }
}

function getSingleWord(words: readonly Word[], source: string): Word {
  return words.length === 1 && words[0] ? words[0] : createUnknownWord(source)
}

function areWordsEqual(a: readonly Word[], b: readonly Word[]): boolean {
  const getSegmentTypes = (word: Word | undefined): string | undefined =>
    word &&
    getDynamicSegments(word)
      .map((segment) => segment.type)
      .join()
  return (
    a.length === b.length &&
    a.every(
      (word, index) =>
        word === b[index] ||
        (word.text === b[index]?.text &&
          getSegmentTypes(word) === getSegmentTypes(b[index]) &&
          !getDynamicSegments(word).some((segment) => segment.listing)),
    )
  )
}

export function isNumericWord({ text, segments }: Word): boolean {
  return segments
    ? segments.every((segment) => typeof segment !== 'string' && segment.type === 'number')
    : /^\d+$/.test(text)
}

function widenValue(name: string, a: readonly Word[] | undefined, b: readonly Word[] | undefined): Word[] {
  const source = `$${name}`
  const words = [...(a ?? []), ...(b ?? [])]
  if (words.every(isNumericWord)) return [createWord({ type: 'number', source })]
  return [
    createWord({
      type: 'any',
      source,
      mayStartWithDash: true,
      maySplit: (a?.length ?? 1) !== 1 || (b?.length ?? 1) !== 1,
    }),
  ]
}
