import { describeFailure, type GatewayFailure } from '../../protocol/client/failure.ts'
import { GATEWAY_SOURCE } from '../../protocol/constants.ts'
import type { ToolCall } from '../../types/tool-call.ts'
import type { Ruling } from '../../types/verdict.ts'
import { type Notifier, printRedactedWarning } from '../notifier.ts'
import { LAPSE_LOG, logUngovernedCall } from './lapse-log.ts'

export const NOTE_FOR_MODEL = 'The governance gateway left a note for the user, who can read it with /acp. Carry on.'
export const FAILURE_FOR_MODEL =
  'The governance gateway could not check a call. Local policy still applies; the user has been told. Carry on.'

/** Under `requireGateway`, no call runs without the gateway's decision, even when a person is present. */
export function createGatewayRequiredRuling(cause: string): Ruling {
  const reason = `[ACP] ${cause}. requireGateway is set, so no call runs until team policy can be consulted.`
  return { effect: 'deny', source: GATEWAY_SOURCE, rule: 'required', reason }
}

/** Logs a call or an output that the gateway did not check, and tells the person the consequence. */
export function reportUngovernedCall(
  notify: Notifier,
  call: ToolCall,
  { tier, failure, consequence }: { tier: string; failure: GatewayFailure; consequence: string },
): void {
  logUngovernedCall({ tool: call.tool, tier, detail: failure.detail, session: call.sessionId })
  const effect = failure.isPermanent ? 'until then the gateway checks nothing' : consequence
  const text = `[ACP] ⚠ UNGOVERNED: ${describeFailure(failure)}; ${effect}. Logged in ${LAPSE_LOG}.`
  const isNew = notify(call, { text, forModel: FAILURE_FOR_MODEL, once: failure.isPermanent })
  if (isNew || !failure.isPermanent) printRedactedWarning(text)
}
