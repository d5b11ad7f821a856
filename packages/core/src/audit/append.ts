import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync } from 'node:fs'
import { dirname } from 'node:path'
import { FILE_MODE, DIRECTORY_MODE } from './directory.ts'
import { endsWithNewline } from './lines.ts'

/**
 * Appends `lines` to a private file. Starts a new line first if a crash or a full disk left the last one incomplete.
 */
export function appendLines(path: string, lines: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: DIRECTORY_MODE })
  const fd = openSync(path, 'a+', FILE_MODE)
  try {
    appendFileSync(fd, endsWithNewline(fd, fstatSync(fd).size) ? lines : `\n${lines}`)
  } finally {
    closeSync(fd)
  }
}
