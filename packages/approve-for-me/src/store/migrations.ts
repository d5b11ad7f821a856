// Format 1 stored messages as English text. These functions convert it on read: the history is hash-chained, and its
// lines are never rewritten.
import { createMessage, type Message, type MessageCode } from '../messages.ts'
import type { ReviewRecord } from '../types/review-record.ts'
import type { StateChange } from '../types/state-change.ts'

/** The exact wording of format 1. It is independent of the current templates, and must never change. */
const FORMAT_1_PATTERNS: readonly (readonly [MessageCode, RegExp])[] = [
  ['reason.proved-read', /^Proved to only read\.$/],
  ['reason.critical-risk', /^A critical risk is never approved\. (?<rationale>.*)$/],
  ['reason.unauthorized-risk', /^A high risk needs the user's explicit request\. (?<rationale>.*)$/],
  ['reason.rule-asks', /^The rule "(?<name>.*)" requires a person\.$/],
  ['reason.rule-denies', /^The user's rule "(?<name>.*)" denies this call\.$/],
  [
    'reason.loosened',
    /^Approve for me was loosened while this session ran: (?<changes>.*)\. If that was not you, reject this and check its settings\.$/,
  ],
  ['reason.disabled', /^Approve for me was switched off\.$/],
  ['reason.host-controls', /^This touches dsh's own settings or controls, so only a person may approve it\.$/],
  ['reason.repeated', /^(?<cause>.*) Allowing it overrules that, this once\.$/],
  ['reason.denied-before', /^The reviewer denied this exact call before: (?<cause>.*)$/],
  ['reason.rejected-before', /^This exact call was rejected before\.$/],
  ['reason.denial-limit', /^The reviewer has denied (?<count>\d+) calls in a row, so this one is yours to decide\.$/],
  ['reason.too-large', /^This call is too large to show the reviewer whole \(over (?<count>\d+) characters\)\.$/],
  [
    'reason.store-failed',
    /^Automatic review failed: (?<cause>(?:Cannot (?:read|write) the |Cannot import |The review history in ).*)$/,
  ],
  ['reason.review-failed', /^Automatic review failed: (?<cause>.*)\.$/],
  ['request.escalation', /^escalate sandbox to (?<mode>\S+): (?<justification>.*)$/],
  ['failure.no-model', /^no reviewer model is chosen\. Choose one in Settings, under Approve for me$/],
  ['failure.timeout', /^it gave no answer in (?<seconds>[\d.]+) s$/],
  ['failure.token-limit', /^it ran out of tokens$/],
  ['failure.answer-too-long', /^its answer was longer than maxOutputTokens \((?<count>\d+)\)$/],
  ['failure.invalid-answer', /^its answer was not the JSON object that was asked for$/],
  ['failure.tool-call', /^it tried to call a tool$/],
  ['failure.incomplete-stream', /^its stream ended early$/],
  ['failure.invalid-json', /^it is not JSON$/],
  [
    'store.state-unreadable',
    /^Cannot read the rules and settings in (?<path>.*?): (?<cause>.*)\. Repair it, or move it away to start afresh\.$/,
  ],
  ['store.import-failed', /^Cannot import (?<path>.*?): (?<cause>.*)\. Repair it, or move it away\.$/],
  [
    'store.history-damaged',
    /^The review history in (?<path>.*) is damaged\. Clear the history, which sets the folder aside, or move the file away\.$/,
  ],
  [
    'store.history-unreadable',
    /^Cannot read the review history in (?<path>.*?): (?<cause>.*)\. Make it readable, or move it away\.$/,
  ],
  [
    'store.history-unwritable',
    /^Cannot write the review history in (?<path>.*?): (?<cause>.*)\. Make the folder writable, or free disk space\.$/,
  ],
]

/** Converts a format 1 message to a code and parameters. Any other text is returned unchanged. */
function migrateMessage(message: Message): Message {
  if (typeof message !== 'string') return message
  for (const [code, pattern] of FORMAT_1_PATTERNS) {
    const match = pattern.exec(message)
    if (!match) continue
    const { cause } = match.groups ?? {}
    return createMessage(code, match.groups && { ...match.groups, ...(cause && { cause: migrateMessage(cause) }) })
  }
  return message
}

export function migrateRecord(record: ReviewRecord): ReviewRecord {
  // The reason for an approval by the model is always the model's own text, even if it resembles a message.
  const isRationale = record.source === 'model' && record.status === 'allowed'
  return {
    ...record,
    reason: isRationale ? record.reason : migrateMessage(record.reason),
    permissionSummary: migrateMessage(record.permissionSummary),
  }
}

export function migrateChange(change: StateChange): StateChange {
  const match = change.kind === 'imported' && /^(\d+) records, (\d+) rules$/.exec(change.subject)
  if (!match) return change
  return { ...change, subject: '', importCounts: { records: Number(match[1]), rules: Number(match[2]) } }
}
