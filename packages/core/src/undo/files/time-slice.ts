// File operations are synchronous, which is several times faster. Long loops yield, so that the host stays responsive.
const TIME_SLICE_MS = 25
let sliceStartedAt = 0

export function startTimeSlice(): void {
  sliceStartedAt = performance.now()
}

export function isTimeSliceOver(): boolean {
  return performance.now() - sliceStartedAt > TIME_SLICE_MS
}

export async function yieldToEventLoop(): Promise<void> {
  await new Promise((resolve) => setImmediate(resolve))
  startTimeSlice()
}
