import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { createWord } from '../argv/word.ts'
import { defineFileReader } from './define.ts'

const CURRENT_DIRECTORY = { text: '.' }

const COMPRESSOR: ProgramTable = {
  is: 'local-write',
  flags: `-# -fqvnNr --force --quiet --verbose --best --fast -T= -k|--keep -d|--decompress -c|--to-stdout|--stdout -l|--list
    -t|--test -o=write`,
  analyze(invocation) {
    const inPlace = invocation.operands.length > 0 && !invocation.hasFlag('--stdout', '--list', '--test')
    if (!inPlace) invocation.setEffect('read')
    invocation.recordPaths(invocation.operands, inPlace ? 'write' : 'read')
  },
}

export const createArchiveTables = (): ProgramTables => ({
  'tar gtar bsdtar': {
    is: 'local-write',
    flags: `-zjJZavpkmhoP --gzip --bzip2 --xz --zstd --verbose --wildcards --no-same-owner --numeric-owner --overwrite -t|--list
      -x|--get|--extract -c|-r|-u|--append|--update|--create -O|--to-stdout -f|--file= -C|--directory= --exclude= --exclude-vcs
      --strip-components= -T|--files-from=read -X|--exclude-from=read --null`,
    when: { '--delete --remove-files': 'local-write destructive' },
    normalizeArguments: (args) => {
      const [first, ...rest] = args
      if (!first || !/^[a-zA-Z]{1,32}$/.test(first.text)) return args
      // In `tar cfC a.tar dir`, the values follow in the order of their letters.
      const flags = Array.from(first.text).flatMap((letter) => [
        { text: `-${letter}` },
        ...rest.splice(0, 'fCTXIb'.includes(letter) ? 1 : 0),
      ])
      return [...flags, ...rest]
    },
    analyze: analyzeTar,
  },
  unzip: {
    is: 'local-write',
    flags: '-oqnjaCLuf -l|-v|-t|-z|-Z|--list -1 -p|-c|--pipe -d= -x= -P=',
    operands: 'read text*',
    analyze(invocation) {
      if (invocation.hasFlag('--pipe'))
        for (const member of invocation.operands.slice(1)) invocation.checkFileFilter(member)
      // After the archive's name, what looks like a flag is the name of a member.
      if (
        invocation.hasFlag('--list', '--pipe') &&
        /^-\w*[lvtzZpc]/.test(invocation.args[0]?.text ?? '') &&
        !invocation.hasFlag('-d', '-x', '-P')
      )
        invocation.setEffect('read')
      else invocation.recordPaths(invocation.getFlagValues('-d')[0] ?? CURRENT_DIRECTORY, 'write', 'some')
    },
  },
  zipinfo: defineFileReader('*', { operands: 'read text*' }),
  zip: {
    is: 'local-write',
    flags: '* -r|--recurse-paths -P=',
    rest: '-x --exclude',
    when: { '-d|--delete -m|--move': 'local-write destructive', '-T': 'unknown' },
    operands: 'write read*',
    analyze(invocation) {
      if (invocation.hasFlag('--recurse-paths')) invocation.recordPaths(invocation.operands.slice(1), 'read', 'some')
      if (invocation.hasFlag('--move')) invocation.recordPaths(invocation.operands.slice(1), 'delete', 'all')
    },
  },
  'gzip gunzip pigz bzip2 bunzip2 xz unxz lzma zstd unzstd': COMPRESSOR,
  '7z 7za 7zz': {
    commands: {
      'l t': defineFileReader('-slt -ba'),
      'a u': {
        is: 'local-write',
        flags: '*',
        operands: 'write read*',
        analyze: (invocation) => invocation.recordPaths(invocation.operands.slice(1), 'read', 'some'),
      },
      'x e': 'local-write',
      d: 'local-write destructive',
    },
  },
  'jar ar': {
    flags: '*',
    analyze(invocation) {
      const [mode, archive, ...overrides] = invocation.args
      if (!/^-?(?:tv?f?|tfv)$/.test(mode?.text ?? '') || overrides.length > 0 || !archive || /^[-@]/.test(archive.text))
        return
      invocation.setEffect('read')
      invocation.recordPaths(archive, 'read')
    },
  },
})

function analyzeTar(invocation: Invocation): void {
  const archive = invocation.getFlagValues('--file')
  const [directory = CURRENT_DIRECTORY] = invocation.getFlagValues('--directory')
  if (
    archive.some(
      ({ text, segments }) =>
        /^[^/]*:/.test(text) || (segments && typeof segments[0] !== 'string' && segments[0]?.mayStartWithDash),
    )
  ) {
    invocation.addEffect('unknown: could open an archive on another machine')
  }
  if (invocation.hasFlag('--create')) {
    invocation.recordPaths(archive, 'write')
    const members = invocation.operands.map((member) =>
      directory === CURRENT_DIRECTORY || /^[/~$]/.test(member.text) ? member : createWord(directory, '/', member),
    )
    invocation.recordPaths(members, 'read', 'some')
    if (invocation.hasFlag('--remove-files')) invocation.recordPaths(members, 'delete', 'all')
    return
  }
  invocation.recordPaths(archive, 'read')
  if (invocation.hasFlag('--to-stdout')) for (const member of invocation.operands) invocation.checkFileFilter(member)
  if (invocation.hasFlag('--extract') && !invocation.hasFlag('--to-stdout'))
    invocation.recordPaths(directory, 'write', 'some')
  else if (invocation.hasFlag('--list', '--extract')) invocation.setEffect('read')
}
