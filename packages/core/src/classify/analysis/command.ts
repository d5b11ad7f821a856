import { truncateSubject } from '../argv/effect.ts'
import { matchArguments, getFlagSpellings } from '../argv/match.ts'
import { mayWordSplit, type Word } from '../argv/word.ts'
import type { CommandInvocation } from '../../types/classification.ts'
import { splitWords } from '../../util/lazy.ts'
import { Invocation, type ProgramTable } from './invocation.ts'
import { createPathUse, getBaseName } from './paths.ts'
import { START_DIRECTORY, UNKNOWN_DIRECTORY, type Scope } from './scope.ts'
import type { Analyzer, Stream } from './analyzer.ts'

const SYSTEM_PROGRAM_PATH = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin|\/usr\/libexec)\/[^/]+$/
const UNLISTED_PROGRAM: ProgramTable = { is: 'unknown: is not a program known to only read', flags: '*' }
const DELETING_VERB =
  /^(?:[a-z]+[:-])?(?:reset|rollback|delete|del|destroy|purge|prune|rm|remove|drop|wipe|erase|trash|uninstall|truncate|flush|clear|clean)(?:-[a-z-]+)?$/
const PROBE_TABLE: ProgramTable = { is: 'read: prints its version or help', flags: '*' }

/** Analyzes one simple command whose `words` are already expanded, and returns its output. */
export function analyzeCommand(analyzer: Analyzer, scope: Scope, words: readonly Word[], input: Stream): Stream {
  const [first = { text: '' }, ...args] = words
  const name = first.segments || first.text.includes('/') ? getBaseName(first) : first
  const exactProgram = name.segments ? undefined : analyzer.findProgram(name.text, scope)
  // macOS file systems are case-insensitive, so `RM` runs `rm`. A version suffix, as in `python3.12` or `gcc-14`, is
  // ignored too.
  const program =
    exactProgram ?? analyzer.findProgram(name.text.toLowerCase().replace(/\.exe$|(?<=[a-z+])-?[\d.]{1,8}$/, ''), scope)
  const isProbe =
    program && args.length === 1 && splitWords(program.probes ?? '--version --help').includes(args[0]?.text ?? '')
  const table = isProbe ? PROBE_TABLE : (program ?? UNLISTED_PROGRAM)
  const match = matchArguments(table, table.normalizeArguments?.(args) ?? args)
  const argv = [name, ...args]
  const subject = words.map(quoteWord).join(' ')
  const record: CommandInvocation = {
    subject: truncateSubject(subject),
    argv: argv.map(({ text }) => text),
    command: [name.text, ...match.subcommands],
    flags: getFlagSpellings(match.flags),
    operands: match.operands.map(({ text }) => text),
    kind: 'unknown',
  }
  if (argv.some(({ segments }) => segments))
    record.dynamic = argv.flatMap((word, index) => (word.segments ? [index] : []))
  if (program?.selfContained ?? match.level.table.selfContained) record.selfContained = true
  analyzer.findings.commands.push(record)

  const invocation = new Invocation(analyzer, scope, argv, subject, match, input)
  if (first.segments) invocation.addEffect('unknown: runs a program whose name is not known until it runs')
  else if (name !== first && !SYSTEM_PROGRAM_PATH.test(first.text))
    invocation.addEffect('unknown: runs a program from outside the system directories')
  else if (program && !exactProgram && !(isProbe && /^[a-z+]+-?[\d.]+$/.test(name.text)))
    invocation.addEffect('unknown: is not a program known to only read')
  // Without a table entry, a verb such as `delete` among the first operands marks the command as destructive.
  const hasUnlistedVerb = program ? match.level.table.commands && match.level.roles.length === 0 : name === first
  if (hasUnlistedVerb && match.operands.slice(0, 3).some(({ text }) => DELETING_VERB.test(text))) {
    invocation.addEffect('unknown destructive: names an action that deletes')
  }
  if (name !== first) invocation.analyzeScriptFile(first)
  record.kind = invocation.analyze(table)
  const directories = invocation.scope.executionTarget ? [UNKNOWN_DIRECTORY] : invocation.scope.directories
  if (directories.some(({ text }) => text !== START_DIRECTORY.text))
    record.directories = directories.map((directory) => createPathUse(directory, 'read', undefined))
  // `$SUDO rm -rf x` runs `rm` whether or not the variable is empty.
  if (name.segments && mayWordSplit(first) && analyzer.findProgram(args[0]?.text ?? '', scope))
    invocation.analyzeCommand(args)
  return record.kind === 'unknown' && !invocation.output?.segments ? undefined : invocation.output
}

function quoteWord({ text, segments }: Word): string {
  return segments || /^[^\s'"|&;<>()*]+$/.test(text) ? text : `'${text}'`
}
