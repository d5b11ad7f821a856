import type { GateHandle } from '@dsh-reins/core/host'
import { handleRequest } from './api/handlers.ts'
import { ReviewCoordinator } from './reviewer/coordinator.ts'
import type { PluginContext } from './reviewer/model.ts'
import { Store } from './store/store.ts'
import type { Settings } from './types/settings.ts'

/** Creates the parts of the plugin that are loaded on first use, by a session under the preset or by the settings page. */
export function startService(ctx: PluginContext, config: Settings, gate: GateHandle) {
  const store = new Store(config, (event) => gate.recordEvent(event))
  return {
    store,
    coordinator: new ReviewCoordinator(ctx, store, gate),
    handleRequest: (body: unknown) => handleRequest({ ctx, store, configured: config }, body),
  }
}

export type Service = ReturnType<typeof startService>
