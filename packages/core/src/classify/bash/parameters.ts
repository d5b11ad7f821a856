import type { ParameterExpansionPart } from 'unbash'
import { createUnknownWord, mayWordSplit, getSegments, createWord, type Word } from '../argv/word.ts'
import { checkNumber } from './arithmetic.ts'
import type { Expander } from './expand.ts'
import { isNumericWord } from '../analysis/scope.ts'
import { getEnvironmentVariable, isPublicVariable } from '../analysis/variables.ts'

type DefaultOperation = Extract<ParameterExpansionPart['operation'], { type: 'Default' }>

/** Defaults that equal the variable's usual value, so that the variable can stand for both. */
const EQUIVALENT_DEFAULT = /^(?:TMPDIR \/tmp\/?|DSH_HOME (?:~|\$\{?HOME\}?)\/\.dsh)$/

/** The value of `$name`: its first word, or every word if `isWholeArray`. */
export function expandVariable(
  { walker, scope }: Expander,
  name: string,
  source: string,
  isWholeArray: boolean,
): readonly Word[] {
  const positional = /^[1-9]\d*$/.test(name)
  const assignedWords = scope.get(positional || name === '*' ? '@' : name)
  if (!assignedWords) {
    if (!isPublicVariable(name))
      walker.analyzer.findings.add(source, 'unknown: expands a variable that could hold a secret')
    return [getEnvironmentVariable(name, source)]
  }
  if (positional) {
    const splittingWord = assignedWords.find(mayWordSplit)
    return [
      splittingWord && assignedWords.length > 1
        ? createUnknownWord(source)
        : (splittingWord ?? assignedWords[Number(name) - 1] ?? { text: '' }),
    ]
  }
  if (!walker.analyzer.consumeBudget(assignedWords.reduce((sum, word) => sum + word.text.length, 0)))
    return [createUnknownWord(source)]
  return isWholeArray ? assignedWords : assignedWords.slice(0, 1)
}

/** The value of a `${…}` expansion. */
export function expandParameter(expander: Expander, part: ParameterExpansionPart): readonly Word[] {
  const { parameter, prefix, index, operation, text } = part
  const isWholeArray = /^[@*]$/.test(index?.text ?? parameter)
  if (index && !isWholeArray) checkNumber(expander, expander.expandValue(index), text)
  if (prefix === '!' || /^(?:Transform|Names|Unknown)$/.test(operation?.type ?? '')) {
    expander.walker.analyzer.findings.add(text, 'unknown: expands a name or text that only running it reveals')
  }
  const values = expandVariable(expander, parameter, text, isWholeArray)
  const unknownWords = [createWord({ type: 'any', source: text, mayStartWithDash: true, maySplit: isWholeArray })]
  if (prefix === '#') return [createWord({ type: 'number', source: text })]
  const [value] = values
  const exactWords = prefix || (index && !isWholeArray) ? undefined : values
  switch (operation?.type) {
    case undefined:
      return exactWords ?? (values.every(isNumericWord) && !expander.scope.get(parameter) ? values : unknownWords)
    case 'Default':
      return expandDefault(expander, part, operation, { value, exactWords, unknownWords })
    case 'Remove': {
      const affix = expander.expandValue(operation.operand)
      const trimmed = exactWords?.length === 1 && value ? removeSuffix(value, operation.operator, affix) : undefined
      return trimmed ? [trimmed] : unknownWords
    }
    case 'Slice':
      for (const bound of [operation.offset, operation.length])
        if (bound?.text) checkNumber(expander, expander.expandValue(bound), text)
      return unknownWords
    case 'Replace':
      for (const word of [operation.pattern, operation.replacement]) expander.expandValue(word)
      return unknownWords
    case 'CaseModification':
      if (operation.operand) expander.expandValue(operation.operand)
      return unknownWords
    default:
      return unknownWords
  }
}

/** The value of `${name:-word}`, and of the forms with `=`, `+` and `?`. */
function expandDefault(
  expander: Expander,
  { parameter, text }: ParameterExpansionPart,
  { operator, operand }: DefaultOperation,
  {
    value,
    exactWords,
    unknownWords,
  }: { value: Word | undefined; exactWords: readonly Word[] | undefined; unknownWords: readonly Word[] },
): readonly Word[] {
  const { walker, scope } = expander
  const fallback = expander.expandValue(operand)
  // In a here-document, single quotes around a default do not prevent expansion.
  if (operand.parts?.some((part) => part.type === 'SingleQuoted' && /[$`]/.test(part.value))) {
    walker.analyzer.findings.add(text, 'unknown: has a default whose quotes may not hold')
  }
  const isSet = scope.get(parameter) !== undefined && value !== undefined && value.text !== ''
  if (operator.endsWith('=') && !isSet) {
    walker.analyzer.findings.add(text, 'unknown: assigns a variable while expanding it')
    walker.analyzer.assignVariable(parameter, unknownWords, scope)
  }
  if (operator.endsWith('+')) return unknownWords
  const ignoresFallback = operator.endsWith('?') || EQUIVALENT_DEFAULT.test(`${parameter} ${fallback.text}`)
  if (ignoresFallback || (isSet && !value.segments)) return exactWords ?? unknownWords
  return value?.text === '' && operator === ':-' ? [fallback] : unknownWords
}

/** The value of `${file%.txt}` or `${directory%/}`, if the static end of `value` determines it. */
function removeSuffix(value: Word, operator: string, affix: Word): Word | undefined {
  const segments = getSegments(value)
  const last = segments.at(-1)
  if (!operator.startsWith('%') || affix.segments || /[*?[]/.test(affix.text) || typeof last !== 'string')
    return undefined
  if (!last.endsWith(affix.text)) return value.segments ? undefined : value
  return createWord(...segments.slice(0, -1), last.slice(0, last.length - affix.text.length))
}
