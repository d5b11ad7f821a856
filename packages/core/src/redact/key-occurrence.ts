import { getLinePrefix } from './lines.ts'
import { type SyntaxContext, type ValueRequirement, getRequirement } from './literals.ts'
import type { SecretName } from './names.ts'
import type { SeparatorKind } from './separators.ts'
import { isSettingLine, getIndentBefore } from './source-code.ts'
import type { ValueToken } from './values.ts'

/** An occurrence of a secret-like name in a text, with the separator between it and its value. */
export interface KeyOccurrence {
  readonly name: SecretName
  readonly start: number
  readonly separatorKind: SeparatorKind
  readonly separator: string
}

const SETTER = /(?:^|\.)(?:set|with)[A-Z_]|\.(?:password|(?:client)?secret|api_?key)$/i
const STORE_CALL = /(?:\b(?:put|set|define|fetch|setdefault|env)|[gs]et_?(?:env|property|item))\(\s?\\*["']$/i
const DIRECTIVE = /^(?:requirepass|masterauth|rootpw|bindpw|auth_pass)$/
const DEFINITION = /(?:\bENV|#define|\bsetenv|\bsetx|\bset(?: -\w+)?) $/
const KEY_QUALIFIER =
  /\b(?:api|unseal|secret|access|license|private|recovery|encryption|master|shared|isakmp|server) $/i

export function isFlag(name: SecretName): boolean {
  return /^--?[A-Za-z]/.test(name.text)
}

/** Whether the occurrence has the form of an environment variable: `NAME=`. */
export function isEnvironmentAssignment({ name, separator }: KeyOccurrence): boolean {
  return separator === '=' && !/[a-z.]/.test(name.text)
}

/** Returns the requirement for the argument after a secret-like flag. */
export function getFlagRequirement(name: SecretName): ValueRequirement {
  // `--secret` usually takes the name of a stored secret.
  if (/^-+secret$/.test(name.text)) return 'non-word'
  if (name.strength === 'generic') return /^-+key$/.test(name.text) ? 'random' : 'high-entropy'
  return /^--(?:[a-z]+-)?token$/.test(name.text) && name.strength !== 'weak' ? 'any' : getRequirement(name, 'setting')
}

/** Whether `name=value` is part of a query, connection string, command or log line, and not a keyword argument. */
function isInlineSetting(text: string, occurrence: KeyOccurrence, value: ValueToken): boolean {
  const precedingText = getLinePrefix(text, occurrence.start)
  const nextCharacter = text[value.end] ?? ''
  if (isEnvironmentAssignment(occurrence)) return !/[,)]/.test(nextCharacter) || !precedingText.includes('(')
  if (/[?&;]$/.test(precedingText) && /\w=|:\/\/|\/\w+\?$/.test(precedingText))
    return !/[(){}]/.test(precedingText.slice(-40))
  if (/--[\w-]+[= ]$/.test(precedingText)) return true
  if (/[,;)]/.test(nextCharacter) || /^(?:self|this|\w)\./.test(occurrence.name.text)) return false
  return /^[^(){}]*[^\s(){},;=+-] ?["']?$/.test(precedingText) && getIndentBefore(text, occurrence.start) === undefined
}

function getAssignmentContext(text: string, occurrence: KeyOccurrence, value: ValueToken): SyntaxContext {
  const { name, start, separator } = occurrence
  if (value.quote) {
    const isCondition = /[=!]=/.test(separator) || /\? ?["']?$/.test(text.slice(Math.max(0, start - 3), start))
    return isCondition ? 'ambiguous' : isEnvironmentAssignment(occurrence) ? 'setting' : 'literal'
  }
  if (separator === '=' && isInlineSetting(text, occurrence, value)) return 'setting'
  const indent = getIndentBefore(text, start)
  const isResourceName = name.text === 'secret' && /^[a-z]+(?:-[a-z]+)+$/.test(value.text)
  if (indent === undefined || isResourceName || /^(?:self|this)\./.test(name.text)) return 'ambiguous'
  const isStatement = /^ {2,}$/.test(indent) && separator.includes('= ')
  return !isStatement && isSettingLine(text, start, value) ? 'literal' : 'ambiguous'
}

function getAssignmentRequirement(
  text: string,
  occurrence: KeyOccurrence,
  value: ValueToken,
): ValueRequirement | undefined {
  const { name, start, separator } = occurrence
  // Skip a test report's PASS, a member of a union type, and the last branch of a conditional expression.
  if ((name.text === 'PASS' && !separator.includes('=')) || /^["'] ?(?:\||or)|^\] :/.test(separator)) return undefined
  if (value.quote && /^["'] \| ["']/.test(text.slice(value.end, value.end + 5))) return undefined
  // Skip the checksum of a Kubernetes Secret, and a segment of an AWS resource name.
  if (/(?:checksum|hash|sha\d{0,3})\/$/.test(text.slice(Math.max(0, start - 9), start))) return undefined
  if (separator === ':' && /\d{12}:$/.test(text.slice(Math.max(0, start - 13), start))) return undefined
  if (name.strength === 'generic') {
    if (KEY_QUALIFIER.test(text.slice(Math.max(0, start - 12), start))) return 'non-word'
    if (isEnvironmentAssignment(occurrence) || (name.text === 'key' && /[?&]/.test(text[start - 1] ?? '')))
      return 'random'
  }
  // `BASIC_AUTH=user:password` and `REDISCLI_AUTH=…`, but not `AUTH=ldap`.
  const isLogin =
    /^[\w.@-]{2,40}:[^\s/]{3,}$/.test(value.text) ||
    (isEnvironmentAssignment(occurrence) && /^[a-z]{11,}$|^\w+\/\w{6,}$/.test(value.text))
  if (name.strength === 'likely' && name.kind === 'credential' && isLogin && (value.quote || separator === '='))
    return 'any'
  if (name.strength === 'weak' || name.strength === 'generic') return getRequirement(name, 'ambiguous')
  return getRequirement(name, getAssignmentContext(text, occurrence, value))
}

function getSpaceSeparatedRequirement(
  text: string,
  { name, start, separator }: KeyOccurrence,
  value: ValueToken,
): ValueRequirement | undefined {
  const precedingText = text.slice(Math.max(0, start - 16), start)
  if (name.strength === 'generic') return KEY_QUALIFIER.test(precedingText) ? 'random' : undefined
  if (/^(?:pass|pin)$/i.test(name.text)) return undefined
  // Skip the next item of a list, and the next attribute of an element.
  if (separator.includes('\n') || (!value.quote && /^[a-z]+=\w/.test(value.text))) return undefined
  // The unquoted body of a macro is code.
  if (!value.quote && (/#\s*define $/.test(precedingText) || /^\*|[,(]/.test(value.text))) return undefined
  if (DEFINITION.test(precedingText)) return getRequirement(name, 'literal')
  if (DIRECTIVE.test(name.text)) return 'any'
  if (name.kind === 'credential') return undefined
  // Router configuration puts the encoding type before the secret: `enable secret 0 …`.
  if (/^ \d $/.test(separator) && name.text === 'secret') return 'non-word'
  if (name.strength !== 'password' || name.kind !== 'password') return value.text.length >= 16 ? 'random' : undefined
  // A row of two columns, as `vault kv get` prints.
  const isRow = /^(?: {2,}|\t+)$/.test(separator) && /^[a-z_]+$/.test(name.text) && getIndentBefore(text, start) === ''
  if (isRow && isSettingLine(text, start, value)) return 'any'
  // SQL and Gradle.
  if (value.quote && separator === ' ' && /^PASSWORD$|\w(?:Password|_password)$/.test(name.text)) return 'any'
  return value.quote || separator !== ' ' || /[A-Za-z]/.test(value.text) ? 'non-word' : undefined
}

function getArgumentRequirement(text: string, { name, start, separator }: KeyOccurrence): ValueRequirement | undefined {
  if (name.strength === 'generic') return undefined
  if (separator === '(') return SETTER.test(name.text) ? getRequirement(name, 'literal') : undefined
  const precedingText = text.slice(Math.max(0, start - 40), start)
  if (STORE_CALL.test(precedingText)) return getRequirement(name, 'literal')
  // The name may also be one item in a list of names.
  return /[([]\s?\\*["']$/.test(precedingText) ? getRequirement(name, 'ambiguous') : undefined
}

/** Returns the requirement for the value after `occurrence`, or undefined if that value is never redacted. */
export function getValueRequirement(
  text: string,
  occurrence: KeyOccurrence,
  value: ValueToken,
): ValueRequirement | undefined {
  const { name, separatorKind, separator } = occurrence
  if (isFlag(name) && !separator.includes(':')) return getFlagRequirement(name)
  switch (separatorKind) {
    case 'field':
      if (
        !value.quote &&
        separator.includes('alue') &&
        /^ ?[,)}]/.test(text.slice(value.end, value.end + 2)) &&
        !separator.includes('Parameter')
      )
        return getRequirement(name, 'ambiguous')
      // `<label for="password">` is followed by a caption.
      return getRequirement(name, /["']>$/.test(separator) && !name.text.includes('.') ? 'ambiguous' : 'literal')
    case 'argument':
      return getArgumentRequirement(text, occurrence)
    case 'space':
      return getSpaceSeparatedRequirement(text, occurrence, value)
    case 'assignment':
      return getAssignmentRequirement(text, occurrence, value)
  }
}
