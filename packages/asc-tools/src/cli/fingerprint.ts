import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { opendir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { throwFailure } from './failure.ts'

const MAX_DIRECTORY_ENTRIES = 20_000

async function listFiles(directory: string): Promise<string[]> {
  const files: string[] = []
  let entryCount = 0
  for await (const entry of await opendir(directory, { recursive: true })) {
    if (++entryCount > MAX_DIRECTORY_ENTRIES) {
      const hint = 'Pass a directory that contains only the files to send.'
      throwFailure('usage', `${directory} contains more than ${MAX_DIRECTORY_ENTRIES} entries.`, hint)
    }
    // Finder writes .DS_Store when the user opens the directory, for example to inspect it before approving.
    if (!entry.isDirectory() && entry.name !== '.DS_Store') files.push(join(entry.parentPath, entry.name))
  }
  return files.sort()
}

/** Computes the SHA-256 of a file's content, or of the names, sizes and change times of a directory's files. */
export async function computeFingerprint(path: string, signal: AbortSignal): Promise<string> {
  const stats = await stat(path).catch(() => undefined)
  const hash = createHash('sha256')
  if (stats?.isFile()) {
    const stream = createReadStream(path, { signal, highWaterMark: 1024 * 1024 })
    for await (const chunk of stream) hash.update(chunk as Buffer)
    return hash.digest('hex')
  }
  if (!stats?.isDirectory()) return 'absent'
  for (const file of await listFiles(path)) {
    const fileStats = await stat(file).catch(() => undefined)
    hash.update(`${file}\0${fileStats?.size}\0${fileStats?.ctimeMs}\0`)
  }
  return hash.digest('hex')
}
