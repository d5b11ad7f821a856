import { createHash } from 'node:crypto'

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const LOWER = UPPER.toLowerCase()
const DIGITS = '0123456789'
const WORDS = 'maple tiger winter harbor copper falcon meadow rocket violet summer dragon pepper'.split(' ')

/** Creates seeded generators of random text, so that no test file contains a string that resembles a real secret. */
export function createGenerator(seed: number) {
  let callCount = 0
  const bytes = (length: number) =>
    createHash('shake256', { outputLength: length }).update(`${seed}:${callCount++}`).digest()
  const fromAlphabet = (alphabet: string) => (length: number) =>
    Array.from(bytes(length), (byte) => alphabet[byte % alphabet.length]).join('')
  const [hex, digits] = [fromAlphabet(`${DIGITS}abcdef`), fromAlphabet(DIGITS)]
  const word = () => WORDS[bytes(1).readUInt8() % WORDS.length] ?? ''
  const capitalizedWord = () => word().replace(/^./, (letter) => letter.toUpperCase())
  return {
    hex,
    digits,
    word,
    alnum: fromAlphabet(UPPER + LOWER + DIGITS),
    upper: fromAlphabet(UPPER + DIGITS),
    lower: fromAlphabet(LOWER + DIGITS),
    url: fromAlphabet(`${UPPER}${LOWER}${DIGITS}-_`),
    base64: (length: number) => bytes(length).toString('base64'),
    uuid: () => [8, 4, 4, 4, 12].map(hex).join('-'),
    weakPassword: () => word() + digits(2),
    humanPassword: () => `${capitalizedWord()}@${digits(4)}!`,
    symbols: (length: number) => fromAlphabet(UPPER)(1) + fromAlphabet(`${UPPER}${LOWER}${DIGITS}!#%^*_+@`)(length - 1),
  }
}

export type RandomGenerator = ReturnType<typeof createGenerator>

/** Wraps the secret of a test case in «», for `parseMarkedText`. */
export function markSecret(secret: string): string {
  return `«${secret}»`
}

/** Returns the text of a test case without its markers, and the secrets that were marked. */
export function parseMarkedText(marked: string): { text: string; secrets: string[] } {
  return {
    text: marked.replace(/[«»]/g, ''),
    secrets: Array.from(marked.matchAll(/«([^»]*)»/g), ([, secret = '']) => secret),
  }
}

/** Whether `redacted` contains no six-character substring of a secret, except those that also occur outside it. */
export function isFullyRemoved(marked: string, redacted: string): boolean {
  const nonSecretText = marked.replace(/«[^»]*»/g, '\0')
  const visibleText = redacted.replace(/\[REDACTED:[a-z-]+\]/g, '\0')
  return parseMarkedText(marked).secrets.every((secret) => {
    const substrings = Array.from({ length: Math.max(1, secret.length - 5) }, (_, start) =>
      secret.slice(start, start + 6),
    )
    return (
      visibleText !== parseMarkedText(marked).text &&
      substrings.every((substring) => !visibleText.includes(substring) || nonSecretText.includes(substring))
    )
  })
}

/** Returns the BEGIN and END lines of a PEM block. */
export function getPemMarkers(label: string): [begin: string, end: string] {
  return [`-----BEGIN ${label}-----`, `-----END ${label}-----`]
}

export function wrapLines(text: string, width = 64): string[] {
  return text.match(new RegExp(`.{1,${width}}`, 'g')) ?? []
}
