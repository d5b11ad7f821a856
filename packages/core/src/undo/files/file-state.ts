import { createHash } from 'node:crypto'
import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync, readSync, type Stats } from 'node:fs'
import { getErrorMessage } from '../../util/text.ts'
import { MIB } from '../limits.ts'
import type { FileVersion, Omission } from '../types.ts'
import { encodePath, readSymlinkTarget } from './raw-path.ts'
import { isTimeSliceOver, yieldToEventLoop } from './time-slice.ts'

const NO_THROW = { throwIfNoEntry: false } as const
/** File times advance in ticks of the kernel's clock, or of two seconds on some file systems. */
const CLOCK_TICK_MS = 20
const COARSE_CLOCK_TICK_MS = 2000
/** Ends the signature of a file that could still change without changing its times. */
const RACY_SUFFIX = '?'

export function getErrorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** `lstat`, or undefined if `path` or one of its parent directories does not exist. */
export function statEntry(path: string): Stats | undefined {
  try {
    return lstatSync(encodePath(path), NO_THROW)
  } catch (error) {
    if (/^(?:ENOTDIR|ELOOP|ENAMETOOLONG|ERR_INVALID_ARG_VALUE)$/.test(getErrorCode(error) ?? '')) return undefined
    throw error
  }
}

export function getSignature({ ino, ctimeMs, size }: Stats): string {
  return `${ino}:${ctimeMs}:${size}`
}

/** The signature to store for a file that is about to be read. It equals a later `getSignature` only if the file is unchanged. */
export function getStableSignature(stats: Stats): string {
  const tickMs = stats.ctimeMs % 1000 === 0 ? COARSE_CLOCK_TICK_MS : CLOCK_TICK_MS
  return getSignature(stats) + (Math.abs(Date.now() - stats.ctimeMs) < tickMs ? RACY_SUFFIX : '')
}

export function removeRacySuffix(signature: string): string {
  return signature.endsWith(RACY_SUFFIX) ? signature.slice(0, -1) : signature
}

export function createVersion({ mode, size, mtimeMs }: Stats, content: string): FileVersion {
  return { mode, size, mtimeMs: Math.trunc(mtimeMs), content }
}

/** The version of a directory or symlink, which needs no stored data. Undefined for other file types. */
export function getInlineVersion(path: string, stats: Stats): FileVersion | undefined {
  if (stats.isDirectory()) return { mode: stats.mode, size: 0, mtimeMs: 0, content: 'directory' }
  return stats.isSymbolicLink() ? createVersion(stats, `symlink:${readSymlinkTarget(path)}`) : undefined
}

export type ContentType = 'sha256' | 'link' | 'git' | 'symlink' | 'directory' | 'stat'

export function parseContent({ content }: FileVersion): { type: ContentType; value: string } {
  const [type = ''] = content.split(':', 1)
  return { type: type as ContentType, value: content.slice(type.length + 1) }
}

export function isDirectoryVersion({ content }: FileVersion): boolean {
  return content === 'directory'
}

/** Opens a regular file. It follows no symlink at `path` unless told to, and a FIFO cannot block it. */
export function openRegularFile(path: string, { followSymlink = false } = {}): number {
  const flags = constants.O_RDONLY | constants.O_NONBLOCK | (followSymlink ? 0 : constants.O_NOFOLLOW)
  const descriptor = openSync(encodePath(path), flags)
  if (fstatSync(descriptor).isFile()) return descriptor
  closeSync(descriptor)
  throw Object.assign(new Error(`${path} is not a regular file.`), { code: 'EINVAL' })
}

/** The text of a configuration file of at most 1 MiB. Undefined if it is missing, unreadable or larger. */
export function readConfigFile(path: string): string | undefined {
  let descriptor: number | undefined
  try {
    if (!statEntry(path)) return undefined
    descriptor = openRegularFile(path, { followSymlink: true })
    return fstatSync(descriptor).size <= MIB ? readFileSync(descriptor, 'utf8') : undefined
  } catch {
    // Git also ignores a file that it cannot read.
    return undefined
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

/** Part of a file. */
export interface ByteRange {
  path: string
  offset: number
  size: number
}

/** Reads `range` in chunks of at most 1 MiB. It ends early if the file does. */
export function* readChunks({ path, offset, size }: ByteRange): Generator<Buffer> {
  const descriptor = openRegularFile(path)
  try {
    for (let position = 0; position < size;) {
      const chunk = Buffer.allocUnsafe(Math.min(MIB, size - position))
      const byteCount = readSync(descriptor, chunk, 0, chunk.length, offset + position)
      if (byteCount === 0) return
      position += byteCount
      yield chunk.subarray(0, byteCount)
    }
  } finally {
    closeSync(descriptor)
  }
}

export function readRange(range: ByteRange): Buffer {
  return Buffer.concat([...readChunks(range)])
}

export async function hashRange(range: ByteRange, algorithm = 'sha256', prefix = ''): Promise<string> {
  const hash = createHash(algorithm).update(prefix)
  for (const chunk of readChunks(range)) {
    hash.update(chunk)
    if (isTimeSliceOver()) await yieldToEventLoop()
  }
  return hash.digest('hex')
}

/** The id that git gives these bytes, in a repository whose ids have `idLength` hex digits. */
export function hashGitBlob(range: ByteRange, idLength: number): Promise<string> {
  return hashRange(range, idLength === 64 ? 'sha256' : 'sha1', `blob ${range.size}\0`)
}

/** Says why `error` kept `path` from being backed up. */
export function createOmission(path: string, error: unknown): Omission {
  const code = getErrorCode(error)
  if (code === 'ENOSPC' || code === 'EDQUOT') return { path, cause: 'disk-full' }
  if (code === 'EACCES' || code === 'EPERM') return { path, cause: 'unreadable' }
  return { path, cause: 'error', detail: code ?? getErrorMessage(error) }
}
