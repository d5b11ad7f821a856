import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { redact } from '../../redact/redact.ts'
import { escapeControlCharacters, getErrorMessage } from '../../util/text.ts'
import { type ByteRange, parseContent, readRange } from '../files/file-state.ts'
import { MIB } from '../limits.ts'
import { formatPath, formatRef } from '../messages.ts'
import type { UndoStore } from '../store/store.ts'
import type { FileChange } from '../types.ts'
import { ContentReader } from './content-reader.ts'
import { inspectChange } from './inspect.ts'
import type { Selection } from './selection.ts'

const MAX_TEXT_BYTES = MIB
const DIFF_TIMEOUT_MS = 2000

/** Undefined for a binary or large file. */
function readText(range: ByteRange): string | undefined {
  const data = range.size <= MAX_TEXT_BYTES ? readRange(range) : undefined
  return data?.includes(0) ? undefined : data?.toString()
}

function formatMode(mode: number): string {
  return (mode & 0o7777).toString(8)
}

async function diffChange(
  store: UndoStore,
  change: FileChange,
  name: string,
  reader: ContentReader,
): Promise<string[]> {
  const inspection = await inspectChange(store, change)
  if (inspection.state === 'blocked') return [`${name}: cannot be restored here: ${inspection.reason}`]
  const { state, stats } = inspection
  if (state === 'identical') return []
  const { path, before } = change
  const { type, value } = parseContent(before)
  const action = {
    missing: 'would be recreated',
    replaceable: 'would be overwritten',
    conflict: 'has changed since; --force would overwrite it',
  }[state]
  const modeChange =
    stats && stats.mode !== before.mode ? `, mode ${formatMode(stats.mode)} to ${formatMode(before.mode)}` : ''
  const heading = `${name}${type === 'directory' ? '/' : ''}: ${action}${modeChange}`
  if (type === 'directory') return [heading]
  if (type === 'symlink') return [`${heading}, as a symlink to ${value}`]

  const currentText = stats?.isFile() ? readText({ path, offset: 0, size: stats.size }) : ''
  const savedText = before.size <= MAX_TEXT_BYTES ? readText(await reader.getRange(before)) : undefined
  if (currentText === undefined || savedText === undefined)
    return [`${heading} (binary or over 1 MiB: ${before.size} bytes in the backup)`]
  if (currentText === savedText) return [heading]
  // Whole files are redacted, because a hunk can cut a secret off from the text that identifies it.
  const [current, saved] = [redact(currentText), redact(savedText)]
  if (current === saved) return [`${heading} (only redacted values differ)`]
  const options = { context: 3, timeout: DIFF_TIMEOUT_MS, headerOptions: FILE_HEADERS_ONLY }
  const patch = createTwoFilesPatch(
    stats ? `current/${name}` : '/dev/null',
    `backup/${name}`,
    current,
    saved,
    undefined,
    undefined,
    options,
  )
  return patch === undefined
    ? [`${heading} (too many differences to show)`]
    : [heading, ...patch.replace(/\n$/, '').split(/\r?\n/)]
}

/** The lines of a preview of `restoreBackup`: a unified diff from each current file to its backup, redacted and safe to print. */
export async function* diffBackup(
  store: UndoStore,
  { label, summary, workspace, changes, refs }: Selection,
): AsyncGenerator<string> {
  const reader = new ContentReader(
    store,
    workspace,
    changes.map(({ before }) => before).filter(({ size }) => size <= MAX_TEXT_BYTES),
  )
  yield escapeControlCharacters(`Restoring ${label} (${summary}) would change:`)
  let isChanging = refs.length > 0
  try {
    for (const change of changes) {
      const name = formatPath(change.path, workspace)
      const lines = await diffChange(store, change, name, reader).catch((error: unknown) => [
        `${name}: cannot be compared: ${getErrorMessage(error)}`,
      ])
      isChanging ||= lines.length > 0
      for (const line of lines) yield line.split('\t').map(escapeControlCharacters).join('\t')
    }
  } finally {
    reader.close()
  }
  if (!isChanging) yield 'Nothing: the files are already as in the backup.'
  for (const ref of refs) yield `${formatRef(ref)}: would be recreated at ${ref.objectId.slice(0, 10)}`
}
