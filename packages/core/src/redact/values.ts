import { getLinePrefix } from './lines.ts'
import { getWordRatio } from './randomness.ts'
import { mayBeExecutable, isInertWord } from './executable-text.ts'
import { getMatchEnd, matchPattern } from './scan.ts'

export interface ValueToken {
  readonly start: number
  readonly end: number
  readonly text: string
  /** The closing delimiter, with any backslashes that escape it. Empty for an unquoted value. */
  readonly quote: string
}

/** Pattern source for a quote, escaped for up to three levels of JSON inside JSON. */
export const QUOTE = String.raw`(?:\\{0,7}["'])`

const OPENING = /(?:[bruBRL@]|u8)?("""|'''|\\{0,7}["']|`|&quot;|(?<=;\w{1,12}=)\{)/y
const SCHEME =
  /(?:Bearer|Basic|Token|Bot|Api-?Key|Key|OAuth|Negotiate|NTLM|SSWS|Splunk|GenieKey|DPoP|Client-ID|[A-Z][a-z]{2,12}[A-Za-z]{0,4}-(?:Auth-Key|oauthtoken|Token|Key)) {1,4}(?=\S)/iy
const QUOTED_STOP = /["'`}\\\r\n]|&quot;/g
const BACKSLASHES = /\\*/y
const SHORT_WORD = /[^\s"'`,;&|<>()[\]{}\\\p{Cc}，。；、）]{0,256}/uy
const LONG_WORD = /[\w+/=.~:%-]*/y
const WORD_TAIL = /[^\s"'`\\\p{Cc}，。；、）]{1,100}/uy
const NEXT_FIELD = /[,;&|][a-z_.-]{2,}$|[,;&](?:[a-z]|[A-Za-z_][\w.-]{2,})[=:]|[)\]}][=,.]|,\w+\.\w+\(|<\/|\$[({]|&amp;/
const REST_OF_LINE = /[^\s"'`\\]{10,128}(?= *(?:\r?\n|$))/y
const MAX_QUOTED_LENGTH = 16_384

/** Matches a literal or escaped end of line, or the start of a trailing `#` comment. */
export const LINE_END = /[ \t]{0,80}(?:$|[\r\n]|\\{1,4}[rn]|(?<=[ \t])#)/y

function readQuoted(text: string, start: number, quote: string): ValueToken | undefined {
  const line = text.slice(start, start + MAX_QUOTED_LENGTH)
  const quoteCharacter = quote.replaceAll('\\', '')
  const escapeCount = quote.length - quoteCharacter.length
  for (let position = 0; ;) {
    const stopIndex = matchPattern(QUOTED_STOP, line, position)?.index
    if (stopIndex === undefined || line[stopIndex] === '\n' || line[stopIndex] === '\r') return undefined
    // The enclosing JSON string ends here, so the quote is unclosed.
    if (quote !== '"' && /^"(?:, ?"|[}\]])/.test(line.slice(stopIndex, stopIndex + 4))) return undefined
    const afterSlashes = getMatchEnd(BACKSLASHES, line, stopIndex)
    position = Math.max(afterSlashes, stopIndex + 1)
    if (!line.startsWith(quoteCharacter, afterSlashes)) continue
    position = afterSlashes + quoteCharacter.length
    // Each level of JSON inside JSON doubles the backslashes of the value.
    const unescapedSlashCount = (afterSlashes - stopIndex - escapeCount) / (escapeCount + 1)
    if (!Number.isInteger(unescapedSlashCount)) return undefined
    // SQL and YAML write a single quote by doubling it.
    if (quote === "'" && stopIndex > 0 && /^'\w/.test(line.slice(position, position + 2))) position++
    else if (unescapedSlashCount % 2 === 0)
      return { start, end: start + afterSlashes - escapeCount, text: line.slice(0, afterSlashes - escapeCount), quote }
  }
}

/** Returns the end of an unquoted password that continues past the punctuation at `stopIndex`. */
function findPunctuatedEnd(text: string, start: number, stopIndex: number): number {
  const tail = matchPattern(WORD_TAIL, text, stopIndex)?.[0] ?? ''
  const trimmedTail = tail.replace(/[,;&|<>)\]}.]{1,8}$/, '')
  if (!/[A-Za-z\d!@#%^*]/.test(trimmedTail) || NEXT_FIELD.test(trimmedTail)) return stopIndex
  const [, ...afterOperators] = trimmedTail.split(/[;&|<>]+/)
  const endsLine = getMatchEnd(LINE_END, text, stopIndex + tail.length) >= 0
  if (afterOperators.length > 0 && !(endsLine && afterOperators.every(isInertWord))) return stopIndex
  const endsWithOwnBracket = endsLine && /^[)\]}]$/.test(tail.slice(trimmedTail.length)) && /[([{]/.test(trimmedTail)
  return stopIndex === start ? stopIndex : stopIndex + trimmedTail.length + (endsWithOwnBracket ? 1 : 0)
}

function readUnquoted(text: string, start: number): ValueToken | undefined {
  let end = getMatchEnd(SHORT_WORD, text, start)
  if (end - start >= 256) {
    // Follow only an encoded block to its end. Other text would be rescanned for every name in it, in quadratic time.
    if (/[=:][^=]/.test(text.slice(start + 32, end))) return undefined
    end = getMatchEnd(LONG_WORD, text, end)
  } else if (text[end - 1] === '$' && (text[end] === '(' || text[end] === '{')) end--
  else end = findPunctuatedEnd(text, start, end)
  return end > start ? { start, end, text: text.slice(start, end), quote: '' } : undefined
}

/**
 * Reads an unquoted random password that extends to the end of its line, including any punctuation. The line break acts
 * as its closing quote.
 */
export function readRandomPassword(text: string, start: number): ValueToken | undefined {
  const word = matchPattern(REST_OF_LINE, text, start)?.[0]
  if (!word || /^\w*$|^[!&*]?[\w$.]+[([<].*[)\]>][,;]?$|^[\w$.]+[,;]$/.test(word)) return undefined
  const isRandom =
    /[a-z]/.test(word) && /[A-Z]/.test(word) && getWordRatio(word) < 0.45 && !mayBeExecutable(word, false)
  return isRandom ? { start, end: start + word.length, text: word, quote: '\n' } : undefined
}

/** Returns the length of the authorization scheme, such as `Bearer `, at `position`, or 0 if there is none. */
export function getAuthSchemeLength(text: string, position = 0): number {
  return Math.max(0, getMatchEnd(SCHEME, text, position) - position)
}

/** Reads the quoted or unquoted value at `position`, excluding any authorization scheme. */
export function readValue(text: string, position: number): ValueToken | undefined {
  const opening = matchPattern(OPENING, text, position)
  const contentStart = position + (opening?.[0].length ?? 0)
  const start = contentStart + getAuthSchemeLength(text, contentStart)
  if (!opening) return readUnquoted(text, start)
  // ODBC puts a value in braces.
  const quote = opening[1] === '{' ? '}' : (opening[1] ?? '')
  const value = readQuoted(text, start, quote)
  // Backticks are quotes in JavaScript and Markdown, but run a command in a shell.
  if (quote === '`') return value && !/[;&|<>]/.test(value.text) && isInertWord(value.text) ? value : undefined
  // A truncated string has no closing quote.
  const truncatedValue = value ? undefined : readUnquoted(text, start)
  return value ?? (truncatedValue && truncatedValue.text.length >= 16 ? truncatedValue : undefined)
}

/** Whether a shell would also treat the value as quoted. In `"a="b;c"d"`, the quote before `b` is a closing quote. */
export function isShellQuoted(text: string, { start, text: value }: Pick<ValueToken, 'start' | 'text'>): boolean {
  const quote = text[start - 1] ?? ''
  if (!/["']/.test(quote) || text[start - 2] === '\\' || !/[;&|<>]/.test(value)) return false
  const precedingText = getLinePrefix(text, start - 1)
  const outerQuote = precedingText.replace(/\\.|"(?:[^"\\]|\\.)*"|'[^']*'/g, '').match(/["']/)?.[0]
  if (outerQuote === undefined) return true
  // The outer string may be run by `sh -c`, so the quotes inside it must also be balanced.
  return (
    outerQuote !== quote &&
    !value.includes(outerQuote) &&
    precedingText.slice(precedingText.lastIndexOf(outerQuote)).split(quote).length % 2 === 1
  )
}
