import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { createUnknownWord, createWord, getSegments, joinWords, type Word } from '../argv/word.ts'
import { analyzeAwkProgram } from '../embedded/awk.ts'
import { analyzeSedScript, type ProgramEffects } from '../embedded/sed.ts'

/** Filters whose first operand is a program in their own language. */
export const createFilterTables = (): ProgramTables => ({
  'sed gsed': {
    is: 'read',
    flags: `-nErsuz --quiet --silent --regexp-extended --separate --null-data --unbuffered --posix --debug --sandbox
      --follow-symlinks -e|--expression= -i|-I|--in-place?`,
    when: { '-f|--file=read': 'unknown: runs a script from a file' },
    selfContained: true,
    analyze: analyzeSed,
  },
  'awk gawk mawk nawk': {
    is: 'read',
    flags: '-F|--field-separator= -v|--assign= --posix --csv',
    when: { '-f|--file=read -i|--include= -e|--source=': 'unknown: runs a program that is not its first operand' },
    ordered: true,
    selfContained: true,
    analyze: analyzeAwk,
  },
  'jq gojq jaq': {
    ...defineJsonQuery(
      `-rjcnesSRaCM0 --raw-output --join-output --compact-output --null-input --exit-status --slurp --sort-keys --raw-input
    --ascii-output --color-output --monochrome-output --tab --stream --seq --unbuffered --raw-output0 --args --jsonargs
    --indent= --arg== --argjson== --slurpfile==read --rawfile==read`,
      /(?<![.\w$])(?:env\b(?!\s*:|")|(?:import|include)\s*")|(?<![.\w"])ENV\b/,
    ),
    selfContained: true,
  },
  yq: defineJsonQuery(
    `-rjcnePCMNyY --raw-output --no-colors --prettyPrint --no-doc --exit-status -o|--output-format= -p|--input-format=
    -I|--indent= -i|--inplace|--in-place`,
    /(?<![.\w$])(?:(?:str)?env|(?:str|xml)?_?load|eval\s*\(|system|import|include)|(?<![.\w"])ENV\b/,
  ),
})

/**
 * The source of the program `word`, with `1` for each dynamic segment. A segment that is not a number makes the command
 * `unknown`.
 */
function getProgramText(invocation: Invocation, word: Word): string {
  const segments = getSegments(word)
  if (segments.some((segment) => typeof segment !== 'string' && segment.type !== 'number'))
    invocation.addEffect('unknown: has a program that is not fully known')
  return segments.map((segment) => (typeof segment === 'string' ? segment : '1')).join('')
}

function applyEffects(invocation: Invocation, { reads, writes, uncertainty }: ProgramEffects): void {
  for (const text of reads) invocation.recordPaths({ text }, 'read')
  for (const text of writes) invocation.recordPaths({ text }, 'write')
  if (uncertainty) invocation.addEffect(`unknown: ${uncertainty}`)
}

function analyzeSed(invocation: Invocation): void {
  const inPlace = invocation.hasFlag('--in-place')
  // BSD sed takes the backup suffix as a word of its own.
  const suffix =
    inPlace && invocation.operands.length > 1
      ? invocation.args[invocation.args.findIndex(({ text }) => /^-\w*i$/.test(text)) + 1]
      : undefined
  const operands = invocation.operands.slice(
    suffix === invocation.operands[0] && /^(?:\.\w+)?$/.test(suffix?.text ?? '-') ? 1 : 0,
  )
  const hasProgramFlag = invocation.hasFlag('--expression', '--file')
  const scripts = hasProgramFlag ? invocation.getFlagValues('--expression') : operands.slice(0, 1)
  const effects = analyzeSedScript(getProgramText(invocation, joinWords(scripts, '\n')))
  applyEffects(invocation, effects)
  const files = operands.slice(hasProgramFlag ? 0 : 1)
  // `sed 's/^/rm /' | sh` builds commands from its input.
  const prefix = inPlace ? undefined : /^s\/(?:\^\/([\w -]+ )|\.\*\/([\w -]+ )"?&"?)\/$/.exec(scripts[0]?.text ?? '')
  if (prefix)
    invocation.output = createWord(
      prefix[1] ?? prefix[2] ?? '',
      invocation.getInputLines(true) ?? createUnknownWord('&'),
    )
  if (inPlace) {
    invocation.setEffect('local-write')
    invocation.recordPaths(files, 'write')
  }
  if (!inPlace || effects.writes.length > 0) invocation.recordPaths(files, 'read')
}

function analyzeAwk(invocation: Invocation): void {
  const hasProgramFlag = invocation.hasFlag('--file', '--source')
  const program = hasProgramFlag ? invocation.getFlagValues('--source')[0] : invocation.operands[0]
  const effects = analyzeAwkProgram(program ? getProgramText(invocation, program) : '')
  applyEffects(invocation, effects)
  const scope = invocation.scope.fork()
  scope.setArguments([invocation.getInputLines(true) ?? createUnknownWord('$1')])
  // `awk '{print "rm " $1}' | sh` builds commands from its input.
  const prefix = /^\{\s*print "([\w -]+ )" ?\$\d\s*\}$/.exec(program?.text ?? '')?.[1]
  if (prefix) invocation.output = createWord(prefix, createUnknownWord('$1'))
  for (const text of new Set(effects.commands)) invocation.analyzeShellCode({ text }, scope)
  const files = invocation.operands.slice(hasProgramFlag ? 0 : 1).filter(({ text }) => !/^\w+=/.test(text))
  if (files.some(({ text }) => text.startsWith('/inet'))) invocation.addEffect('unknown network')
  invocation.recordPaths(
    files,
    invocation.getFlagValues('--include').some(({ text }) => text === 'inplace') ? 'write' : 'read',
  )
}

function defineJsonQuery(flags: string, externalAccessPattern: RegExp): ProgramTable {
  return {
    is: 'read',
    flags,
    analyze(invocation) {
      const operands = invocation.operands.slice(
        invocation.name === 'yq' && /^(?:e|ea|eval|eval-all)$/.test(invocation.operands[0]?.text ?? '') ? 1 : 0,
      )
      const [filter, ...files] = operands
      if (filter && externalAccessPattern.test(getProgramText(invocation, filter)))
        invocation.setEffect('unknown: reads the environment or other files')
      // yq takes a file in place of the expression.
      if (invocation.name === 'yq' && filter && (files.length === 0 || /\.(?:ya?ml|json)$/.test(filter.text)))
        invocation.recordPaths(filter, 'read')
      if (invocation.hasFlag('--in-place')) invocation.setEffect('local-write')
      invocation.recordPaths(files, invocation.hasFlag('--in-place') ? 'write' : 'read')
    },
  }
}
