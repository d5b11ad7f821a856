/** The host sets `lang` to the page's language. */
const getLanguage = () => document.documentElement.lang || undefined

export function formatTime(time: number): string {
  return new Date(time).toLocaleString(getLanguage(), {
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  })
}

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString(getLanguage(), { month: 'short', day: 'numeric' })
}

/** Returns the local midnight of each of the last `count` days, ending with today. */
export function getDayStarts(count: number): number[] {
  const now = new Date()
  return Array.from({ length: count }, (_, index) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - (count - 1 - index)).getTime(),
  )
}

export function formatDuration(ms: number): string {
  const [value, unit] = ms < 1000 ? [ms, 'millisecond'] : [ms / 1000, 'second']
  return value.toLocaleString(getLanguage(), { style: 'unit', unit, maximumFractionDigits: 1 })
}
