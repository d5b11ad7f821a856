import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure } from '../cli/failure.ts'
import { formatList, joinSentences } from '../util/format.ts'
import { getList, getText } from '../util/json.ts'
import { type App, findApp } from './app.ts'
import {
  describeVersion,
  fetchAttachedBuild,
  fetchPhasedRelease,
  findVersions,
  type PhasedRelease,
  selectVersion,
  type StoreVersion,
} from './versions.ts'

export interface SubmissionRequest {
  app: string
  version: string
  platform?: string | undefined
  buildId?: string | undefined
  buildNumber?: string | undefined
  phased?: boolean | undefined
  confirm?: boolean | undefined
}

/** The state that an approval covers. */
export interface SubmissionTarget {
  app: App
  version: StoreVersion
  build: { id: string; number: string | undefined }
  phasedRelease: PhasedRelease | undefined
}

const STAGE_HINT = 'The job stage-release creates a version and attaches a build to it.'

export function buildSubmitCommand(
  { app, version, platform, buildId, confirm }: SubmissionRequest,
  { dryRun }: { dryRun: boolean | undefined },
): string[] {
  const flags = { app, version, platform, 'build-id': buildId, 'dry-run': dryRun, confirm: !dryRun && confirm }
  return buildCommand('review submit', flags)
}

/** Reads the version and its attached build. Throws a `FailureError` if that is not the requested build. */
export async function findSubmissionTarget(
  runner: CommandRunner,
  request: SubmissionRequest,
): Promise<SubmissionTarget> {
  const app = await findApp(runner, request.app)
  const version =
    selectVersion(await findVersions(runner, app.id, request)) ??
    throwFailure('not-found', `${app.label} has no version ${request.version}.`, STAGE_HINT)
  const subject = describeVersion(app, version)
  const [build, phasedRelease] = await Promise.all([
    fetchAttachedBuild(runner, version.id),
    fetchPhasedRelease(runner, version.id),
  ])
  if (!build) throwFailure('state-conflict', `The ${subject} has no build attached.`, STAGE_HINT)
  const { buildId = build.id, buildNumber = build.number } = request
  if (buildId !== build.id || buildNumber !== build.number) {
    const message = `The ${subject} has build ${build.number} (${build.id}) attached, not ${request.buildNumber ?? buildId}.`
    throwFailure(
      'state-conflict',
      message,
      version.phase === 'editable' ? STAGE_HINT : `It is already ${version.state}.`,
    )
  }
  return { app, version, build, phasedRelease }
}

/** Returns the items besides the version that Apple would receive, because they are in the same draft submission. */
export function getOtherReviewItems(dryRunOutput: unknown): string[] {
  return getList(dryRunOutput, 'reviewItems')
    .map((item) => `${getText(item, 'type') ?? 'item'} ${getText(item, 'id')}`)
    .filter((label) => !/^appStoreVersions? /.test(label))
}

export function describeSubmissionTarget({ app, version, build }: SubmissionTarget): string {
  return `${describeVersion(app, version)} with build ${build.number ?? build.id}`
}

function describeReleaseTiming({ releaseType, earliestReleaseDate }: StoreVersion): string {
  if (releaseType === 'MANUAL') return 'it waits for you to release it'
  if (releaseType === 'SCHEDULED') return `it goes on sale automatically, not before ${earliestReleaseDate}`
  return 'it goes on sale automatically'
}

export function describeSubmission(target: SubmissionTarget, isPhased: boolean, otherItems: readonly string[]): string {
  return joinSentences(
    `SUBMIT ${describeSubmissionTarget(target)} to App Review.`,
    `Once Apple approves it, ${describeReleaseTiming(target.version)}, ${isPhased ? 'in phases over 7 days' : 'to all users at once'}.`,
    otherItems.length > 0 && `The draft submission also sends: ${formatList(otherItems, 10)}.`,
  )
}
