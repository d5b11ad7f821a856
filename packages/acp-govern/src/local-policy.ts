import { getRootSessionId } from '@dsh-reins/core/base'
import { createPolicyExtension } from '@dsh-reins/core/governance'
import type { GateExtension, GateHandle } from '@dsh-reins/core/host'
import { printRedactedWarning } from '@dsh-reins/core/notice'
import { formatDiagnostic, listPolicies, PolicyFiles, type PolicySource } from '@dsh-reins/core/policy'
import { type Config, getConfiguredTier, getUndoSettings } from './config.ts'
import type { Sessions } from './sessions.ts'

const MAX_DIAGNOSTICS = 5
const STATE_DESCRIPTIONS = {
  loaded: 'Policy is in force, except for this',
  stale: 'Policy edit ignored; the last good version stays in force',
  broken: 'Policy cannot be read; only reads run unasked until it is fixed',
}
const WARNING_FOR_MODEL = 'A Reins policy file has an error. The user can see it with /acp; do not try to fix it.'

/** The errors in a policy file and their consequence. Undefined when it has none. */
export function formatPolicyWarning({ state, diagnostics }: PolicySource): string | undefined {
  if (diagnostics.length === 0) return undefined
  return `[ACP] ⚠ ${STATE_DESCRIPTIONS[state]}: ${diagnostics.slice(0, MAX_DIAGNOSTICS).map(formatDiagnostic).join(' ')}`
}

/** Creates the extension that applies the built-in rules and the policy files of the user and the project, with undo. */
export function createLocalPolicy(
  name: string,
  config: Config,
  sessions: Sessions,
  recordEvent: GateHandle['recordEvent'],
): { extension: GateExtension; files: PolicyFiles } {
  const files = new PolicyFiles((source) => {
    const warning = formatPolicyWarning(source)
    if (warning === undefined) return
    printRedactedWarning(warning)
    recordEvent({ event: `policy-${source.state}`, summary: warning })
  })
  const extension = createPolicyExtension({
    name,
    configuredTier: getConfiguredTier(config),
    undo: config.undo ? { settings: getUndoSettings(config), notify: sessions.notify } : undefined,
    async loadPolicies(call) {
      const sources = await files.loadSources(call.workspace)
      for (const text of sources.flatMap((source) => formatPolicyWarning(source) ?? []))
        sessions.notify(call, { text, forModel: WARNING_FOR_MODEL })
      return listPolicies(sources)
    },
    hasRedactedMessages: (call) => sessions.getStats(getRootSessionId(call)).redactedCount > 0,
  })
  return { extension, files }
}
