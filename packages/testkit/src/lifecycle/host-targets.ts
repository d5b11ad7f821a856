import { resolve } from 'node:path'
import { getErrorMessage } from '@dsh-reins/core/base'
import { isExactVersion } from '../host/install.ts'
import { type HostOptions, selectHost } from '../host/resolve.ts'
import { NEWEST_VERSION, SUPPORTED_VERSIONS } from '../host/versions/index.ts'
import type { GateOptions, HostTarget } from '../model/request.ts'
import { Refusal } from '../model/stage.ts'

/** The hosts that need no `--allow-canary`: the supported ones, and the others that `dsh-testkit` accepts. */
export const KNOWN_HOSTS = ['0.1.0-rc.6', '0.1.0-rc.7', '0.1.1-rc.2', '0.1.2-rc.1', ...SUPPORTED_VERSIONS].toSorted()

/** Returns the hosts of `--dsh` and `--dsh-path`, or else the scenario's, or else the library's default. */
export function resolveHostTargets(
  options: GateOptions,
  scenarioVersion: string | undefined,
  cwd: string,
): HostTarget[] {
  const versions = [...new Set(options.dsh)].map((dsh) => ({ dsh }))
  const directories = [...new Set(options.dshPath?.map((path) => resolve(cwd, path)))].map((dshPath) => ({ dshPath }))
  const requested: HostOptions[] = [...versions, ...directories]
  if (requested.length === 0) requested.push({ dsh: scenarioVersion })
  return requested.map((hostOptions) => {
    const { version, dshPath } = selectOrRefuse(hostOptions)
    if (!isExactVersion(version))
      throw new Refusal(`--dsh needs an exact version, such as ${NEWEST_VERSION}, not "${version}".`)
    if (KNOWN_HOSTS.includes(version) || options.allowCanary) return { version, directory: dshPath }
    const message = `dsh ${version} is not one of the known hosts (${KNOWN_HOSTS.join(', ')}). Choose one with --dsh, or pass --allow-canary to try it.`
    throw new Refusal(message, 'unsupported')
  })
}

function selectOrRefuse(options: HostOptions) {
  try {
    return selectHost(options)
  } catch (error) {
    throw new Refusal(getErrorMessage(error))
  }
}
