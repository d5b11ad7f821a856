/** Control characters, and the invisible ones that reorder or hide text. */
// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g

/**
 * Escapes line breaks, control and invisible characters, so that untrusted text is one safe line in a terminal or
 * prompt.
 */
export function escapeControlCharacters(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    if (character === '\n') return '\\n'
    return character === '\t' ? ' ' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  })
}

/**
 * Replaces the middle of a text over `maxChars` long with a count. Redact first: a truncated secret is not recognised.
 */
export function truncateMiddle(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const tailLength = Math.floor(maxChars / 4)
  const headLength = maxChars - tailLength
  return `${text.slice(0, headLength)} …[${text.length - maxChars} more characters]… ${text.slice(text.length - tailLength)}`.toWellFormed()
}

/** Formats a count with its noun: `1 rule`, `2 rules`. */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`
}

/** Indents `lines` by `width` characters, with `label` in the indentation of the first. */
export function formatLabelledLines(label: string, lines: readonly string[], width: number): string[] {
  return lines.map((line, index) => (index ? '' : label).padEnd(width) + line)
}

/** Returns the message of any thrown value. */
export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
