import type { ProcessResult } from '../host/process.ts'
import type { Diagnostic } from '../model/assertion.ts'
import { StageFailure } from '../model/stage.ts'
import { diagnoseInstallError } from '../probe/diagnose.ts'

const REGISTRY_OUTAGE =
  /ECONN|ETIMEDOUT|EAI_AGAIN|ENOTFOUND|ENETUNREACH|ERR_PNPM_FETCH_(?:5\d\d|429)|error sending request|timed out|dns error|certificate/i
const PROGRESS_LINE =
  /^(?:Progress:|dsh: (?:initialized|pnpm failed|plugin command failed)|Packages|\s+(?:Content-addressable|Virtual) store)/
const MAX_ERROR_LINES = 12

export const INSTALL_DIAGNOSTIC = {
  cause: 'dsh cannot install the plugin.',
  fix: 'Make sure that every dependency is published, at a version that its range allows.',
}

export const REMOVAL_FIX = "Do not edit the profile's package.json or node_modules from plugin code."

/** Converts a failed `pnpm` or `dsh plugin` command to a failure. `fallback` explains an unrecognized error. */
export function createInstallFailure(
  id: string,
  exit: ProcessResult,
  fallback: Diagnostic = INSTALL_DIAGNOSTIC,
): StageFailure {
  const { stdout, stderr, exitCode, signal } = exit
  const lines = `${stdout}\n${stderr}`.split('\n').filter((line) => line.trim() && !PROGRESS_LINE.test(line))
  const errorIndex = lines.findIndex((line) => /ERR_|^Error|^dsh: installation rejected/.test(line))
  const error = lines.slice(Math.max(errorIndex, lines.length - MAX_ERROR_LINES, 0)).join('\n')
  const diagnostic = diagnoseInstallError(error)
  if (diagnostic && error.includes('is incompatible with dsh'))
    return new StageFailure('subject', 'install.engines', diagnostic, { exitCode, signal })
  if (diagnostic || !REGISTRY_OUTAGE.test(error))
    return new StageFailure('subject', id, diagnostic ?? { ...fallback, error }, { exitCode, signal })
  const outage = {
    cause: 'The package registry could not be reached. The plugin is not at fault.',
    fix: 'Check the network and the registry settings, and run again.',
  }
  return new StageFailure('infrastructure', id, { ...outage, error }, { exitCode, signal })
}
