/** An `outage` is an unreachable gateway. Any other failure to decide is a `fault`, which never fails open. */
export interface GatewayFailure {
  /** Stored in audit records as the ruling's rule id. */
  kind: 'outage' | 'fault'
  detail: string
  /** It will not end without the user's action, so a session is told only once. */
  isPermanent?: boolean
}

export function createGatewayError(detail: string): GatewayFailure {
  return { kind: 'fault', detail }
}

export function describeFailure({ kind, detail }: GatewayFailure): string {
  return kind === 'outage' ? `Gateway unreachable (${detail})` : `The gateway gave no decision (${detail})`
}
