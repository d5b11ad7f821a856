import { createLazy } from '../util/lazy.ts'
import type { RedactionRule } from './prefilter.ts'
import { findKeyBody } from './key-blocks.ts'
import { splitIdentifier, getWordRatio } from './randomness.ts'
import { forEachMatch, matchPattern, rewriteOpenQuantifiers } from './scan.ts'
import type { Span } from './spans.ts'
import { TOKEN_SHAPES } from './token-shapes.ts'
import { findHighEntropyValues } from './high-entropy.ts'

const MIN_TOKEN_LENGTH = 20
/** A word boundary, or the end of an escape, a percent-encoded character or an ANSI colour code. */
const WORD_START = String.raw`(?:(?<![A-Za-z\d+])|(?<=^\+|\\[nrt]|%[\dA-F]{2}|\\u00[\da-f]{2}|\[[\d;]{1,12}m))`

/** Matches every token and few paths or URLs: digits or capitals among letters, or a run longer than a word. */
const TOKEN_PREFILTER = /[A-Za-z]\d|\d[A-Za-z]|\d{8}|[A-Z].?[A-Z]|[a-z]{16}/

// Only locates candidates, so its groups are made non-capturing.
const getCombinedPattern = createLazy(() => {
  const shapes = TOKEN_SHAPES.map(([, { source }]) => source).join('|')
  return new RegExp(`${WORD_START}(?:${rewriteOpenQuantifiers(shapes).replace(/\((?!\?|\.)/g, '(?:')})`, 'g')
})
const getStickyShapes = createLazy(() =>
  TOKEN_SHAPES.map(([kind, { source }]) => ({ kind, pattern: new RegExp(rewriteOpenQuantifiers(source), 'y') })),
)
const getWordCharTable = createLazy(() =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w.+/=~:$%@\\[;-]/.test(String.fromCharCode(code)))),
)

/** Whether `token` is an example or an identifier, such as `sk-your-key-goes-here` or `ghp_xxxx…`. */
function isExampleToken(token: string): boolean {
  if (/x{8}|X{8}|0{20}$/.test(token.slice(0, 80))) return true
  const body = token.slice(0, 100).replace(/^[A-Za-z\d]{1,8}[_.-]/, '')
  return getWordRatio(body) > 0.7 && splitIdentifier(body).length > 1
}

function matchToken(word: string, index: number): Span | undefined {
  for (const { kind, pattern } of getStickyShapes()) {
    const match = matchPattern(pattern, word, index)
    if (!match) continue
    const token = match[1] ?? match[0]
    const end = index + match[0].length
    return isExampleToken(token) ? undefined : { start: end - token.length, end, kind }
  }
  return undefined
}

/** Finds tokens with a known format, and high-entropy values. */
export const tokenRule: RedactionRule = {
  find(text, spans) {
    const wordCharTable = getWordCharTable()
    const isWordCharAt = (index: number): boolean => {
      const code = text.charCodeAt(index)
      return code < 128 && wordCharTable[code] === 1
    }
    let keyEnd = 0
    // Testing every 20th character finds each word of token length while skipping most of the text.
    for (let probeIndex = MIN_TOKEN_LENGTH - 1; probeIndex < text.length; probeIndex += MIN_TOKEN_LENGTH) {
      if (!isWordCharAt(probeIndex)) continue
      let start = probeIndex
      while (start > 0 && isWordCharAt(start - 1)) start--
      while (probeIndex < text.length && isWordCharAt(probeIndex)) probeIndex++
      if (probeIndex - start < MIN_TOKEN_LENGTH) continue
      const word = text.slice(start, probeIndex)
      if (!TOKEN_PREFILTER.test(word)) continue
      findHighEntropyValues(text, start, word, spans)
      forEachMatch(getCombinedPattern(), word, ({ index }) => {
        const token = matchToken(word, index)
        if (!token) return
        spans.push({ start: start + token.start, end: start + token.end, kind: token.kind })
        // A key without markers may be wrapped over many lines.
        const isWrapped = token.kind === 'private-key' && token.end - token.start <= 77 && start + token.start >= keyEnd
        if (isWrapped) keyEnd = findKeyBody(text, start + token.start, spans)
      })
    }
  },
}
