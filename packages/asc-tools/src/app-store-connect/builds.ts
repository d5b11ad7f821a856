import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure } from '../cli/failure.ts'
import { getList, getRelatedResource, getText, getValue } from '../util/json.ts'
import { type App, findAppByBuild } from './app.ts'

export interface Build {
  id: string
  number: string | undefined
  /** The marketing version. */
  version: string | undefined
  platform: string | undefined
  state: string | undefined
  expired: boolean
  uploadedDate: string | undefined
  /** Undefined while export compliance is unanswered. */
  usesNonExemptEncryption: unknown
}

export interface BuildFilter {
  version?: string | undefined
  buildNumber?: string | undefined
  platform?: string | undefined
}

const LIST_BUILDS_HINT = 'The asc action `builds-list` shows the builds.'

export function parseBuild(response: unknown, row: unknown): Build {
  const preReleaseVersion = getRelatedResource(response, row, 'preReleaseVersion')
  return {
    id: getText(row, 'id') ?? '',
    number: getText(row, 'attributes', 'version'),
    version: getText(preReleaseVersion, 'attributes', 'version'),
    platform: getText(preReleaseVersion, 'attributes', 'platform'),
    state: getText(row, 'attributes', 'processingState'),
    expired: getValue(row, 'attributes', 'expired') === true,
    uploadedDate: getText(row, 'attributes', 'uploadedDate'),
    usesNonExemptEncryption: getValue(row, 'attributes', 'usesNonExemptEncryption') ?? undefined,
  }
}

export function parseBuilds(response: unknown): Build[] {
  return getList(response, 'data').map((row) => parseBuild(response, row))
}

export function describeBuild({ id, number, version }: Pick<Build, 'id' | 'number' | 'version'>): string {
  return version && number ? `version ${version} build ${number}` : `build ${number ?? id}`
}

/** Returns why a build can never be distributed, as a predicate such as `has expired`. */
export function getUnusableReason({ expired, state }: Build): string | undefined {
  if (expired) return 'has expired'
  return state === 'INVALID' || state === 'FAILED' ? `is ${state}` : undefined
}

/** A field that is missing from the build or from the filter counts as a match. */
function matchesFilter(build: Build, { version, buildNumber, platform }: BuildFilter): boolean {
  const fields = [
    [version, build.version],
    [buildNumber, build.number],
    [platform, build.platform],
  ]
  return fields.every(([expected, actual]) => !expected || !actual || expected === actual)
}

/** Returns the matching builds, newest first. */
export async function findBuilds(runner: CommandRunner, appId: string, filter: BuildFilter): Promise<Build[]> {
  const { version, buildNumber, platform } = filter
  const flags = { app: appId, version, 'build-number': buildNumber, platform, sort: '-uploadedDate', limit: 20 }
  const builds = parseBuilds(await runner.readJson(buildCommand('builds list', flags)))
  return builds.filter((build) => matchesFilter(build, filter))
}

async function fetchBuild(runner: CommandRunner, buildId: string): Promise<Build> {
  const response = await runner.readJson(buildCommand('builds info', { 'build-id': buildId }))
  return { ...parseBuild(response, getValue(response, 'data')), id: buildId }
}

async function fetchMatchingBuild(
  runner: CommandRunner,
  app: App,
  buildId: string,
  filter: BuildFilter,
): Promise<Build> {
  const [build, owner] = await Promise.all([fetchBuild(runner, buildId), findAppByBuild(runner, buildId)])
  if (owner.id !== app.id) {
    throwFailure('usage', `Build ${buildId} belongs to ${owner.label}, not ${app.label}.`, 'Check `app` and `buildId`.')
  }
  if (!matchesFilter(build, filter)) {
    const message = `${buildId} is ${describeBuild(build)} for ${build.platform}, which does not match \`version\`, \`buildNumber\` or \`platform\`.`
    throwFailure('usage', message, LIST_BUILDS_HINT)
  }
  return build
}

async function findNewestBuild(runner: CommandRunner, app: App, filter: BuildFilter): Promise<Build> {
  const builds = await findBuilds(runner, app.id, filter)
  const platforms = [...new Set(builds.map(({ platform }) => platform))]
  if (platforms.length > 1) throwFailure('usage', `Builds for ${platforms.join(' and ')} match.`, 'Give `platform`.')
  return builds[0] ?? throwFailure('not-found', `${app.label} has no matching build.`, LIST_BUILDS_HINT)
}

/** Selects the build with `buildId`, or else the newest match. Throws a `FailureError` if it is expired or invalid. */
export async function selectBuild(
  runner: CommandRunner,
  app: App,
  { buildId, ...filter }: BuildFilter & { buildId?: string | undefined },
): Promise<Build> {
  const build = await (buildId
    ? fetchMatchingBuild(runner, app, buildId, filter)
    : findNewestBuild(runner, app, filter))
  const reason = getUnusableReason(build)
  return reason
    ? throwFailure('state-conflict', `The ${describeBuild(build)} ${reason}.`, 'Upload a new build.')
    : build
}
