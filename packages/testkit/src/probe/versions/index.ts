import lt from 'semver/functions/lt.js'
import type { ProbeAdapter } from '../host-api.ts'
import { dsh01 } from './dsh-0.1.ts'
import { dsh02 } from './dsh-0.2.ts'
import { dsh04 } from './dsh-0.4.ts'

export function getProbeAdapter(version: string): ProbeAdapter {
  if (lt(version, '0.2.0-0')) return dsh01
  return lt(version, '0.2.3-alpha.2') ? dsh02 : dsh04
}
