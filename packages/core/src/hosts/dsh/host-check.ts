import { createErrorResult } from '../../types/tool-result.ts'
import { getErrorMessage } from '../../util/text.ts'
import { denyAllCalls, stopHost } from './fail-closed.ts'
import type { HostContext } from './types.ts'

/** The tested releases that report their version. docs/compatibility.md lists all tested releases. */
const TESTED_VERSIONS = ['0.4.0-rc.2', '0.4.1-alpha.2']
const PROBE_TIMEOUT_MS = 10_000
const PIPELINE_EVENTS = ['tools/pre-execute', 'tools/execute', 'tools/post-execute', 'tools/result'] as const

/** The name of the probe's call. No such tool exists, and the probe answers the call itself. */
export const PROBE_TOOL = 'reins_host_check'

function isTestedHost(ctx: HostContext): boolean {
  const version = ctx.get('profileContext')?.runtimeVersion
  // Only dsh 0.1 and 0.2 have `tools.schemas`.
  return version === undefined ? 'schemas' in (ctx.get('tools') ?? {}) : TESTED_VERSIONS.includes(version)
}

/** Without the approval service an ask is denied, so only its incompleteness is a problem. */
function listMissingMethods(ctx: HostContext): string[] {
  const [tools, approval] = [ctx.get('tools'), ctx.get('approval')]
  const hasMethod = {
    'tools.guard': typeof tools?.guard === 'function',
    'approval.request': !approval || typeof approval.request === 'function',
    'approval.overrideOf': !approval || typeof approval.overrideOf === 'function',
  }
  return Object.entries(hasMethod).flatMap(([name, isPresent]) => (isPresent ? [] : name))
}

/** Sends one call through the host's tool pipeline, and returns the events that did not deliver it intact. */
async function listMissingEvents(ctx: HostContext): Promise<string[]> {
  const missingEvents = new Set<string>(PIPELINE_EVENTS)
  const id = `${PROBE_TOOL}-${process.pid}`
  const observe = (event: string, exec: { name: string; callId: string; arguments: unknown }) => {
    const isProbe = exec.callId === id && exec.name === PROBE_TOOL
    if (isProbe && (exec.arguments as { id?: unknown } | undefined)?.id === id) missingEvents.delete(event)
    return isProbe
  }
  const first = { prepend: true }
  const removers = [
    ctx.on(
      'tools/pre-execute',
      async (exec, next) => (observe('tools/pre-execute', exec) ? { kind: 'allow' } : next()),
      first,
    ),
    ctx.on(
      'tools/execute',
      async (exec, next) => (observe('tools/execute', exec) ? createErrorResult(id) : next()),
      first,
    ),
    ctx.on(
      'tools/post-execute',
      async (exec, _, next) => (observe('tools/post-execute', exec) ? { kind: 'accept' } : next()),
      first,
    ),
    ctx.on('tools/result', (exec) => void observe('tools/result', exec)),
  ]
  try {
    const calls = [{ type: 'tool-call', id, name: PROBE_TOOL, arguments: JSON.stringify({ id }) }]
    await ctx.get('tools')?.execute({ calls, signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) })
    return [...missingEvents]
  } catch (error) {
    return [...missingEvents, `tools.execute (${getErrorMessage(error)})`]
  } finally {
    for (const remove of removers) remove()
  }
}

async function checkHost(ctx: HostContext, pluginName: string): Promise<void> {
  const missingEvents = isTestedHost(ctx) ? [] : await listMissingEvents(ctx)
  const missing = [...listMissingMethods(ctx), ...missingEvents]
  if (missing.length === 0) return
  const host = `dsh ${ctx.get('profileContext')?.runtimeVersion ?? 'of this version'}`
  const advice = `Update ${pluginName}, or return to a dsh that it supports. To work without it, remove the plugin.`
  denyAllCalls(ctx, `${pluginName} cannot check calls on ${host}, which lacks ${missing.join(', ')}. ${advice}`)
  // Without this event, another listener could let a denied call run.
  if (missingEvents.includes('tools/execute')) stopHost(ctx)
}

/** Once every plugin has loaded, fails closed if the host lacks a method or an event that the gate depends on. */
export function checkHostAfterBoot(ctx: HostContext, pluginName: string, isLeader: () => boolean): void {
  // When the boot itself fails, the host reports that and exits.
  const booted = ctx
    .get('loader')
    ?.await()
    .catch(() => undefined)
  const checked = booted?.then(() => (isLeader() ? checkHost(ctx, pluginName) : undefined))
  ctx.on('agent/pre-step', async (_step, next) => {
    await checked
    return next()
  })
}
