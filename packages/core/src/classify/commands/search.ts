import { ANY_NAME } from '../analysis/file-uses.ts'
import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { splitPath } from '../analysis/paths.ts'
import {
  createWord,
  getDynamicSegments,
  mayExpandToFlag,
  mayWordSplit,
  substitutePlaceholder,
  type Word,
} from '../argv/word.ts'
import { mayTargetCredentials } from '../credential-files.ts'
import { defineFileReader, defineQuery } from './define.ts'

const CONTEXT = '-A|--after-context= -B|--before-context= -C|--context= -m|--max-count='
const MATCHING = `-e|--regexp=pattern -f|--file=patterns -l|--files-with-matches -c|--count -o|--only-matching
  -n|--line-number -b|--byte-offset -H|--with-filename ${CONTEXT}`

const GREP: ProgramTable = {
  is: 'read',
  flags: `* -# ${MATCHING} -L|--files-without-match -r|-R|--dereference-recursive|--recursive -d|--directories= -D= --include=filter
    --exclude= --exclude-dir= --exclude-from=read --label= --color? --colour?`,
  operands: 'pattern read*',
  recursive: ['--recursive', '--directories'],
  analyze: (invocation) => inferSearchOutput(invocation, invocation.hasFlag('--recursive', '--directories')),
}

export const createSearchTables = (): ProgramTables => ({
  'grep egrep fgrep ggrep': { ...GREP, selfContained: true },
  'zgrep zegrep bzgrep xzgrep': GREP,
  rg: {
    is: 'read',
    flags: `* ${MATCHING} -g|--iglob|--glob= -t|--type= -T|--type-not= --type-add= -r|--replace= -E|--encoding= -j|--threads=
      -M|--max-columns= -d|--max-depth= --max-filesize= --sort= --sortr= --color= --colors= --ignore-file=read --engine= --files
      --pre-glob= --type-list -u|--unrestricted -.|--hidden --no-ignore --ignore --ignore-case`,
    when: { '--pre= --hostname-bin=': 'unknown: runs another program' },
    selfContained: true,
    analyze(invocation) {
      if (invocation.hasFlag('--files')) {
        invocation.output = invocation.createListing(invocation.operands, getGlobs(invocation, '--glob'), {
          rooted: invocation.operands.length > 0,
        })
        return
      }
      for (const glob of invocation.getFlagValues('--glob', '--type-add')) invocation.checkFileFilter(glob)
      if (invocation.operands.slice(0, 1).some(mayWordSplit)) invocation.recordPaths(invocation.operands[0], 'read')
      invocation.recordPaths(getSearchPaths(invocation), 'read', 'all')
      inferSearchOutput(invocation, true)
    },
  },
  'ag ack': defineFileReader(
    `-# -ilLcnvwQsSuaroH --hidden --nocolor --nogroup --noheading --column --python --js --ts --ignore= --ignore-dir= --type= -G=filter ${CONTEXT}`,
    {
      operands: 'pattern read*',
      recursive: true,
      analyze: recordDefaultSearchPath,
    },
  ),
  'fd fdfind': {
    is: 'read',
    flags: `-HIusiFaLlp01q --hidden --no-ignore --no-ignore-vcs --unrestricted --case-sensitive --ignore-case --fixed-strings
      --absolute-path --follow --list-details --full-path --print0 --prune --strip-cwd-prefix? -g|--glob -d|--max-depth= --min-depth=
      --exact-depth= -t|--type= -e|--extension= -E|--exclude= -S|--size= -c|--color= -j= --changed-within= --changed-before=
      --owner= --max-results=`,
    rest: '-x --exec -X --exec-batch',
    analyze: analyzeFd,
  },
  'ls gls dir vdir': defineQuery('* -I|--ignore= -w= -d|--directory', {
    selfContained: true,
    analyze: analyzeLs,
  }),
  'eza exa lsd': defineQuery(),
  tree: defineQuery(
    `-adfilxpugshDFqNQrtcUvCnAJXS --du --si --prune --dirsfirst --filesfirst --noreport --gitignore --matchdirs --ignore-case --inodes
    -L= -P= -I= --charset= --filelimit= --sort= --timefmt= -o=write`,
    { selfContained: true },
  ),
  'du gdu': defineQuery('* -d|--max-depth= --exclude= -X|--exclude-from=read --files0-from=read', {
    selfContained: true,
  }),
  'stat gstat df locate mdfind mdls lsattr getfacl namei whereis pathchk mountpoint': defineQuery('*', {
    selfContained: true,
  }),
  'whatis apropos': defineQuery('-aelrw -s='),
  findmnt: defineQuery('* -F|--tab-file=read'),
  which: defineQuery('*', {
    selfContained: true,
    analyze(invocation) {
      if (invocation.operands.every(({ text }) => /^[\w+-]+$/.test(text))) invocation.setOutputType('name')
    },
  }),
  file: defineFileReader('-bihkLNrszI0 --brief --mime --mime-type --mime-encoding --dereference --extension -F=', {
    selfContained: true,
  }),
  'tokei scc cloc': defineQuery('--exclude= --exclude-dir= --include-lang= --by-file --files'),
})

/** The output of `ls` is a usable listing only for the working directory, or for a glob that matches files. */
function analyzeLs(invocation: Invocation): void {
  const [glob, ...overrides] = invocation.operands
  if (overrides.length > 0 || !invocation.match.flags.every(({ name }) => /^-[1trSU]$|^--directory$/.test(name))) return
  if (!glob) invocation.output = invocation.createListing([], [], { all: !invocation.hasFlag('--directory') })
  else if (invocation.hasFlag('--directory') || /\.\w+$/.test(glob.text)) {
    const { directory, name } = splitPath(glob)
    const hasRootPrefix = directory.text !== '' && !mayExpandToFlag(directory)
    if (name.segments && getDynamicSegments(name).every((segment) => segment.type === 'glob')) {
      invocation.output = invocation.createListing(directory.text === '' ? [] : [directory], [name.text], {
        rooted: hasRootPrefix,
        all: name.text === '*',
      })
    }
  }
}

function getGlobs(invocation: Invocation, flag: string): string[] {
  return invocation
    .getFlagValues(flag)
    .flatMap(({ text, segments }) => (text.startsWith('!') ? [] : [segments ? ANY_NAME : text]))
}

function getSearchPaths(invocation: Invocation): readonly Word[] {
  return invocation.operands.slice(invocation.hasFlag('--regexp', '--file') ? 0 : 1)
}

/** A recursive search with no path opens the current directory. */
function recordDefaultSearchPath(invocation: Invocation): void {
  if (getSearchPaths(invocation).length === 0 && !invocation.input) invocation.recordPaths({ text: '.' }, 'read', 'all')
}

/** Infers whether a search outputs a file listing, lines of its input, or a number. */
function inferSearchOutput(invocation: Invocation, recursive: boolean): void {
  const paths = getSearchPaths(invocation)
  if (recursive) recordDefaultSearchPath(invocation)
  if (invocation.hasFlag('--files-with-matches', '--files-without-match')) {
    const [first] = paths.flatMap(getDynamicSegments)
    const hasRootPrefix = paths.length > 0 && paths.every((path) => !path.segments)
    const names = [...getGlobs(invocation, '--glob'), ...getGlobs(invocation, '--include')]
    invocation.output =
      paths.length === 1 && first?.listing
        ? createWord({ ...first, maySplit: false, listing: { ...first.listing, isUnfiltered: false } })
        : invocation.createListing(paths, names, { rooted: hasRootPrefix })
  } else if (
    paths.length === 0 &&
    !invocation.hasFlag('--count', '--only-matching', '--line-number', '--byte-offset', '--with-filename', '--replace')
  ) {
    // A pattern can select credential files from an otherwise ordinary listing.
    const maySelectCredentials =
      !invocation.hasFlag('-v') && invocation.args.some(({ text, segments }) => segments || mayTargetCredentials(text))
    invocation.output = maySelectCredentials || invocation.hasFlag('--file') ? undefined : invocation.getInputLines()
  } else if (
    invocation.hasFlag('--count') &&
    !recursive &&
    !invocation.hasFlag('--with-filename') &&
    paths.length <= 1 &&
    !paths[0]?.segments
  ) {
    invocation.setOutputType('number')
  }
}

function analyzeFd(invocation: Invocation): void {
  const [pattern, ...roots] = invocation.operands
  const names = invocation
    .getFlagValues('--extension')
    .map(({ text, segments }) => (segments ? ANY_NAME : `*.${text.replace(/^\./, '')}`))
  if (pattern && invocation.hasFlag('--glob') && !pattern.segments) names.push(pattern.text)
  else if (pattern?.segments || mayTargetCredentials(pattern?.text ?? '')) names.push(ANY_NAME)
  const { rest } = invocation.match
  const isUnfiltered = names.length === 0 && /^\.?$/.test(pattern?.text ?? '') && invocation.match.flags.length === 0
  const files = invocation.createListing(roots, names, {
    all: isUnfiltered,
    rooted: rest.length > 0 || roots.length > 0,
  })
  invocation.output = rest.length > 0 || invocation.hasFlag('-l', '--list-details') ? undefined : files
  if (rest.some(({ text }) => text === ';' || /\{[/.]+\}/.test(text)))
    invocation.addEffect('unknown: has a command template that is not understood')
  const expandedCommand = rest.some(({ text }) => text.includes('{}'))
    ? substitutePlaceholder(rest, '{}', files)
    : [...rest, files]
  if (rest.length > 0) invocation.analyzeCommand(expandedCommand, { text: '' })
}
