import timers from 'node:timers'
import timerPromises from 'node:timers/promises'
import { captureStack, findPluginFrame } from './stack.ts'

export interface PendingTimer {
  dueInMs: number
  /** True for an interval that has fired, and for a timer set after boot, which may reschedule itself forever. */
  repeats: boolean
  frame: string
}

/** Tracks the timers that plugin code sets. Returns a function that lists the pending ones. */
export function trackTimers(isBooted: () => boolean): () => PendingTimer[] {
  const trackedTimers = new Map<() => boolean, () => PendingTimer>()
  const track = (stack: string, delay: unknown, isInterval: boolean, isDone: () => boolean) => {
    const frame = findPluginFrame(stack)
    // Node's own timers, such as those of fetch, run no plugin code.
    if (!frame || /^.*[( ]node:/.test(stack)) return
    const [delayMs, startTime, isAfterBoot] = [Number(delay) || 1, performance.now(), isBooted()]
    trackedTimers.set(isDone, () => {
      const elapsedMs = performance.now() - startTime
      const dueInMs = delayMs - (isInterval ? elapsedMs % delayMs : elapsedMs)
      return { dueInMs, repeats: isAfterBoot || (isInterval && elapsedMs > delayMs), frame }
    })
  }
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const apply = (original: typeof setTimeout, self: unknown, args: unknown[]) => {
      const timer = Reflect.apply(original, self, args) as { _destroyed: boolean }
      track(captureStack(), args[1], name === 'setInterval', () => timer._destroyed)
      return timer
    }
    const proxy = new Proxy(timers[name], { apply })
    for (const target of [timers, globalThis]) Reflect.set(target, name, proxy)
  }
  timerPromises.setTimeout = new Proxy(timerPromises.setTimeout, {
    apply(original, self, args) {
      let isSettled = false
      track(captureStack(), args[0], false, () => isSettled)
      return (Reflect.apply(original, self, args) as Promise<unknown>).finally(() => (isSettled = true))
    },
  })

  return () => {
    for (const isDone of trackedTimers.keys()) if (isDone()) trackedTimers.delete(isDone)
    return Array.from(trackedTimers.values(), (getState) => getState())
  }
}
