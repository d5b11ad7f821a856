import { existsSync } from 'node:fs'
import { getPermissionPreset, joinGate, serveEndpoint, type ToolCall } from '@dsh-reins/core/host'
import { ENDPOINT } from './api/protocol.ts'
import { reportConfigProblems, ROW_ID } from './config-warnings.ts'
import type { PluginContext } from './reviewer/model.ts'
import type { Service } from './service.ts'
import { getStoreDirectory } from './store/directory.ts'
import { PRESET, type Settings } from './types/settings.ts'

export { Config } from './config.ts'
export const name = ROW_ID
export const inject = ['tools']

const FIRST_PRUNE_DELAY_MS = 5000
const PRUNE_INTERVAL_MS = 3_600_000

export function apply(ctx: PluginContext, config: Settings): void {
  const unloading = new AbortController()
  let service: Service | undefined
  const loadService = async () => {
    if (service) return service
    const { startService } = await import('./service.ts')
    unloading.signal.throwIfAborted()
    return (service ??= startService(ctx, config, gate))
  }

  // Expired records must be deleted even if no call is reviewed again.
  const pruneStore = () => {
    if (!existsSync(getStoreDirectory())) return
    // `loadService` rejects only after the plugin has been unloaded.
    loadService().then(
      ({ store }) => store.pruneExpiredRecords(),
      () => undefined,
    )
  }
  const timers = [
    setTimeout(pruneStore, FIRST_PRUNE_DELAY_MS).unref(),
    setInterval(pruneStore, PRUNE_INTERVAL_MS).unref(),
  ]
  ctx.effect(() => () => {
    for (const timer of timers) clearTimeout(timer)
    unloading.abort()
    service?.store.history.close()
  })

  // Subagents are excluded: the host stores a subagent's task as a user message, although the parent agent wrote it.
  const isPresetSelected = (call: ToolCall): boolean => {
    const session = call.subagent ? undefined : gate.findExecution(call)?.agent?.session
    return session !== undefined && getPermissionPreset(ctx, session) === PRESET
  }
  const gate = joinGate(ctx, {
    name: PRESET,
    judge: async (call, context) =>
      isPresetSelected(call) ? (await loadService()).coordinator.judgeCall(call, context.signal) : [],
    reviewer: {
      covers: isPresetSelected,
      review: async (request) => (await loadService()).coordinator.reviewRequest(request),
      unloaded: unloading.signal,
    },
    filterResult(call, result) {
      if (!result.isError) service?.coordinator.recordExitCode(call, result.value)
      return result
    },
    onRecorded: (call, entry) => service?.coordinator.finishCall(call, entry),
  })

  serveEndpoint(ctx, ENDPOINT, async (body) => (await loadService()).handleRequest(body))
  reportConfigProblems(ctx)
}
