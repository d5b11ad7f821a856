import { getMatchEnd } from './scan.ts'

// These are tried once per line, so they need no bounded quantifiers, which would double their compile time.
const LOG_PREFIX = String.raw`\d[\d:.T-]+Z |\[\d\d[\d:.TZ -]+\]:? |[\w.-]+[-_]\d+ +\| `
const LINE_NUMBER_PREFIX = String.raw`Line \d+: | *\d+(?:: |[:\t→|-])|[\w./@~\u4e00-\u9fff-]+?[:-]\d+[:-]`
const BLAME_PREFIX = String.raw`\^?[\da-f]{7}\w* (?:[\w./-]+ +)?\([^)\n\\]+ \d+\) `

/** Pattern source for the prefix that a CI log, Compose, `git blame`, `read`, `cat -n` or grep adds to a line. */
export const LINE_PREFIX = `(?:${LOG_PREFIX}|${BLAME_PREFIX}|${LINE_NUMBER_PREFIX})`

/** Pattern source for a literal or escaped line break, and any line prefix, diff marker and indentation after it. */
export const NEXT_LINE = String.raw`[ \t]{0,40}(?:\r?\n|(?:\\{1,4}r)?\\{1,4}n)${LINE_PREFIX}?[+-]?[ \t]{0,80}`

const PREFIX = new RegExp(LINE_PREFIX, 'y')
const INDENT = /[ \t+-]*/y
const MAX_LOOKBEHIND_CHARS = 240

export interface Line {
  /** The index of the content, after any line prefix, diff marker, indentation and list dash. */
  readonly start: number
  /** The index of the next line. */
  readonly next: number
  readonly indent: number
  readonly isListItem: boolean
  readonly content: string
}

/** Parses the line that starts at `position`. */
export function readLine(text: string, position: number): Line {
  const lineBreak = text.indexOf('\n', position)
  const end = lineBreak < 0 ? text.length : lineBreak
  const prefixEnd = Math.max(position, getMatchEnd(PREFIX, text, position))
  const start = getMatchEnd(INDENT, text, prefixEnd)
  return {
    start,
    next: end + 1,
    indent: start - prefixEnd,
    isListItem: start - prefixEnd >= 2 && text.startsWith('- ', start - 2),
    content: text.slice(start, end).trimEnd(),
  }
}

/** Returns the text between the previous literal or escaped line break and `position`, up to 240 characters. */
export function getLinePrefix(text: string, position: number): string {
  const precedingText = text.slice(Math.max(0, position - MAX_LOOKBEHIND_CHARS), position)
  const escapedBreakIndex = precedingText.lastIndexOf('\\n')
  return precedingText.slice(
    Math.max(precedingText.lastIndexOf('\n') + 1, escapedBreakIndex < 0 ? 0 : escapedBreakIndex + 2),
  )
}
