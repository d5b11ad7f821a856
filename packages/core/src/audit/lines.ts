import { closeSync, openSync, readSync } from 'node:fs'
import { MAX_RECORD_BYTES } from './record.ts'

const CHUNK_BYTES = 64 * 1024
const NEWLINE = 0x0a

/** Yields the lines of a file from a byte `offset`. A line longer than `MAX_RECORD_BYTES` is truncated. */
export function* readLines(path: string, offset = 0): Generator<string, void> {
  const fd = openSync(path, 'r')
  try {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
    let partialLine = Buffer.alloc(0)
    for (let bytesRead; (bytesRead = readSync(fd, chunk, 0, CHUNK_BYTES, offset)) > 0; offset += bytesRead) {
      const bytes = Buffer.concat([partialLine, chunk.subarray(0, bytesRead)])
      let start = 0
      for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
        yield bytes.toString('utf8', start, end)
      }
      partialLine = bytes.subarray(start, start + MAX_RECORD_BYTES)
    }
    if (partialLine.length > 0) yield partialLine.toString()
  } finally {
    closeSync(fd)
  }
}

/** Whether the file, which is `size` bytes long, is empty or ends with a newline. */
export function endsWithNewline(fd: number, size: number): boolean {
  const lastByte = Buffer.of(NEWLINE)
  if (size > 0) readSync(fd, lastByte, 0, 1, size - 1)
  return lastByte[0] === NEWLINE
}
