import { isSecretLiteral } from './literals.ts'
import { parseSecretName } from './names.ts'

const MIN_VALUE_LENGTH = 8
/** From this length on, the value of a secret-named variable is redacted even if it is a plain word. */
const MIN_PLAIN_WORD_LENGTH = 16
/** These look like abbreviations of "password", but hold the working directory. */
const DIRECTORY_VARIABLES = ['PWD', 'OLDPWD']

/**
 * Returns the name and value of each environment variable with a secret-like name, as of now. Every access to
 * `process.env` is a native call, so only the values of those variables are read.
 */
export function readSecretNamedVariables(): [name: string, value: string][] {
  return Object.getOwnPropertyNames(process.env)
    .filter((name) => parseSecretName(name) && !DIRECTORY_VARIABLES.includes(name))
    .map((name) => [name, process.env[name]?.trim() ?? ''])
}

/**
 * Whether the value of an environment variable should be redacted wherever it appears. A value that ordinary text
 * could contain, such as `postgres`, is left to the rules that look at context.
 */
export function isSecretVariable(variableName: string, value: string): boolean {
  const name = parseSecretName(variableName)
  if (!name || name.strength === 'generic' || value.length < MIN_VALUE_LENGTH || /^\d{1,11}$/.test(value)) return false
  if (name.strength === 'weak') return !value.includes('\n') && isSecretLiteral(value, 'random', true, name)
  if (value.includes('\n')) return true
  return isSecretLiteral(value, value.length >= MIN_PLAIN_WORD_LENGTH ? 'any' : 'non-word', true, name)
}
