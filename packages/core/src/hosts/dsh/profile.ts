import type { HostProfile } from '../../gate/host-profile.ts'
import { mapDshTool } from './tool-map.ts'
import { expandTruncation } from './truncation.ts'

export const dshProfile: HostProfile = {
  name: 'dsh',
  mapTool: mapDshTool,
  listQuotedFiles: (tool, value) =>
    tool === 'grep' ? (value as { matches?: { path: string }[] }).matches?.map(({ path }) => path) : undefined,
  expandTruncation,
}
