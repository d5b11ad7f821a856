import { checkReadiness, type Readiness } from '../app-store-connect/readiness.ts'
import {
  buildSubmitCommand,
  describeSubmission,
  describeSubmissionTarget,
  findSubmissionTarget,
  getOtherReviewItems,
  type SubmissionRequest,
  type SubmissionTarget,
} from '../app-store-connect/submission.ts'
import { type CommandRunner, requireJson } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { isInterruption, MAYBE_APPLIED_HINT, throwFailure } from '../cli/failure.ts'
import { defineJob } from '../tools/action.ts'
import { requireApp, requireArgument } from '../tools/arguments.ts'
import { createReadOperation, type PreparedOperation } from '../tools/operation.ts'
import type { JobResult, Outcome } from '../tools/result/types.ts'
import { formatList, joinSentences } from '../util/format.ts'
import { getText } from '../util/json.ts'
import { formatDryRunHint, JobReport } from './support/report.ts'
import { createReadinessOutcome, createWorklist } from './support/worklist.ts'

interface SubmissionPlan {
  /** The request with its app, platform and build resolved. */
  request: SubmissionRequest
  target: SubmissionTarget
  /** Undefined if the version is already submitted. */
  readiness: Readiness | undefined
  /** Undefined if the version is already submitted, or has blockers. */
  description: string | undefined
}

const STATUS_HINT = 'The job release-status shows its progress.'
const REPEAT_HINT = 'The same call reads the state first, and does not submit twice.'

const createReport = (runner: CommandRunner, dryRun: boolean) =>
  new JobReport(runner, 'submit-release', 'Submit for review', dryRun)

function getSubmissionData({ version, build, phasedRelease }: SubmissionTarget, { phased }: SubmissionRequest) {
  const { id: versionId, state, releaseType } = version
  return {
    versionId,
    state,
    releaseType,
    buildId: build.id,
    buildNumber: build.number,
    phased: Boolean(phased ?? phasedRelease),
  }
}

function describeAlreadySubmitted(target: SubmissionTarget, request: SubmissionRequest): Outcome & { data: object } {
  const isPhasedMissing = request.phased && !target.phasedRelease
  return {
    ok: true,
    summary: joinSentences(
      `The ${describeSubmissionTarget(target)} is already ${target.version.state}, so nothing was changed.`,
      isPhasedMissing && 'It has NO phased release.',
    ),
    hint: joinSentences(
      isPhasedMissing &&
        target.version.phase === 'submitted' &&
        `To add one, run \`asc versions phased-release create --version-id=${target.version.id}\`.`,
      STATUS_HINT,
    ),
    data: { submission: { ...getSubmissionData(target, { ...request, phased: undefined }), alreadySubmitted: true } },
  }
}

/** Checks readiness and asc's own preflight, using only reads. */
async function planSubmission(runner: CommandRunner, input: SubmissionRequest): Promise<SubmissionPlan> {
  const target = await findSubmissionTarget(runner, input)
  const { app, version, build, phasedRelease } = target
  const request = { ...input, app: app.id, platform: version.platform, buildId: build.id }
  if (version.phase === 'other') {
    throwFailure(
      'state-conflict',
      `The ${describeSubmissionTarget(target)} is ${version.state}.`,
      'Stage a higher version number.',
    )
  }
  if (version.phase !== 'editable') return { request, target, readiness: undefined, description: undefined }
  const { readiness } = await checkReadiness(runner, request)
  if (readiness.blockers.length > 0) return { request, target, readiness, description: undefined }
  const otherItems = getOtherReviewItems(await runner.readJson(buildSubmitCommand(request, { dryRun: true })))
  const description = describeSubmission(target, Boolean(request.phased ?? phasedRelease), otherItems)
  return { request, target, readiness, description }
}

function previewSubmission(runner: CommandRunner, input: SubmissionRequest): Promise<JobResult> {
  const report = createReport(runner, true)
  return report.runJob(async () => {
    const { request, target, readiness, description } = await planSubmission(runner, input)
    if (!readiness) return describeAlreadySubmitted(target, request)
    const step = await report.runStep('validate', async () => ({
      ...createReadinessOutcome(readiness),
      ...(description && { hint: undefined }),
    }))
    const data = { submission: getSubmissionData(target, request), validate: createWorklist(readiness, request.app) }
    if (!description) return { ...step, data }
    const hint = `Show the user \`notCheckable\`. ${formatDryRunHint(runner, `buildId: "${target.build.id}"`)}`
    return { ok: true, summary: `Plan: ${description}`, hint, data }
  })
}

/** Fails if the release settings that the prompt described have changed. `findSubmissionTarget` checks the build. */
function assertUnchanged(approved: SubmissionTarget, current: SubmissionTarget, { phased }: SubmissionRequest): void {
  const describe = (target: SubmissionTarget) => describeSubmission(target, Boolean(phased ?? target.phasedRelease), [])
  if (describe(approved) === describe(current)) return
  const message = "The version's release settings changed after the approval was requested, so it was not submitted."
  throwFailure('state-conflict', message, 'Call again to have the current settings approved.')
}

function executeSubmission(
  runner: CommandRunner,
  { request, target: approvedTarget }: SubmissionPlan,
): Promise<JobResult> {
  const report = createReport(runner, false)
  return report.runJob(async () => {
    const target = await findSubmissionTarget(runner, request)
    if (target.version.phase !== 'editable') return describeAlreadySubmitted(target, request)
    assertUnchanged(approvedTarget, target, request)
    const subject = describeSubmissionTarget(target)
    let submissionId: string | undefined
    // Create the phased release first: if that fails, the version must not reach all users at once.
    const phasedStep =
      request.phased && !target.phasedRelease
        ? await report.runStep('phased-release', async (attachResult) => {
            const result = await runner.runCommand(
              buildCommand('versions phased-release create', { 'version-id': target.version.id }),
            )
            attachResult(result)
            requireJson(result)
            return 'Enabled; it starts when the version is released.'
          })
        : undefined
    if (phasedStep && !phasedStep.ok) {
      return {
        ...phasedStep,
        summary: `The ${subject} was NOT submitted, because enabling its phased release failed. ${phasedStep.summary}`,
      }
    }
    const submitStep = await report.runStep('submit', async (attachResult) => {
      const result = await runner.runCommand(buildSubmitCommand(request, { dryRun: false }), { isLongRunning: true })
      attachResult(result)
      submissionId = getText(requireJson(result), 'submissionId')
      return 'Submitted.'
    })
    const data = { submission: { ...getSubmissionData(target, request), state: undefined, submissionId } }
    if (submitStep.ok) {
      const summary = `Submitted ${subject} to App Review${data.submission.phased ? ', with a phased release' : ''}.`
      return { ok: true, summary, hint: STATUS_HINT, data }
    }
    const isUnconfirmed = isInterruption(submitStep.errorClass) || submitStep.hint?.includes(MAYBE_APPLIED_HINT)
    const status = isUnconfirmed
      ? `Apple did not confirm the submission of ${subject}.`
      : `The ${subject} was NOT submitted.`
    submitStep.hint = joinSentences(submitStep.hint?.replace(MAYBE_APPLIED_HINT, '').trim(), REPEAT_HINT)
    return { ...submitStep, summary: `${status} ${submitStep.summary}`, data }
  })
}

async function prepareSubmission(runner: CommandRunner, input: SubmissionRequest): Promise<PreparedOperation> {
  const plan = await planSubmission(runner, input)
  const { request, target, readiness, description } = plan
  if (!readiness) {
    return {
      prompt: undefined,
      execute: () => createReport(runner, false).runJob(async () => describeAlreadySubmitted(target, request)),
    }
  }
  if (!description) {
    const blockers = formatList(readiness.blockers.map(({ message }) => message))
    throwFailure(
      'blockers',
      `Version ${request.version} is not ready: ${blockers}.`,
      'The job release-check gives the fix for each.',
    )
  }
  return { prompt: description, execute: () => executeSubmission(runner, plan) }
}

export default defineJob({
  example: 'Submit 1.2.3 for review, with a phased release',
  parameters: ['version', 'platform', 'buildId', 'buildNumber', 'phased', 'dryRun'],
  createOperation(args, context) {
    const request = { ...args, app: requireApp(args, context), version: requireArgument(args, 'version') }
    const effect = buildSubmitCommand(request, { dryRun: args.dryRun })
    if (args.dryRun) return createReadOperation(effect, (runner) => previewSubmission(runner, request))
    return { effect, prepare: (runner) => prepareSubmission(runner, request) }
  },
})
