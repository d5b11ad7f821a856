import { dropStaticPrefix, getDynamicSegments, getStaticPrefix, type Word } from '../../argv/word.ts'
import { isCredentialGlob } from '../../credential-files.ts'
import type { Invocation, ProgramTable, ProgramTables } from '../../analysis/invocation.ts'
import { START_DIRECTORY } from '../../analysis/scope.ts'
import { defineQuery } from '../define.ts'

/** A subcommand that shows history or changes. Of its flags, only `--output` writes. */
export const HISTORY_COMMAND: ProgramTable = {
  is: 'read',
  flags: `* -# -n|--max-count= -S= -G= -L= -O=read -I= -U? -M? -C? -B? --grep= --author= --committer= --since= --until= --after=
    --before= --skip= --format? --pretty? --date= --diff-filter= --output=write --no-index -p|-u|--patch --contents=read
    --stat? --numstat --shortstat --name-only --name-status --quiet -s|--no-patch --color? --text`,
  when: { '--ext-diff --remerge-diff': 'unknown: runs another program' },
  analyze: analyzeContentOutput,
}

/** The subcommands that show history, changes and files. */
export const createHistoryCommands = (): ProgramTables => ({
  'log show diff whatchanged diff-tree diff-index diff-files range-diff rev-list': {
    ...HISTORY_COMMAND,
  },
  'shortlog blame annotate cherry show-branch': { ...HISTORY_COMMAND, flags: `${HISTORY_COMMAND.flags} -n -S=read` },
  [`status ls-tree show-ref for-each-ref name-rev check-ignore check-attr check-ref-format check-mailmap count-objects version
        verify-pack show-index patch-id stripspace`]: defineQuery('*'),
  'merge-base': defineQuery('*', { prints: 'name' }),
  describe: defineQuery(
    '--tags --always --all --long --dirty --contains --exact-match --first-parent --abbrev? --match= --exclude=',
    { prints: 'name' },
  ),
  var: defineQuery('', { operands: 'text' }),
  help: defineQuery('-a -g --all --guides'),
  'rev-parse': defineQuery('*', { analyze: analyzeRevParse }),
  'ls-files': defineQuery('* -x|--exclude= -X|--exclude-from=read -o|--others -i|--ignored', {
    analyze: analyzeLsFiles,
  }),
  'cat-file': defineQuery('-ptse --batch-check? --batch-all-objects', { analyze: analyzeContentOutput }),
  grep: {
    is: 'read',
    flags:
      '* -# -e=pattern -f=patterns -A= -B= -C= -m= --max-depth= -l|--name-only|--files-with-matches --untracked|--no-index',
    when: { '-O|--open-files-in-pager?': 'unknown: runs another program' },
    analyze: analyzeGrep,
  },
  fsck: defineQuery(
    '--full --unreachable --dangling --no-dangling --no-reflogs --strict --no-progress --connectivity-only',
    {
      when: { '--lost-found': 'local-write' },
    },
  ),
  'hash-object': { is: 'read', flags: '--stdin -t=', when: { '-w': 'local-write' }, operands: 'read*' },
  'symbolic-ref': defineQuery('-q --quiet --short', {
    operands: 'text',
    prints: 'name',
    when: { '-d|--delete': 'local-write' },
  }),
  'format-patch': {
    is: 'local-write',
    flags: '* -# -o|--output-directory=write --output=write --stdout',
    analyze(invocation) {
      const hasOnlyKnownFlags = invocation.match.flags.every(({ name }) => name === '--stdout' || name === '-#')
      if (hasOnlyKnownFlags && invocation.hasFlag('--stdout')) invocation.setEffect('read')
      analyzeContentOutput(invocation)
    },
  },
})

/**
 * Analyzes an operand that is a revision, a path or `revision:path`. It is recorded as a read if `isPath`, or if it is
 * dynamic.
 */
function recordRevisionRead(invocation: Invocation, word: Word, isPath = false): void {
  if (/^:(?:[!^]|\(exclude)/.test(word.text)) return
  const path = dropStaticPrefix(word, /^:\([^)]*\)|^[^:]*:(?:\d:)?/.exec(getStaticPrefix(word))?.[0].length ?? 0)
  if (isPath || getDynamicSegments(path).some((segment) => segment.type !== 'name' && segment.type !== 'number'))
    invocation.recordPaths(path, 'read')
  if (isCredentialGlob(path.text.slice(path.text.lastIndexOf(':') + 1)))
    invocation.addEffect('unknown read-credentials: shows a credential file')
}

const SUMMARY_FLAG = /^--(?:oneline|all|follow|graph|decorate|reverse|full-history|no-merges|cached|staged|exit-code)$/
const COMMIT_SELECTION_FLAG =
  /^-[#SG]$|^--(?:count|max-count|max-parents|all|reverse|first-parent|(?:no-)?merges|since|until|author|grep|format|pretty)$/

function analyzeContentOutput(invocation: Invocation): void {
  const [subcommand] = invocation.match.subcommands
  // An unlisted flag could make the command print file contents.
  const hasOnlyKnownFlags = invocation.match.flags.every(({ name, flag }) =>
    flag ? name !== '-U' && name !== '--patch' : SUMMARY_FLAG.test(name),
  )
  const isSummary = invocation.hasFlag(
    '--stat',
    '--numstat',
    '--shortstat',
    '--name-only',
    '--name-status',
    '--quiet',
    '--no-patch',
  )
  const readsContents =
    !hasOnlyKnownFlags || !(isSummary || /^(?:log|shortlog|reflog|rev-list)$/.test(subcommand ?? ''))
  if (invocation.hasFlag('--name-only') && subcommand === 'diff') invocation.output = invocation.createListing([])
  for (const range of invocation.getFlagValues('-L'))
    if (range.text.includes(':')) recordRevisionRead(invocation, range)
  // Given a path outside the repository, `diff` compares any two directories, as with `--no-index`.
  const comparesDirectories =
    subcommand === 'diff' && (invocation.hasFlag('--no-index') || invocation.operands.some(isOutsideRepository))
  if (readsContents && comparesDirectories) invocation.recordPaths(invocation.operands, 'read', 'all')
  for (const [index, word] of invocation.operands.entries()) {
    if (readsContents || word.text.includes(':'))
      recordRevisionRead(invocation, word, index >= (invocation.match.separatorIndex ?? Infinity))
  }
  inferCommitIdOutput(invocation)
}

function isOutsideRepository(word: Word): boolean {
  return (
    /^(?:\/|\.\.(?:\/|$))/.test(getStaticPrefix(word)) ||
    getDynamicSegments(word).some((segment) => segment.type === 'variable')
  )
}

function inferCommitIdOutput(invocation: Invocation): void {
  const [subcommand] = invocation.match.subcommands
  const formats = invocation.getFlagValues('--format', '--pretty')
  const isIdFormat =
    formats.length > 0
      ? subcommand === 'log' && formats.every(({ text }) => /^(?:t?format:)?%h$/i.test(text))
      : subcommand === 'rev-list'
  if (isIdFormat && invocation.match.flags.every(({ name }) => COMMIT_SELECTION_FLAG.test(name)))
    invocation.setOutputType(invocation.hasFlag('--count') ? 'number' : 'name')
}

function analyzeGrep(invocation: Invocation): void {
  const paths = invocation.operands.slice(invocation.hasFlag('-e', '-f') ? 0 : 1)
  for (const path of paths) recordRevisionRead(invocation, path)
  if (invocation.hasFlag('--no-index')) invocation.recordPaths(paths.length > 0 ? paths : { text: '.' }, 'read', 'all')
  const names = paths.map(({ text }) => text)
  if (invocation.hasFlag('--files-with-matches')) invocation.output = invocation.createListing([], names)
}

function analyzeRevParse(invocation: Invocation): void {
  // `rev-parse` echoes any argument that it does not recognize.
  const inProject = invocation.scope.directories.every(
    ({ text }) => text.startsWith(START_DIRECTORY.text) && !text.includes('..'),
  )
  if (invocation.args.length === 2 && invocation.hasFlag('--show-toplevel'))
    invocation.output = inProject ? START_DIRECTORY : undefined
  else if (
    invocation.args
      .slice(1)
      .every(({ text }) =>
        /^(?:--(?:short(?:=\d+)?|abbrev-ref|verify)|HEAD[~^\d]*|(?:origin\/)?(?:main|master)|@\{u\})$/.test(text),
      )
  )
    invocation.setOutputType('name')
}

function analyzeLsFiles(invocation: Invocation): void {
  // Ignored files often include credentials.
  if (
    invocation.hasFlag('--ignored') ||
    invocation.match.flags.some(({ name }) => /^-[stvf]$|^--(?:stage|format|eol|debug)/.test(name))
  )
    return
  invocation.output = invocation.createListing(
    [],
    invocation.operands.map(({ text }) => text),
  )
}
