import { lstatSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { type CommandRunner, requireJson } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure } from '../cli/failure.ts'
import { throwInvalidArguments } from '../util/denial.ts'
import { formatFileSize, formatPlatform, joinSentences } from '../util/format.ts'
import { getList, getText } from '../util/json.ts'
import type { App } from './app.ts'

export interface PackageRequest {
  file: string
  version?: string | undefined
  buildNumber?: string | undefined
  platform?: string | undefined
}

/** An .ipa or .pkg file, with the identity that its build will have in App Store Connect. */
export interface AppPackage {
  file: string
  bytes: number
  sha256: string
  version: string
  buildNumber: string
  platform: string
  bundleId: string | undefined
  /** A defect that does not stop asc from uploading the file. */
  warning: string | undefined
}

/** Maps `CFBundleSupportedPlatforms` values to API platforms. The default is `IOS`. */
const BUNDLE_PLATFORMS: Record<string, string> = { AppleTVOS: 'TV_OS', XROS: 'VISION_OS' }

const isPkgFile = (file: string) => /\.pkg$/i.test(file)

export function getPackageFlags({ file, version, buildNumber, platform }: PackageRequest) {
  return { ...(isPkgFile(file) ? { pkg: file } : { ipa: file }), version, 'build-number': buildNumber, platform }
}

/** Validates the arguments and the file without starting a process. */
export function validatePackageRequest({ file, version, buildNumber, platform }: PackageRequest, cwd: string): void {
  if (!/\.(?:ipa|pkg)$/i.test(file)) {
    throwInvalidArguments(`${file} is neither an .ipa nor a .pkg. Export the archive from Xcode first.`)
  }
  if (isPkgFile(file) && !(version && buildNumber)) throwInvalidArguments('A .pkg needs `version` and `buildNumber`.')
  if (platform && isPkgFile(file) !== (platform === 'MAC_OS')) {
    throwInvalidArguments(
      `\`platform\` is ${platform}, but a .pkg is for MAC_OS and an .ipa is for the other platforms.`,
    )
  }
  const path = resolve(cwd, file)
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (stats?.isSymbolicLink())
    throwInvalidArguments(`${file} is a symbolic link, which asc does not upload. Pass its target.`)
  if (!stats?.isFile()) throwInvalidArguments(`File not found: ${path}. Check the path.`)
  if (stats.size === 0) throwInvalidArguments(`${file} is empty. Export it again.`)
}

async function readIpaInfo(runner: CommandRunner, file: string): Promise<unknown> {
  const result = await runner.runCommand(buildCommand('ipa-info', { path: file }))
  // For an .ipa without a provisioning profile, asc prints the information and exits 1.
  const ipaInfo = result.data ?? requireJson(result)
  if (getText(ipaInfo, 'status') === 'unreadable') {
    throwFailure(
      'usage',
      joinSentences(`${file} is not a readable .ipa.`, result.failure?.message),
      'Export it again from Xcode.',
    )
  }
  return ipaInfo
}

function resolveIdentityField(request: PackageRequest, ipaInfo: unknown, key: 'version' | 'buildNumber'): string {
  const [expected, actual] = [request[key], getText(ipaInfo, key)]
  if (expected && actual && expected !== actual) {
    const hint = `Check that it is the right file, or omit \`${key}\`.`
    throwFailure('usage', `The ${key} in ${request.file} is ${actual}, not ${expected}.`, hint)
  }
  const hint = 'Export it again from Xcode, or give `version` and `buildNumber`.'
  return actual ?? expected ?? throwFailure('usage', `The ${key} cannot be read from ${request.file}.`, hint)
}

/** Records the file's fingerprint and reads its identity, without contacting Apple. */
export async function inspectPackage(runner: CommandRunner, request: PackageRequest): Promise<AppPackage> {
  const { file } = request
  const sha256 = await runner.recordFingerprint(file)
  const ipaInfo = isPkgFile(file) ? undefined : await readIpaInfo(runner, file)
  const [bundlePlatform = 'IOS'] = getList(ipaInfo, 'platforms').flatMap((name) => BUNDLE_PLATFORMS[String(name)] ?? [])
  return {
    file,
    bytes: statSync(resolve(runner.cwd, file)).size,
    sha256,
    version: resolveIdentityField(request, ipaInfo, 'version'),
    buildNumber: resolveIdentityField(request, ipaInfo, 'buildNumber'),
    platform: request.platform ?? (isPkgFile(file) ? 'MAC_OS' : bundlePlatform),
    bundleId: getText(ipaInfo, 'bundleId'),
    warning: getText(ipaInfo, 'status') === 'unsigned' ? 'The file has no provisioning profile' : undefined,
  }
}

export function assertBundleIdMatches(app: App, { file, bundleId }: AppPackage): void {
  if (bundleId && app.bundleId && bundleId !== app.bundleId) {
    throwFailure('usage', `${file} is ${bundleId}, but ${app.label} is ${app.bundleId}.`, 'Check `app` and the file.')
  }
}

/** Completes the prompt sentence "Upload …". */
export function describePackage(app: App, { file, bytes, sha256, version, buildNumber, platform }: AppPackage): string {
  return `${file} (${formatFileSize(bytes)}, SHA-256 ${sha256.slice(0, 12)}) to ${app.label} as version ${version} build ${buildNumber} for ${formatPlatform(platform)}`
}
