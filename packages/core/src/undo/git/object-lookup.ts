import { closeSync, readdirSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { openRegularFile, statEntry } from '../files/file-state.ts'
import type { Repository } from './repository.ts'

// A pack index of version 2 (gitformat-pack): a header, 256 cumulative counts, and the sorted object ids.
const OBJECT_COUNT_OFFSET = 8 + 255 * 4
const OBJECT_IDS_OFFSET = 8 + 256 * 4

function isInPackIndex(path: string, objectId: Buffer): boolean {
  const descriptor = openRegularFile(path)
  try {
    const buffer = Buffer.alloc(objectId.length)
    readSync(descriptor, buffer, 0, 4, OBJECT_COUNT_OFFSET)
    for (let low = 0, high = buffer.readUInt32BE(0); low < high;) {
      const middle = Math.floor((low + high) / 2)
      readSync(descriptor, buffer, 0, buffer.length, OBJECT_IDS_OFFSET + middle * buffer.length)
      const order = buffer.compare(objectId)
      if (order === 0) return true
      if (order < 0) low = middle + 1
      else high = middle
    }
    return false
  } finally {
    closeSync(descriptor)
  }
}

/** Whether the repository has an object, loose or packed. Git is not run, so this takes microseconds. */
export function hasGitObject({ commonDirectory }: Repository, objectId: string): boolean {
  const objectsDirectory = join(commonDirectory, 'objects')
  try {
    if (statEntry(join(objectsDirectory, objectId.slice(0, 2), objectId.slice(2)))) return true
    const indexNames = readdirSync(join(objectsDirectory, 'pack')).filter((name) => name.endsWith('.idx'))
    return indexNames.some((name) => isInPackIndex(join(objectsDirectory, 'pack', name), Buffer.from(objectId, 'hex')))
  } catch {
    // An object that cannot be read cannot be restored by git either.
    return false
  }
}
