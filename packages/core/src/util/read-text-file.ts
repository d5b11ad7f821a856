import { readFileSync, statSync } from 'node:fs'

export const TOO_LARGE = Symbol('too large')

const MAX_FILE_COUNT = 64
const MAX_FILE_BYTES = 1024 * 1024

/** Returns the text of a regular file, or an empty string if `path` is missing, unreadable or of another type. */
export function readTextFile(path: string, maxBytes: number): string | typeof TOO_LARGE {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) return ''
    return stats.size > maxBytes ? TOO_LARGE : readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

/** Returns the texts of the first `MAX_FILE_COUNT` distinct files, without those over `MAX_FILE_BYTES`. */
export function readTextFiles(files: readonly { path: string }[]): string[] {
  return [...new Set(files.map(({ path }) => path))]
    .slice(0, MAX_FILE_COUNT)
    .map((path) => readTextFile(path, MAX_FILE_BYTES))
    .filter((text) => text !== TOO_LARGE)
}
