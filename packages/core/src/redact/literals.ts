import type { SecretName } from './names.ts'
import { isRandomText, getWordRatio } from './randomness.ts'
import { mayBeExecutable } from './executable-text.ts'
import { isExampleValue } from './example-values.ts'

/**
 * The condition that a value must meet to be redacted, from the least strict to the most:
 * - `any`: none; its position identifies it as a secret.
 * - `min-length`: it has at least five characters.
 * - `non-word`: it is not a plain word or identifier, e.g. `hunter2`.
 * - `random`: it appears to be randomly generated.
 * - `hex-key`: it is 32 to 128 hex digits in a multiple of 16 (so not a commit hash), or `high-entropy`.
 * - `high-entropy`: it is long, random and of mixed case, unlike a hash or a UUID.
 */
export type ValueRequirement = 'any' | 'min-length' | 'non-word' | 'random' | 'hex-key' | 'high-entropy'

const TECHNICAL_TERM =
  /(?:base|b|utf-?|sha-?|u?int|float|md|oauth|pkcs|argon|aes-?|ed|[hre]s|\b[uifpvsx]|_[pv]|base_)(?:1|2|3|5|8|12|16|32|64|128|256|384|509|512|25519)(?!\d)/gi
const NUMBERED_NAME =
  /(?:pass(?:word|wd)?|pwd?|secret|token|key|arg|param|value|str|string|var|tmp|temp|ref|\$)_?\d$|^[a-z]{4,}_?v\d$/i

/**
 * Names made of abbreviations, which would otherwise score as random: `tls:x509:share`, `app.cfgMgr.v1`, `AWS_SIGV4`.
 */
const QUALIFIED_NAME =
  /^[a-z]{2,12}(?:[_.:](?:[a-z]{1,12}(?:[A-Z][a-z]{2,12})?|v\d|x509)){2,8}$|^[A-Z]{2,12}(?:_[A-Z]{2,12}){1,8}\d?$/

/** Whether `value` is random enough to be a secret even if it contains spaces, as WordPress salts do. */
function isLongRandomText(value: string): boolean {
  return value.length >= 32 && /\d/.test(value) && getWordRatio(value) < 0.3
}

function isNonWord(value: string): boolean {
  if (QUALIFIED_NAME.test(value)) return false
  if (isLongRandomText(value)) return true
  if (value.length < 6 || /\s|^[a-z]+(?:\.[a-z][a-z\d-]*){2,}$/.test(value)) return false
  if (/^\d+$/.test(value)) return true
  if (!/[A-Za-z]/.test(value) || (/^[\w$.]+$/.test(value) && NUMBERED_NAME.test(value))) return false
  return (
    /\d|\w[@#%^*+]|\w!.|[A-Z].*!$/.test(value.replace(TECHNICAL_TERM, '')) ||
    isRandomValue(value) ||
    (/[a-z][A-Z].*[a-z][A-Z]/.test(value) && getWordRatio(value) < 0.3)
  )
}

function isRandomValue(value: string): boolean {
  if (/[^!-~]/.test(value)) return /^[ -~]{48,}$/.test(value) && /[a-z][A-Z]/.test(value) && isLongRandomText(value)
  if (value.length < 10 || /^[\d.,:_-]{0,15}$/.test(value)) return false
  if (/^[a-z]{3,}(?:[-_.:][a-z]{2,})+[-_.:]v?[\d.]{1,6}$/.test(value)) return false
  if (QUALIFIED_NAME.test(value) || /^[a-z-]{3,}\/.*\.[a-z]{2,5}$/.test(value)) return false
  if (value.length < 16 && value.replace(TECHNICAL_TERM, '').length < 8) return false
  if (value.length < 16) return /\d|[a-z][A-Z].*[a-z][A-Z].*[a-z][A-Z]/.test(value) && getWordRatio(value) < 0.5
  return isRandomText(value) && (/\d/.test(value) || getWordRatio(value) < (value.length < 32 ? 0.45 : 0.55))
}

function meetsRequirement(requirement: ValueRequirement, value: string): boolean {
  switch (requirement) {
    case 'any':
      return true
    case 'min-length':
      return value.length >= 5
    case 'non-word':
      return isNonWord(value)
    case 'random':
      return isRandomValue(value)
    case 'hex-key':
      return /^(?:[\da-f]{16}){2,8}$/i.test(value) || meetsRequirement('high-entropy', value)
    case 'high-entropy':
      return (
        /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[\w+/=-]{22,}$/.test(value) &&
        !/[\da-f]{32}/.test(value) &&
        getWordRatio(value) < 0.45
      )
  }
}

/** Whether `value` should be redacted: it meets `requirement`, is not an example value, and cannot be executable. */
export function isSecretLiteral(
  value: string,
  requirement: ValueRequirement,
  isQuoted: boolean,
  name?: SecretName,
): boolean {
  return (
    meetsRequirement(requirement, value.slice(0, 200)) &&
    !isExampleValue(value, name) &&
    !mayBeExecutable(value, isQuoted)
  )
}

/** How certain it is, from the syntax, that the text after a name is a literal value and not an expression. */
export type SyntaxContext = 'setting' | 'literal' | 'ambiguous'

const REQUIREMENTS = {
  password: { setting: 'any', literal: 'any', ambiguous: 'non-word' },
  credential: { setting: 'any', literal: 'min-length', ambiguous: 'non-word' },
  likely: { setting: 'non-word', literal: 'non-word', ambiguous: 'non-word' },
  weak: { setting: 'random', literal: 'random', ambiguous: 'random' },
  generic: { setting: 'high-entropy', literal: 'high-entropy', ambiguous: 'high-entropy' },
} as const

/** Returns the requirement for an entry of a collection such as `passwords` or `tokens`. */
export function getEntryRequirement(name: SecretName): ValueRequirement {
  return name.kind === 'password' ? 'non-word' : 'random'
}

/** Returns the requirement for the value of `name` in the given syntactic context. */
export function getRequirement(name: SecretName, context: SyntaxContext): ValueRequirement {
  if (name.strength === 'generic' && name.words.length > 1 && /^(?:key|token)$/.test(name.words.at(-1) ?? ''))
    return 'hex-key'
  return REQUIREMENTS[name.strength][context]
}
