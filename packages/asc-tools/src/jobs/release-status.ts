import { findApp } from '../app-store-connect/app.ts'
import {
  describePhasedRelease,
  fetchAttachedBuild,
  fetchPhasedRelease,
  findVersions,
  type StoreVersion,
  type VersionFilter,
} from '../app-store-connect/versions.ts'
import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure } from '../cli/failure.ts'
import { defineJob } from '../tools/action.ts'
import { requireApp } from '../tools/arguments.ts'
import { createReadOperation } from '../tools/operation.ts'
import type { JobResult } from '../tools/result/types.ts'
import { formatPlatform, joinSentences } from '../util/format.ts'
import { JobReport } from './support/report.ts'

type VersionStatus = Awaited<ReturnType<typeof fetchVersionStatus>>

/** Selects the newest version and the live version of each platform. */
function selectCurrentVersions(versions: readonly StoreVersion[]): StoreVersion[] {
  return [...Map.groupBy(versions, ({ platform }) => platform).values()].flatMap((platformVersions) => {
    const liveVersion = platformVersions.find(({ phase }) => phase === 'live')
    return platformVersions.filter((version, index) => index === 0 || version === liveVersion)
  })
}

async function fetchVersionStatus(runner: CommandRunner, version: StoreVersion) {
  const [build, phasedRelease] = await Promise.all([
    fetchAttachedBuild(runner, version.id),
    fetchPhasedRelease(runner, version.id),
  ])
  return { ...version, build, phasedRelease }
}

function describeStatus({ version, platform, state, build, phasedRelease }: VersionStatus): string {
  const buildLabel = build ? `build ${build.number ?? build.id}` : 'no build'
  const rollout = phasedRelease ? `; its phased release is ${describePhasedRelease(phasedRelease)}` : ''
  return `${version} (${formatPlatform(platform)}, ${buildLabel}) is ${state}${rollout}.`
}

function suggestNextStep({ version, state, phase, build, phasedRelease }: VersionStatus): string | undefined {
  if (state === 'REJECTED' || state === 'METADATA_REJECTED') {
    return `The user reads App Review's message on ${version} in App Store Connect; the API does not have it.`
  }
  if (phase === 'editable')
    return build ? `submit-release submits ${version}.` : `stage-release attaches a build to ${version}.`
  if (state === 'PENDING_DEVELOPER_RELEASE') return `The asc_apply action \`release\` releases ${version}.`
  if (state.endsWith('_REVIEW')) return 'The asc_plan action `status` with `until: "review-done"` waits for the review.'
  if (phase !== 'live' || !phasedRelease || phasedRelease.state === 'COMPLETE') return undefined
  const action = phasedRelease.state === 'PAUSED' ? 'rollout-resume' : 'rollout-pause'
  return `The asc_apply actions \`${action}\` and \`rollout-complete\` change the rollout of ${version}.`
}

function reportStatus(runner: CommandRunner, appSelector: string, filter: VersionFilter): Promise<JobResult> {
  return new JobReport(runner, 'release-status', 'Release status').runJob(async () => {
    const app = await findApp(runner, appSelector)
    const currentVersions = selectCurrentVersions(await findVersions(runner, app.id, filter))
    if (currentVersions.length === 0) {
      throwFailure(
        'not-found',
        `${app.label} has no version ${filter.version ?? 'yet'}.`,
        'The job stage-release creates one.',
      )
    }
    const versions = await Promise.all(currentVersions.map((version) => fetchVersionStatus(runner, version)))
    return {
      ok: true,
      summary: joinSentences(`${app.label}:`, ...versions.map(describeStatus)),
      hint: joinSentences(...new Set(versions.map(suggestNextStep))),
      data: { versions },
    }
  })
}

export default defineJob({
  example: 'Where does the release stand?',
  parameters: ['version', 'platform', 'dryRun'],
  createOperation(args, context) {
    const app = requireApp(args, context)
    return createReadOperation(buildCommand('versions list', { app }), (runner) => reportStatus(runner, app, args))
  },
})
