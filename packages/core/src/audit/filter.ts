import type { Kind } from '../types/classification.ts'
import type { Effect } from '../types/verdict.ts'
import type { AuditEntry, Outcome } from '../types/audit-entry.ts'
import { shortenSessionId } from './short-session.ts'

/** A record must match every field that is set. A list matches if it contains the record's value. */
export interface AuditFilter {
  /** A session id, or its short form. Also matches the session's subagents. */
  session?: string | undefined
  since?: Date | undefined
  /** Exclusive. */
  until?: Date | undefined
  tools?: readonly string[] | undefined
  kinds?: readonly Kind[] | undefined
  effects?: readonly Effect[] | undefined
  outcomes?: readonly Outcome[] | undefined
  /** A case-insensitive substring of the summary. */
  text?: string | undefined
}

/** Compiles `filter` to a `where` predicate for `readAuditLog`. Events never match a field that only calls have. */
export function auditFilter(filter: AuditFilter): (record: AuditEntry & { time: string }) => boolean {
  const { session, tools, kinds, effects, outcomes } = filter
  const since = filter.since?.toISOString()
  const until = filter.until?.toISOString()
  const text = filter.text?.toLowerCase()
  const matchesList = <T>(allowedValues: readonly T[] | undefined, value: T | undefined) =>
    !allowedValues || (value !== undefined && allowedValues.includes(value))
  const matchesSession = (id: string | undefined) =>
    id !== undefined && (id === session || shortenSessionId(id) === session)
  return (record) => {
    const call = record.type === 'call' ? record : undefined
    return (
      (since === undefined || record.time >= since) &&
      (until === undefined || record.time < until) &&
      (session === undefined || matchesSession(record.session) || call?.chain?.some(matchesSession) === true) &&
      matchesList(tools, call?.tool) &&
      matchesList(kinds, call?.kind) &&
      matchesList(effects, call?.verdict.effect) &&
      matchesList(outcomes, call?.outcome) &&
      (text === undefined || record.summary.toLowerCase().includes(text))
    )
  }
}
