import { formatCount } from '@dsh-reins/core/base'
import { assertDirectoryExists } from '../app-store-connect/metadata.ts'
import { buildValidateCommand, parseReadiness } from '../app-store-connect/readiness.ts'
import {
  attachBuild,
  buildStageCommand,
  getReadinessReport,
  hasMetadataSource,
  planStaging,
  type StagingPlan,
  type StagingRequest,
} from '../app-store-connect/staging.ts'
import { type CommandRunner, requireJson } from '../cli/command-runner.ts'
import { isInterruption } from '../cli/failure.ts'
import { defineJob } from '../tools/action.ts'
import { assertMutuallyExclusive, requireApp, requireArgument } from '../tools/arguments.ts'
import { createReadOperation } from '../tools/operation.ts'
import type { JobResult, Outcome } from '../tools/result/types.ts'
import { joinSentences } from '../util/format.ts'
import { getList, getText, getValue } from '../util/json.ts'
import { formatDryRunHint, JobReport } from './support/report.ts'
import { createReadinessOutcome, createWorklist } from './support/worklist.ts'

/** What each step of `asc release stage` has achieved once it succeeds. */
const STEP_RESULTS: Record<string, string> = {
  ensure_version: 'the version exists',
  apply_metadata: 'the metadata is applied',
  attach_build: 'the build is attached',
}
const RESUME_HINT = 'The same call resumes where it stopped.'

const createReport = (runner: CommandRunner, dryRun: boolean) =>
  new JobReport(runner, 'stage-release', 'Stage a release', dryRun)

function getPlanData({ build, createsVersion, changes, request }: StagingPlan) {
  return { buildId: build.id, buildNumber: build.number, createsVersion, changes, copiesFrom: request.copyMetadataFrom }
}

/** Returns the report in the output of `release stage`. Staging without metadata has no such output, so this runs `validate`. */
async function fetchReadinessReport(
  runner: CommandRunner,
  { request }: StagingPlan,
  stageOutput: unknown,
): Promise<unknown> {
  if (hasMetadataSource(request)) return getReadinessReport(stageOutput)
  return (await runner.runCommand(buildValidateCommand(request))).data
}

/** Blockers are expected before staging, so this step only counts them. */
async function reportInitialBlockers(
  runner: CommandRunner,
  report: JobReport,
  plan: StagingPlan,
): Promise<string[] | undefined> {
  let blockers: string[] | undefined
  await report.runStep('validate', async (attachResult) => {
    const data = plan.createsVersion ? undefined : await fetchReadinessReport(runner, plan, plan.dryRunResult?.data)
    attachResult({ data })
    blockers = parseReadiness(data)?.blockers.map(({ message }) => message)
    return blockers
      ? `Before staging: ${formatCount(blockers.length, 'blocker')}, some of which staging may remove.`
      : 'Readiness is checked after staging.'
  })
  return blockers
}

function previewStaging(runner: CommandRunner, request: StagingRequest): Promise<JobResult> {
  const report = createReport(runner, true)
  return report.runJob(async () => {
    const plan = await planStaging(runner, request)
    const blockersNow = await reportInitialBlockers(runner, report, plan)
    await report.runStep('stage', async (attachResult) => {
      if (plan.dryRunResult) attachResult(plan.dryRunResult)
      return 'Dry run; nothing was changed.'
    })
    return {
      ok: true,
      summary: `Plan: ${plan.description}`,
      hint: `Show the user the changes. ${formatDryRunHint(runner, `buildId: "${plan.build.id}"`)}`,
      data: { stage: getPlanData(plan), validate: { blockersNow } },
    }
  })
}

function executeStaging(runner: CommandRunner, plan: StagingPlan): Promise<JobResult> {
  const { request, app, build } = plan
  const report = createReport(runner, false)
  const subject = `version ${request.version} of ${app.label} with build ${build.number ?? build.id}`
  return report.runJob(async () => {
    let output: unknown
    await reportInitialBlockers(runner, report, plan)
    const stageStep = await report.runStep('stage', async (attachResult) => {
      const result = hasMetadataSource(request)
        ? await runner.runCommand(buildStageCommand(request, { dryRun: false }), { isLongRunning: true })
        : await attachBuild(runner, plan)
      attachResult(result)
      output = result.data
      // asc also exits 1 if every write succeeded and only the final readiness check failed.
      if (getValue(output, 'failedStep') !== 'validate_readiness') requireJson(result)
      return getValue(output, 'resumed') ? 'Resumed and finished.' : 'Finished.'
    })
    const steps = getList(output, 'steps').map((step) => ({
      name: getText(step, 'name') ?? '',
      status: getText(step, 'status'),
    }))
    const readiness = stageStep.ok ? parseReadiness(await fetchReadinessReport(runner, plan, output)) : undefined
    const data = {
      stage: {
        ...getPlanData(plan),
        versionId: getText(output, 'versionId'),
        resumed: getValue(output, 'resumed'),
        steps,
      },
      validate: readiness ? createWorklist(readiness, app.id) : null,
    }
    if (!stageStep.ok) {
      const progress = steps.flatMap(({ name, status }) => (status === 'error' ? [] : (STEP_RESULTS[name] ?? [])))
      const summary = joinSentences(
        `Staging ${subject} did not finish.`,
        progress.length > 0 && `So far, ${progress.join(' and ')}.`,
        stageStep.summary,
      )
      const isResumable = steps.length > 0 || isInterruption(stageStep.errorClass)
      return { ...stageStep, summary, hint: joinSentences(stageStep.hint, isResumable && RESUME_HINT), data }
    }
    const outcome: Outcome = readiness
      ? createReadinessOutcome(readiness)
      : { ok: !getValue(output, 'failedStep'), summary: 'Its readiness is not known.', hint: 'Run release-check.' }
    return { ...outcome, summary: `Staged ${subject}; it is not submitted. ${outcome.summary}`, data }
  })
}

export default defineJob({
  example: 'Stage 1.2.3 with build 42',
  parameters: ['version', 'buildId', 'buildNumber', 'platform', 'metadataDir', 'copyMetadataFrom', 'dryRun'],
  createOperation(args, context) {
    assertMutuallyExclusive(args, 'metadataDir', 'copyMetadataFrom')
    const request = { ...args, app: requireApp(args, context), version: requireArgument(args, 'version') }
    const effect = buildStageCommand(request, { dryRun: args.dryRun })
    const validateLocally = (cwd: string) => assertDirectoryExists(args.metadataDir, cwd)
    if (args.dryRun)
      return { ...createReadOperation(effect, (runner) => previewStaging(runner, request)), validateLocally }
    return {
      effect,
      validateLocally,
      async prepare(runner) {
        const plan = await planStaging(runner, request)
        return { prompt: plan.description, execute: () => executeStaging(runner, plan) }
      },
    }
  },
})
