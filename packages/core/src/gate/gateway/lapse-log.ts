import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { appendLines } from '../../audit/append.ts'
import { getAcpHome } from '../../protocol/client/connection.ts'
import { redactValue } from '../../redact/structured.ts'
import { getErrorMessage } from '../../util/text.ts'
import { printRedactedWarning } from '../notifier.ts'

export const LAPSE_LOG = '~/.acp/lapse.log'

/** Appends to the private log of what the gateway did not receive. The audit log has the call in any case. */
export function logUngovernedCall(fields: Record<string, string | undefined>): void {
  const line = { at: new Date().toISOString(), client: 'dsh-plugin', kind: 'UNGOVERNED', ...redactValue(fields) }
  const path = join(getAcpHome(), 'lapse.log')
  try {
    appendLines(path, `${JSON.stringify(line)}\n`)
    // Other ACP clients create the file world-readable.
    chmodSync(path, 0o600)
  } catch (error) {
    printRedactedWarning(`[ACP] ⚠ Cannot write ${LAPSE_LOG}: ${getErrorMessage(error)}`)
  }
}
