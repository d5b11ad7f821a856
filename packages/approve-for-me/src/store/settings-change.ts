import { escapeControlCharacters } from '@dsh-reins/core/base'
import { redact } from '@dsh-reins/core/redact'
import type { Settings } from '../types/settings.ts'
import type { State } from './state-file.ts'

/** Changes that cannot make the reviewer approve more. Every other change loosens. */
const NON_LOOSENING_CHANGES: { [Key in keyof Settings]?: (next: Settings[Key], previous: Settings[Key]) => boolean } = {
  enabled: (next) => !next,
  failureMode: (next) => next === 'reject',
  timeoutMs: () => true,
  transportRetries: () => true,
  historyRetentionDays: (next, previous) => next > previous,
  historyMaxRecords: (next, previous) => next > previous,
}

const formatValue = (value: Settings[keyof Settings]) => (value === '' ? '–' : value)

/** Returns the overrides to store and a description of the change, or undefined if no setting differs. */
export function planSettingsChange(previous: Settings, next: Settings, configured: Settings) {
  const getDifferingKeys = (other: Settings) =>
    (Object.keys(next) as (keyof Settings)[]).filter((key) => next[key] !== other[key])
  const changedKeys = getDifferingKeys(previous)
  if (changedKeys.length === 0) return undefined
  const overrides: State['overrides'] = {}
  for (const key of getDifferingKeys(configured)) overrides[key] = { value: next[key], over: configured[key] }
  const subject = changedKeys
    .map((key) => `${key}: ${formatValue(previous[key])} → ${formatValue(next[key])}`)
    .join(', ')
  const loosens = changedKeys.some((key) => !NON_LOOSENING_CHANGES[key]?.(next[key] as never, previous[key] as never))
  return { overrides, subject: escapeControlCharacters(redact(subject)), loosens }
}
