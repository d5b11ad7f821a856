// A file name on Linux is any bytes. A byte that is not valid UTF-8 is held as a lone surrogate, U+DC80 to U+DCFF.
import { isUtf8 } from 'node:buffer'
import { readdirSync, readlinkSync } from 'node:fs'

const ESCAPE_BASE = 0xdc00

/** The argument for `node:fs` that names exactly `path`. */
export function encodePath(path: string): string | Buffer {
  if (path.isWellFormed()) return path
  return Buffer.concat(
    Array.from(path, (character) =>
      character.isWellFormed() ? Buffer.from(character) : Buffer.of(character.charCodeAt(0) - ESCAPE_BASE),
    ),
  )
}

export function decodePath(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  let path = ''
  for (let offset = 0; offset < bytes.length;) {
    const start = offset
    const length = [1, 2, 3, 4].find((candidate) => isUtf8(bytes.subarray(start, start + candidate)))
    path += length
      ? bytes.toString('utf8', start, start + length)
      : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(start))
    offset += length ?? 1
  }
  return path
}

/** The names in a directory, in the order of git's index. The name of a subdirectory ends with `/`. */
export function listDirectory(directory: string): string[] {
  const path = encodePath(directory)
  const entries = readdirSync(path, { withFileTypes: true })
  const names = entries.some(({ name }) => name.includes('\ufffd'))
    ? readdirSync(path, { withFileTypes: true, encoding: 'buffer' }).map(
        (entry) => decodePath(entry.name) + (entry.isDirectory() ? '/' : ''),
      )
    : entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name))
  return names.sort()
}

export function readSymlinkTarget(path: string): string {
  return decodePath(readlinkSync(encodePath(path), 'buffer'))
}

/** Orders by `path` as `listDirectory` orders names. */
export function compareByPath(left: { path: string }, right: { path: string }): number {
  return left.path < right.path ? -1 : Number(left.path > right.path)
}
