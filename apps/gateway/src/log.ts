import { printWarning } from '@dsh-reins/core/command-line'
import { redact } from '@dsh-reins/core/redact'

const REPEAT_INTERVAL_MS = 10_000
let previous = { message: '', loggedAtMs: -Infinity }

/** Logs a redacted message to standard error. A repeat of the previous message is dropped for `REPEAT_INTERVAL_MS`. */
export function logMessage(message: string): void {
  if (message === previous.message && performance.now() - previous.loggedAtMs < REPEAT_INTERVAL_MS) return
  previous = { message, loggedAtMs: performance.now() }
  printWarning(`${new Date().toISOString()} ${redact(message)}`)
}
