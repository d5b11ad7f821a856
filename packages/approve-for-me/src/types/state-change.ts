import { createMessage, type Message } from '../messages.ts'

export const CHANGE_KINDS = ['rule-saved', 'rule-revoked', 'settings-changed', 'history-cleared', 'imported'] as const

/** A change to the rules, the settings or the history. */
export interface StateChange {
  revision: number
  /** The time of the change, in epoch milliseconds. */
  at: number
  kind: (typeof CHANGE_KINDS)[number]
  /** The name of the rule, or the changed settings with their old and new values. */
  subject: string
  /** Set when `kind` is `imported`. */
  importCounts?: { records: number; rules: number } | undefined
  /** Whether the change could make the reviewer approve more, or could hide what it approved. */
  loosens: boolean
}

export function describeChange({ kind, subject, importCounts }: StateChange): Message {
  return createMessage(`event.${kind}`, importCounts ?? { subject })
}
