import { type ApiAccess, testApiAccess } from '../app-store-connect/auth.ts'
import { type DefaultApp, getDefaultApp } from '../app-store-connect/default-app.ts'
import type { CommandRunner } from '../cli/command-runner.ts'
import type { Failure } from '../cli/failure.ts'
import { type BinarySource, getCachedBinaryPath, locateBinary } from '../cli/locate.ts'
import { getLatestRelease } from '../cli/update-check.ts'
import { createVersionNotice, isSupportedVersion, SUPPORTED_RANGE, type VersionNotice } from '../cli/version.ts'
import { formatList, joinSentences } from '../util/format.ts'

export interface SetupDiagnosis {
  summary: string
  nextStep: string
  /** Undefined if the setup is ready. */
  failure: Failure | undefined
  details: {
    engine: {
      path: string | undefined
      source: BinarySource
      version: string | undefined
      supported: boolean
      supportedRange: string
    }
    auth: 'works' | 'fails' | 'not checked'
    profile: string | undefined
    defaultApp: string | undefined
    defaultAppSource: DefaultApp['source'] | undefined
    mode: string
    provisioning: { allowed: boolean; path: string }
    latestVersion: string | undefined
  }
  notice: VersionNotice | undefined
}

/** Shorter than `timeoutMs`, because a user is waiting and a Keychain prompt blocks indefinitely. */
const ACCESS_TIMEOUT_MS = 15_000

function suggestFirstRequest(defaultApp: DefaultApp | undefined, { apps }: ApiAccess): string {
  if (defaultApp) return 'Ask "is the next version ready?"'
  if (apps.length === 0) return 'This key sees no apps. Create one in App Store Connect, or use a key that has access.'
  const appList = formatList(apps.map(({ id, name }) => `${name} is ${id}`))
  return `Ask "make ${apps[0]?.name} the default app", or name the app in each request: ${appList}.`
}

/** Checks the asc binary and the API key. With `checkUpdates`, it may also query the release server. */
export async function diagnoseSetup(
  runner: CommandRunner,
  { checkUpdates }: { checkUpdates: boolean },
): Promise<SetupDiagnosis> {
  const { config, cli } = runner
  const binary = locateBinary(config)
  const [version, access, latestVersion] = await Promise.all([
    cli.getVersion(),
    testApiAccess(runner, Math.min(config.timeoutMs, ACCESS_TIMEOUT_MS)),
    checkUpdates && config.checkUpdates ? getLatestRelease(config) : undefined,
  ])
  const { failure } = access
  const notice = createVersionNotice(binary, version, latestVersion)
  const supported = version !== undefined && isSupportedVersion(version)
  const versionWarning = !supported && failure?.errorClass !== 'missing-binary' && notice?.message
  const isKeyUntested = failure && ['missing-binary', 'usage'].includes(failure.errorClass)
  const defaultApp = getDefaultApp(config, runner.cwd)
  const status = failure
    ? `Not ready: ${failure.message}`
    : `Ready: asc ${version ?? 'of unknown version'}, the API key works, ${config.mode} mode.`
  return {
    summary: joinSentences(status, versionWarning),
    nextStep: (isKeyUntested && !supported ? notice?.hint : failure?.hint) ?? suggestFirstRequest(defaultApp, access),
    failure,
    details: {
      engine: { path: binary.path, source: binary.source, version, supported, supportedRange: SUPPORTED_RANGE },
      auth: isKeyUntested ? 'not checked' : failure ? 'fails' : 'works',
      profile: config.profile,
      defaultApp: defaultApp?.app,
      defaultAppSource: defaultApp?.source,
      mode: config.mode,
      provisioning: { allowed: config.allowProvision, path: getCachedBinaryPath(config) },
      latestVersion,
    },
    notice,
  }
}
