import type { HostVersion } from './host-version.ts'
import { DSH_0_1 } from './v0-1.ts'
import { DSH_0_2 } from './v0-2.ts'
import { DSH_0_4 } from './v0-4.ts'

const NEWEST_FIRST = [DSH_0_4, DSH_0_2, DSH_0_1]

/** Returns the answer of the newest dsh version whose feature the running host has. */
export function queryHost<Answer>(query: (version: HostVersion) => Answer | undefined): Answer | undefined {
  for (const version of NEWEST_FIRST) {
    const answer = query(version)
    if (answer !== undefined) return answer
  }
  return undefined
}
