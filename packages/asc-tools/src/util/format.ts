/** Joins the first `maxCount` items, followed by the number of the others. */
export function formatList(items: readonly string[], maxCount = 5): string {
  return items.slice(0, maxCount).join(', ') + (items.length > maxCount ? ` and ${items.length - maxCount} more` : '')
}

export function joinSentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

export function formatFileSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`
}

const PLATFORM_NAMES: Record<string, string> = { IOS: 'iOS', MAC_OS: 'macOS', TV_OS: 'tvOS', VISION_OS: 'visionOS' }

/** Converts an API platform such as `MAC_OS` to its display name. */
export function formatPlatform(platform: string): string {
  return PLATFORM_NAMES[platform] ?? platform
}
