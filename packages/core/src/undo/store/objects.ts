import {
  chmodSync,
  closeSync,
  constants,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  utimesSync,
} from 'node:fs'
import { computeSha256 } from '../../util/crypto.ts'
import { createVersion, getErrorCode, hashRange, openRegularFile, statEntry } from '../files/file-state.ts'
import { encodePath } from '../files/raw-path.ts'
import { MIB } from '../limits.ts'
import type { FileVersion } from '../types.ts'
import { createWithParents, PRIVATE_FILE_MODE, type UndoStore } from './store.ts'

/** Marks an object as in use, so that a concurrent pruning keeps it. Returns false if it is missing or is not `size` bytes long. */
export function touchObject(store: UndoStore, hash: string, size?: number): boolean {
  const path = store.getObjectPath(hash)
  const stats = statEntry(path)
  if (!stats || (size !== undefined && stats.size !== size)) return false
  try {
    const now = new Date()
    utimesSync(path, now, now)
    return true
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT') return false
    throw error
  }
}

/** Stores `data`, and returns its hash. */
export function storeBytes(store: UndoStore, data: Buffer): string {
  const hash = computeSha256(data)
  if (!touchObject(store, hash, data.length)) store.writeFile(store.getObjectPath(hash), data)
  return hash
}

export function readObject(store: UndoStore, hash: string): Buffer {
  return readFileSync(store.getObjectPath(hash))
}

/** Has `write` create a temporary file, and moves that into the store. */
export async function storeGeneratedFile(
  store: UndoStore,
  write: (temporaryPath: string) => Promise<unknown>,
): Promise<{ hash: string; size: number }> {
  const temporaryPath = store.createTemporaryPath()
  try {
    await write(temporaryPath)
    chmodSync(temporaryPath, PRIVATE_FILE_MODE)
    const { size } = statSync(temporaryPath)
    const hash = await hashRange({ path: temporaryPath, offset: 0, size })
    if (!touchObject(store, hash, size)) {
      const path = store.getObjectPath(hash)
      // A clone on macOS keeps the source's times, and pruning goes by the time of last use.
      utimesSync(temporaryPath, new Date(), new Date())
      createWithParents(path, () => renameSync(temporaryPath, path))
      store.addUsage(size)
    }
    return { hash, size }
  } finally {
    rmSync(temporaryPath, { force: true })
  }
}

/** Stores the regular file at `path`. A large file is cloned where the file system can, and is never held in memory. */
export async function storeFile(store: UndoStore, path: string, stats: Stats): Promise<FileVersion> {
  if (stats.size > MIB) {
    const { copyFile } = process.getBuiltinModule('node:fs/promises')
    // The copy is hashed, because the source can change while it is read.
    const { hash, size } = await storeGeneratedFile(store, (temporaryPath) =>
      copyFile(encodePath(path), temporaryPath, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL),
    )
    return { ...createVersion(stats, `sha256:${hash}`), size }
  }
  const descriptor = openRegularFile(path)
  try {
    const data = readFileSync(descriptor)
    return { ...createVersion(stats, `sha256:${storeBytes(store, data)}`), size: data.length }
  } finally {
    closeSync(descriptor)
  }
}
