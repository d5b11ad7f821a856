import { findBlockSecrets, findBracketedSecrets } from './collections.ts'
import type { RedactionRule } from './prefilter.ts'
import { isSecretLiteral, getRequirement } from './literals.ts'
import { isFlag, isEnvironmentAssignment, type KeyOccurrence, getValueRequirement } from './key-occurrence.ts'
import { NAME_STEM, type SecretName, parseSecretName } from './names.ts'
import { findNearbySecret } from './proximity.ts'
import { PLACEHOLDER_START } from './placeholder.ts'
import { forEachMatch, getMatchEnd, matchPattern } from './scan.ts'
import { readSeparator } from './separators.ts'
import { getIndentBefore, isExpression } from './source-code.ts'
import type { Span } from './spans.ts'
import { isShellQuoted, readRandomPassword, readValue, type ValueToken } from './values.ts'

const NAME_END = new RegExp(String.raw`(?:${NAME_STEM.source})(?:(?<=\w)[\w.-]{0,80})?`, 'gi')
const NAME_START = /(?<=([\w.-]{0,80}))/y
const BLOCK_START = /(?:[|>][+-]?\d?)?[ \t]{0,40}\r?\n/y
/** A passphrase, or up to four words of which one contains a digit or `@`, extending to the end of the line. */
const PASSPHRASE =
  /(?:[a-z\d]{2,20}(?: [a-z\d]{1,20}){2,23}|(?=[\w !]{0,40}[A-Za-z][\d@])[\w@!%^*]{2,20}(?: [\w@!%^*]{2,20}){1,3})(?=\r?\n|$)/y
/** The text of an XML element. A truncated element ends where its enclosing JSON string does. */
const ELEMENT_TEXT = /(?:[^<\]\r\n\\"]|\\[^<\r\n]|"(?![,:}\]])){1,4000}/y
/** The arrow between the old and the new value in a Terraform plan. */
const TERRAFORM_CHANGE = /" -> (?=")/y
const NEXT_IN_LIST = /,(?=[\w+/-]{10,400}={0,2}(?:[,\s]|$))/y
const VALUE_BEFORE_LABEL = /(?<=[{\s]"?[Vv]alue"?[:=] ?"([^"\n]{1,2000})(",?\s{0,40}"?(?:[Nn]ame|[Kk]ey)"?[:=] ?"))/y
const LONG_VALUE = /["']? ?[:=：] ?["']?[^\s"']{16}/y
const PARENT_KEY =
  /(?<=([A-Za-z\u4e00-\u9fff][\w\u4e00-\u9fff]{1,40})(?: |(?:["']? ?(?::|=>?) ?\{|[:\]]\r?\n)(?:(?![:\]]\r?\n| - )[^{}[]){0,200}))/y
const LAST_IN_OBJECT = /"\s{0,40}\/?[}>]/y

/** Whether the key at `start` begins a line that is not a shell continuation, where later words could be a command. */
function startsOwnLine(text: string, start: number): boolean {
  return getIndentBefore(text, start) !== undefined && !/\\\r?\n.*$/.test(text.slice(Math.max(0, start - 120), start))
}

function readAssignedValue(text: string, occurrence: KeyOccurrence, position: number): ValueToken | undefined {
  const { name, start, separatorKind, separator } = occurrence
  const isElement = separatorKind === 'field' && /^[^:=]*(?:=".*)?>/.test(separator)
  const mayBePhrase =
    separatorKind === 'assignment' &&
    (separator.endsWith(' ') || name.text.includes('.')) &&
    name.strength === 'password'
  const fullText =
    isElement || mayBePhrase ? matchPattern(isElement ? ELEMENT_TEXT : PASSPHRASE, text, position)?.[0] : undefined
  if (fullText && (isElement || startsOwnLine(text, start))) {
    // Replace XML entities, so that their `&` and `;` are not mistaken for shell operators.
    return {
      start: position,
      end: position + fullText.length,
      text: fullText.replace(/&(?:amp|[lg]t|quot|apos);/g, '#'),
      quote: isElement ? '<' : '',
    }
  }
  const isSetting =
    (name.strength === 'password' || name.strength === 'credential') && (separatorKind === 'assignment' || isFlag(name))
  const randomPassword = isSetting ? readRandomPassword(text, position) : undefined
  const isStandalone =
    randomPassword &&
    (isEnvironmentAssignment(occurrence) || isFlag(name) || getIndentBefore(text, start) !== undefined)
  return isStandalone ? randomPassword : readValue(text, position)
}

/** A cheap check of length and shape that rejects most of what follows a secret-like name in source code. */
function mayBeSecret(name: SecretName, { text, quote }: ValueToken): boolean {
  const isPassword = name.kind === 'password'
  if (/^-?[\d.]+$/.test(text)) return text.length >= (isPassword ? 4 : 8)
  if (!quote && (text.includes('](') || (text.length < 20 && /^-|:$/.test(text)))) return false
  if (/^--?[a-z-]+$|^--[a-z-]+=/i.test(text)) return false
  // CocoaPods lists the checksum of a pod such as FirebaseAuth under its name.
  if (!quote && /^[\da-f]{40}$/.test(text) && /^[A-Z]\w*(?:Auth|JWT)$|^JWT$/.test(name.text)) return false
  if (name.words.at(-1) === 'pin') return false
  // These options of git and altool take a key's id, not the key.
  if (name.text === '--apiKey' && /^[A-Z\d]{10}$/.test(text)) return false
  if (name.text.endsWith('signingkey') && /^(?:[\dA-F]{8}){1,5}$/.test(text)) return false
  if (name.strength === 'password' || isFlag(name)) return true
  return text.length >= (name.strength === 'credential' ? 4 : 8)
}

function findAssignedSecret(text: string, occurrence: KeyOccurrence, position: number): Span | undefined {
  const { name, separator } = occurrence
  const value = readAssignedValue(text, occurrence, position)
  if (!value || !mayBeSecret(name, value)) return undefined
  if (!value.quote && isExpression(text, value, isEnvironmentAssignment(occurrence))) return undefined
  const requirement = getValueRequirement(text, occurrence, value)
  if (!requirement || !isSecretLiteral(value.text, requirement, isShellQuoted(text, value), name)) return undefined
  const quote = !value.quote && /^[\d.]+$/.test(value.text) ? (/^(\\*") ?:/.exec(separator)?.[1] ?? '') : ''
  return { start: value.start, end: value.end, kind: name.kind, quote }
}

/**
 * Adds spans for the value after a key. Returns the index at which to resume the search, or undefined if none matched.
 */
function findSecretsAfterKey(
  text: string,
  occurrence: KeyOccurrence,
  position: number,
  spans: Span[],
): number | undefined {
  const { name, separatorKind, separator } = occurrence
  if (text.startsWith(PLACEHOLDER_START, position)) return position
  if (separatorKind === 'assignment' && name.strength !== 'generic') {
    const firstCharacter = text[position]
    if (firstCharacter === '[' || (firstCharacter === '{' && name.isCollection))
      return findBracketedSecrets(text, name, position, spans)
    const blockStart = separator.includes(':') ? getMatchEnd(BLOCK_START, text, position) : -1
    if (blockStart >= 0)
      return findBlockSecrets(text, occurrence, firstCharacter === '|' || firstCharacter === '>', blockStart, spans)
  }
  let searchEnd: number | undefined
  for (let span = findAssignedSecret(text, occurrence, position); span;) {
    spans.push(span)
    searchEnd = span.end
    const nextStart = getMatchEnd(name.isCollection ? NEXT_IN_LIST : TERRAFORM_CHANGE, text, searchEnd)
    span = nextStart < 0 ? undefined : findAssignedSecret(text, occurrence, nextStart)
  }
  return searchEnd
}

/** Adds a span for a value that precedes its name: `{"value": "…", "name": "API_KEY"}`. */
function findSecretBeforeKey(text: string, name: SecretName, start: number, spans: Span[]): void {
  const [, secret, between = ''] = matchPattern(VALUE_BEFORE_LABEL, text, start) ?? []
  if (!secret || !isSecretLiteral(secret, getRequirement(name, 'literal'), false, name)) return
  spans.push({ start: start - between.length - secret.length, end: start - between.length, kind: name.kind })
}

function findNameStart(text: string, stem: number): number {
  const prefix = matchPattern(NAME_START, text, stem)?.[1] ?? ''
  const start = stem - prefix.length
  // Skip the end of an escape (`\n`, `%26`), of grep's `file-12-` prefix or of an ANSI colour code.
  if (text[start - 1] === '\\' && /^[nrt]/.test(prefix)) return start + 1
  if (text[start - 1] === '%' && /^[\dA-F]{2}/.test(prefix)) return start + 2
  if (prefix.includes('-')) return start + (/^(?:[\w.-]*?-)?\d+-(?!-[^-])/.exec(prefix)?.[0].length ?? 0)
  return text[start - 1] === '[' || text[start - 1] === ';'
    ? start + (/^\d{1,3}m/.exec(prefix)?.[0].length ?? 0)
    : start
}

/** Parses the name in a range. A bare `key` is qualified by the preceding word or parent key: `"Jwt": { "Key": … }`. */
function readSecretName(text: string, start: number, end: number): SecretName | undefined {
  const nameText = text.slice(start, end)
  const isLongKey = nameText.length === 3 && /key/i.test(nameText) && getMatchEnd(LONG_VALUE, text, end) >= 0
  const parent = isLongKey ? matchPattern(PARENT_KEY, text, start)?.[1] : undefined
  return parseSecretName(parent ? `${parent.replace(/\W+/g, 'x')}_${nameText}` : nameText)
}

/** Finds the values of secret-like names in settings, markup, headers, flags, queries, source code and prose. */
export const assignmentRule: RedactionRule = {
  find(text, spans) {
    forEachMatch(NAME_END, text, ({ index, 0: stem }) => {
      const start = findNameStart(text, index)
      const end = index + stem.length
      const name = readSecretName(text, start, end)
      if (!name || text.endsWith(PLACEHOLDER_START, start)) return undefined
      if (getMatchEnd(LAST_IN_OBJECT, text, end) >= 0) findSecretBeforeKey(text, name, start, spans)
      const separator = readSeparator(text, end)
      const occurrence = separator && { name, start, separatorKind: separator.separatorKind, separator: separator.text }
      const searchEnd = occurrence && findSecretsAfterKey(text, occurrence, end + occurrence.separator.length, spans)
      const nearby = searchEnd === undefined ? findNearbySecret(text, name, end) : undefined
      if (nearby) spans.push(nearby)
      return searchEnd
    })
  },
}
