import { globSync, statSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { getDshHome } from '@dsh-reins/core/base'
import sortDescending from 'semver/functions/rsort.js'
import which from 'which'
import type { Config } from '../config.ts'
import { resolvePath } from '../util/paths.ts'
import { parseVersion, RECOMMENDED_VERSION } from './version.ts'

export type BinarySource = 'configured' | 'env' | 'cache' | 'path'

export interface Binary {
  path: string
  source: BinarySource
  /** Changes when the file is replaced, for example by an upgrade. */
  signature: string
}

export interface MissingBinary {
  path: undefined
  source: BinarySource
  message: string
  hint: string
}

/** On Windows, only an `.exe` can be started without a shell. */
const WHICH_OPTIONS = { nothrow: true, pathExt: '.EXE' } as const

export function getCacheDirectory(config: Config): string {
  return config.cacheDir ? resolvePath(config.cacheDir) : join(getDshHome(), 'cache', 'asc-cli')
}

export function getCachedBinaryPath(config: Config, version = RECOMMENDED_VERSION): string {
  return join(getCacheDirectory(config), version, process.platform === 'win32' ? 'asc.exe' : 'asc')
}

function inspectExecutable(file: string | undefined, source: BinarySource): Binary | undefined {
  const path = file && which.sync(file, WHICH_OPTIONS)
  const stats = path && statSync(path, { throwIfNoEntry: false })
  return stats ? { path, source, signature: `${path}:${stats.ino}:${stats.mtimeMs}` } : undefined
}

/** Ignores relative PATH entries and the working directory, through which a project could supply its own `asc`. */
function findOnPath(name: string, source: BinarySource): Binary | undefined {
  const directories = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((entry) => (isAbsolute(entry) ? resolve(entry) : []))
  const matches = which.sync(name, { ...WHICH_OPTIONS, all: true, path: directories.join(delimiter) })
  return inspectExecutable(
    matches?.find((path) => directories.includes(dirname(path))),
    source,
  )
}

/** Finds the newest provisioned release. */
function findInCache(config: Config): Binary | undefined {
  const versions = globSync('*', { cwd: getCacheDirectory(config) }).filter((name) => parseVersion(name) === name)
  return sortDescending(versions)
    .map((version) => inspectExecutable(getCachedBinaryPath(config, version), 'cache'))
    .find(Boolean)
}

/** Searches `ascPath`, `ASC_CLI_PATH`, the cache and PATH, in that order. An invalid setting does not fall through. */
export function locateBinary(config: Config): Binary | MissingBinary {
  const configuredPath = config.ascPath === 'asc' ? undefined : config.ascPath
  const explicitPath = configuredPath ?? process.env.ASC_CLI_PATH?.trim()
  if (explicitPath) {
    const [source, setting] = configuredPath ? (['configured', 'ascPath'] as const) : (['env', 'ASC_CLI_PATH'] as const)
    const binary = /[/\\]/.test(explicitPath)
      ? inspectExecutable(resolvePath(explicitPath), source)
      : findOnPath(explicitPath, source)
    const message = `${setting} is "${explicitPath}", which is not an executable file.`
    return binary ?? { path: undefined, source, message, hint: `Correct ${setting}, or remove it to search PATH.` }
  }
  const provisionStep = config.allowProvision ? 'run' : 'set `allowProvision: true` and run'
  return (
    findInCache(config) ??
    findOnPath('asc', 'path') ?? {
      path: undefined,
      source: 'path',
      message: 'The asc CLI is not installed.',
      hint: `Install it with \`brew install asc\`, or ${provisionStep} the asc_setup action \`provision\`.`,
    }
  )
}
