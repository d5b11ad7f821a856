// A code cache file has one line of JSON, `Header`, followed by V8's cached data for each module.
import { mkdirSync, readFileSync, statSync } from 'node:fs'
import { dirname } from 'node:path'

interface Header {
  buildId: string
  sizes: [moduleId: string, byteLength: number][]
}

/** Returns the cached data by module id. A missing or damaged file, or one of another build, has no entries. */
export function readCodeCache(path: string, buildId: string): { entries: Map<string, Buffer>; savedAtMs: number } {
  const entries = new Map<string, Buffer>()
  try {
    const contents = readFileSync(path)
    let offset = contents.indexOf('\n') + 1
    const header = JSON.parse(contents.toString('utf8', 0, offset)) as Header
    if (header.buildId !== buildId) return { entries, savedAtMs: 0 }
    for (const [id, byteLength] of header.sizes) {
      if (offset + byteLength <= contents.length) entries.set(id, contents.subarray(offset, offset + byteLength))
      offset += byteLength
    }
    return { entries, savedAtMs: statSync(path).mtimeMs }
  } catch {
    // Without a cache, this run is only slower.
    return { entries, savedAtMs: 0 }
  }
}

/** Never rejects, because the command's result does not depend on the cache. */
export async function writeCodeCache(path: string, buildId: string, entries: Map<string, Buffer>): Promise<void> {
  const header: Header = { buildId, sizes: Array.from(entries, ([id, data]) => [id, data.length]) }
  const contents = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...entries.values()])
  try {
    const { default: writeFileAtomic } = await import('write-file-atomic')
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    await writeFileAtomic(path, contents, { mode: 0o600 })
  } catch {
    // The Reins home is read-only or full.
  }
}
