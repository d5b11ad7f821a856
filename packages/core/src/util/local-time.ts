/** Formats an ISO 8601 time as `YYYY-MM-DD hh:mm:ss` in the local zone. */
export function formatLocalTime(isoTime: string): string {
  const date = new Date(isoTime)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ')
}
