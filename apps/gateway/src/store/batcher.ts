import { getErrorMessage } from '@dsh-reins/core/base'

/** Keeps a statement well within both databases' limits on parameters. */
const MAX_BATCH_SIZE = 500

/** The database failed, or did not answer in time. */
export class DatabaseUnavailableError extends Error {}

interface Batch<Item, Result> {
  items: Item[]
  result: PromiseWithResolvers<Result>
  timer: NodeJS.Timeout
}

/**
 * Groups the items that arrive during one database round trip into the next. An item never joins a batch that has
 * started, so its query sees everything that was committed before it was enqueued.
 */
export class Batcher<Item, Result> {
  readonly #runBatch: (items: Item[]) => Promise<Result>
  readonly #timeoutMs: number
  #queue: Batch<Item, Result>[] = []
  #drainPromise: Promise<void> | undefined

  constructor(runBatch: (items: Item[]) => Promise<Result>, timeoutMs: number) {
    this.#runBatch = runBatch
    this.#timeoutMs = timeoutMs
  }

  /** Resolves to the result of the item's whole batch, or rejects with `DatabaseUnavailableError`. */
  enqueue(item: Item): Promise<Result> {
    const lastBatch = this.#queue.at(-1)
    const batch = lastBatch && lastBatch.items.length < MAX_BATCH_SIZE ? lastBatch : this.#createBatch()
    batch.items.push(item)
    this.#drainPromise ??= this.#drainQueue()
    return batch.result.promise
  }

  async waitUntilIdle(): Promise<void> {
    await this.#drainPromise
  }

  #createBatch(): Batch<Item, Result> {
    const rejectOnTimeout = () => {
      this.#queue = this.#queue.filter((other) => other !== batch)
      batch.result.reject(new DatabaseUnavailableError(`no response within ${this.#timeoutMs} ms`))
    }
    const batch: Batch<Item, Result> = {
      items: [],
      result: Promise.withResolvers(),
      timer: setTimeout(rejectOnTimeout, this.#timeoutMs),
    }
    this.#queue.push(batch)
    return batch
  }

  async #drainQueue(): Promise<void> {
    for (;;) {
      // Yield to the event loop, so that requests that were already received can join the batch.
      await new Promise((resolve) => setImmediate(resolve))
      const batch = this.#queue.shift()
      if (!batch) break
      try {
        batch.result.resolve(await this.#runBatch(batch.items))
      } catch (cause) {
        batch.result.reject(new DatabaseUnavailableError(getErrorMessage(cause), { cause }))
      }
      clearTimeout(batch.timer)
    }
    this.#drainPromise = undefined
  }
}
