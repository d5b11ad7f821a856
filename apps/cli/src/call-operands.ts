import { readFileSync } from 'node:fs'
import { getErrorMessage, quoteShellArgument } from '@dsh-reins/core/base'
import { UsageError } from '@dsh-reins/core/command-line'

/** Matches `{"key":`, but not a shell group such as `{ "git" push; }`. */
const JSON_OBJECT_START = /^\s*\{\s*"[^"]*"\s*:/

/** Several operands are words that the user's shell has already split, so each is quoted again. */
function readOperandText(operands: string[]): string {
  if (operands.length !== 1) return operands.map(quoteShellArgument).join(' ')
  // TextDecoder drops a byte order mark.
  return operands[0] === '-' ? new TextDecoder().decode(readFileSync(0)).replaceAll('\r\n', '\n') : operands.join('')
}

function parseJsonObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text)
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value
    throw new TypeError('the value is not a JSON object')
  } catch (error) {
    throw new UsageError(
      `With --tool, give the arguments as JSON, such as '{"file_path": ".env"}': ${getErrorMessage(error)}. For shell text, omit --tool.`,
    )
  }
}

/**
 * Reads the call to explain: JSON arguments if `toolName` is set, and otherwise a Bash command. Text of the other form
 * is a `UsageError`, because its verdict would be about a call that the user did not mean.
 */
export function parseCallOperands(operands: string[], toolName: string | undefined) {
  const text = readOperandText(operands)
  if (toolName) return { tool: toolName, arguments: parseJsonObject(text) }
  if (text.trim() === '') throw new UsageError(`Specify a command, such as: reins explain 'git push --force'`)
  if (JSON_OBJECT_START.test(text)) {
    throw new UsageError('The operand is JSON, not a shell command. To explain a tool’s arguments, pass --tool NAME.')
  }
  return { tool: 'bash', arguments: { command: text } }
}
