import { getSharedState } from '../util/shared-state.ts'
import { isSecretVariable, readSecretNamedVariables } from './environment.ts'
import type { Finder } from './spans.ts'

/** A shorter value would match throughout ordinary text. */
const MIN_SECRET_LENGTH = 4
const MIN_DISTINCTIVE_LINE_LENGTH = 16
const MIN_BASE64_BYTES = 12

/** One entry for each active `holdSecret` call, from any copy of core in this process. */
const getRegistrations = () => getSharedState('reins/v1/registered-secrets', () => new Set<{ value: string }>())

/** Registers an exact value to be redacted wherever it appears. Returns a function that unregisters it. */
export function holdSecret(value: string): () => void {
  const registration = { value: value.trim() }
  if (registration.value.length >= MIN_SECRET_LENGTH) getRegistrations().add(registration)
  return () => void getRegistrations().delete(registration)
}

/** Returns the base64 of `secret`, and the substring that it produces at each of the three byte alignments. */
function getBase64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret)
  if (bytes.length < MIN_BASE64_BYTES) return []
  const alignedForms = [0, 1, 2].map((offset) =>
    bytes.toString('base64', offset, bytes.length - ((bytes.length - offset) % 3)),
  )
  return [bytes.toString('base64'), ...alignedForms]
}

/** Returns the lines by which a multi-line secret is recognised: its long lines other than PEM markers, if it has any. */
function getDistinctiveLines(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim())
  const longLines = lines.filter((line) => line.length >= MIN_DISTINCTIVE_LINE_LENGTH && !line.startsWith('-----'))
  return longLines.length > 0 ? longLines : lines.filter((line) => line.length >= MIN_SECRET_LENGTH)
}

/** Returns the strings to search for: `secret` itself, and its JSON, URL and base64 encodings. */
function getSearchStrings(secret: string): string[] {
  const textForms = /[\r\n]/.test(secret)
    ? getDistinctiveLines(secret)
    : [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed())]
  return [...textForms, ...getBase64Forms(secret)]
}

function createExactFinder(secrets: readonly string[]): Finder {
  const searchStrings = new Set(secrets.flatMap(getSearchStrings))
  return (text, spans) => {
    for (const needle of searchStrings) {
      for (let start = text.indexOf(needle); start >= 0; start = text.indexOf(needle, start + needle.length)) {
        spans.push({ start, end: start + needle.length, kind: 'secret' })
      }
    }
  }
}

let cache: { key: string; finder: Finder } | undefined

/** Returns a finder for the values that are registered with `holdSecret` or set in the environment at this moment. */
export function getKnownSecretFinder(): Finder {
  const variables = readSecretNamedVariables()
  const registeredValues = Array.from(getRegistrations(), ({ value }) => value)
  const key = JSON.stringify([variables, registeredValues])
  if (cache?.key !== key) {
    const environmentValues = variables.filter((variable) => isSecretVariable(...variable)).map(([, value]) => value)
    cache = { key, finder: createExactFinder([...environmentValues, ...registeredValues]) }
  }
  return cache.finder
}
