// The extensions that govern calls on any host: local policy, output redaction and the gateway client.
export { createGatewayExtension, type GatewayExtension } from '../gate/gateway/extension.ts'
export { logUngovernedCall } from '../gate/gateway/lapse-log.ts'
export { createGatewayRequiredRuling } from '../gate/gateway/messages.ts'
export { createPolicyExtension } from '../gate/policy-extension.ts'
export { redactionExtension } from '../gate/redaction/extension.ts'
export type { GatewayClient } from '../protocol/client/client.ts'
export { type Connection, findConnection } from '../protocol/client/connection.ts'
