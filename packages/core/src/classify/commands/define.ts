import type { EffectText } from '../argv/effect.ts'
import { dropStaticPrefix } from '../argv/word.ts'
import type { Invocation, ProgramTable } from '../analysis/invocation.ts'

/** A program that only reads the files among its operands. */
export function defineFileReader(flags = '*', overrides: ProgramTable = {}): ProgramTable {
  return { is: 'read', flags, operands: 'read*', ...overrides }
}

/** The binutils read more flags from a file that is named as `@file`. */
export function checkFlagFiles(invocation: Invocation): void {
  for (const word of invocation.args.filter(({ text }) => text.startsWith('@'))) {
    invocation.addEffect('unknown: takes its flags from a file')
    invocation.recordPaths(dropStaticPrefix(word, 1), 'read')
  }
}

/** A program that only prints information, and opens none of its operands. */
export function defineQuery(flags = '*', overrides: ProgramTable = {}): ProgramTable {
  return { is: 'read', flags, ...overrides }
}

/** A program that runs the command in its operands, after the first `skipCount`. */
export function defineWrapper(
  flags: string,
  is: EffectText = 'read: runs another command',
  skipCount = 0,
): ProgramTable {
  return { is, flags, ordered: true, analyze: (invocation) => analyzeOperandCommand(invocation, skipCount) }
}

export function analyzeOperandCommand(invocation: Invocation, skipCount = 0): void {
  if (invocation.operands.slice(0, skipCount).some((word) => word.segments))
    invocation.addEffect('unknown: has an argument that is not known')
  const words = invocation.operands.slice(skipCount)
  invocation.output = invocation.analyzeCommand(words[0]?.text === '--' ? words.slice(1) : words)
}

/** A subcommand that runs a command on another machine or in a container, named by its first operand. */
export function defineRemoteExec(target: 'remote' | 'container', flags: string): ProgramTable {
  return {
    is: target === 'remote' ? 'unknown network' : 'unknown',
    flags: `* ${flags}`,
    ordered: true,
    analyze(invocation) {
      invocation.setExecutionTarget(target)
      const separatorIndex = invocation.operands.findIndex(({ text }) => text === '--')
      const start = invocation.operands[1]?.text.startsWith('-') && separatorIndex > 0 ? separatorIndex + 1 : 1
      invocation.analyzeCommand(
        invocation.operands.slice(invocation.match.separatorIndex === 0 && target === 'remote' ? 0 : start),
      )
    },
  }
}

/** Marks a build tool's `clean` task as destructive. */
export function checkCleanTask(invocation: Invocation): void {
  if (/^(?:dist)?clean$/.test(invocation.operands.at(-1)?.text ?? '') && !invocation.hasFlag('-n', '--dry-run')) {
    invocation.addEffect('unknown destructive: runs a task that by convention deletes build output')
  }
}

export const REMOTE = 'unknown network'
export const REMOTE_WRITE = 'write network'
export const DESTROYS_RESOURCE = 'write network destroy-resource'
export const PRINTS_CREDENTIAL = 'unknown read-credentials: prints a stored credential'
export const DELETES = 'local-write destructive'
export const DISCARDS_WORK = 'local-write discard-work'
export const WIPES_DISK = 'local-write wipe-disk'
export const RUNS_CODE = 'unknown: runs code, which can do anything'
