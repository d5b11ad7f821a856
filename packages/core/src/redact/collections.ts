import { type Line, readLine, getLinePrefix } from './lines.ts'
import { getEntryRequirement, isSecretLiteral, type ValueRequirement, getRequirement } from './literals.ts'
import type { KeyOccurrence } from './key-occurrence.ts'
import { isMetadataKey, type SecretName } from './names.ts'
import { isInertWord } from './executable-text.ts'
import { matchPattern } from './scan.ts'
import type { Span } from './spans.ts'
import { readValue, type ValueToken } from './values.ts'

const ITEM = /[[{,]\s{0,80}(?:\\{0,7}["']?([\w.@-]{1,80})\\{0,7}["']? ?[:=] ?)?(?=\\{0,7}["'])/y
const ENTRY = /^([\w.@-]+): +/
const PASSPHRASE = /^[a-z]+(?: [a-z]+){3,23}$/

/** Returns the content of `line` without its quotes, if it is a single word. */
export function readSingleWord(text: string, line: Line): ValueToken | undefined {
  const [, quote, word] = /^(["']?)([^\s"']+)\1$/.exec(line.content) ?? []
  if (quote === undefined || !word || /[:,;]$|\w=\w|\w\(/.test(word)) return undefined
  const start = line.start + quote.length
  // A `+` or `-` after the indentation belongs to the word; it is not a diff marker.
  const includesSign = !quote && /^ {2}[+-]$/.test(text.slice(line.start - 3, line.start))
  return { start: includesSign ? start - 1 : start, end: start + word.length, text: word, quote }
}

function readScalarLine(
  text: string,
  line: Line,
  name: SecretName,
  isFirst: boolean,
): [ValueToken | undefined, ValueRequirement] {
  const { start, content } = line
  if (isFirst && PASSPHRASE.test(content))
    return [{ start, end: start + content.length, text: content, quote: '' }, getRequirement(name, 'literal')]
  // A shell would run each line as a command, so only the first line may be a plain word.
  const requirement = isFirst
    ? getRequirement(name, 'literal')
    : isInertWord(content.replaceAll('/', ''))
      ? 'any'
      : 'random'
  return [readSingleWord(text, line), requirement]
}

function readEntryLine(text: string, line: Line, name: SecretName): [ValueToken | undefined, ValueRequirement] {
  const [prefix, key = ''] = ENTRY.exec(line.content) ?? []
  if (!prefix) return [readSingleWord(text, line), getEntryRequirement(name)]
  return [
    name.isCollection && !isMetadataKey(key) ? readValue(text, line.start + prefix.length) : undefined,
    getEntryRequirement(name),
  ]
}

/**
 * Adds spans for the lines of a YAML block scalar, list or mapping, up to the first that is not a secret. Returns that
 * line's index.
 */
export function findBlockSecrets(
  text: string,
  { name, start }: KeyOccurrence,
  isScalar: boolean,
  position: number,
  spans: Span[],
): number {
  const { indent } = readLine(getLinePrefix(text, start), 0)
  let lineStart = position
  while (lineStart < text.length) {
    const line = readLine(text, lineStart)
    if (line.indent <= indent) break
    const [value, requirement] = isScalar
      ? readScalarLine(text, line, name, lineStart === position)
      : readEntryLine(text, line, name)
    if (!value || !isSecretLiteral(value.text, requirement, false, name)) break
    spans.push({ start: value.start, end: value.end, kind: name.kind })
    lineStart = line.next
  }
  return lineStart
}

/**
 * Adds spans for the quoted items of a list or mapping, up to the first that is not a secret. Returns the end of the
 * last span.
 */
export function findBracketedSecrets(
  text: string,
  name: SecretName,
  position: number,
  spans: Span[],
): number | undefined {
  const isMapping = text[position] === '{'
  for (let end = position; ;) {
    const [prefix, key] = matchPattern(ITEM, text, end) ?? []
    const isValue = key === undefined ? !isMapping : !isMetadataKey(key)
    const item = prefix && isValue ? readValue(text, end + prefix.length) : undefined
    if (!item || !isSecretLiteral(item.text, getEntryRequirement(name), false, name))
      return end > position ? end : undefined
    spans.push({ start: item.start, end: item.end, kind: name.kind })
    end = item.end + item.quote.length
  }
}
