import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import type { Word } from '../argv/word.ts'
import { analyzeInlineCode } from '../embedded/inline-code.ts'
import { RUNS_CODE } from './define.ts'

type AnalyzeCode = (invocation: Invocation, code: Word) => void

const scanCode: AnalyzeCode = ({ analyzer, subject, scope }, code) =>
  analyzeInlineCode(analyzer, subject, code.text, scope)

const parseJavaScript: AnalyzeCode = ({ analyzer, subject, scope }, code) =>
  analyzer.findModule('javascript')?.analyzeJavaScript(analyzer, subject, code, scope.createChild())

/** A program that runs code given in the flag named `--eval`, in a file, or on its input. */
function defineInterpreter(flags: string, probes: string, analyzeCode = scanCode): ProgramTable {
  return {
    is: RUNS_CODE,
    flags: `* ${flags}`,
    ordered: true,
    probes: `--version --help ${probes}`,
    analyze: (invocation) => analyzeInterpreter(invocation, analyzeCode),
  }
}

export const createInterpreterTables = (): ProgramTables => ({
  'python python3 pypy pypy3': { ...defineInterpreter('-c|--eval= -W= -X=', '-V -VV -h'), rest: '-m' },
  'node nodejs tsx ts-node bun': defineInterpreter(
    '-e|--eval= -p|--print -r|--require= --import= --input-type=',
    '-v -h',
    parseJavaScript,
  ),
  deno: {
    probes: '--version -V --help',
    commands: {
      eval: {
        is: RUNS_CODE,
        flags: '*',
        analyze: (invocation) => invocation.operands.forEach((code) => parseJavaScript(invocation, code)),
      },
    },
  },
  'perl ruby': defineInterpreter('-e|-E|--eval= -n|-p|--each-line -i? -I= -M? -m? -r= -F?', '-v'),
  php: defineInterpreter('-r|--eval= -d=', '-v -m'),
})

function analyzeInterpreter(invocation: Invocation, analyzeCode: AnalyzeCode): void {
  const [script] = invocation.operands
  // `node -p CODE` evaluates its first operand.
  const programs =
    script && invocation.hasFlag('--print') && !invocation.hasFlag('--eval')
      ? [script]
      : invocation.getFlagValues('--eval')
  for (const code of programs) analyzeCode(invocation, code)
  if (programs.length > 0) {
    if (invocation.hasFlag('-i')) invocation.recordPaths(invocation.operands, 'write')
    else if (invocation.hasFlag('--each-line')) invocation.recordPaths(invocation.operands, 'read')
  } else if (invocation.match.rest[0]?.text === 'json.tool') {
    invocation.recordPaths(invocation.match.rest.slice(1, 2), 'read')
  } else if (invocation.match.rest.length > 0) {
    invocation.analyzeCommand(invocation.match.rest)
  } else if (invocation.input && (!script || script.text === '-')) {
    analyzeCode(invocation, invocation.input)
  } else if (
    script &&
    (/(?:^|\/)(?:manage\.py|artisan|console)$/.test(script.text) || (invocation.name === 'bun' && script.text === 'x'))
  ) {
    invocation.analyzeCommand(invocation.operands.slice(script.text === 'x' ? 1 : 0))
  }
}
