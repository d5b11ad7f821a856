import { escapeControlCharacters } from '../text.ts'

const MAX_BATCH_LENGTH = 64 * 1024

/** Resolves to false once the reader has closed the pipe. */
function writeStdout(text: string): Promise<boolean> {
  // The write callback receives every error. Without a listener, Node would also throw it.
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => {})
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') resolve(!error)
      else reject(error)
    })
  })
}

/** Prints lines with backpressure, and returns if the pipe closes. The caller must escape untrusted text. */
export async function printLines(lines: string | Iterable<string>): Promise<void> {
  let batch = ''
  for (const line of typeof lines === 'string' ? [lines] : lines) {
    batch += `${line}\n`
    if (batch.length < MAX_BATCH_LENGTH) continue
    if (!(await writeStdout(batch))) return
    batch = ''
  }
  if (batch) await writeStdout(batch)
}

/** Serializes `value` as one line of JSON, with terminal control characters escaped. */
export const formatJsonLine = (value: unknown): string => escapeControlCharacters(JSON.stringify(value))

/** Prints `message` to standard error, with control characters other than newlines escaped. */
export function printWarning(message: string): void {
  console.error('%s', message.split('\n').map(escapeControlCharacters).join('\n'))
}
