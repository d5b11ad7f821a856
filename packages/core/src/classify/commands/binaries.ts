import type { ProgramTables } from '../analysis/invocation.ts'
import { checkFlagFiles, defineFileReader, defineQuery } from './define.ts'

export const createBinaryTables = (): ProgramTables => ({
  'readelf size nm otool': defineFileReader('* --plugin=', {
    when: { '--plugin=': 'unknown' },
    analyze: checkFlagFiles,
  }),
  objdump: defineFileReader('-adDfhprRsStTxClw --disassemble --syms --headers --demangle --no-show-raw-insn -M= -j=', {
    analyze: checkFlagFiles,
  }),
  'c++filt': defineQuery('*', { analyze: checkFlagFiles }),
  'pdfinfo pdffonts': defineFileReader('', { operands: 'read' }),
  pdftotext: {
    is: 'local-write',
    syntax: 'long',
    flags: '-layout -raw -q -f= -l=',
    operands: 'read write',
    analyze(invocation) {
      if (invocation.operands[1]?.text === '-') invocation.setEffect('read')
    },
  },
})
