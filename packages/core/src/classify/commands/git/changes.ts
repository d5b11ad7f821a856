import { getDynamicSegments, type Word } from '../../argv/word.ts'
import type { Invocation, ProgramTables } from '../../analysis/invocation.ts'
import { DELETES, DISCARDS_WORK, REMOTE_WRITE } from '../define.ts'
import { getTransferPaths } from '../files.ts'

export const FETCHES = 'local-write network'
export const DRY_RUN = { '-n|--dry-run': 'read' } as const

/** The subcommands that change files, commits or a remote. */
export const createChangeCommands = (): ProgramTables => ({
  add: { is: 'local-write', flags: '*', instead: DRY_RUN },
  commit: {
    is: 'local-write',
    flags: '* -m|--message= -F|--file=read -C= -c= --author= --date=',
    instead: { '--dry-run': 'read' },
  },
  'init merge cherry-pick revert am update-index bundle repack pack-refs maintenance commit-tree write-tree':
    'local-write',
  rebase: {
    is: 'local-write',
    flags: '* --onto=',
    when: { '-x|--exec=': 'unknown' },
    analyze: (invocation) => invocation.getFlagValues('--exec').forEach((code) => invocation.analyzeShellCode(code)),
  },
  apply: {
    is: 'local-write',
    flags:
      '-Rv3 --cached --index --reverse --verbose --3way --reject --ignore-whitespace --whitespace= -p= --check --stat --numstat --summary',
    operands: 'read*',
    analyze(invocation) {
      if (
        invocation.hasFlag('--check', '--stat', '--numstat', '--summary') &&
        !invocation.hasFlag('-3', '--3way', '--reject')
      )
        invocation.setEffect('read')
    },
  },
  archive: { is: 'local-write', flags: '* -o|--output=write', when: { '--remote=': 'unknown network' } },
  mv: {
    is: 'local-write',
    flags: '*',
    instead: DRY_RUN,
    analyze: (invocation) => {
      const { sources, targets } = getTransferPaths(invocation)
      invocation.recordPaths(sources, 'delete', 'all')
      invocation.recordPaths(targets, 'write')
    },
  },
  rm: { is: DELETES, flags: '* -r --cached -f|--force', instead: DRY_RUN, analyze: analyzeRemove },
  'fetch pull': FETCHES,
  clone: {
    is: FETCHES,
    flags: '* -b|--branch= --depth= -o|--origin= -c|--config= --filter= -j= --reference=',
    operands: 'text write',
  },
  'ls-remote send-email': 'unknown network',
  push: {
    is: REMOTE_WRITE,
    flags: '* -o|--push-option= --repo= --force-if-includes',
    when: {
      '-f|--force --force-with-lease? --mirror': 'write force-push: overwrites history on the remote',
      '-d|--delete --prune': 'write force-push: deletes branches or tags on the remote',
    },
    instead: { '-n|--dry-run': 'unknown network' },
    analyze(invocation) {
      if (invocation.operands.some(({ text }) => /^[+:]./.test(text))) invocation.addEffect('write force-push')
    },
  },
  reset: { is: 'local-write', flags: '*', when: { '--hard': `${DISCARDS_WORK}: throws away uncommitted changes` } },
  clean: {
    is: `${DISCARDS_WORK}: deletes untracked files`,
    flags: '-dxXfqi --force --quiet -e|--exclude=',
    instead: DRY_RUN,
    analyze: (invocation) =>
      invocation.recordPaths(invocation.operands.length > 0 ? invocation.operands : { text: '.' }, 'delete', 'some'),
  },
  checkout: {
    is: 'local-write',
    flags: '* -b|-B|--orphan= -p|--patch --ours|--theirs -f|--force --pathspec-from-file=',
    analyze: analyzeCheckout,
  },
  switch: {
    is: 'local-write',
    flags: '* -c|-C|--create=',
    when: { '-f|--force|--discard-changes': `${DISCARDS_WORK}: throws away uncommitted changes` },
  },
  restore: {
    is: 'local-write',
    flags: '* -s|--source= -S|--staged -W|--worktree -p|--patch --ours|--theirs --pathspec-from-file=',
    analyze(invocation) {
      if (invocation.hasFlag('--worktree') || !invocation.hasFlag('--staged'))
        analyzeRestore(invocation, invocation.operands)
    },
  },
  'checkout-index': {
    is: 'local-write',
    flags: '* -f|--force -a|--all --prefix=',
    analyze(invocation) {
      if (invocation.hasFlag('--force') && !invocation.hasFlag('--prefix'))
        analyzeRestore(invocation, invocation.hasFlag('--all') ? [{ text: '.' }] : invocation.operands)
    },
  },
  'read-tree': {
    is: 'local-write',
    flags: '* -u --reset',
    analyze(invocation) {
      if (invocation.hasFlag('-u') && invocation.hasFlag('--reset')) invocation.setEffect(DISCARDS_WORK)
    },
  },
  'update-ref': { is: 'local-write', flags: '*', when: { '-d': DELETES } },
  gc: {
    is: 'local-write',
    flags: '* --prune?',
    analyze(invocation) {
      if (invocation.getFlagValues('--prune').some(({ text }) => /^(?:now|all)$/.test(text)))
        invocation.setEffect(`${DISCARDS_WORK}: deletes unreachable commits for good`)
    },
  },
  prune: { is: `${DISCARDS_WORK}: deletes unreachable commits for good`, flags: '*', instead: DRY_RUN },
  'filter-branch filter-repo': {
    is: 'unknown discard-work: rewrites the whole history',
    flags: '*',
    instead: { '--analyze --dry-run': 'local-write' },
  },
})

function analyzeRemove(invocation: Invocation): void {
  if (invocation.hasFlag('--cached')) return invocation.setEffect('local-write')
  invocation.recordPaths(invocation.operands, 'delete', invocation.hasFlag('-r') ? 'some' : undefined)
  if (invocation.hasFlag('--force') && invocation.operands.some(({ text }) => /^(?:\.\/?|\*|:\/)$/.test(text)))
    invocation.setEffect(DISCARDS_WORK)
}

const FILE_WITHOUT_EXTENSION =
  /^(?:\w+file|LICEN[CS]E|README|CHANGELOG|CHANGES|NOTICE|AUTHORS|CODEOWNERS|VERSION|gradlew|configure|\.\w+(?:ignore|rc|attributes|config|modules)|\.env)$/

function isSingleFilePath(word: Word): boolean {
  const { text } = word
  const name = text.slice(text.lastIndexOf('/') + 1)
  const mayMatchSeveral = getDynamicSegments(word).some(
    (segment) => segment.maySplit || segment.type === 'listing' || segment.type === 'glob',
  )
  return (
    !mayMatchSeveral && !/[*?]|^:/.test(text) && (/.\.[A-Za-z]\w*$/.test(name) || FILE_WITHOUT_EXTENSION.test(name))
  )
}

/** Analyzes restoring `paths` from the index or a commit. Taking one side of a merge conflict raises no hazard. */
function analyzeRestore(invocation: Invocation, paths: readonly Word[]): void {
  if (invocation.hasFlag('--patch')) return
  const affectsDirectories = invocation.hasFlag('--pathspec-from-file') || !paths.every(isSingleFilePath)
  if (invocation.hasFlag('--theirs')) invocation.setEffect('local-write destructive: takes one side of a conflict')
  else if (affectsDirectories) invocation.setEffect(`${DISCARDS_WORK}: throws away uncommitted changes`)
  else invocation.setEffect('local-write discard-file')
  for (const path of paths) {
    invocation.recordPaths(
      path.text.startsWith(':') ? { text: '.' } : path,
      'write',
      isSingleFilePath(path) ? undefined : 'some',
    )
  }
}

/** A lone operand of `checkout` is a branch unless it looks like a path: `release/1.x` and `v2.0` do not. */
function isLikelyPath(word: Word): boolean {
  if (/^\.|^:|\/$|\*/.test(word.text) || getDynamicSegments(word).some((segment) => segment.type === 'listing'))
    return true
  return (
    isSingleFilePath(word) &&
    !/\d\.\w+$|^(?:feat(?:ure)?|(?:bug|hot)?fix|release|chore|origin|renovate|dependabot)\//.test(word.text)
  )
}

function analyzeCheckout(invocation: Invocation): void {
  const { operands, match } = invocation
  const allArePaths = operands.slice(0, 1).some(isLikelyPath) || invocation.hasFlag('--theirs')
  const paths = invocation.hasFlag('--orphan') ? [] : operands.slice(match.separatorIndex ?? (allArePaths ? 0 : 1))
  if (paths.length > 0 || invocation.hasFlag('--pathspec-from-file')) analyzeRestore(invocation, paths)
  else if (invocation.hasFlag('--force')) invocation.setEffect(`${DISCARDS_WORK}: throws away uncommitted changes`)
}
