import { condenseError } from './stack.ts'

const LOAD_FAILURE =
  /^dsh: (?:warning: \d+ entr(?:y|ies) did not activate|startup failed:|skipping profile bundle|disabling profile plugin)/

/**
 * Returns the messages in which the host reports a plugin that it did not load. dsh 0.1 exits in that case.
 * From 0.2, it prints one of these messages and continues without the plugin.
 */
export function findLoadFailure(messages: readonly string[]): string | undefined {
  const failures = messages.filter((message) => LOAD_FAILURE.test(message))
  return failures.length > 0 ? condenseError(failures.join('').trim()) : undefined
}
