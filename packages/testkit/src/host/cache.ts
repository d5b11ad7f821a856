import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises'
import { homedir, hostname } from 'node:os'
import { join, resolve, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { getErrorMessage } from '@dsh-reins/core/base'
import { isProcessAlive, startProcess } from './process.ts'

const MAX_UNUSED_MS = 14 * 24 * 3_600_000
const MAX_POPULATE_MS = 3_600_000

/** A path in the user's cache directory. `DSH_TESTKIT_CACHE` relocates the whole cache. */
export function getCachePath(...parts: string[]): string {
  const platformCache = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
  const root = process.env.DSH_TESTKIT_CACHE || join(process.env.XDG_CACHE_HOME || platformCache, 'dsh-reins-testkit')
  return resolve(root, 'v1', ...parts)
}

/** Deletes a directory tree, including directories that a plugin has made read-only. */
export async function removeTree(path: string): Promise<void> {
  const remove = () => rm(path, { recursive: true, force: true, maxRetries: 3 })
  await remove().catch(() => startProcess(['chmod', '-R', 'u+rwx', path]).exited.then(remove))
}

/**
 * Returns the cache directory for `key`, and calls `populate` to create it when it is missing. An entry is published
 * by an atomic rename, so waiting for an earlier writer is only an optimization.
 */
export async function getOrCreateCacheEntry(
  namespace: string,
  key: string,
  populate: (directory: string) => Promise<void>,
  signal?: AbortSignal,
): Promise<string> {
  const directory = getCachePath(namespace, key)
  if (existsSync(directory)) {
    // A read-only cache is usable; its modification times are just not updated.
    await utimes(directory, new Date(), new Date()).catch(() => {})
    return directory
  }
  const temporaryName = [key, Date.now(), process.pid, hostname(), randomUUID()].join('~')
  const temporaryDirectory = getCachePath(namespace, temporaryName)
  await mkdir(temporaryDirectory, { recursive: true }).catch((cause: unknown) => {
    throw new Error(`Cannot write to the cache, which DSH_TESTKIT_CACHE can move: ${getErrorMessage(cause)}`, { cause })
  })
  try {
    while ((await pruneCache(namespace)).some((name) => name.startsWith(`${key}~`) && name < temporaryName)) {
      await sleep(100, undefined, { signal })
    }
    if (existsSync(directory)) return directory
    await populate(temporaryDirectory)
    await rename(temporaryDirectory, directory).catch((error: unknown) => {
      if (!existsSync(directory)) throw error
    })
    return directory
  } finally {
    await removeTree(temporaryDirectory)
  }
}

/** Deletes expired entries and those of interrupted runs. Returns the names of the entries being populated. */
async function pruneCache(namespace: string): Promise<string[]> {
  const pendingNames: string[] = []
  for (const name of await readdir(getCachePath(namespace))) {
    const [, startedAt, pid, machine] = name.split('~')
    const path = getCachePath(namespace, name)
    if (startedAt === undefined) {
      const usedAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? Date.now()
      if (Date.now() - usedAt > MAX_UNUSED_MS) await evictCacheEntry(path)
    } else if (Date.now() - Number(startedAt) > MAX_POPULATE_MS) await removeTree(path)
    else if (machine !== hostname()) continue
    else if (isProcessAlive(Number(pid))) pendingNames.push(name)
    else await removeTree(path)
  }
  return pendingNames
}

/** Removes an entry atomically, so that no other run reads a partly deleted one. */
export async function evictCacheEntry(directory: string): Promise<void> {
  if (!resolve(directory).startsWith(getCachePath() + sep)) {
    throw new Error(`Cannot evict ${directory}: it is outside the cache directory ${getCachePath()}.`)
  }
  const temporaryDirectory = `${directory}~0~${randomUUID()}`
  // Another run may have evicted it first.
  await rename(directory, temporaryDirectory).catch(() => {})
  await removeTree(temporaryDirectory)
}
