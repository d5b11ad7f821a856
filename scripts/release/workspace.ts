import { execFileSync, type ExecFileSyncOptions } from 'node:child_process'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export interface Manifest {
  name: string
  version: string
  private?: boolean
  dsh?: object
  exports?: object
  scripts?: Record<string, string>
  dependencies?: Record<string, string>
  optionalDependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
}

export interface Package {
  /** From the root, such as `packages/core`. */
  directory: string
  manifest: Manifest
  /** The file name that packing gives it. */
  tarball: string
}

export const ROOT = join(import.meta.dirname, '../..')

/** Every package that is published. */
export const PACKAGES: Package[] = globSync('{packages,apps}/*/package.json', { cwd: ROOT })
  .toSorted()
  .map((file) => {
    const manifest = JSON.parse(readFileSync(join(ROOT, file), 'utf8')) as Manifest
    const tarball = `${manifest.name.slice(1).replace('/', '-')}-${manifest.version}.tgz`
    return { directory: dirname(file), manifest, tarball }
  })
  .filter(({ manifest }) => !manifest.private)

export const PLUGINS = PACKAGES.filter(({ manifest }) => manifest.dsh)

/** The flags that make dsh-test use a plugin's own scenario, or else this host. */
export function getGateFlags({ directory }: Package, host: string): string[] {
  const scenario = join(directory, 'dsh-testkit.yaml')
  return existsSync(join(ROOT, scenario)) ? ['--config', scenario] : ['--dsh', host]
}

/** Runs a program in the root with its output shown, and throws if it fails. */
export function runProgram(program: string, args: string[], options: ExecFileSyncOptions = {}): void {
  execFileSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options })
}

/** Runs a program in the root and returns what it printed. */
export function captureOutput(program: string, args: string[], options: ExecFileSyncOptions = {}): string {
  return execFileSync(program, args, { cwd: ROOT, maxBuffer: 2 ** 26, ...options, encoding: 'utf8' }).trim()
}

export function exitWithError(message: string): never {
  console.error(message)
  process.exit(1)
}
