import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure } from '../cli/failure.ts'
import { formatPlatform } from '../util/format.ts'
import { getList, getRelatedResource, getText, getValue } from '../util/json.ts'
import type { App } from './app.ts'

/** `editable` accepts a build and a submission. `submitted` covers every state from submission to release. */
type VersionPhase = 'editable' | 'submitted' | 'live' | 'other'

export interface StoreVersion {
  id: string
  version: string
  platform: string
  state: string
  phase: VersionPhase
  /** `AFTER_APPROVAL`, `MANUAL` or `SCHEDULED`. */
  releaseType: string | undefined
  earliestReleaseDate: string | undefined
  createdDate: string
}

export interface VersionFilter {
  version?: string | undefined
  platform?: string | undefined
}

export interface PhasedRelease {
  id: string
  /** `INACTIVE`, `ACTIVE`, `PAUSED` or `COMPLETE`. */
  state: string
  day: number | undefined
  /** The share of users with automatic updates who are offered the version. */
  percent: number | undefined
}

/** Both of Apple's state vocabularies: `appVersionState`, and the older `appStoreState`. */
const VERSION_PHASES: Record<string, VersionPhase> = {
  PREPARE_FOR_SUBMISSION: 'editable',
  READY_FOR_REVIEW: 'editable',
  DEVELOPER_REJECTED: 'editable',
  REJECTED: 'editable',
  METADATA_REJECTED: 'editable',
  INVALID_BINARY: 'editable',
  WAITING_FOR_EXPORT_COMPLIANCE: 'submitted',
  WAITING_FOR_REVIEW: 'submitted',
  IN_REVIEW: 'submitted',
  ACCEPTED: 'submitted',
  PENDING_DEVELOPER_RELEASE: 'submitted',
  PENDING_APPLE_RELEASE: 'submitted',
  PROCESSING_FOR_APP_STORE: 'submitted',
  PROCESSING_FOR_DISTRIBUTION: 'submitted',
  READY_FOR_SALE: 'live',
  READY_FOR_DISTRIBUTION: 'live',
}

/** Apple's fixed schedule, from day 1 to day 7. */
const ROLLOUT_PERCENTS = [1, 2, 5, 10, 20, 50, 100]

function parseVersionRow(row: unknown): StoreVersion {
  const getAttribute = (name: string) => getText(row, 'attributes', name)
  const state = getAttribute('appVersionState') ?? getAttribute('appStoreState') ?? 'UNKNOWN'
  return {
    id: getText(row, 'id') ?? '',
    version: getAttribute('versionString') ?? '',
    platform: getAttribute('platform') ?? 'IOS',
    state,
    phase: VERSION_PHASES[state] ?? 'other',
    releaseType: getAttribute('releaseType'),
    earliestReleaseDate: getAttribute('earliestReleaseDate'),
    createdDate: getAttribute('createdDate') ?? '',
  }
}

/** Returns the matching App Store versions, newest first. */
export async function findVersions(
  runner: CommandRunner,
  appId: string,
  { version, platform }: VersionFilter,
): Promise<StoreVersion[]> {
  const response = await runner.readJson(
    buildCommand('versions list', { app: appId, version, platform, paginate: true }),
  )
  return getList(response, 'data')
    .map(parseVersionRow)
    .sort((left, right) => Date.parse(right.createdDate) - Date.parse(left.createdDate))
}

/** Returns the first of `versions`. Throws a `FailureError` if they are on several platforms. */
export function selectVersion(versions: readonly StoreVersion[]): StoreVersion | undefined {
  const platforms = [...new Set(versions.map(({ platform }) => platform))]
  if (platforms.length > 1) throwFailure('usage', `Versions for ${platforms.join(' and ')} match.`, 'Give `platform`.')
  return versions[0]
}

export function describeVersion(app: App, { version, platform }: Pick<StoreVersion, 'version' | 'platform'>): string {
  return `version ${version} of ${app.label} for ${formatPlatform(platform)}`
}

export async function fetchAttachedBuild(
  runner: CommandRunner,
  versionId: string,
): Promise<{ id: string; number: string | undefined } | undefined> {
  const response = await runner.readJson(
    buildCommand('versions view', { 'version-id': versionId, 'include-build': true }),
  )
  const row = getValue(response, 'data')
  const id = getText(row, 'relationships', 'build', 'data', 'id')
  return id ? { id, number: getText(getRelatedResource(response, row, 'build'), 'attributes', 'version') } : undefined
}

export async function fetchPhasedRelease(runner: CommandRunner, versionId: string): Promise<PhasedRelease | undefined> {
  const response = await runner.readOptionalJson(
    buildCommand('versions phased-release view', { 'version-id': versionId }),
  )
  const row = getValue(response, 'data')
  const id = getText(row, 'id')
  if (!id) return undefined
  const state = getText(row, 'attributes', 'phasedReleaseState') ?? 'UNKNOWN'
  const day = Number(getText(row, 'attributes', 'currentDayNumber')) || undefined
  return { id, state, day, percent: state === 'COMPLETE' ? 100 : day && ROLLOUT_PERCENTS[day - 1] }
}

/** For example `ACTIVE, day 3 of 7 (5% of users)`. */
export function describePhasedRelease({ state, day, percent }: PhasedRelease): string {
  return state !== 'COMPLETE' && percent ? `${state}, day ${day} of 7 (${percent}% of users)` : state
}
