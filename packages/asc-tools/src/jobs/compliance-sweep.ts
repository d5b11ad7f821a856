import { findApp } from '../app-store-connect/app.ts'
import { type Build, type BuildFilter, findBuilds, getUnusableReason } from '../app-store-connect/builds.ts'
import { type CommandRunner, requireJson } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { FailureError } from '../cli/failure.ts'
import { defineJob } from '../tools/action.ts'
import { requireApp } from '../tools/arguments.ts'
import { createReadOperation } from '../tools/operation.ts'
import type { JobResult, Outcome, Step } from '../tools/result/types.ts'
import { joinSentences } from '../util/format.ts'
import { getValue } from '../util/json.ts'
import {
  assessAccessibility,
  assessAgeRating,
  assessEncryption,
  type Assessment,
  assessPricing,
} from './support/compliance.ts'
import { createPriceFix } from './support/fixes.ts'
import { JobReport } from './support/report.ts'

interface Probe {
  name: string
  argv: string[]
  assessResponse(response: unknown): Assessment | Promise<Assessment>
  /** The assessment if the resource does not exist. asc then exits 4, or prints `configured: false` and exits 1. */
  notFoundAssessment?: Assessment
}

/** Returns undefined if the builds cannot be read, so that the encryption probe can still assess the declarations. */
async function findNewestUsableBuild(
  runner: CommandRunner,
  appId: string,
  filter: BuildFilter,
): Promise<Build | undefined> {
  const builds = await findBuilds(runner, appId, filter).catch((error: unknown) => {
    if (error instanceof FailureError) return []
    throw error
  })
  return builds.find((build) => !getUnusableReason(build))
}

async function runProbe(runner: CommandRunner, report: JobReport, probe: Probe): Promise<Assessment> {
  let assessment: Assessment | undefined
  const step = await report.runStep(probe.name, async (attachResult) => {
    const result = await runner.runCommand(probe.argv)
    attachResult(result)
    const isNotFound = result.exitCode === 4 || getValue(result.data, 'configured') === false
    assessment = (isNotFound && probe.notFoundAssessment) || (await probe.assessResponse(requireJson(result)))
    return { ok: assessment.status === 'ok', summary: assessment.status }
  })
  return assessment ?? { status: 'unknown', reason: step.summary }
}

function summarizeProbes(steps: readonly Step[]): Outcome {
  const stepsByStatus = Object.groupBy(steps, ({ ok, summary }) =>
    ok ? 'ok' : summary === 'needs-action' ? 'needsAction' : 'unknown',
  )
  const { ok: okSteps, needsAction, unknown } = stepsByStatus
  const listSteps = (label: string, group: Step[] | undefined) =>
    group && `${label}: ${group.map(({ name }) => name).join(', ')}.`
  const failedStep = steps.find(({ errorClass }) => errorClass)
  return {
    ok: !needsAction && !unknown,
    summary: joinSentences(
      listSteps('Needs action', needsAction),
      listSteps('Unknown', unknown),
      listSteps('Ok', okSteps),
    ),
    errorClass: failedStep?.errorClass ?? (needsAction && 'blockers'),
    hint: joinSentences(
      needsAction && "Each `fix` is a call to make with the user's answers in place of <…>.",
      failedStep?.hint,
      'App Privacy and agreements cannot be read through the API.',
    ),
  }
}

function sweepCompliance(runner: CommandRunner, appSelector: string, filter: BuildFilter): Promise<JobResult> {
  const report = new JobReport(runner, 'compliance-sweep', 'Compliance sweep')
  return report.runJob(async () => {
    // This also proves that the app exists, so that a 404 from a probe refers to the probed resource.
    const { id: app } = await findApp(runner, appSelector)
    const pendingBuild = findNewestUsableBuild(runner, app, filter)
    const probes: Probe[] = [
      {
        name: 'age-rating',
        argv: buildCommand('age-rating view', { app }),
        assessResponse: async (response) => assessAgeRating(app, response, await runner.cli.getVersion()),
      },
      {
        name: 'encryption',
        argv: buildCommand('encryption declarations list', { app }),
        assessResponse: async (response) => assessEncryption(response, await pendingBuild),
      },
      { name: 'accessibility', argv: buildCommand('accessibility list', { app }), assessResponse: assessAccessibility },
      {
        name: 'pricing',
        argv: buildCommand('pricing current', { app }),
        assessResponse: assessPricing,
        notFoundAssessment: {
          status: 'needs-action',
          reason: 'No price is set, not even "free".',
          fix: createPriceFix(app),
        },
      },
    ]
    const [ageRating, encryption, accessibility, pricing] = await Promise.all(
      probes.map((probe) => runProbe(runner, report, probe)),
    )
    await pendingBuild
    return { ...summarizeProbes(report.steps), data: { ageRating, encryption, accessibility, pricing } }
  })
}

export default defineJob({
  example: 'Is anything missing for compliance?',
  parameters: ['version', 'platform', 'dryRun'],
  createOperation(args, context) {
    const app = requireApp(args, context)
    return createReadOperation(buildCommand('age-rating view', { app }), (runner) => sweepCompliance(runner, app, args))
  },
})
