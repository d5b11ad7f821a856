import { LINE_PREFIX, getLinePrefix } from './lines.ts'
import { isRandomText, getWordRatio } from './randomness.ts'
import { getMatchEnd, matchPattern } from './scan.ts'
import { LINE_END, type ValueToken } from './values.ts'

// `password: hunter` is a secret in YAML and a variable in JavaScript. These functions use the context to tell which.

const MARGIN = new RegExp(String.raw`^(?:${LINE_PREFIX}|[\w./-]{1,200}\.\w{1,10}:)?[+-]?([ \t]*)(?:[-#;] ?)?$`)
const EXPRESSION = /[!&*@$:+~-]{0,3}[A-Za-z_$][\w$]{0,80}(?:(?:[?!]?\.|::|->)[#$]?[A-Za-z_$][\w$]{0,80}){0,12}/y
const CODE_LINE =
  /(?:[{(,]|;(?<!\S=[\w-]{0,40};))[ \t]*\r?$|^[\d:\s+-]{0,40}(?:(?:def|class|return|if|elif|else|for|import|from|const|let|var|func|fn|end|try|except|raise|type|interface)[ :](?![ =])|\}|"""|@\w|\/\/|\/?\* |:param|Args:)|\w\(.{0,120}\)/m
const CONTEXT_CHARS = 160

/** Returns the indentation before the name at `nameStart`, or undefined if the name does not start its line. */
export function getIndentBefore(text: string, nameStart: number): string | undefined {
  return MARGIN.exec(getLinePrefix(text, nameStart))?.[1]
}

/** Whether an unquoted value is a call, an index or a member access, and not a literal. */
export function isExpression(text: string, value: ValueToken, isEnvironmentAssignment: boolean): boolean {
  const { start } = value
  if (/^[A-Za-z\d+/]{20}/.test(value.text) && getWordRatio(value.text.slice(0, 32)) < 0.5) return false
  // An expression that extends to the end of the line ends with a bracket, or consists of words.
  const fillsLine = getMatchEnd(LINE_END, text, value.end) >= 0
  if (fillsLine && isEnvironmentAssignment && /^[\w.]+$/.test(value.text)) return false
  if (
    fillsLine &&
    value.text.length >= 8 &&
    /[\d!@#%^*]/.test(value.text) &&
    !/[)\]]$/.test(value.text) &&
    getWordRatio(value.text) < 0.5
  )
    return false
  const expression = matchPattern(EXPRESSION, text, start)?.[0]
  if (expression === undefined)
    return /^(?:[/!(]|\d+[*+?]|[.#][a-z])/.test(text.slice(start, start + 4)) && isOperand(text, start)
  const followingText = text.slice(start + expression.length, start + expression.length + 3)
  const isCallOrIndex = /^(?:[([<]|[!?]\.?[([])/.test(followingText)
  const isMemberAccess =
    /\.|::|->|^[!&*@:]/.test(expression) && /^(?:$|[\s,;)\]}|&?!+=:"'`\\<>*/-])/.test(followingText)
  if (!isCallOrIndex && !isMemberAccess)
    return /^(?:[=!]=|&&|\|\||\?[\w?"'(]|\+\+|\+["'])/.test(followingText) && !isLongWordWithDigit(expression)
  // A function name may end with a bit width, as in `swap32`.
  if (isCallOrIndex && /^[a-z_]+(?:16|32|64|128|256)$/.test(expression)) return true
  return !/\d.*\d|[a-z]\d[a-z]/i.test(expression) || !isRandomText(expression)
}

function isLongWordWithDigit(word: string): boolean {
  return word.length >= 6 && /\d/.test(word)
}

function isOperand(text: string, start: number): boolean {
  return !/^\/[\w+/]{15}|^![\w@#%^*!]{6,}(?:\s|$)/.test(text.slice(start, start + 40))
}

/** Whether an unquoted value ends a line of a settings file, with no sign of source code around it. */
export function isSettingLine(text: string, nameStart: number, value: ValueToken): boolean {
  if (getMatchEnd(LINE_END, text, value.end) < 0) return false
  // Random letters are not a variable name.
  if (/^[a-z]{8,}$/.test(value.text) && /[^aeiouy]{4}/.test(value.text) && isRandomText(value.text)) return true
  const precedingText = text.slice(Math.max(0, nameStart - CONTEXT_CHARS), nameStart)
  const followingText = text.slice(value.end, value.end + CONTEXT_CHARS)
  // A lower-case word after `: ` or an unspaced `=` is not a type, so it is code only as the last entry of an object or
  // call.
  if (/^(?:: |\w=)[a-z][\w-]{5}/.test(text.slice(value.start - 2, value.end)))
    return !/[{(,;]\s*\n.*$|\bArgs:/.test(precedingText) && !/^.*\n[^A-Za-z\n]*[})]/.test(followingText)
  const wholeLinesAfter =
    followingText.length < CONTEXT_CHARS ? followingText : followingText.slice(0, followingText.lastIndexOf('\n') + 1)
  return !CODE_LINE.test(precedingText) && !CODE_LINE.test(wholeLinesAfter)
}
