import { delimiter, dirname, join } from 'node:path'
import { requireHere } from '../package.ts'
import type { Env } from './process.ts'

/** The pnpm binary that ships with this package, so that results do not depend on the one on PATH. */
export function getPnpmPath(): string {
  const name = `@pnpm/exe.${process.platform}-${process.arch}`
  try {
    return join(dirname(requireHere.resolve(`${name}/package.json`)), 'pnpm')
  } catch (cause) {
    throw new Error(
      `Cannot find ${name}. The testkit runs on Linux (glibc) and macOS, on x64 and arm64, and must be installed with its optional dependencies.`,
      { cause },
    )
  }
}

/** `basePath`, preceded by the directories of the bundled pnpm and of the running Node. */
export const getToolPath = (basePath = process.env.PATH): string =>
  [dirname(getPnpmPath()), dirname(process.execPath), basePath].filter(Boolean).join(delimiter)

export const PNPM_SETTINGS: Env = {
  pnpm_config_pm_on_fail: 'ignore',
  pnpm_config_runtime_on_fail: 'ignore',
  pnpm_config_update_notifier: 'false',
  // With hard links, an edit to an installed file would change the store and every other install.
  pnpm_config_package_import_method: 'clone-or-copy',
  NO_COLOR: '1',
}

/** Includes `process.env`, so that the user's registry, proxy and tokens apply. Never pass it to plugin code. */
export const getPnpmEnv = (): Env => ({ ...process.env, ...PNPM_SETTINGS, PATH: getToolPath() })
