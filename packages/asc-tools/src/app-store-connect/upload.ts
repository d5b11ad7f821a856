import type { CommandResult } from '../cli/asc-cli.ts'
import { type CommandRunner, requireJson } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { isInterruption, throwFailure } from '../cli/failure.ts'
import type { Config } from '../config.ts'
import { joinSentences } from '../util/format.ts'
import { getList, getText } from '../util/json.ts'
import { type Build, findBuilds } from './builds.ts'
import { type AppPackage, getPackageFlags, type PackageRequest } from './package.ts'
import { type UploadRecord, UploadRecordFile } from './upload-record.ts'

export interface UploadStatus {
  /** `uploaded`: Apple has this file. `conflict`: a different file has its build number. */
  state: 'new' | 'uploaded' | 'conflict'
  buildId: string | undefined
}

/** The maximum delay before Apple lists an upload that it has accepted. */
const MAX_LISTING_DELAY_MS = 6 * 60 * 60 * 1000
const COMMITTED_MARKER = 'Upload committed'

/** Returns the id of the process that is still uploading. A record older than `longTimeoutMs` has a stale, reusable id. */
function getUploadingPid(record: UploadRecord | undefined, config: Config): number | undefined {
  if (!record?.pid || Date.now() - record.at > config.longTimeoutMs) return undefined
  try {
    process.kill(record.pid, 0)
    return record.pid
  } catch {
    return undefined
  }
}

/** An interrupted upload may have left its build number free, and a later upload may have used it. */
function isLaterUpload(build: Build | undefined, record: UploadRecord, config: Config): boolean {
  return record.state === 'started' && Date.parse(build?.uploadedDate ?? '') > record.at + config.longTimeoutMs
}

function throwUploadInProgress(pid: number): never {
  throwFailure(
    'pending',
    `An earlier call is still uploading this build, in process ${pid}.`,
    'Call again when it has ended.',
  )
}

/** Determines whether a package still has to be uploaded. */
export async function getUploadStatus(
  runner: CommandRunner,
  appId: string,
  appPackage: AppPackage,
): Promise<UploadStatus> {
  const { version, buildNumber, platform } = appPackage
  const filter = { app: appId, 'cf-bundle-short-version': version, 'cf-bundle-version': buildNumber, platform }
  const record = new UploadRecordFile(appId, appPackage).read()
  // Check the process before querying Apple: one that exits in between may have just completed the upload.
  const uploadingPid = getUploadingPid(record, runner.config)
  const [[build], uploads] = await Promise.all([
    findBuilds(runner, appId, appPackage),
    runner.runCommand(buildCommand('builds uploads list', filter)),
  ])
  // The list of uploads is essential only after an interrupted upload.
  if (!build && record?.state === 'started') requireJson(uploads)
  const uploadStates = getList(uploads.data, 'data')
    .filter((row) => getText(row, 'attributes', 'cfBundleVersion') === buildNumber)
    .map((row) => getText(row, 'attributes', 'state', 'state'))
  const isListed = build !== undefined || uploadStates.includes('PROCESSING') || uploadStates.includes('COMPLETE')
  const isAwaitingListing =
    record?.state === 'committed' && Date.now() - record.at < MAX_LISTING_DELAY_MS && !uploadStates.includes('FAILED')
  if (!isListed && !isAwaitingListing) {
    return uploadingPid ? throwUploadInProgress(uploadingPid) : { state: 'new', buildId: undefined }
  }
  const isSameFile = record?.sha256 === appPackage.sha256 && !isLaterUpload(build, record, runner.config)
  return { state: isSameFile ? 'uploaded' : 'conflict', buildId: build?.id }
}

/** Throws a `FailureError` for a build number that is in use. The hint names the next free number. */
export async function throwBuildNumberInUse(
  runner: CommandRunner,
  appId: string,
  { file, version, buildNumber, platform }: AppPackage,
  status: UploadStatus,
): Promise<never> {
  const conflict = `Version ${version} already has a build ${buildNumber}`
  if (status.state === 'uploaded') {
    const hint = 'Continue with the job ship-testflight or stage-release.'
    throwFailure('state-conflict', `${conflict}, which was uploaded from this file.`, hint)
  }
  const { data } = await runner.runCommand(buildCommand('builds next-build-number', { app: appId, version, platform }))
  const nextNumber = getText(data, 'nextBuildNumber')
  const hint = joinSentences(
    `Export again with ${nextNumber && nextNumber !== buildNumber ? `build number ${nextNumber}` : 'a higher build number'}.`,
    status.buildId && `To use the existing build, give \`buildId: "${status.buildId}"\` and no file.`,
  )
  return throwFailure('state-conflict', `${conflict}, and there is no record that it came from ${file}.`, hint)
}

/** Returns undefined if there is nothing to resume. An upload that Apple rejects frees its build number. */
function getFinalState({ failure, exitCode }: CommandResult, isCommitted: boolean): UploadRecord['state'] | undefined {
  if (isCommitted)
    return /build upload "[^"]*" failed with state/.test(failure?.message ?? '') ? undefined : 'committed'
  // The commit request may have succeeded even though its response was lost.
  return exitCode === null || isInterruption(failure?.errorClass) ? 'started' : undefined
}

/** Runs a command that uploads a package, and records its progress so that a later call does not upload the file again. */
export async function uploadPackage(
  runner: CommandRunner,
  appId: string,
  appPackage: AppPackage,
  argv: readonly string[],
): Promise<CommandResult & { isCommitted: boolean }> {
  const recordFile = new UploadRecordFile(appId, appPackage)
  const uploadingPid = getUploadingPid(recordFile.read(), runner.config)
  if (uploadingPid) throwUploadInProgress(uploadingPid)
  let isCommitted = false
  const onStart = (pid: number) => recordFile.update('started', pid)
  const onStderr = (tail: string) => {
    if (isCommitted || !tail.includes(COMMITTED_MARKER)) return
    isCommitted = true
    recordFile.update('committed')
  }
  let finalState: UploadRecord['state'] | undefined
  recordFile.create()
  try {
    const result = await runner.runCommand(argv, { isLongRunning: true, onStart, onStderr })
    isCommitted ||= !result.failure
    finalState = getFinalState(result, isCommitted)
    return { ...result, isCommitted }
  } finally {
    recordFile.update(finalState)
  }
}

export function buildUploadCommand(
  app: string,
  request: PackageRequest,
  flags: { wait?: boolean | undefined; 'dry-run'?: boolean | undefined },
): string[] {
  return buildCommand('builds upload', { app, ...getPackageFlags(request), ...flags })
}
