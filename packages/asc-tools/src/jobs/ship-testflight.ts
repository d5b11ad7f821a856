import { formatGroupNames } from '../app-store-connect/groups.ts'
import { validatePackageRequest } from '../app-store-connect/package.ts'
import { validatePublicText } from '../app-store-connect/public-text.ts'
import { buildUploadCommand } from '../app-store-connect/upload.ts'
import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand, formatCommandLine } from '../cli/command.ts'
import { isInterruption, MAYBE_APPLIED_HINT } from '../cli/failure.ts'
import { defineJob } from '../tools/action.ts'
import { assertMutuallyExclusive, requireApp } from '../tools/arguments.ts'
import { createReadOperation } from '../tools/operation.ts'
import type { JobResult, Outcome } from '../tools/result/types.ts'
import { throwInvalidArguments } from '../util/denial.ts'
import { joinSentences } from '../util/format.ts'
import { createEncryptionFix } from './support/fixes.ts'
import { formatDryRunHint, JobReport } from './support/report.ts'
import { RESUME_HINT, TestFlightDelivery } from './support/testflight-delivery.ts'
import { type DeliveryPlan, type DeliveryRequest, describeDelivery, planDelivery } from './support/testflight-plan.ts'

const createReport = (runner: CommandRunner, dryRun: boolean) =>
  new JobReport(runner, 'ship-testflight', 'Ship to TestFlight', dryRun)

function suggestNextStep(
  { isUploaded, build, betaReview }: TestFlightDelivery,
  { groups }: DeliveryPlan,
  lastStep: Outcome,
): string | undefined {
  const isInterrupted = isInterruption(lastStep.errorClass)
  // This job reads the state itself before it repeats a step.
  const stepHint = lastStep.hint?.replace(MAYBE_APPLIED_HINT, '').trim()
  if (!build)
    return isInterrupted
      ? joinSentences(isUploaded ? 'Apple may still be processing it.' : stepHint, RESUME_HINT)
      : stepHint
  const resumeHint = !lastStep.ok && RESUME_HINT
  if (isInterrupted) return joinSentences(stepHint, resumeHint)
  if (build.state && build.usesNonExemptEncryption === undefined) {
    const command = formatCommandLine(createEncryptionFix(build.id).arguments.args as string[])
    return joinSentences(
      `Export compliance is unanswered, so nobody can install it yet. Ask the user, then run \`${command}\`.`,
      resumeHint,
    )
  }
  if (betaReview === 'failed') {
    return joinSentences('Complete the test information; `asc validate testflight` lists what is missing.', resumeHint)
  }
  if (!lastStep.ok) return joinSentences(stepHint, resumeHint)
  const needsBetaReview = !betaReview && groups.some(({ internal }) => !internal)
  return needsBetaReview
    ? 'External testers can install it only after beta review, which `submit: true` requests.'
    : undefined
}

function executeDelivery(runner: CommandRunner, plan: DeliveryPlan, request: DeliveryRequest): Promise<JobResult> {
  const report = createReport(runner, false)
  const delivery = new TestFlightDelivery(runner, plan)
  return report.runJob(async () => {
    let lastStep = await report.runStep('upload', (attachResult) => delivery.uploadBuild(attachResult))
    const { build } = delivery
    const { testNotes } = plan
    // Set the notes first, because the notification that testers receive includes them.
    if (build && testNotes) {
      lastStep = await report.runStep('test-notes', (attachResult) =>
        delivery.setTestNotes(build, testNotes, attachResult),
      )
    }
    if (build && lastStep.ok && request.group) {
      lastStep = await report.runStep('add-groups', (attachResult) => delivery.addGroups(build, request, attachResult))
    }
    lastStep.hint = suggestNextStep(delivery, plan, lastStep)
    return {
      ...lastStep,
      summary: joinSentences(delivery.summarizeProgress(), !lastStep.ok && lastStep.summary),
      data: {
        buildId: build?.id ?? null,
        group: request.group ?? null,
        uploaded: delivery.isUploadedByThisCall,
        groups: [...delivery.groupStates].map(([{ id, name }, state]) => ({ id, name, state })),
        betaReview: delivery.betaReview,
      },
    }
  })
}

/** Does not use `builds upload --dry-run`, which creates an upload at Apple. */
function previewDelivery(runner: CommandRunner, request: DeliveryRequest): Promise<JobResult> {
  const report = createReport(runner, true)
  return report.runJob(async () => {
    const plan = await planDelivery(runner, request)
    const needsUpload = 'appPackage' in plan && !plan.isUploaded
    await report.runStep('upload', async () =>
      needsUpload ? 'Would upload and wait for processing.' : 'Already at Apple; would not upload.',
    )
    if (plan.testNotes) await report.runStep('test-notes', async () => 'Would set What to Test.')
    if (request.group)
      await report.runStep('add-groups', async () => `Would give it to ${formatGroupNames(plan.groups)}.`)
    return {
      ok: true,
      summary: `Plan: ${describeDelivery(plan, request.submit)}`,
      hint: formatDryRunHint(runner),
      data: {
        buildId: 'build' in plan ? plan.build.id : null,
        group: request.group ?? null,
        groups: plan.groups,
        ...('appPackage' in plan && { package: plan.appPackage }),
      },
    }
  })
}

export default defineJob({
  example: 'Ship build/App.ipa to Internal Testers',
  parameters: ['file', 'buildId', 'version', 'buildNumber', 'platform', 'group', 'notes', 'locale', 'submit', 'dryRun'],
  createOperation(args, context) {
    const { file, buildId, group, notes, dryRun } = args
    assertMutuallyExclusive(args, 'file', 'buildId')
    if (!file && !buildId && !args.buildNumber) {
      throwInvalidArguments(
        'ship-testflight needs `file`, or the `buildId` or `buildNumber` of a build that is already uploaded.',
      )
    }
    if (!file && !group && !notes) throwInvalidArguments('Without `file`, ship-testflight needs `group` or `notes`.')
    if (args.locale && !notes) throwInvalidArguments('`locale` needs `notes`.')
    if (notes) validatePublicText('notes', notes)
    const request = { ...args, app: requireApp(args, context) }
    const addGroupsArgv = buildCommand('builds add-groups', { 'build-id': buildId, group, 'dry-run': dryRun })
    const validateLocally = (cwd: string) => (file ? validatePackageRequest({ ...args, file }, cwd) : undefined)
    if (dryRun)
      return { ...createReadOperation(addGroupsArgv, (runner) => previewDelivery(runner, request)), validateLocally }
    return {
      effect: file ? buildUploadCommand(request.app, { ...args, file }, {}) : addGroupsArgv,
      validateLocally,
      async prepare(runner) {
        const plan = await planDelivery(runner, request)
        return { prompt: describeDelivery(plan, request.submit), execute: () => executeDelivery(runner, plan, request) }
      },
    }
  },
})
