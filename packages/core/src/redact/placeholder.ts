import { getMatchEnd } from './scan.ts'

const PLACEHOLDER = /\[REDACTED:[a-z][a-z\d-]{0,39}\]/g
const STICKY_PLACEHOLDER = new RegExp(PLACEHOLDER, 'y')
const MAX_PLACEHOLDER_LENGTH = 51

export const PLACEHOLDER_START = '[REDACTED:'

/** Returns the text that replaces a secret. It contains only `kind`, and needs no escaping inside a quoted string. */
export function formatPlaceholder(kind: string): string {
  return `${PLACEHOLDER_START}${kind}]`
}

/** Returns the redaction placeholders in `text`, in order, including duplicates. */
export function findPlaceholders(text: string): string[] {
  return text.match(PLACEHOLDER) ?? []
}

/** Whether the range from `start` to `end` is inside a single placeholder. */
export function isInPlaceholder(text: string, start: number, end: number): boolean {
  const windowStart = Math.max(0, start - MAX_PLACEHOLDER_LENGTH)
  const bracketIndex = text.slice(windowStart, start + 1).lastIndexOf('[')
  return bracketIndex >= 0 && getMatchEnd(STICKY_PLACEHOLDER, text, windowStart + bracketIndex) >= end
}
