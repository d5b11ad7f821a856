import { removeEmailAddresses } from '../tools/result/sanitize.ts'

/** A report states its topic early, and this bounds the work per row. */
const MAX_ANALYZED_CHARS = 600

/** Truncates and lowercases a text for analysis, and removes URLs and email addresses. */
export function normalizeText(text: string): string {
  return removeEmailAddresses(text.slice(0, MAX_ANALYZED_CHARS))
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/https?:\S+|\[email\]/g, ' ')
}
