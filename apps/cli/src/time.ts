import { InvalidArgumentError } from '@dsh-reins/core/command-line'

const AGE_UNITS: Record<string, string> = { s: 'seconds', m: 'minutes', h: 'hours', d: 'days' }
const AGE = /^(?<count>\d{1,5})(?<unit>[smhd])$/
const TIME_WITH_OFFSET = /[T ].*[Z+-]|\[/i

// Local time goes through `Date`, because `Temporal.Now.timeZoneId()` reports UTC for a POSIX `TZ` such as `CST-8`.

/** Parses an age such as `2h`, or an ISO 8601 date with an optional time and offset. The default zone is local. */
export function parseTime(text: string): Date {
  const { count, unit = '' } = AGE.exec(text)?.groups ?? {}
  if (count) {
    const age = Temporal.Duration.from({ [AGE_UNITS[unit] ?? '']: Number(count) })
    return new Date(Date.now() - age.total('milliseconds'))
  }
  try {
    if (TIME_WITH_OFFSET.test(text)) return new Date(Temporal.Instant.from(text).epochMilliseconds)
    return new Date(Temporal.PlainDateTime.from(text).toString())
  } catch {
    throw new InvalidArgumentError('Expected an age such as 2h, or a date such as 2027-01-31T09:00.')
  }
}
