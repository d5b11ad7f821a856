import type { Invocation, ProgramTables } from '../analysis/invocation.ts'
import {
  concatenateWords,
  createUnknownWord,
  getDynamicSegments,
  getSegments,
  joinWords,
  markInexact,
  type Word,
} from '../argv/word.ts'
import { defineQuery } from './define.ts'

/** Programs that POSIX shells also provide as builtins. */
export const createShellUtilityTables = (): ProgramTables => ({
  ': true false': defineQuery('*', {
    probes: '',
    selfContained: true,
    analyze(invocation) {
      invocation.output = { text: '' }
    },
  }),
  sleep: defineQuery('', { selfContained: true }),
  echo: defineQuery('*', { probes: '', selfContained: true, analyze: analyzeEcho }),
  printf: defineQuery('-v=', { ordered: true, selfContained: true, changesShell: true, analyze: analyzePrintf }),
  'test [': defineQuery('*', { selfContained: true, analyze: analyzeTest }),
  pwd: defineQuery('-LP', {
    selfContained: true,
    analyze(invocation) {
      invocation.output = invocation.scope.get('PWD')?.[0]
    },
  }),
})

/** Applies `\n` in `word`. Other escapes could produce any text, so the result is marked inexact. */
function applyEscapes(word: Word): Word {
  if (!word.text.includes('\\')) return word
  const segments = getSegments(word).map((segment) =>
    typeof segment === 'string' ? segment.replaceAll('\\n', '\n') : segment,
  )
  return markInexact(concatenateWords(segments))
}

function analyzeEcho(invocation: Invocation): void {
  const start = invocation.args.findIndex(({ text }) => !/^-[neE]+$/.test(text))
  invocation.output = applyEscapes(joinWords(start < 0 ? [] : invocation.args.slice(start)))
}

function analyzePrintf(invocation: Invocation): void {
  const [format = { text: '' }, ...values] = invocation.operands
  if (format.segments || /%[^a-z%]{0,8}n/i.test(format.text))
    invocation.addEffect('unknown: has a format that could assign a variable')
  if (/^%s\\n$/.test(format.text)) invocation.output = joinWords(values, '\n')
  else
    invocation.output = format.text.includes('%')
      ? markInexact(applyEscapes(joinWords(invocation.operands)))
      : applyEscapes(format)
  for (const name of invocation.getFlagValues('-v'))
    invocation.analyzer.assignVariable(name.text, [createUnknownWord(`$${name.text}`)], invocation.shellScope)
}

/** `test -v 'a[$(cmd)]'` runs the command. */
function analyzeTest(invocation: Invocation): void {
  const mayEvaluateSubscript = invocation.args.some((word, index) => {
    const previous = invocation.args[index - 1]
    const isVariableName = previous && (/^-[vR]$/.test(previous.text) || (previous.segments && word.text.includes('[')))
    return (
      (isVariableName && !/^\w+$/.test(word.text)) ||
      getDynamicSegments(word).some((segment) => segment.type === 'any' && segment.maySplit)
    )
  })
  if (mayEvaluateSubscript) invocation.addEffect('unknown: could evaluate a subscript, which can run commands')
}
