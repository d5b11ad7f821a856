import type { CommandResult } from '../cli/asc-cli.ts'
import { type CommandRunner, requireJson } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { CHECK_VERSION_HINT, throwFailure } from '../cli/failure.ts'
import { joinSentences } from '../util/format.ts'
import { getList, getText, getValue } from '../util/json.ts'
import { type App, findApp } from './app.ts'
import { type Build, describeBuild, selectBuild } from './builds.ts'
import { assertNoLocaleDeletion, describeChanges, type MetadataChange, previewMetadata } from './metadata.ts'
import { describeVersion, findVersions } from './versions.ts'

export interface StagingRequest {
  app: string
  version: string
  buildId?: string | undefined
  buildNumber?: string | undefined
  metadataDir?: string | undefined
  copyMetadataFrom?: string | undefined
  platform?: string | undefined
  confirm?: boolean | undefined
}

export interface StagingPlan {
  /** The request with its app, build and platform resolved. */
  request: StagingRequest & { platform: string }
  app: App
  build: Build
  createsVersion: boolean
  /** Undefined without `metadataDir`. */
  changes: MetadataChange[] | undefined
  /** The result of `release stage --dry-run`. Undefined without a metadata source. */
  dryRunResult: CommandResult | undefined
  description: string
}

/** `asc release stage` requires a metadata source. Without one, `attachBuild` does the staging. */
export function hasMetadataSource({ metadataDir, copyMetadataFrom }: StagingRequest): boolean {
  return Boolean(metadataDir ?? copyMetadataFrom)
}

export function buildStageCommand(request: StagingRequest, { dryRun }: { dryRun: boolean | undefined }): string[] {
  return buildCommand('release stage', {
    app: request.app,
    version: request.version,
    'build-id': request.buildId,
    'metadata-dir': request.metadataDir,
    'copy-metadata-from': request.copyMetadataFrom,
    platform: request.platform,
    'dry-run': dryRun,
    confirm: !dryRun && request.confirm,
  })
}

/** Returns the readiness report in the output of `asc release stage`. A dry run has none if the version does not exist. */
export function getReadinessReport(stageOutput: unknown): unknown {
  const step = getList(stageOutput, 'steps').find((candidate) => getValue(candidate, 'name') === 'validate_readiness')
  return getValue(step, 'details', 'report')
}

function describeStaging({ request, app, build, createsVersion, changes }: Omit<StagingPlan, 'description'>): string {
  const { metadataDir, copyMetadataFrom } = request
  const precedingSteps = joinSentences(
    createsVersion && 'create the version,',
    changes && `apply ${describeChanges(changes)} from ${metadataDir},`,
    copyMetadataFrom && `copy the metadata of version ${copyMetadataFrom} over it,`,
  )
  return joinSentences(
    `Stage ${describeVersion(app, request)}:`,
    precedingSteps && `${precedingSteps} and`,
    `attach build ${build.number ?? build.id}. It is not submitted for review.`,
  )
}

/** Determines what staging would do, using only reads. Readiness blockers do not fail it, since staging removes some. */
export async function planStaging(runner: CommandRunner, input: StagingRequest): Promise<StagingPlan> {
  const app = await findApp(runner, input.app)
  const build = await selectBuild(runner, app, input)
  if (build.state === 'PROCESSING') {
    const hint = 'Wait with the asc_plan action `status` and `until: "processed"`, then call again.'
    throwFailure('pending', `Apple is still processing ${describeBuild(build)}.`, hint)
  }
  // asc defaults to IOS, which would stage a Mac build on the wrong version.
  const request = { ...input, app: app.id, buildId: build.id, platform: input.platform ?? build.platform ?? 'IOS' }
  const { metadataDir: dir } = request
  const [[storeVersion], dryRunResult, changes] = await Promise.all([
    findVersions(runner, app.id, request),
    hasMetadataSource(request) ? runner.runCommand(buildStageCommand(request, { dryRun: true })) : undefined,
    dir ? previewMetadata(runner, { ...request, dir }, { createsVersion: true }) : undefined,
  ])
  if (storeVersion && storeVersion.phase !== 'editable') {
    const message = `The ${describeVersion(app, storeVersion)} is ${storeVersion.state}, so it cannot be changed.`
    throwFailure('state-conflict', message, 'Stage a higher version number.')
  }
  // This comes first because asc's dry run fails for the same reason, with a less helpful message.
  if (changes) assertNoLocaleDeletion(changes)
  if (dryRunResult && dryRunResult.failure?.errorClass !== 'blockers') requireJson(dryRunResult)
  const plan = { request, app, build, createsVersion: !storeVersion, changes, dryRunResult }
  return { ...plan, description: describeStaging(plan) }
}

/** Creates the version unless it exists, and attaches the build. Returns the result of `versions attach-build`. */
export async function attachBuild(runner: CommandRunner, { request, build }: StagingPlan): Promise<CommandResult> {
  const { app, version, platform } = request
  // Read the state again: the version may have been created while the prompt was open.
  const [storeVersion] = await findVersions(runner, app, request)
  const versionId =
    storeVersion?.id ??
    getText(await runner.readJson(buildCommand('versions create', { app, version, platform })), 'id') ??
    throwFailure('parse', 'asc versions create printed no version id.', CHECK_VERSION_HINT)
  return runner.runCommand(buildCommand('versions attach-build', { 'version-id': versionId, 'build-id': build.id }))
}
