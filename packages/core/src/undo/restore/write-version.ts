import { createHash } from 'node:crypto'
import {
  closeSync,
  fchmodSync,
  futimesSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { createRandomText } from '../../util/crypto.ts'
import { parseContent, readChunks, statEntry } from '../files/file-state.ts'
import { encodePath } from '../files/raw-path.ts'
import { PRIVATE_FILE_MODE } from '../store/store.ts'
import type { FileVersion } from '../types.ts'
import type { ContentReader } from './content-reader.ts'

/** Without the setuid and setgid bits, since the restored file belongs to whoever restores it. */
const FILE_PERMISSIONS = 0o1777

async function writeContent(
  temporaryPath: string,
  version: FileVersion,
  reader: ContentReader,
  keepsTime: boolean,
): Promise<void> {
  const { type, value } = parseContent(version)
  if (type === 'symlink') return symlinkSync(encodePath(value), encodePath(temporaryPath))
  const range = await reader.getRange(version)
  const hash =
    type === 'git'
      ? createHash(value.length === 64 ? 'sha256' : 'sha1').update(`blob ${range.size}\0`)
      : createHash('sha256')
  const descriptor = openSync(encodePath(temporaryPath), 'wx', PRIVATE_FILE_MODE)
  try {
    for (const chunk of readChunks(range)) {
      writeFileSync(descriptor, chunk)
      if (type !== 'link') hash.update(chunk)
    }
    if (type !== 'link' && hash.digest('hex') !== value) throw new Error('its backup is damaged')
    fchmodSync(descriptor, version.mode & FILE_PERMISSIONS)
    if (keepsTime) futimesSync(descriptor, new Date(), new Date(version.mtimeMs))
  } finally {
    closeSync(descriptor)
  }
}

/**
 * Puts a file or symlink at `path` by a rename, so that a symlink there is replaced and never followed.
 * `expectedStats` are those of the entry to replace, or undefined if there must be none.
 */
export async function writeVersion(
  path: string,
  version: FileVersion,
  reader: ContentReader,
  expectedStats: Stats | undefined,
): Promise<void> {
  mkdirSync(encodePath(dirname(path)), { recursive: true })
  const temporaryPath = join(dirname(path), `.reins-undo-${createRandomText(6, 'hex')}`)
  try {
    // A file that replaces another gets the current time, so that build tools see the change.
    await writeContent(temporaryPath, version, reader, expectedStats === undefined)
    const stats = statEntry(path)
    // The ctime is not compared, because replacing another hard link to the file changes it.
    if ((['ino', 'mtimeMs', 'size'] as const).some((key) => stats?.[key] !== expectedStats?.[key]))
      throw new Error('it changed during the restore')
    renameSync(encodePath(temporaryPath), encodePath(path))
  } finally {
    rmSync(encodePath(temporaryPath), { force: true })
  }
}
