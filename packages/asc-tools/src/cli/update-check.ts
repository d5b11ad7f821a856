import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { DAY_MS } from '@dsh-reins/core/audit'
import * as z from 'zod/mini'
import type { Config } from '../config.ts'
import { getCacheDirectory } from './locate.ts'
import { parseVersion } from './version.ts'

const TIMEOUT_MS = 5000

const CachedCheck = z.object({
  v: z.literal(1),
  url: z.string(),
  checkedAt: z.number(),
  latest: z.optional(z.string()),
})

async function fetchLatestRelease(url: string): Promise<string | undefined> {
  const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) })
  await response.body?.cancel()
  return parseVersion(response.headers.get('location')?.split('/').at(-1) ?? '')
}

/**
 * Returns the newest release, with at most one request a day, even if that request fails. The result is advisory, so network
 * and cache errors are ignored.
 */
export async function getLatestRelease(config: Config, now = Date.now()): Promise<string | undefined> {
  const file = join(getCacheDirectory(config), 'update-check.json')
  const url = `${config.releasesUrl}/latest`
  const cached = await readFile(file, 'utf8')
    .then((text) => CachedCheck.parse(JSON.parse(text)))
    .catch(() => undefined)
  if (cached?.url === url && now >= cached.checkedAt && now - cached.checkedAt < DAY_MS) return cached.latest
  const latest = await fetchLatestRelease(url).catch(() => undefined)
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
    .then(() => writeFile(file, JSON.stringify({ v: 1, url, checkedAt: now, latest })))
    .catch(() => undefined)
  return latest
}
