import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import { computeSha256 } from '@dsh-reins/core/base'
import { execaSync } from 'execa'
import which from 'which'
import { type Host, HOST_PACKAGE, installHost, type InstallOptions, isExactVersion } from './install.ts'
import { toPath } from './layout.ts'
import { NEWEST_VERSION } from './versions/index.ts'

const VERSION_TIMEOUT_MS = 30_000

/** The package directory relative to: itself, a project prefix, a global npm prefix, a source checkout. */
const PACKAGE_SUBPATHS = ['.', `node_modules/${HOST_PACKAGE}`, `lib/node_modules/${HOST_PACKAGE}`, 'apps/cli']

export interface HostOptions {
  /** An exact version, which is installed from the registry into the cache. */
  dsh?: string | undefined
  /** A dsh that is already installed or built: an install prefix, the package directory, or a source checkout. */
  dshPath?: string | URL | undefined
}

/** A host before it is installed. `dshPath` is absolute, and absent when `version` comes from the registry. */
export interface HostSelection {
  version: string
  dshPath?: string
}

function readManifest(directory: string): { name?: string; version: string; bin?: { dsh?: string } } | undefined {
  const path = join(directory, 'package.json')
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined
  } catch (cause) {
    throw new Error(`Cannot read ${path} as JSON. Reinstall or rebuild that dsh.`, { cause })
  }
}

/** The outermost directory that the package's dependencies resolve from. */
function getDependencyRoot(packageDirectory: string): string {
  const [prefix = '', ...nested] = packageDirectory.split(`${sep}node_modules${sep}`)
  if (nested.length > 0) return join(prefix, 'node_modules')
  const checkout = dirname(dirname(packageDirectory))
  return packageDirectory === join(checkout, 'apps/cli') ? checkout : packageDirectory
}

/** Describes the dsh in `dshPath`, without running or modifying it. */
function loadHostDirectory(dshPath: string | URL): Host {
  const directory = resolve(toPath(dshPath))
  const candidate = PACKAGE_SUBPATHS.map((subpath) => join(directory, subpath)).find(
    (path) => readManifest(path)?.name === HOST_PACKAGE,
  )
  const manifest = candidate && readManifest(candidate)
  if (!manifest) {
    const cause = existsSync(directory) ? `contains no ${HOST_PACKAGE} package` : 'does not exist'
    throw new Error(
      `The dsh path ${directory} ${cause}. Give an install prefix, the package directory, or a source checkout.`,
    )
  }
  const packageDirectory = realpathSync(candidate)
  const bin = join(packageDirectory, manifest.bin?.dsh ?? 'lib/bin.js')
  if (!existsSync(bin)) throw new Error(`The dsh in ${directory} is not built: ${bin} does not exist. Build it first.`)
  const root = getDependencyRoot(packageDirectory)
  const lockfiles = ['pnpm-lock.yaml', '.pnpm/lock.yaml', '.package-lock.json'].map((name) => join(root, name))
  const lockDigest = `sha256:${computeSha256(readFileSync(lockfiles.find(existsSync) ?? join(candidate, 'package.json')))}`
  return { version: manifest.version, source: 'directory', root, bin, integrity: undefined, lockDigest }
}

function getVersionOnPath(): string | undefined {
  const bin = which.sync('dsh', { nothrow: true })
  if (!bin) return undefined
  const { stdout } = execaSync(bin, ['--version'], { reject: false, timeout: VERSION_TIMEOUT_MS, stdin: 'ignore' })
  // Another program has the same name: the distributed shell.
  return isExactVersion(stdout) ? stdout : undefined
}

/**
 * Selects a host without installing it: `dsh` or `dshPath`, else `DSH_TESTKIT_HOST` (a version or a directory), else
 * the version of the `dsh` on PATH, else the newest supported version.
 */
export function selectHost({ dsh, dshPath }: HostOptions = {}): HostSelection {
  if (dshPath !== undefined) {
    const { version } = loadHostDirectory(dshPath)
    const directory = resolve(toPath(dshPath))
    if (dsh === undefined || dsh === version) return { version, dshPath: directory }
    throw new Error(`The dsh in ${directory} is version ${version}, but version ${dsh} was requested. Give only one.`)
  }
  if (dsh !== undefined) return { version: dsh }
  const variable = process.env.DSH_TESTKIT_HOST
  if (!variable) return { version: getVersionOnPath() ?? NEWEST_VERSION }
  if (isExactVersion(variable)) return { version: variable }
  if (existsSync(variable)) return selectHost({ dshPath: variable })
  throw new Error(
    `DSH_TESTKIT_HOST is "${variable}", which is neither an exact version, such as ${NEWEST_VERSION}, nor an existing directory.`,
  )
}

/** Selects a host with `selectHost`, and installs it unless it is in a directory. */
export async function resolveHost(options: HostOptions & InstallOptions = {}): Promise<Host> {
  const { version, dshPath } = selectHost(options)
  return dshPath === undefined ? await installHost(version, options) : loadHostDirectory(dshPath)
}
