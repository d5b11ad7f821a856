// dsh 0.4.1: as 0.4.0, but code mode is the default, and the `standard` agent preset is a legacy one.
import { createPatchFactory } from './0.2.ts'
import { adapter as adapter040 } from './0.4.0.ts'
import type { HostAdapter } from './adapter.ts'

export const adapter: HostAdapter = {
  ...adapter040,
  // A legacy preset cannot be the default while `legacyEnabled` is false.
  getPatches: createPatchFactory('tool-registry', { legacyEnabled: true }),
}
