import { createErrorResult } from '../../types/tool-result.ts'
import { escapeControlCharacters } from '../../util/text.ts'
import type { HostContext } from './types.ts'

/** Prints `reason`, and denies every tool call with it until the plugin of `ctx` unloads. */
export function denyAllCalls(ctx: HostContext, reason: string): void {
  const message = `[Reins] ⚠ No tool call runs: ${escapeControlCharacters(reason)}`
  console.error('%s', message)
  ctx.on('tools/pre-execute', () => Promise.resolve({ kind: 'deny', reason: message }), { prepend: true })
  ctx.on('tools/execute', () => Promise.resolve(createErrorResult(message)), { prepend: true })
}

export function stopHost(ctx: HostContext): void {
  const exit = ctx.get('appExit') ?? ((exitCode: number) => process.exit(exitCode))
  exit(1)
}
