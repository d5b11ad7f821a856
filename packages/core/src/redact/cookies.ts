import type { RedactionRule } from './prefilter.ts'
import { isSecretLiteral } from './literals.ts'
import { forEachMatch, matchPattern } from './scan.ts'

const HEADER = /(?:cookie\\{0,3}["']?\]? ?[:=,] ?\[?|--cookie[ =]|(?<!\S)-b )\\{0,3}["']?(?=[\w.-]{1,100}=)/gi
const COOKIE = /([\w.-]{1,100})(?:=("?)([\w%+/=.:~!@#*-]*)\2)?(?:; ?|$|(?=[\s"'\\]))/y
const ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite|priority|_ga\w*|_gid|_fbp)$/i
const SESSION = /sess|sid|auth|token|jwt|csrf|xsrf|remember|login|secret/i

/** Finds the values of session cookies, and of any other cookie whose value is random. */
export const cookieRule: RedactionRule = {
  prefilters: ['cookie', '-b '],
  find(text, spans) {
    forEachMatch(HEADER, text, (header) => {
      let position = header.index + header[0].length
      for (let cookie; (cookie = matchPattern(COOKIE, text, position)); position += cookie[0].length) {
        const [, name = '', quote = '', value = ''] = cookie
        const start = position + name.length + 1 + quote.length
        if (!ATTRIBUTE.test(name) && isSecretLiteral(value, SESSION.test(name) ? 'non-word' : 'random', false)) {
          spans.push({ start, end: start + value.length, kind: 'cookie' })
        }
      }
      return position
    })
  },
}
