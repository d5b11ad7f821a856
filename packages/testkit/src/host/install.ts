import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { computeSha256 } from '@dsh-reins/core/base'
import parseVersion from 'semver/functions/parse.js'
import { packageRoot } from '../package.ts'
import { getOrCreateCacheEntry } from './cache.ts'
import { getPnpmEnv, getPnpmPath } from './pnpm.ts'
import { runOrThrow } from './process.ts'
import { NEWEST_VERSION } from './versions/index.ts'

export const HOST_PACKAGE = '@deepseek-ai/dsh'

/** Whether `text` is one semantic version, without a range operator, a `v` prefix or surrounding whitespace. */
export const isExactVersion = (text: string): boolean => parseVersion(text)?.version === text.split('+')[0]

/** An installed or built dsh. */
export interface Host {
  version: string
  /** `cache` when the testkit installed it; `directory` when it is the user's, which must never be modified. */
  source: 'cache' | 'directory'
  /** The directory that contains the whole dependency tree. */
  root: string
  /** The script to run with Node. */
  bin: string
  /** The registry's checksum of the dsh package. */
  integrity: string | undefined
  /** The digest of the lockfile, or of the manifest when a directory has no lockfile. */
  lockDigest: string
}

export interface InstallOptions {
  signal?: AbortSignal | undefined
  /** Extra flags for `pnpm install`, such as those that select another platform. */
  flags?: readonly string[]
  /** The name of a separate copy in the cache. */
  variant?: string | undefined
}

// Time-based resolution selects every dependency as it was on the day the host was released.
const WORKSPACE_CONFIG = `resolutionMode: time-based
nodeLinker: hoisted
strictDepBuilds: false
allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
`

/** Installs a dsh version from the registry into the cache, once. It uses `hosts/<version>.lock` if that exists. */
export async function installHost(
  version: string,
  { signal, flags = [], variant = '' }: InstallOptions = {},
): Promise<Host> {
  if (!isExactVersion(version)) {
    throw new Error(`"${version}" is not an exact dsh version. Give one such as ${NEWEST_VERSION}.`)
  }
  const bundledLockPath = join(packageRoot, 'hosts', `${version}.lock`)
  const bundledLock = existsSync(bundledLockPath) ? await readFile(bundledLockPath, 'utf8') : undefined
  const digest = computeSha256(WORKSPACE_CONFIG + bundledLock + flags.join() + variant).slice(0, 12)
  const key = [version, process.platform, process.arch, digest].join('-')
  const populate = async (cwd: string) => {
    const manifest = { private: true, dependencies: { [HOST_PACKAGE]: version } }
    await writeFile(join(cwd, 'package.json'), JSON.stringify(manifest))
    await writeFile(join(cwd, 'pnpm-workspace.yaml'), WORKSPACE_CONFIG)
    if (bundledLock) await writeFile(join(cwd, 'pnpm-lock.yaml'), bundledLock)
    const lockFlag = bundledLock ? '--frozen-lockfile' : '--no-frozen-lockfile'
    const argv = [getPnpmPath(), 'install', lockFlag, '--prefer-offline', ...flags]
    await runOrThrow(`Cannot install dsh ${version}.`, argv, { cwd, env: getPnpmEnv(), signal })
    // A file that is newer than this marker has been modified since the install.
    await writeFile(join(cwd, 'installed'), '')
  }
  const root = await getOrCreateCacheEntry('hosts', key, populate, signal)
  const lock = bundledLock ?? (await readFile(join(root, 'pnpm-lock.yaml'), 'utf8'))
  return {
    version,
    source: 'cache',
    root,
    bin: join(root, 'node_modules', HOST_PACKAGE, 'lib/bin.js'),
    integrity: /'@deepseek-ai\/dsh@[^']+':\s+resolution: \{integrity: ([^,}]+)/.exec(lock)?.[1],
    lockDigest: `sha256:${computeSha256(lock)}`,
  }
}
