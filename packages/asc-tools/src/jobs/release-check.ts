import { buildValidateCommand, checkReadiness, type ReadinessQuery } from '../app-store-connect/readiness.ts'
import type { CommandRunner } from '../cli/command-runner.ts'
import { defineJob } from '../tools/action.ts'
import { requireApp } from '../tools/arguments.ts'
import { createReadOperation } from '../tools/operation.ts'
import type { JobResult } from '../tools/result/types.ts'
import { JobReport } from './support/report.ts'
import { createReadinessOutcome, createWorklist } from './support/worklist.ts'

function checkRelease(runner: CommandRunner, query: ReadinessQuery): Promise<JobResult> {
  const report = new JobReport(runner, 'release-check', 'Release check')
  return report.runJob(async () => {
    let data: unknown
    const step = await report.runStep('validate', async (attachResult) => {
      const { readiness, result } = await checkReadiness(runner, query)
      attachResult(result)
      data = { validate: createWorklist(readiness, query.app) }
      return createReadinessOutcome(readiness)
    })
    return { ...step, data }
  })
}

export default defineJob({
  example: 'Is 1.2.3 ready?',
  parameters: ['version', 'platform', 'dryRun'],
  createOperation(args, context) {
    const query = { ...args, app: requireApp(args, context) }
    return createReadOperation(buildValidateCommand(query), (runner) => checkRelease(runner, query))
  },
})
