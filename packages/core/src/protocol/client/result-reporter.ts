import type { CallResult } from '../call-result.ts'
import { MAX_CALL_RESULTS } from '../constants.ts'

const BATCH_DELAY_MS = 250
const RETRY_DELAY_MS = 5000
/** In a long outage, the oldest results beyond this count are dropped. The local audit log has them all. */
const MAX_QUEUE_LENGTH = 1000

type QueuedResult = Omit<CallResult, 'age_ms'> & { startedAtMs: number }

/** Tells a self-hosted gateway how calls ended, in batches that no call waits for. Queues them during an outage. */
export class ResultReporter {
  readonly #send: (results: CallResult[]) => Promise<boolean>
  #queue: QueuedResult[] = []
  #timer: NodeJS.Timeout | undefined
  #flushing = Promise.resolve()

  /** `send` resolves to false if the results should be sent again later. */
  constructor(send: (results: CallResult[]) => Promise<boolean>) {
    this.#send = send
  }

  enqueue(result: Omit<CallResult, 'age_ms'>): void {
    const startedAtMs = performance.now() - result.entry.durationMs
    if (this.#queue.push({ ...result, startedAtMs }) > MAX_QUEUE_LENGTH) this.#queue.shift()
    this.#flushAfter(BATCH_DELAY_MS)
  }

  flush(): Promise<void> {
    return (this.#flushing = this.#flushing.then(() => this.#sendAll()))
  }

  /** Stops trying. Whatever has not been sent is dropped. */
  close(): void {
    clearTimeout(this.#timer)
    this.#queue = []
  }

  #flushAfter(delayMs: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      void this.flush()
    }, delayMs).unref()
  }

  async #sendAll(): Promise<void> {
    while (this.#queue.length > 0) {
      const batch = this.#queue.slice(0, MAX_CALL_RESULTS)
      const now = performance.now()
      const isSent = await this.#send(
        batch.map(({ startedAtMs, ...rest }) => ({ ...rest, age_ms: Math.max(0, Math.round(now - startedAtMs)) })),
      )
      if (!isSent) return this.#flushAfter(RETRY_DELAY_MS)
      this.#queue = this.#queue.filter((result) => !batch.includes(result))
    }
  }
}
