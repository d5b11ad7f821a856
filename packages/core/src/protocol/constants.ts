// Constants of the gateway protocol. This file imports nothing, so `/base` exports it without loading zod.

/** The prefix of every key that a self-hosted gateway issues. */
export const GATEWAY_KEY_PREFIX = 'rns_'

/** The `source` of the ruling in which a client records a gateway's verdict. */
export const GATEWAY_SOURCE = 'gateway'

/** Endpoint paths, relative to the gateway's base URL. Only a self-hosted gateway has `toolResults`. */
export const GATEWAY_PATHS = {
  toolUse: '/govern/tool-use',
  toolOutput: '/govern/tool-output',
  toolResults: '/govern/tool-results',
} as const

/** The maximum size of `tool_output` that a client sends in one request. Longer output is sent in parts. */
export const MAX_OUTPUT_BYTES = 200 * 1024

/** The maximum length of `results` in one request. */
export const MAX_CALL_RESULTS = 100
