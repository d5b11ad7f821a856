import { format } from 'node:util'

// The host's own packages appear in stacks under their real paths, outside the profile.
const PLUGIN_FRAME = /^\s+at .*?\/dsh-home\/profiles\/[\w-]+\/node_modules\/([^\s)]+)/m
const MAX_CAUSE_DEPTH = 8

/** Returns the first frame of `stack` that is in an installed plugin, as `package/file:line:column`. */
export const findPluginFrame = (stack = ''): string | undefined => PLUGIN_FRAME.exec(stack)?.[1]

/** Returns the current stack, starting at the caller's caller. */
export function captureStack(): string {
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 30
  const stack = new Error().stack ?? ''
  Error.stackTraceLimit = stackTraceLimit
  return stack.split('\n').slice(3).join('\n')
}

/** Removes the stack frames and repeated messages from `text`, and appends the plugin's frame. */
export function condenseError(text: string, frame = findPluginFrame(text)): string {
  const lines: string[] = []
  for (const line of text.split('\n')) {
    const message = line.replace(/^\w*Error(?: \[\w+])?: /, '')
    if (!/^\s+at /.test(line) && !lines.some((earlier) => earlier.includes(message))) lines.push(line)
  }
  return [...lines, ...(frame ? [`at ${frame}`] : [])].join('\n')
}

/** Formats an error with its causes. */
export function formatError(thrown: unknown): string {
  const messages: string[] = []
  let frame: string | undefined
  const visit = (error: unknown, depth: number) => {
    messages.push(error instanceof Error ? error.message : format(error))
    if (!(error instanceof Error) || depth > MAX_CAUSE_DEPTH) return
    frame = findPluginFrame(error.stack) ?? frame
    for (const cause of [error.cause ?? [], error instanceof AggregateError ? error.errors : []].flat())
      visit(cause, depth + 1)
  }
  visit(thrown, 0)
  return condenseError(messages.join('\n'), frame)
}
