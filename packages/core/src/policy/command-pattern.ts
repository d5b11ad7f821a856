import type { CommandInvocation } from '../types/classification.ts'
import { compileWildcard } from '../util/wildcard.ts'

type WordMatcher = (word: string) => boolean

function isFlag(word: string): boolean {
  return word.length > 1 && word.startsWith('-')
}

/** Whether `args` can start with `patternWords`, given that any word after a flag may be that flag's value. */
function mayStartWith(args: readonly string[], patternWords: readonly WordMatcher[]): boolean {
  let matchedCounts = new Set([0])
  for (const [index, arg] of args.entries()) {
    if (matchedCounts.size === 0 || matchedCounts.has(patternWords.length)) break
    if (isFlag(arg)) continue
    const previousArg = args[index - 1] ?? ''
    const advancedCounts = [...matchedCounts].filter((count) => patternWords[count]?.(arg)).map((count) => count + 1)
    matchedCounts = new Set(
      isFlag(previousArg) && !previousArg.includes('=') ? [...matchedCounts, ...advancedCounts] : advancedCounts,
    )
  }
  return matchedCounts.has(patternWords.length)
}

function compileUnorderedWord(word: string): (command: CommandInvocation) => boolean {
  const matches = compileWildcard(word)
  const clusteredLetters = /^-[a-z]{2,}$/i.test(word) ? word.slice(1).split('') : undefined
  return ({ argv, flags }) =>
    flags.some(matches) ||
    argv.some((arg) => matches(arg) || (isFlag(arg) && arg.split(/=(.*)/s, 2).some(matches))) ||
    (clusteredLetters?.every((letter) => flags.includes(`-${letter}`)) ?? false)
}

/**
 * Compiles a command pattern such as `git push --force`: a program, its leading subcommands and operands in order, and,
 * from the first flag on, words that may appear anywhere.
 *
 * With `isRestrictive` (ask and deny rules), a command with unknown flags matches if any way of parsing it does.
 */
export function compileCommandPattern(
  pattern: string,
  isRestrictive: boolean,
): (command: CommandInvocation) => boolean {
  const [program = '', ...patternWords] = pattern.trim().split(/\s+/)
  const firstFlagIndex = patternWords.findIndex(isFlag)
  const leadingMatchers = (firstFlagIndex < 0 ? patternWords : patternWords.slice(0, firstFlagIndex)).map(
    compileWildcard,
  )
  const unorderedMatchers = patternWords.slice(leadingMatchers.length).map(compileUnorderedWord)
  const matchesProgramPath = compileWildcard(program)
  const matchesProgramName = compileWildcard(program.slice(program.lastIndexOf('/') + 1).toLowerCase())

  return (command) => {
    const [name = '', ...args] = command.argv
    if (!matchesProgramName(name.toLowerCase()) || !unorderedMatchers.every((matches) => matches(command))) return false
    // A rule that allows `npm` must not allow `./npm`.
    const [programPath = ''] = command.subject.split(' ', 1)
    if (!isRestrictive && (programPath.includes('/') || program.includes('/')) && !matchesProgramPath(programPath))
      return false
    const positionalWords = [...command.command.slice(1), ...command.operands]
    return (
      leadingMatchers.every(
        (matches, index) => index < positionalWords.length && matches(positionalWords[index] ?? ''),
      ) ||
      (isRestrictive && mayStartWith(args, leadingMatchers))
    )
  }
}
