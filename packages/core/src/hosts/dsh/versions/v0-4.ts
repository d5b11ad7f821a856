import type { HostVersion } from './host-version.ts'
import { DSH_0_2 } from './v0-2.ts'

export const DSH_0_4: HostVersion = {
  // In code mode, `ctx.tools.get()` returns only `run_code`.
  getToolDefinition: (_ctx, exec) => exec.definition,

  listPatchSources(ctx) {
    const overlayPaths = ctx.get('profileContext')?.overlayPaths
    return overlayPaths && [...(DSH_0_2.listPatchSources?.(ctx) ?? []), ...overlayPaths]
  },

  // The program of `run_code` runs on this machine. Only the tools that it calls run on the execution host.
  getExecutionHost: ({ name, host }) => (host && name !== 'run_code' ? { id: host.id, cwd: host.cwd } : undefined),
}
