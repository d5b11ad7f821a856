import { formatPlaceholder } from './placeholder.ts'
import { getMatchEnd } from './scan.ts'

/** The range of a secret in a text. A span never contains a line break, so redaction preserves line numbers. */
export interface Span {
  readonly start: number
  readonly end: number
  readonly kind: string
  /** Written on both sides of the placeholder, to turn a JSON number into a string. */
  readonly quote?: string
}

/** Appends a span to `spans` for each secret in `text`. */
export type Finder = (text: string, spans: Span[]) => void

/** The part of an escape that a rule may have included in a secret, such as the `n` of `\napi_…`. */
const ESCAPE_SUFFIX = /(?<=(?<!\\)\\(?:\\\\){0,8})(?:[bfnrt]|u[\da-fA-F]{4})/y

/** Orders spans by start. At the same start, a specific kind comes before the generic `secret`. */
function compareSpans(a: Span, b: Span): number {
  return a.start - b.start || Number(a.kind === 'secret') - Number(b.kind === 'secret')
}

/** Replaces `spans` with placeholders. Overlapping spans are merged, and take the kind of the first. */
export function replaceSpans(text: string, spans: Span[]): string {
  let result = ''
  let position = 0
  for (const { start, end, kind, quote = '' } of spans.sort(compareSpans)) {
    const secretStart =
      text[start - 1] === '\\' ? Math.max(start, Math.min(getMatchEnd(ESCAPE_SUFFIX, text, start), end)) : start
    if (start >= position) result += text.slice(position, secretStart) + quote + formatPlaceholder(kind) + quote
    // Keep a trailing `$` that starts a shell substitution.
    const opensSubstitution = end - start > 1 && text[end - 1] === '$' && (text[end] === '(' || text[end] === '{')
    position = Math.max(position, opensSubstitution ? end - 1 : end)
  }
  return result + text.slice(position)
}
