import { type Build, parseBuild } from '../../app-store-connect/builds.ts'
import { formatGroupNames, type Group } from '../../app-store-connect/groups.ts'
import type { AppPackage } from '../../app-store-connect/package.ts'
import {
  buildUploadCommand,
  getUploadStatus,
  throwBuildNumberInUse,
  uploadPackage,
} from '../../app-store-connect/upload.ts'
import { type CommandRunner, requireJson } from '../../cli/command-runner.ts'
import { buildCommand } from '../../cli/command.ts'
import {
  ALL_BUILDS_GROUP_PATTERN,
  BUILD_REJECTED_HINT,
  type Failure,
  FailureError,
  isInterruption,
  throwFailure,
} from '../../cli/failure.ts'
import { formatSeconds } from '../../util/duration.ts'
import { joinSentences } from '../../util/format.ts'
import { getText, getValue } from '../../util/json.ts'
import type { AttachResult } from './report.ts'
import { type DeliveryPlan, type DeliveryRequest, NO_GROUP_MESSAGE } from './testflight-plan.ts'

type GroupState = 'added' | 'gets-all-builds' | 'failed' | 'unconfirmed' | 'not-tried'

export const RESUME_HINT = 'The same call resumes, and does not upload again what has arrived.'
/** The share of `longTimeoutMs` that `builds wait` gets. asc reports why no build appeared only if it ends the wait itself. */
const WAIT_TIMEOUT_RATIO = 0.95
/** Matches the errors of `builds add-groups --submit` that come after the groups were added. */
const REVIEW_ERROR_PATTERN = /groups (?:were added|are assigned)|failed to inspect beta app review submission/i

function getGroupState(failure: Failure | undefined): GroupState {
  if (!failure || REVIEW_ERROR_PATTERN.test(failure.message)) return 'added'
  if (ALL_BUILDS_GROUP_PATTERN.test(failure.message)) return 'gets-all-builds'
  return isInterruption(failure.errorClass) ? 'unconfirmed' : 'failed'
}

/** Executes the steps of a TestFlight delivery, and tracks their progress. */
export class TestFlightDelivery {
  /** Whether Apple has the file, from this call or an earlier one. */
  isUploaded: boolean
  isUploadedByThisCall = false
  /** Set once Apple has processed the build. */
  build: Build | undefined
  hasTestNotes = false
  betaReview: 'submitted' | 'failed' | undefined
  readonly groupStates: Map<Group, GroupState>
  readonly #runner: CommandRunner
  readonly #plan: DeliveryPlan

  constructor(runner: CommandRunner, plan: DeliveryPlan) {
    this.#runner = runner
    this.#plan = plan
    this.isUploaded = 'build' in plan
    this.groupStates = new Map(plan.groups.map((group) => [group, 'not-tried']))
  }

  async uploadBuild(attachResult: AttachResult): Promise<string> {
    const plan = this.#plan
    const buildId =
      'build' in plan ? plan.build.id : await this.#uploadFile(plan.appPackage, plan.isUploaded, attachResult)
    this.build = 'build' in plan && plan.build.state === 'VALID' ? plan.build : await this.#waitForProcessing(buildId)
    return this.isUploadedByThisCall ? 'Uploaded and processed.' : 'Already at Apple, so not uploaded; processed.'
  }

  /** `builds test-notes create` also updates existing notes, so this is safe to repeat. */
  async setTestNotes(
    build: Build,
    { text, locale }: { text: string; locale: string },
    attachResult: AttachResult,
  ): Promise<string> {
    const argv = buildCommand('builds test-notes create', { 'build-id': build.id, locale, 'whats-new': text })
    const result = await this.#runner.runCommand(argv)
    attachResult(result)
    requireJson(result)
    this.hasTestNotes = true
    return `Set for ${locale}.`
  }

  /** Adds one group at a time, so that the result can say which groups have the build after a failure. */
  async addGroups(build: Build, { submit, confirm }: DeliveryRequest, attachResult: AttachResult): Promise<string> {
    const { groups } = this.#plan
    const submittingGroup = submit ? groups.findLast(({ internal }) => !internal) : undefined
    let firstFailure: Failure | undefined
    for (const group of groups) {
      const submits = group === submittingGroup
      const flags = { 'build-id': build.id, group: group.id, submit: submits, confirm: submits && confirm }
      const result = group.getsAllBuilds
        ? undefined
        : await this.#runner.runCommand(buildCommand('builds add-groups', flags))
      const state = result ? getGroupState(result.failure) : 'gets-all-builds'
      this.groupStates.set(group, state)
      if (result && !firstFailure) attachResult(result)
      if (submits && state === 'added') this.betaReview = result?.failure ? 'failed' : 'submitted'
      if (state !== 'gets-all-builds') firstFailure ??= result?.failure
      if (result?.failure?.errorClass === 'cancelled') break
    }
    if (firstFailure) throw new FailureError(firstFailure)
    return `${formatGroupNames(groups)} ${groups.length === 1 ? 'has' : 'have'} the build.`
  }

  /** Describes the current state, also after a failure. */
  summarizeProgress(): string {
    const { buildLabel, app, testNotes } = this.#plan
    if (!this.isUploaded)
      return `The upload of ${buildLabel} to ${app.label} did not finish, and no group was given it.`
    const uploadSummary = this.isUploadedByThisCall
      ? `Uploaded ${buildLabel} to ${app.label}`
      : `${app.label} already had ${buildLabel}, so nothing was uploaded`
    if (!this.build) return `${uploadSummary}, but it is not ready for testing, and no group was given it.`
    const describeGroups = (label: string, ...states: GroupState[]) => {
      const groups = [...this.groupStates].filter(([, state]) => states.includes(state)).map(([group]) => group)
      return groups.length > 0 && `${label} ${formatGroupNames(groups)}.`
    }
    return joinSentences(
      `${uploadSummary}.`,
      testNotes && (this.hasTestNotes ? 'What to Test is set.' : 'What to Test is NOT set.'),
      this.groupStates.size === 0 && 'appPackage' in this.#plan && NO_GROUP_MESSAGE,
      describeGroups('Given to', 'added', 'gets-all-builds'),
      describeGroups('Apple did not confirm it for', 'unconfirmed'),
      describeGroups('NOT given to', 'failed', 'not-tried'),
      this.betaReview &&
        (this.betaReview === 'submitted' ? 'Submitted for beta review.' : 'NOT submitted for beta review.'),
    )
  }

  /** Returns the build id, if it is known yet. */
  async #uploadFile(
    appPackage: AppPackage,
    wasUploaded: boolean,
    attachResult: AttachResult,
  ): Promise<string | undefined> {
    const [runner, appId] = [this.#runner, this.#plan.app.id]
    // Check again: the status may have changed while the prompt was open.
    const status = await getUploadStatus(runner, appId, appPackage)
    if (status.state === 'conflict') await throwBuildNumberInUse(runner, appId, appPackage, status)
    this.isUploaded = status.state === 'uploaded'
    if (this.isUploaded) return status.buildId
    if (wasUploaded) {
      throwFailure(
        'state-conflict',
        'Apple discarded the earlier upload after the approval was requested.',
        'Call again to upload it.',
      )
    }
    const result = await uploadPackage(runner, appId, appPackage, buildUploadCommand(appId, appPackage, { wait: true }))
    attachResult(result)
    this.isUploaded = this.isUploadedByThisCall = result.isCommitted
    return getText(requireJson(result), 'buildId')
  }

  /** Selects the build by id or by number, because the newest build could be another upload. */
  async #waitForProcessing(buildId: string | undefined): Promise<Build> {
    const plan = this.#plan
    const appPackage = !buildId && 'appPackage' in plan ? plan.appPackage : undefined
    const selector = appPackage
      ? {
          app: plan.app.id,
          version: appPackage.version,
          'build-number': appPackage.buildNumber,
          platform: appPackage.platform,
        }
      : { 'build-id': buildId }
    const timeout = formatSeconds(this.#runner.config.longTimeoutMs * WAIT_TIMEOUT_RATIO)
    const output = await this.#runner.readJson(buildCommand('builds wait', { ...selector, timeout }), {
      isLongRunning: true,
    })
    const state = getText(output, 'processingState')
    if (state !== 'VALID')
      throwFailure('state-conflict', `Apple's processing ended as ${state ?? 'unknown'}.`, BUILD_REJECTED_HINT)
    const id =
      buildId ??
      getText(output, 'buildId') ??
      throwFailure('parse', 'asc builds wait printed no build id.', RESUME_HINT)
    return { ...parseBuild(output, getValue(output, 'data')), id }
  }
}
