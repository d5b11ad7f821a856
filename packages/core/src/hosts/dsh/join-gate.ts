import type { GateExtension } from '../../gate/extension.ts'
import type { EventEntry } from '../../types/audit-entry.ts'
import type { ToolCall } from '../../types/tool-call.ts'
import { createLazy } from '../../util/lazy.ts'
import { getErrorMessage } from '../../util/text.ts'
import { type ElectionEvents, electLeader, PROTOCOL_VERSION, type Registration } from './election.ts'
import type { DshGateRunner } from './gate-runner.ts'
import { checkHostAfterBoot, PROBE_TOOL } from './host-check.ts'
import type { Execution, HostContext } from './types.ts'

export interface GateHandle {
  /** Adds an audit record that is not about one call. */
  recordEvent(event: Omit<EventEntry, 'type' | 'source'>): void
  /** The host's execution of a call in progress, for a plugin that needs its agent or registers its tool. */
  findExecution(call: ToolCall): Execution | undefined
}

export interface JoinOptions {
  /** Further extensions of the same plugin. Their hooks run after those of the first, in this order. */
  extensions?: readonly GateExtension[]
  prefersToLead?: boolean
}

async function importRunner(pluginName: string): Promise<typeof DshGateRunner> {
  try {
    return (await import('./gate-runner.ts')).DshGateRunner
  } catch (cause) {
    const advice = 'If it was updated or removed, restart dsh.'
    throw new Error(`The call did not run: ${pluginName} could not load (${getErrorMessage(cause)}). ${advice}`, {
      cause,
    })
  }
}

function reportLostRecord(error: unknown): void {
  console.error(`[Reins] ⚠ A record was lost. ${getErrorMessage(error)}`)
}

/**
 * Adds a plugin's extension to the gate. Every copy of core listens all the time, so that another takes over without a
 * gap when the leader unloads. Only the leader loads the classifier, the redactor and the audit log.
 */
export function joinGate(hostContext: HostContext, extension: GateExtension, options: JoinOptions = {}): GateHandle {
  const ctx = hostContext as HostContext<ElectionEvents>
  const unloading = new AbortController()
  const registration: Registration = {
    protocolVersion: PROTOCOL_VERSION,
    extensions: [extension, ...(options.extensions ?? [])],
    prefersToLead: options.prefersToLead ?? false,
    hasLed: false,
  }
  let registrations: Registration[] = []
  let allExtensions: readonly GateExtension[] = []

  const loadRunner = createLazy(async () => {
    const Runner = await importRunner(extension.name)
    return (registration.runner = new Runner(hostContext, () => allExtensions, unloading.signal))
  })
  const isLeader = () => electLeader(registrations) === registration && !unloading.signal.aborted
  /** A call stays with the copy that first received it, even if a newer copy has joined since. */
  const isResponsibleFor = (exec: Execution) => {
    const owner = registrations.find(({ runner }) => runner?.hasExecution(exec))
    return owner ? owner === registration : isLeader()
  }
  const acquireLeadership = () => {
    registration.hasLed = true
    return loadRunner()
  }

  ctx.on('reins/registrations', (collected) => {
    if (!unloading.signal.aborted) collected.push(registration)
  })
  ctx.on('reins/registrations-changed', () => {
    registrations = []
    ctx.emit('reins/registrations', registrations)
    // The governing plugin comes first, so that output is redacted before any other extension receives it.
    allExtensions = registrations
      .toSorted((a, b) => Number(b.prefersToLead) - Number(a.prefersToLead))
      .flatMap(({ extensions }) => extensions)
  })
  // Load during the first model request. If that fails, the first call reports the error.
  ctx.on('agent/created', () => {
    if (isLeader()) loadRunner().catch(() => undefined)
  })

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => (isResponsibleFor(exec) ? (await acquireLeadership()).evaluate(exec, next) : next()),
    { prepend: true },
  )
  ctx.on(
    'tools/execute',
    async (exec, next) => (isResponsibleFor(exec) ? (await acquireLeadership()).execute(exec, next) : next()),
    { prepend: true },
  )
  ctx.on('tools/result', (exec, result) => {
    const isProbe = exec.name === PROBE_TOOL && !registration.runner?.hasExecution(exec)
    if (isProbe || !isResponsibleFor(exec)) return
    acquireLeadership()
      .then((runner) => runner.record(exec, result))
      .catch(reportLostRecord)
  })

  ctx.effect(() => () => {
    unloading.abort()
    ctx.emit('reins/registrations-changed')
  })
  ctx.emit('reins/registrations-changed')
  checkHostAfterBoot(hostContext, extension.name, isLeader)

  return {
    recordEvent(event) {
      loadRunner()
        .then((runner) => runner.recordEvent({ type: 'event', source: extension.name, ...event }))
        .catch(reportLostRecord)
    },
    findExecution: (call) => registrations.map(({ runner }) => runner?.findExecution(call)).find(Boolean),
  }
}
