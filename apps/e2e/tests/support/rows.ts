import { vi } from 'vitest'

/**
 * Patches `rows` and waits until `expectApplied` passes. The patch is written again if it does not: dsh 0.1 can miss an
 * edit that closely follows another. Later versions apply an edit only after the file has been unchanged for 2 s.
 */
export async function applyRows(home, rows, expectApplied) {
  const attempt = (timeout) => home.setRows(rows).then(() => vi.waitFor(expectApplied, timeout))
  await attempt(600).catch(() => vi.waitFor(() => attempt(10_000), 60_000))
}
