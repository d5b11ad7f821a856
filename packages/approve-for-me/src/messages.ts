// This file is also bundled for the browser, so it must not import Node modules.

/**
 * English templates, by code. Codes and parameter names are stored in the review history: never rename or remove one.
 * The wording is not stored, and can change.
 */
export const MESSAGE_TEMPLATES = {
  'reason.proved-read': 'Static analysis proved that the call only reads.',
  'reason.critical-risk': 'A critical risk is never approved. {rationale}',
  'reason.unauthorized-risk': "A high risk needs the user's explicit request. {rationale}",
  'reason.rule-asks': 'The rule "{name}" requires a person.',
  'reason.rule-denies': 'The user\'s rule "{name}" denies this call.',
  'reason.loosened':
    'Approve for me was loosened while this session ran: {changes}. If you did not do this, reject the call and check its settings.',
  'reason.disabled': 'Approve for me was switched off.',
  'reason.host-controls': "This call affects dsh's own settings or controls, so only a person may approve it.",
  'reason.repeated': '{cause} Allowing it overrides that decision for this call only.',
  'reason.denied-before': 'The reviewer denied this exact call before: {cause}',
  'reason.rejected-before': 'This exact call was rejected before.',
  'reason.denial-limit': 'The reviewer has denied {count} calls in a row, so this one needs your decision.',
  'reason.too-large': 'This call is too large to send to the reviewer in full (over {count} characters).',
  /** `cause` is a clause: a `failure.*` message, or a provider's error without its final full stop. */
  'reason.review-failed': 'Automatic review failed: {cause}.',
  /** `cause` is a `store.*` message. */
  'reason.store-failed': 'Automatic review failed: {cause}',

  /** The wording of the host's own request. */
  'request.escalation': 'escalate sandbox to {mode}: {justification}',

  'failure.no-model': 'no reviewer model is chosen. Choose one in Settings, under Approve for me',
  'failure.timeout': 'the reviewer gave no answer in {seconds} s',
  'failure.token-limit': 'the reviewer ran out of tokens',
  'failure.answer-too-long': "the reviewer's answer was longer than maxOutputTokens ({count})",
  'failure.invalid-answer': "the reviewer's answer was not a JSON object in the required format",
  'failure.tool-call': 'the reviewer tried to call a tool',
  'failure.incomplete-stream': "the reviewer's response ended before it was complete",
  'failure.invalid-json': 'it is not JSON',

  'store.state-unreadable':
    'Cannot read the rules and settings in {path}: {cause}. Repair the file, or move it to start with the defaults.',
  'store.import-failed': 'Cannot import {path}: {cause}. Repair the file, or move it.',
  'store.history-damaged':
    'The review history in {path} is damaged. Move the file, or clear the history, which renames its directory.',
  'store.history-unreadable': 'Cannot read the review history in {path}: {cause}. Make it readable, or move it.',
  'store.history-unwritable':
    'Cannot write the review history in {path}: {cause}. Make the directory writable, or free disk space.',
  'store.closed': 'The review history is closed, because the plugin is unloading.',

  'event.rule-saved': 'a rule was saved ({subject})',
  'event.rule-revoked': 'a rule was revoked ({subject})',
  'event.settings-changed': 'settings were changed ({subject})',
  'event.history-cleared': 'the review history was cleared',
  'event.imported': 'history-v1.json was imported ({records} records, {rules} rules)',

  'api.record-not-found': 'That record is no longer in the history. Choose another.',
  'api.rule-not-found': 'There is no such rule. It may have expired.',
  'api.rule-limit': 'There are already {count} rules, which is the limit. Revoke one first.',
  'api.settings-unchanged': 'The settings already have those values.',
  'api.stale-revision': 'The rules or settings were changed elsewhere first. Check them and try again.',
}

export type MessageCode = keyof typeof MESSAGE_TEMPLATES
export type MessageParams = Record<string, number | Message | Message[]>

/**
 * Language-neutral text: a code with its parameters, or a string from elsewhere (a model's rationale, a policy's
 * reason, a system error), which is displayed as it is.
 */
export type Message = string | { code: MessageCode; params?: MessageParams }

/** Returns the template for `code` in some language, with `values` in place of its `{name}` placeholders. */
type MessageTranslator = (code: MessageCode, values: Record<string, string>) => string

export function createMessage(code: MessageCode, params?: MessageParams): Message {
  return params ? { code, params } : { code }
}

const translateToEnglish: MessageTranslator = (code, values) =>
  // A later version that shares this history may have stored a code that is unknown here.
  (MESSAGE_TEMPLATES[code] ?? code).replace(/\{(\w+)\}/g, (_placeholder, name: string) => values[name] ?? '')

function mapParams<Value>(params: MessageParams, transform: (param: MessageParams[string]) => Value) {
  return Object.fromEntries(Object.entries(params).map(([name, param]) => [name, transform(param)]))
}

/** Formats `message` and the messages in its parameters, in English unless `translate` is given. */
export function formatMessage(message: Message, translate = translateToEnglish): string {
  if (typeof message === 'string') return message
  const values = mapParams(message.params ?? {}, (param) => {
    if (typeof param === 'number') return String(param)
    return [param]
      .flat()
      .map((item) => formatMessage(item, translate))
      .join('; ')
  })
  return translate(message.code, values)
}

/** Returns a copy of `message` with `transform` applied to every string in it. */
export function mapMessageStrings(message: Message, transform: (text: string) => string): Message {
  if (typeof message === 'string') return transform(message)
  if (!message.params) return message
  const params = mapParams(message.params, (param) => {
    if (typeof param === 'number') return param
    return Array.isArray(param)
      ? param.map((item) => mapMessageStrings(item, transform))
      : mapMessageStrings(param, transform)
  })
  return { code: message.code, params }
}

/** An error whose message can be translated. */
export class MessageError extends Error {
  readonly detail: Message

  constructor(detail: Message, options?: ErrorOptions) {
    super(formatMessage(detail), options)
    this.detail = detail
  }
}

/** Returns the message of any thrown value, in translatable form if it has one. */
export function getErrorDetail(error: unknown): Message {
  if (error instanceof MessageError) return error.detail
  return error instanceof Error ? error.message : String(error)
}
