import { createLazy, splitWords } from '../util/lazy.ts'

/** Each entry is a letter, followed by the letters that commonly come after it in English and in identifiers. */
const COMMON_BIGRAMS = `abcdfgiklmnprstuvwxy baeijlorsuy cacehiklorstuy dadegilmorsuy eabcdefgilmnpqrstvwxy faefilortuy
  gaeghilnorsu haeiortuy iabcdefgklmnoprstvxz jaeosu kaeinsu ladefilostuvy mabeimopsuy nacdefgiklnopstuvy
  oabcdfgijklmnoprstuvwxy paehiloprstuy qu rabcdefgiklmnoprstuvy saceghiklmopqstuwy tacehilmoprstuwy
  uabcdefgilmnprst vaeio waehinors xaceipt ylmnopst zaeio`

const ABBREVIATIONS = `api aws cfg cli cmd css csrf ctx db dev dns env gcp git gpg html http https id in is js
  json jwt key md my of on pem pkg pwd rsa sdk smtp sql src ssh ssl std str tls tmp to ts ui url utf xml yaml`

const getBigramTable = createLazy(() => {
  const bigrams = new Uint8Array(1024)
  for (const row of splitWords(COMMON_BIGRAMS)) {
    for (let index = 1; index < row.length; index++) bigrams[encodeLetters(row.charAt(0) + row.charAt(index), 0, 2)] = 1
  }
  return bigrams
})

const getAbbreviationCodes = createLazy(
  () => new Set(splitWords(ABBREVIATIONS).map((word) => encodeLetters(word, 0, word.length))),
)

const IDENTIFIER_PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g
const SAMPLE_LENGTH = 96

/** Packs up to five letters into a case-insensitive integer, which is much faster to look up than a substring. */
function encodeLetters(value: string, start: number, end: number): number {
  let code = 0
  for (let index = start; index < end; index++) code = (code << 5) | (value.charCodeAt(index) & 31)
  return code
}

const isUpper = (code: number): boolean => code >= 65 && code <= 90
const isLower = (code: number): boolean => code >= 97 && code <= 122

/** Returns the end of the word that begins at `start`, using the same boundaries as `splitIdentifier`. */
function findWordEnd(value: string, start: number, limit: number): number {
  let end = start
  while (end < limit && isUpper(value.charCodeAt(end))) end++
  if (end - start > 1) return end < limit && isLower(value.charCodeAt(end)) ? end - 1 : end
  while (end < limit && isLower(value.charCodeAt(end))) end++
  return end
}

function isWord(value: string, start: number, end: number): boolean {
  const length = end - start
  if (length < 2) return false
  const bigrams = getBigramTable()
  let rareBigramCount = 0
  for (let index = start + 1; index < end; index++) {
    if (!bigrams[encodeLetters(value, index - 1, index + 1)]) rareBigramCount++
  }
  // Allow one rare bigram per seven letters, for the boundary inside a compound word.
  if (length > 2 && rareBigramCount <= length / 7 && /[aeiouy]/i.test(value.slice(start, end))) return true
  return length <= 5 && getAbbreviationCodes().has(encodeLetters(value, start, end))
}

/** Splits an identifier in any case style into words and numbers. */
export function splitIdentifier(identifier: string): string[] {
  return identifier.match(IDENTIFIER_PART) ?? []
}

/**
 * Returns the fraction of letters and digits that are part of words: near 1 for identifiers, near 0.2 for random text.
 */
export function getWordRatio(value: string): number {
  let wordCharCount = 0
  let totalCharCount = 0
  const limit = Math.min(value.length, SAMPLE_LENGTH)
  for (let start = 0, end = 1; start < limit; start = end++) {
    const code = value.charCodeAt(start)
    if (code >= 48 && code <= 57) totalCharCount++
    if (!isUpper(code) && !isLower(code)) continue
    end = findWordEnd(value, start, limit)
    totalCharCount += end - start
    if (isWord(value, start, end)) wordCharCount += end - start
  }
  return totalCharCount === 0 ? 1 : wordCharCount / totalCharCount
}

/** Whether `value` appears to be randomly generated. */
export function isRandomText(value: string): boolean {
  return getWordRatio(value) < 0.6
}
