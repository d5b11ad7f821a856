import parse from 'parse-duration'

/** Parses `90s`, `1h30m` or `7 days` to milliseconds. Returns undefined for a number without a unit, or a value below 1 s. */
export function parseDuration(text: string): number | undefined {
  const durationMs = /^\d.*[a-z]$/i.test(text) ? parse(text) : null
  return durationMs !== null && durationMs >= 1000 ? durationMs : undefined
}

/** Formats a duration for a flag or an environment variable of asc. */
export function formatSeconds(durationMs: number): string {
  return `${Math.ceil(durationMs / 1000)}s`
}
