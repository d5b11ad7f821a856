import isLessThan from 'semver/functions/lt.js'
import normalizeVersion from 'semver/functions/valid.js'
import type { Binary, BinarySource, MissingBinary } from './locate.ts'

const MINIMUM_VERSION = '6.3.0'
const NEXT_MAJOR = 8
/** The newest verified release, which `provision` installs. */
export const RECOMMENDED_VERSION = '7.27.1'
export const SUPPORTED_RANGE = `>=${MINIMUM_VERSION} <${NEXT_MAJOR}`

export interface VersionNotice {
  code:
    | 'upgrade-required'
    | 'upgrade-recommended'
    | 'upstream-unverified'
    | 'outside-supported-range'
    | 'version-unknown'
    | 'engine-missing'
  installedVersion?: string | undefined
  recommendedVersion: string
  supportedRange: string
  latestVersion?: string | undefined
  source: BinarySource
  message: string
  hint: string
}

/** Extracts the release number from a tag or from the output of `asc version`. */
export function parseVersion(text: string): string | undefined {
  return normalizeVersion(/^(?:asc )?v?(\d+\.\d+\.\d+)/.exec(text.trim())?.[1]) ?? undefined
}

export function isSupportedVersion(version: string): boolean {
  return !isLessThan(version, MINIMUM_VERSION) && isLessThan(version, `${NEXT_MAJOR}.0.0`)
}

/** Returns a notice if the binary is missing, unsupported, or older than `latestVersion`. */
export function createVersionNotice(
  binary: Binary | MissingBinary,
  installedVersion: string | undefined,
  latestVersion?: string,
): VersionNotice | undefined {
  const createNotice = (code: VersionNotice['code'], message: string, hint: string): VersionNotice => ({
    code,
    installedVersion,
    recommendedVersion: RECOMMENDED_VERSION,
    supportedRange: SUPPORTED_RANGE,
    latestVersion,
    source: binary.source,
    message,
    hint,
  })
  if (binary.path === undefined) return createNotice('engine-missing', binary.message, binary.hint)
  if (!installedVersion) {
    const hint = 'Check that it is the App Store Connect CLI.'
    return createNotice('version-unknown', `${binary.path} did not report a version.`, hint)
  }
  if (isLessThan(installedVersion, MINIMUM_VERSION)) {
    return createNotice(
      'upgrade-required',
      `asc ${installedVersion} at ${binary.path} is too old: asc-tools requires ${MINIMUM_VERSION} or later.`,
      `Upgrade it with \`brew upgrade asc\`, or install ${RECOMMENDED_VERSION} with the asc_setup action \`provision\`.`,
    )
  }
  if (!isSupportedVersion(installedVersion)) {
    return createNotice(
      'outside-supported-range',
      `asc ${installedVersion} is newer than the supported range (${SUPPORTED_RANGE}). Calls still run, and its new commands and flags require approval.`,
      `If a call fails with a usage error, update asc-tools or use asc ${RECOMMENDED_VERSION}.`,
    )
  }
  if (!latestVersion || !isLessThan(installedVersion, latestVersion)) return undefined
  return isSupportedVersion(latestVersion)
    ? createNotice('upgrade-recommended', `asc ${latestVersion} is available and supported.`, 'Upgrading is optional.')
    : createNotice(
        'upstream-unverified',
        `asc ${latestVersion} is available, but is outside the supported range (${SUPPORTED_RANGE}).`,
        `Keep ${installedVersion}.`,
      )
}
