import { setTimeout } from 'node:timers/promises'
import type { Exchange } from './transport.ts'

const COOL_DOWN_MS = 5000
/** How long a call waits for a trial request. A slower response still closes the breaker for later calls. */
const TRIAL_TIMEOUT_MS = 300

/** Keeps an unresponsive gateway from delaying every call. Only timeouts open it, since quick failures cost no time. */
export class CircuitBreaker {
  #nextTrialMs: number | undefined

  get isOpen(): boolean {
    return this.#nextTrialMs !== undefined
  }

  /** Opens or closes the breaker according to `exchange`, and returns it. */
  recordExchange(exchange: Exchange): Exchange {
    if (exchange.kind === 'timed-out') this.#nextTrialMs = performance.now() + COOL_DOWN_MS
    else if (exchange.kind !== 'cancelled') this.#nextTrialMs = undefined
    return exchange
  }

  /** While the breaker is open: after the cool-down, sends one request at a time to test the gateway. */
  async runTrial(send: () => Promise<Exchange>): Promise<Exchange> {
    const timedOut: Exchange = { kind: 'timed-out' }
    if (performance.now() < (this.#nextTrialMs ?? 0)) return timedOut
    this.#nextTrialMs = Infinity
    const trial = send().then((exchange) => this.recordExchange(exchange))
    return Promise.race([trial, setTimeout(TRIAL_TIMEOUT_MS, timedOut, { ref: false })])
  }
}
