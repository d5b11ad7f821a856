import { createWordSet } from '../util/lazy.ts'
import { isSecretLiteral, type ValueRequirement } from './literals.ts'
import { isMetadataKey } from './names.ts'
import { splitIdentifier } from './randomness.ts'
import { forEachMatch, getMatchEnd, matchPattern } from './scan.ts'
import type { Span } from './spans.ts'

/** A complete value, as opposed to part of a path, URL, file name or longer base64 block. */
const VALUE = /(?<=^[+-]?|[=:;[]|\\[nt])[A-Za-z\d][\w+/-]{19,399}={0,2}(?=$|[;\\]|\.$)/g
const LABEL =
  /(?<=((?:[A-Za-z]{1,20} )?[A-Za-z][\w.-]{0,60})(?:\\{0,7}["']?\]? ?(=>|[:=]) ?|[ >(])[\s[]{0,8}\\{0,7}["'`]?)/y
/** Secret-like labels that are too short or too common to be in `NAME_STEM`. */
const SHORT_SECRET_LABEL = /(?<=(?:\b|_)(?:ak|api|iv|licen[cs]e|pk(?=..?0x)|private|seed|sk)["']? ?[:=] ?["']?)/iy
/** An alphabet, or a repeated character as in a bit layout or in encoded zeros. */
const NOT_RANDOM = /ABCDE|abcde|01234|AAAA|(.)\1{4}/
/** A Bitcoin or Solana address or an IPFS id, and a certificate. */
const NOT_A_KEY = /^(?=.{34}$|.{43,44}$|Qm)[^0OIl]+$|^MII/
const PREFIXED_ID = /^[a-z]{2,10}_[A-Za-z\d]{14,29}$/
const BASE64_LINE = /[A-Za-z\d+/]{56}/
const CONTEXT_CHARS = 160

/** Words in a label that mark a random value as public. */
const isPublicWord =
  createWordSet(`after before blob boundary ca cert certificate challenge continuation cursor data doc
  document folder hash icon id idempotency ids image logo marker md next nonce page pub pubkey public publishable
  request sha sheet sig signature site spreadsheet state sum trace tx uid`)

function isPublicLabel(label: string): boolean {
  // `h1:` precedes a checksum in go.sum.
  if (label.endsWith('h1') || (label !== 'key' && isMetadataKey(label))) return true
  return splitIdentifier(label).some((word) => isPublicWord(word.toLowerCase()))
}

function isEncodedText(value: string): boolean {
  return /^[\t\n -~]+$/.test(Buffer.from(value.slice(0, 28), 'base64').toString('latin1'))
}

/** Whether the range is next to a line of base64, as it is inside a certificate. */
function isInBase64Block(text: string, start: number, end: number): boolean {
  const surroundingTexts = [text.slice(Math.max(0, start - CONTEXT_CHARS), start), text.slice(end, end + CONTEXT_CHARS)]
  return surroundingTexts.some((surroundingText) => BASE64_LINE.test(surroundingText))
}

/** Returns the requirement for a value that has no secret-like name, or undefined if it is never redacted. */
function getUnnamedRequirement(text: string, start: number, value: string): ValueRequirement | undefined {
  const hasSecretLabel = getMatchEnd(SHORT_SECRET_LABEL, text, start) >= 0
  if (!hasSecretLabel && !(/\d/.test(value) && /[A-Z]/.test(value) && /[a-z]/.test(value))) return undefined
  const [, label = '', operator] = matchPattern(LABEL, text, start) ?? []
  if (!operator && isInBase64Block(text, start, start + value.length)) return undefined
  if (isPublicLabel(label)) return undefined
  if (hasSecretLabel && !isEncodedText(value)) return 'random'
  if (NOT_RANDOM.test(value)) return undefined
  const isEnvironmentAssignment = operator === '=' && /[A-Z][A-Z\d_]{2}$/.test(label) && !PREFIXED_ID.test(value)
  const isKeyShaped = /^[A-Za-z\d]{30,100}$/.test(value) && !NOT_A_KEY.test(value) && !isEncodedText(value)
  return isEnvironmentAssignment || isKeyShaped ? 'high-entropy' : undefined
}

/**
 * Adds spans for the high-entropy values in `word`, which starts at `position`, unless their label marks them as
 * public.
 */
export function findHighEntropyValues(text: string, position: number, word: string, spans: Span[]): void {
  forEachMatch(VALUE, word, ({ index, 0: value }) => {
    const start = position + index
    const requirement = text[start - 1] === '\\' ? undefined : getUnnamedRequirement(text, start, value)
    if (requirement && isSecretLiteral(value, requirement, false))
      spans.push({ start, end: start + value.length, kind: 'secret' })
  })
}
