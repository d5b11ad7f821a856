import { mkdtempDisposable, readFile, stat, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { computeSha256 } from '@dsh-reins/core/base'
import { getOrCreateCacheEntry } from './cache.ts'
import { toPath } from './layout.ts'
import { getPnpmEnv, getPnpmPath } from './pnpm.ts'
import { runOrThrow } from './process.ts'

/**
 * Packs a built plugin directory without running its scripts, or copies a tarball, and returns the tarball's path.
 * The path is derived from the content, because dsh reuses the cached bytes of a path that it has installed before.
 */
export async function pack(plugin: string | URL): Promise<string> {
  const path = toPath(plugin)
  const bytes = (await stat(path)).isDirectory() ? await packDirectory(path) : await readFile(path)
  const populate = (directory: string) => writeFile(join(directory, 'plugin.tgz'), bytes)
  return join(await getOrCreateCacheEntry('tarballs', computeSha256(bytes).slice(0, 24), populate), 'plugin.tgz')
}

async function packDirectory(cwd: string): Promise<Buffer> {
  await using outputDirectory = await mkdtempDisposable(join(tmpdir(), 'dsh-pack-'))
  const tarball = join(outputDirectory.path, 'plugin.tgz')
  const argv = [getPnpmPath(), 'pack', '--config.ignore-scripts=true', '--out', tarball]
  await runOrThrow(`Cannot pack ${cwd}.`, argv, { cwd, env: getPnpmEnv() })
  return await readFile(tarball)
}
