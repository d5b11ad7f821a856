import { redact } from '../redact/redact.ts'
import type { ToolCall } from '../types/tool-call.ts'
import { escapeControlCharacters } from '../util/text.ts'

export interface Notice {
  /** For the person. It is never sent to the model, so it may quote a file or a server. */
  text: string
  /** The model reads this as a user's message, so it must be a fixed text. */
  forModel: string
  /** Never repeat it in the same session. */
  once?: boolean | undefined
  /** It reports what a policy in shadow mode would have done. */
  isShadow?: boolean
}

/** Displays a notice in a call's conversation. Returns false if that session has received the same notice recently. */
export type Notifier = (call: ToolCall, notice: Notice) => boolean

/** Writes one redacted line to the host's terminal. */
export function printRedactedWarning(text: string): void {
  console.error('%s', escapeControlCharacters(redact(text)))
}

/** Displays a notice in the conversation and on the terminal. */
export function announceNotice(notify: Notifier, call: ToolCall, notice: Notice): void {
  if (notify(call, notice)) printRedactedWarning(notice.text)
}
