/** Decodes UTF-8 and drops a byte order mark. */
export const decodeText = (bytes: Uint8Array | undefined): string => new TextDecoder().decode(bytes)

/** Joins the first `maxCount` items with commas, and counts the rest. */
export const formatList = (items: readonly string[], maxCount = 8): string =>
  items.slice(0, maxCount).join(', ') + (items.length > maxCount ? ` and ${items.length - maxCount} more` : '')

export const formatJson = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`
