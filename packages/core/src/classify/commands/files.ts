import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { getBaseName, resolvePath, splitPath } from '../analysis/paths.ts'
import { getEnvironmentVariable } from '../analysis/variables.ts'
import { createWord, dropStaticPrefix, getDynamicSegments, getStaticPrefix, type Word } from '../argv/word.ts'
import { isCredentialFile } from '../credential-files.ts'
import { defineQuery, DELETES } from './define.ts'

const RECURSIVE = '-r|-R|--recursive'
const TARGET = '-t|--target-directory= -T|--no-target-directory -S|--suffix='

const RECURSIVE_DELETER: ProgramTable = { is: DELETES, flags: '*', operands: 'delete*', recursive: true }

export const createFileTables = (): ProgramTables => ({
  'rm grm': { is: DELETES, flags: `* ${RECURSIVE}`, operands: 'delete*', recursive: ['--recursive'] },
  'rmdir unlink': { is: DELETES, flags: '*', operands: 'delete*' },
  'rimraf del-cli trash trash-put srm wipe': RECURSIVE_DELETER,
  'trash-empty': DELETES,
  shred: { is: DELETES, flags: '* -n|--iterations= -s|--size= --random-source=', operands: 'delete*' },
  truncate: {
    is: 'local-write',
    flags: '* -s|--size= -r|--reference=',
    operands: 'write*',
    analyze(invocation) {
      if (invocation.getFlagValues('--size').some(({ text }) => /^(?:0+[A-Z]*|[-<].*)$/.test(text)))
        invocation.setEffect('local-write destructive: empties or shortens the file')
    },
  },
  mkdir: { is: 'local-write', flags: '* -m|--mode=', operands: 'write*', assumedToSucceed: true },
  touch: { is: 'local-write', flags: '* -d|--date= -t= -r|--reference=', operands: 'write*' },
  'mkfifo fallocate': { is: 'local-write', flags: '* -m= -l= -o=', operands: 'write*' },
  mktemp: { is: 'local-write', flags: '* -p= --tmpdir? --suffix=', analyze: analyzeMktemp },
  'chmod chown chgrp chflags chattr': {
    is: 'local-write',
    flags: '* -R|--recursive --reference=',
    analyze: analyzeAttributeChange,
  },
  setfacl: { is: 'local-write', flags: '* -m= -x= -R', operands: 'write*', recursive: ['-R'] },
  'cp gcp ditto': {
    is: 'local-write',
    flags: `* -a|--archive ${RECURSIVE} ${TARGET}`,
    analyze: analyzeCopy,
  },
  install: {
    is: 'local-write',
    flags: `* -m|--mode= -o|--owner= -g|--group= -d|--directory ${TARGET}`,
    analyze: (invocation) =>
      invocation.hasFlag('--directory')
        ? invocation.recordPaths(invocation.operands, 'write')
        : analyzeCopy(invocation),
  },
  'mv gmv': { is: 'local-write', flags: `* ${TARGET}`, analyze: analyzeMove },
  'ln link': { is: 'local-write', flags: `* -s|--symbolic ${TARGET}`, analyze: analyzeLink },
  rename: { is: 'unknown', flags: '*', operands: 'text write*' },
  dd: { is: 'read', flags: '', analyze: analyzeDd },
  basename: defineQuery('* -s=', {
    selfContained: true,
    analyze(invocation) {
      invocation.output =
        invocation.args.length === 1 && invocation.operands[0] && !invocation.operands[0].segments
          ? getBaseName(invocation.operands[0])
          : undefined
    },
  }),
  dirname: defineQuery('*', { selfContained: true, analyze: analyzeDirname }),
  'realpath readlink grealpath greadlink': defineQuery('*', {
    selfContained: true,
    analyze(invocation) {
      const [operand, ...overrides] = invocation.operands
      const resolves = invocation.name.endsWith('realpath')
        ? invocation.match.flags.length === 0
        : invocation.hasFlag('-f', '-e', '-m')
      const located =
        operand && resolves && overrides.length === 0 ? resolvePath(operand, invocation.scope.directories) : []
      if (located.length === 1) invocation.output = located[0]
    },
  }),
})

function analyzeDirname(invocation: Invocation): void {
  const [operand] = invocation.operands
  if (!operand || invocation.args.length > 1) return
  const { directory } = splitPath(operand)
  if (!operand.segments) invocation.output = { text: directory.text.replace(/(?<=.)\/$/, '') || '.' }
  else if (getDynamicSegments(operand).every((segment) => segment.type === 'variable' && !segment.mayStartWithDash))
    invocation.output = createWord(operand, '/..')
}

function analyzeMktemp(invocation: Invocation): void {
  const [template] = invocation.operands
  const directory =
    invocation.getFlagValues('-p', '--tmpdir')[0] ??
    (template && !invocation.hasFlag('-t', '--tmpdir') ? undefined : getEnvironmentVariable('TMPDIR'))
  const name = template ?? { text: 'tmp.XXXXXXXXXX' }
  invocation.output = directory ? createWord(directory, '/', name) : name
  invocation.recordPaths(invocation.output, 'write')
}

function analyzeAttributeChange(invocation: Invocation): void {
  // A mode such as `-x` looks like a flag.
  const modeIsFlag = invocation.hasFlag('--reference') || invocation.args.some(({ text }) => /^-[rwxXsti]+$/.test(text))
  invocation.recordPaths(
    invocation.operands.slice(modeIsFlag ? 0 : 1),
    'write',
    invocation.hasFlag('--recursive') ? 'all' : undefined,
  )
}

/** Splits `operands` into source paths and target paths. The last operand may be a directory or the new name. */
export function getTransferPaths(
  invocation: Invocation,
  operands = invocation.operands,
): { sources: readonly Word[]; targets: Word[] } {
  const [directory] = invocation.getFlagValues('--target-directory')
  const sources = directory ? operands : operands.slice(0, -1)
  const destination = directory ?? operands.at(-1)
  if (!destination) return { sources, targets: [] }
  if (invocation.hasFlag('--no-target-directory')) return { sources, targets: [destination] }
  const pathsInDirectory = sources.map((source) => createWord(destination, '/', getBaseName(source)))
  const maySplit =
    sources.length > 1 || sources.some((source) => getDynamicSegments(source).some((segment) => segment.maySplit))
  if (directory || maySplit || /(?:^|\/)\.{0,2}$|^(?:~|\$HOME|\$PWD|\/tmp)$/.test(destination.text))
    return { sources, targets: pathsInDirectory }
  return { sources, targets: /[^/.]\.\w+$/.test(destination.text) ? [destination] : [destination, ...pathsInDirectory] }
}

function analyzeCopy(invocation: Invocation): void {
  const { sources, targets } = getTransferPaths(invocation)
  const below = invocation.hasFlag('--recursive', '--archive') || invocation.name === 'ditto' ? 'some' : undefined
  invocation.recordPaths(sources, 'read', below)
  invocation.recordPaths(targets, 'write', below)
  if (sources[0]?.text === '/dev/null') invocation.setEffect('local-write destructive: empties the file')
}

function analyzeMove(invocation: Invocation): void {
  const { sources, targets } = getTransferPaths(invocation)
  invocation.recordPaths(sources, 'delete', 'all')
  if (invocation.operands.some(({ text }) => text === '/dev/null')) invocation.setEffect(DELETES)
  invocation.recordPaths(targets, 'write')
  if (sources.some(({ text }) => isCredentialFile(text))) recordLinks(invocation, targets, sources)
}

function analyzeLink(invocation: Invocation): void {
  const { sources, targets } = getTransferPaths(
    invocation,
    invocation.operands.length === 1 ? [...invocation.operands, { text: '.' }] : invocation.operands,
  )
  invocation.recordPaths(targets, 'write')
  recordLinks(invocation, targets, sources)
}

/**
 * Records that each of `paths` now leads to the source. A symbolic link's target is relative to the link's directory.
 */
function recordLinks(invocation: Invocation, paths: readonly Word[], [source, ...overrides]: readonly Word[]): void {
  if (!source || overrides.length > 0) return
  for (const path of paths) {
    const from = invocation.hasFlag('--symbolic')
      ? resolvePath(splitPath(path).directory, invocation.scope.directories)
      : invocation.scope.directories
    for (const target of resolvePath(source, from))
      invocation.analyzer.findings.files.recordLink(invocation.scope, path, target)
  }
}

function analyzeDd(invocation: Invocation): void {
  const getOperandValues = (name: string): Word[] =>
    invocation.operands
      .filter((word) => getStaticPrefix(word).startsWith(`${name}=`))
      .map((word) => dropStaticPrefix(word, name.length + 1))
  if (invocation.operands.some((word) => !/^\w+=/.test(getStaticPrefix(word)))) invocation.setEffect('unknown')
  invocation.recordPaths(getOperandValues('if'), 'read')
  invocation.recordPaths(getOperandValues('of'), 'write')
  const isBlankInput = getOperandValues('if').some(({ text }) => /^\/dev\/(?:zero|null|u?random)$/.test(text))
  if (
    isBlankInput &&
    getOperandValues('of').some(({ text }) => text !== '/dev/null') &&
    (getOperandValues('count').length === 0 || getOperandValues('conv').length > 0)
  ) {
    invocation.addEffect('local-write destructive: overwrites the file with blank data')
  }
}
