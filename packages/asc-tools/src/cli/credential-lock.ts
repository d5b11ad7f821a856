import { setTimeout } from 'node:timers/promises'
import { NOT_STARTED, type ProcessResult } from './process-result.ts'

/** Returns the result with which the waiting command ends, or undefined if it may try to acquire the lock. */
async function waitForHolder(
  holder: Promise<ProcessResult | undefined>,
  signal: AbortSignal,
  timeoutMs: number,
): Promise<ProcessResult | undefined> {
  const timerController = new AbortController()
  const timerSignal = AbortSignal.any([signal, timerController.signal])
  const timer = setTimeout(timeoutMs, { ...NOT_STARTED, exceededTimeoutMs: timeoutMs }, { signal: timerSignal })
  const result = await Promise.race([holder, timer.catch(() => undefined)])
  timerController.abort()
  if (signal.aborted) return { ...NOT_STARTED, aborted: true }
  // After a timeout without output, a new process would only queue another prompt.
  return result?.exceededTimeoutMs && !result.stdout ? result : undefined
}

/**
 * Limits asc to one process at a time until a process has loaded the API key. On macOS, each process that loads the key can
 * block on a Keychain prompt of its own.
 */
export class CredentialLock {
  /** Whether a process has loaded the key. From then on, processes run concurrently. */
  isOpen = false
  #holder: PromiseWithResolvers<ProcessResult | undefined> | undefined

  /** Calls `startProcess` when no other process holds the lock. Waits at most `timeoutMs` for each holder. */
  async runExclusive(
    signal: AbortSignal,
    timeoutMs: number,
    startProcess: () => Promise<ProcessResult>,
  ): Promise<ProcessResult> {
    while (!this.isOpen && this.#holder) {
      const waitResult = await waitForHolder(this.#holder.promise, signal, timeoutMs)
      if (waitResult) return waitResult
    }
    if (this.isOpen) return startProcess()
    const holder = (this.#holder = Promise.withResolvers<ProcessResult | undefined>())
    let result: ProcessResult | undefined
    try {
      return (result = await startProcess())
    } finally {
      this.#holder = undefined
      holder.resolve(result)
    }
  }

  open(): void {
    this.isOpen = true
    this.#holder?.resolve(undefined)
  }
}
