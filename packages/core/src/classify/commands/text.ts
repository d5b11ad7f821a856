import { parsePatch } from '../../util/patch.ts'
import type { Invocation, ProgramTables } from '../analysis/invocation.ts'
import { analyzePatch } from '../embedded/patch.ts'
import { checkFlagFiles, defineFileReader, defineQuery } from './define.ts'

const OUTPUT = '-o|--output=write'

const DIFF = defineFileReader(
  '* -r|--recursive -N|-P|--unidirectional-new-file|--new-file -U= -C= -W= -I= -F= -L|--label= -x|--exclude= -X|--exclude-from=read',
  {
    // Against an empty directory, `-N` prints every file of the other directory.
    recursive: ['--recursive', '--new-file'],
    when: { '-l|--paginate --difftype= --from-file=read --to-file=read': 'unknown' },
  },
)

export const createTextTables = (): ProgramTables => ({
  cat: defineFileReader('* -n|--number -b -A -v -e -E -t -T', {
    selfContained: true,
    analyze: analyzeCat,
  }),
  'head ghead tail gtail': defineFileReader('* -# -n|--lines= -c|--bytes= -s= --pid=', {
    selfContained: true,
    analyze(invocation) {
      invocation.output =
        invocation.operands.length > 0 || invocation.hasFlag('--bytes') ? undefined : invocation.getInputLines()
    },
  }),
  tac: defineFileReader('* -s=', { selfContained: true }),
  'rev sum cksum md5 md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum b3sum shasum tsort cmp comm':
    defineFileReader('* -a|--algorithm=', { selfContained: true }),
  'zcat gzcat bzcat xzcat zstdcat lz4cat': defineFileReader('-fq'),
  wc: defineFileReader('* --files0-from=read', {
    selfContained: true,
    analyze(invocation) {
      if (invocation.operands.length === 0 && !invocation.hasFlag('--files0-from')) invocation.setOutputType('number')
    },
  }),
  nl: defineFileReader('* -b= -d= -f= -h= -i= -l= -n= -s= -v= -w=', { selfContained: true }),
  cut: defineFileReader('* -b= -c= -d|--delimiter= -f|--fields=', { selfContained: true }),
  paste: defineFileReader('* -d=', { selfContained: true }),
  join: defineFileReader('* -1= -2= -a= -e= -j= -o= -t= -v=', { selfContained: true }),
  'fold fmt': defineFileReader('* -# -w|--width=', { selfContained: true }),
  'expand unexpand': defineFileReader('* -# -t=', { selfContained: true }),
  pr: defineFileReader('* -# -h= -l= -w='),
  column: defineFileReader('* -s= -c= -o= -N=', { selfContained: true }),
  od: defineFileReader('* -A= -j= -N= -t=', { selfContained: true }),
  'hexdump hd': defineFileReader('* -e= -n= -s= -f=read', { selfContained: true }),
  strings: defineFileReader('* -# -n= -t= -e=', { selfContained: true, analyze: checkFlagFiles }),
  look: defineFileReader('*', { operands: 'text read*' }),
  'tr seq expr factor numfmt yes col colrm cal ncal getopt': defineQuery('*', { selfContained: true }),
  xxd: {
    is: 'read',
    syntax: 'long',
    flags: '-a -b -C -E -e -i -p -ps -plain -r -u -d -c= -g= -l= -s= -o= -n=',
    operands: 'read write',
    selfContained: true,
  },
  'base64 base32 basenc': defineFileReader(
    `-dDi --decode --ignore-garbage --base64 --base64url --base32 --base16 -w|--wrap= -b= --input=read ${OUTPUT}`,
    { selfContained: true },
  ),
  iconv: defineFileReader(`-cls --list -f|--from-code= -t|--to-code= ${OUTPUT}`),
  'sort gsort': defineFileReader(
    `-bdfgiMhnRrVcCmsuz --numeric-sort --reverse --unique --human-numeric-sort --version-sort --ignore-case --stable
    --general-numeric-sort --month-sort --random-sort --dictionary-order --ignore-leading-blanks --zero-terminated --merge
    --check? --sort= --parallel= -k|--key= -t|--field-separator= -S|--buffer-size= ${OUTPUT}`,
    { prints: 'lines', selfContained: true },
  ),
  uniq: {
    is: 'read',
    flags:
      '-dDiuz --repeated --unique --ignore-case --all-repeated? --group? -c|--count -f|--skip-fields= -s|--skip-chars= -w|--check-chars=',
    operands: 'read write',
    selfContained: true,
    analyze(invocation) {
      invocation.output =
        invocation.operands.length > 0 || invocation.hasFlag('--count') ? undefined : invocation.getInputLines()
    },
  },
  shuf: defineFileReader(`-erz -n|--head-count= -i|--input-range= ${OUTPUT}`),
  diff: { ...DIFF, selfContained: true },
  colordiff: DIFF,
  'sdiff diff3': defineFileReader(`-abBilsWm -w= ${OUTPUT}`),
  'less more': defineFileReader('-NRSFXrnsiEeKf', {
    analyze(invocation) {
      if (invocation.operands.some(({ text }) => /^\+(?!\d*$|G$)/.test(text))) invocation.setEffect('unknown')
    },
  }),
  'bat batcat': defineFileReader(
    '-pnAP --plain --number --no-pager --style= --color= --paging= --theme= -l|--language= -r|--line-range= -H=',
  ),
  bc: defineFileReader('-lqsw'),
  tee: {
    is: 'read',
    flags: '* -a|--append',
    operands: 'write*',
    analyze: (invocation) => {
      invocation.output = invocation.input
      if (!invocation.input || invocation.hasFlag('--append')) return
      for (const path of invocation.operands)
        invocation.analyzer.findings.files.recordContents(invocation.scope, path, invocation.input)
      if (invocation.operands.length > 0 && invocation.input.text.trim() === '')
        invocation.setEffect('local-write destructive: empties the file')
    },
  },
  'ed ex vi vim nvim nano emacs': { flags: '* -c=', operands: 'write*' },
  sponge: { is: 'read', flags: '-a', operands: 'write' },
  'split csplit': {
    is: 'local-write',
    flags: '* -l= -b= -C= -n= -a= -f=',
    operands: 'read text*',
    when: { '--filter=': 'unknown' },
  },
  'dos2unix unix2dos': { is: 'local-write', flags: '*', operands: 'write*' },
  patch: {
    is: 'local-write',
    flags: `* -p= -i|--input=read -d|--directory=cwd ${OUTPUT}`,
    operands: 'write read',
    instead: { '--dry-run': 'unknown' },
  },
  'apply_patch applypatch': {
    is: 'local-write',
    flags: '',
    analyze(invocation) {
      const patch = invocation.operands[0] ?? invocation.input
      if (!patch || patch.segments) invocation.addEffect('unknown: applies a patch that is not fully known')
      if (patch) analyzePatch(invocation.analyzer.findings, invocation.name, parsePatch(patch.text), invocation.scope)
    },
  },
  xmllint: defineFileReader('--noout --format --nonet --noblanks --html --xpath= --output=write', {
    syntax: 'long',
    analyze(invocation) {
      if (invocation.operands.some(({ text }) => text.includes('://'))) invocation.setEffect('unknown network')
    },
  }),
})

function analyzeCat(invocation: Invocation): void {
  const [operand, ...overrides] = invocation.operands
  if (invocation.match.flags.length > 0 || overrides.length > 0) return
  if (!operand || operand.text === '-') invocation.output = invocation.input
  else if (operand.text === '/dev/null') invocation.output = { text: '' }
}
