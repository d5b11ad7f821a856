import type { ArithmeticExpression, TestExpression } from 'unbash'
import { createWord, type Word } from '../argv/word.ts'
import type { Expander } from './expand.ts'
import { isNumericWord } from '../analysis/scope.ts'
import { getEnvironmentVariable } from '../analysis/variables.ts'

/** Bash evaluates a variable's value as arithmetic too, which can run commands, so only numeric operands are proved. */
export function checkArithmetic(expander: Expander, node: ArithmeticExpression | undefined, subject: string): void {
  switch (node?.type) {
    case undefined:
      return
    case 'ArithmeticBinary':
      if (node.operator !== '=') checkArithmetic(expander, node.left, subject)
      checkArithmetic(expander, node.right, subject)
      if (/^(?:[-+*/%&|^]|<<|>>)?=$/.test(node.operator)) assignNumber(expander, node.left, subject)
      return
    case 'ArithmeticUnary':
      checkArithmetic(expander, node.operand, subject)
      if (node.operator === '++' || node.operator === '--') assignNumber(expander, node.operand, subject)
      return
    case 'ArithmeticTernary':
      for (const operand of [node.test, node.consequent, node.alternate]) checkArithmetic(expander, operand, subject)
      return
    case 'ArithmeticGroup':
      return checkArithmetic(expander, node.expression, subject)
    case 'ArithmeticCommandExpansion':
      return checkNumber(expander, expander.expandSubstitution(node.script, node.text), subject)
    case 'ArithmeticWord':
      return checkNumber(expander, node.parts ? expander.expandParts(node.parts) : { text: node.value }, subject)
  }
}

/** Checks a word that the shell evaluates as arithmetic. */
export function checkNumber(expander: Expander, word: Word, subject: string): void {
  if (isNumericWord(word) || /^\s*(?:-?\d+|0x[\da-f]+|\d+#\w+)\s*$/i.test(word.text)) return
  const name = word.segments ? undefined : /^\s*\$?([A-Za-z_]\w*|[?#$])\s*$/.exec(word.text)?.[1]
  if (name !== undefined && (expander.scope.get(name) ?? [getEnvironmentVariable(name)]).every(isNumericWord)) return
  expander.walker.analyzer.findings.add(subject, 'unknown: does arithmetic on text that is not known to be a number')
}

function assignNumber(expander: Expander, target: ArithmeticExpression, subject: string): void {
  if (target.type !== 'ArithmeticWord' || target.parts) checkArithmetic(expander, target, subject)
  const name = target.type === 'ArithmeticWord' ? target.value : subject
  expander.walker.analyzer.assignVariable(name, [createWord({ type: 'number', source: `$${name}` })], expander.scope)
}

/** Checks `[[ … ]]`, whose comparisons and subscripts are arithmetic too. */
export function checkTest(expander: Expander, node: TestExpression): void {
  if (node.type === 'TestLogical') for (const operand of node.operands) checkTest(expander, operand)
  else if (node.type === 'TestNot') checkTest(expander, node.operand)
  else if (node.type === 'TestGroup') checkTest(expander, node.expression)
  else {
    const words = (node.type === 'TestUnary' ? [node.operand] : [node.left, node.right]).map((word) =>
      expander.expandValue(word),
    )
    const subject = `[[ ${node.operator} ]]`
    if (/^-(?:eq|ne|[lg][te])$/.test(node.operator)) for (const word of words) checkNumber(expander, word, subject)
    if (/^-[vR]$/.test(node.operator) && !/^\w+$/.test(words[0]?.text ?? '')) {
      expander.walker.analyzer.findings.add(subject, 'unknown: evaluates a subscript, which can run commands')
    }
  }
}
