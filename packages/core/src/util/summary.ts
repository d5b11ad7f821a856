import { parsePatch } from './patch.ts'
import { escapeControlCharacters, truncateMiddle } from './text.ts'

const MAX_SUMMARY_CHARS = 2000
const MAX_VALUE_CHARS = 200
/** Arguments of the host's file tools that carry a file's text. */
const FILE_CONTENT_KEYS = new Set(['content', 'file_text', 'old_string', 'new_string', 'old_str', 'new_str'])
/** Arguments whose value is shown in full, as the start of the summary. */
const SOURCE_CODE_KEYS = ['command', 'code']

/** Lists the files of a patch, deletions first so that truncation keeps them. */
function formatPatch(patch: string): string {
  return parsePatch(patch)
    .toSorted((a, b) => Number(b.type === 'delete') - Number(a.type === 'delete'))
    .map(({ type, path, destination }) =>
      destination === undefined
        ? `${type} ${JSON.stringify(path)}`
        : `move ${JSON.stringify(path)} to ${JSON.stringify(destination)}`,
    )
    .join(', ')
}

function formatArgument([name, value]: [string, unknown]): string {
  const patchSummary = name === 'input' && typeof value === 'string' ? formatPatch(value) : ''
  if (patchSummary !== '') return patchSummary
  if (typeof value === 'string' && FILE_CONTENT_KEYS.has(name)) return `${name}=<${value.length} characters>`
  return `${name}=${truncateMiddle(JSON.stringify(value) ?? 'null', MAX_VALUE_CHARS)}`
}

/** One bounded line for a prompt or a log, from arguments that are already redacted. File bodies are left out. */
export function summarizeArguments(args: unknown): string {
  const entries =
    typeof args === 'object' && args !== null ? Object.entries(args) : [['arguments', args] as [string, unknown]]
  // In the editor tool, which also has a `path`, `command` is a verb and not source code.
  const program = entries.some(([name]) => name === 'path')
    ? undefined
    : entries.find(([name, value]) => SOURCE_CODE_KEYS.includes(name) && typeof value === 'string')
  const rest = entries
    .filter((entry) => entry !== program && !(program && entry[0] === 'description'))
    .map(formatArgument)
  const line = program ? `${String(program[1])}${rest.length > 0 ? ` (${rest.join(' ')})` : ''}` : rest.join(' ')
  return escapeControlCharacters(truncateMiddle(line, MAX_SUMMARY_CHARS))
}
