import satisfies from 'semver/functions/satisfies.js'
import { adapter as adapter01 } from './0.1.ts'
import { adapter as adapter02 } from './0.2.ts'
import { adapter as adapter040 } from './0.4.0.ts'
import { adapter as adapter041 } from './0.4.1.ts'
import type { HostAdapter } from './adapter.ts'

export const NEWEST_VERSION = '0.4.1-alpha.2'

/** The dsh versions that the testkit is tested on, oldest first. */
export const SUPPORTED_VERSIONS = ['0.1.0-rc.8', '0.2.2-rc.5', '0.4.0-rc.2', NEWEST_VERSION] as const

/** Returns the adapter for `version`. An untested version gets that of the nearest supported one. */
export function getHostAdapter(version: string): HostAdapter {
  const isBelow = (limit: string) => satisfies(version, `<${limit}-0`, { includePrerelease: true })
  if (isBelow('0.2.0')) return adapter01
  if (isBelow('0.2.3')) return adapter02
  return isBelow('0.4.1') ? adapter040 : adapter041
}
