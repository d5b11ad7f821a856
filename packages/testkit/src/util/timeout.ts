export const TIMED_OUT = Symbol('timed out')

/** Resolves to the value of `promise`, or to `TIMED_OUT` after `timeoutMs`. */
export async function withTimeout<T>(timeoutMs: number, promise: Promise<T>): Promise<T | typeof TIMED_OUT> {
  const timeout = Promise.withResolvers<typeof TIMED_OUT>()
  using _timer = setTimeout(timeout.resolve, timeoutMs, TIMED_OUT)
  return await Promise.race([promise, timeout.promise])
}
