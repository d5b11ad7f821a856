import type { Classification } from '@dsh-reins/core/base'
import type { GateExtension } from '@dsh-reins/core/gate'
import { isAscInvocation } from './binary-name.ts'
import { SOURCE } from './ruling.ts'

/** Loading the config schema is slow, so it waits for a call that invokes asc. */
async function loadExtension({ commands }: Classification): Promise<GateExtension | undefined> {
  if (!commands.some((command) => isAscInvocation(command, {}))) return undefined
  const { Config } = await import('../config.ts')
  const { createAscShellExtension } = await import('./shell-extension.ts')
  return createAscShellExtension(Config.parse({}))
}

/** The shell extension with default settings, for `reins explain`, which has no host to read the settings from. */
export const defaultAscShellExtension: GateExtension = {
  name: SOURCE,
  classify: async (call, classification) => (await loadExtension(classification))?.classify?.(call, classification),
  judge: async (call, context) => (await loadExtension(call.classification))?.judge?.(call, context) ?? [],
}
