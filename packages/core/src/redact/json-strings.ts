import { mayBeExecutable } from './executable-text.ts'
import { forEachMatch, getMatchEnd, matchPattern } from './scan.ts'
import type { Finder, Span } from './spans.ts'

/** The start of a string value in JSON or a log line, up to its first escape. */
const ESCAPED_STRING = /"(?<=(?:^|[\n:=,[])\s{0,20}")[^"\\\n]*(?=\\)/g
/** Up to 256 escapes of a string. V8 keeps a backtracking stack entry for each one. */
const ESCAPED_CHUNK = /(?:\\(?:u[\da-fA-F]{4}|["\\/bfnrt])[^"\\\n]*){1,256}/y
const ESCAPE = /\\(?:u[\da-fA-F]{4}|.)/g
const EMBEDDED_DOCUMENT = /\\"|\\n./
const MIN_LENGTH = 24
/** A string this long is a document, not a value, so the rules need not search it again with its surrounding text. */
const MIN_BLANKED_LENGTH = 8192

/** Returns the index of the string's closing quote, or of the point where it is truncated or stops being valid JSON. */
function findContentEnd(text: string, firstEscape: number): number {
  let end = firstEscape
  for (let next = end; next >= 0; next = getMatchEnd(ESCAPED_CHUNK, text, end)) end = next
  return end
}

/** Returns a function that maps an index in the unescaped string to one in `escaped`. Call it in ascending order. */
function createIndexMapper(escaped: string): (position: number) => number {
  let extraLength = 0
  let escape = matchPattern(ESCAPE, escaped, 0)
  return (position) => {
    while (escape && escape.index < position + extraLength) {
      extraLength += escape[0].length - 1
      escape = matchPattern(ESCAPE, escaped, escape.index + escape[0].length)
    }
    return position + extraLength
  }
}

function searchUnescaped(find: Finder, escaped: string, offset: number, spans: Span[]): void {
  // JSON forbids control characters. Replacing each with a space preserves all indexes.
  const content = JSON.parse(`"${escaped.replace(/[^ -\uffff]/g, ' ')}"`) as string
  const contentSpans: Span[] = []
  find(content, contentSpans)
  const [mapStart, mapEnd] = [createIndexMapper(escaped), createIndexMapper(escaped)]
  for (const { start, end, kind, quote = '' } of contentSpans.sort((a, b) => a.start - b.start)) {
    // A shell may pair the quotes differently, so treat the value as unquoted.
    if (mayBeExecutable(content.slice(start, end), false)) continue
    const escapedQuote = JSON.stringify(quote).slice(1, -1)
    spans.push({ start: offset + mapStart(start), end: offset + mapEnd(end), kind, quote: escapedQuote })
  }
}

/**
 * Runs `find` on the unescaped content of each JSON string that contains a file or a document. Returns `text` with the
 * long strings replaced by spaces, so that they are not searched twice.
 */
export function findJsonStringSecrets(find: Finder, text: string, spans: Span[]): string {
  let remainingText = ''
  forEachMatch(ESCAPED_STRING, text, ({ index, 0: prefix }) => {
    const end = findContentEnd(text, index + prefix.length)
    const escaped = text.slice(index + 1, end)
    if (escaped.length < MIN_LENGTH || !EMBEDDED_DOCUMENT.test(escaped)) return end
    searchUnescaped(find, escaped, index + 1, spans)
    if (escaped.length >= MIN_BLANKED_LENGTH)
      remainingText += text.slice(remainingText.length, index + 1) + ' '.repeat(escaped.length)
    return end
  })
  return remainingText + text.slice(remainingText.length)
}
