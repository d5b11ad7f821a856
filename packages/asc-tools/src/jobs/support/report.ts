import type { CommandRunner } from '../../cli/command-runner.ts'
import { FailureError } from '../../cli/failure.ts'
import { sanitizeResponse } from '../../tools/result/sanitize.ts'
import { createFailureOutcome } from '../../tools/result/tool-result.ts'
import { fitData, getMaxResultBytes, getTruncationHint } from '../../tools/result/truncation.ts'
import type { JobResult, Outcome, Step } from '../../tools/result/types.ts'
import { joinSentences } from '../../util/format.ts'
import { getJsonByteLength } from '../../util/json.ts'

/** Attaches a command and its output to the current step. That data is for programs; the model reads the job's data. */
export type AttachResult = (result: { command?: string; data: unknown }) => void

function convertErrorToOutcome(error: unknown): Outcome {
  if (error instanceof FailureError) return createFailureOutcome(error.failure)
  throw error
}

/** Collects the steps of a job, and builds its result. */
export class JobReport {
  readonly steps: Step[] = []
  readonly #runner: CommandRunner
  readonly #header: Pick<JobResult, 'job' | 'title' | 'dryRun'>

  constructor(runner: CommandRunner, job: string, title: string, dryRun = false) {
    this.#runner = runner
    this.#header = { job, title, dryRun }
  }

  /** Runs one step. `execute` returns an outcome or a success summary, or throws a `FailureError`. Steps are listed in start order. */
  async runStep(name: string, execute: (attachResult: AttachResult) => Promise<string | Outcome>): Promise<Step> {
    const step: Step = { name, ok: false, summary: '' }
    const attachResult: AttachResult = ({ command, data: rawData }) => {
      const data = sanitizeResponse(rawData, false)
      const fitsLimit = getJsonByteLength(data) <= getMaxResultBytes(this.#runner.cli)
      Object.assign(step, { command, data: fitsLimit ? data : undefined })
    }
    const startTime = performance.now()
    this.steps.push(step)
    const outcome = await execute(attachResult).catch(convertErrorToOutcome)
    const durationMs = Math.round(performance.now() - startTime)
    return Object.assign(step, typeof outcome === 'string' ? { ok: true, summary: outcome } : outcome, { durationMs })
  }

  /** Runs the job. A `FailureError` thrown outside a step becomes the job's outcome. */
  async runJob(execute: () => Promise<Outcome & { data?: unknown }>): Promise<JobResult> {
    const { ok, summary, errorClass, hint, data } = {
      data: undefined,
      ...(await execute().catch(convertErrorToOutcome)),
    }
    const payload = await fitData(this.#runner.cli, data)
    return {
      ok,
      summary,
      errorClass,
      hint: joinSentences(hint, getTruncationHint(payload)) || undefined,
      ...this.#header,
      steps: this.steps.map((step) => (step.hint === hint ? { ...step, hint: undefined } : step)),
      ...payload,
    }
  }
}

/** The hint of a successful dry run. */
export function formatDryRunHint({ config }: CommandRunner, extraArgument?: string): string {
  return joinSentences(
    `Nothing was changed. To apply this plan, call again with \`confirm: true\`${extraArgument ? `, \`${extraArgument}\`` : ''} and no \`dryRun\`.`,
    config.mode === 'read-only' && 'That needs `mode: write`, which only the user can set.',
  )
}
