import { getErrorMessage } from '@dsh-reins/core/base'
import { createFailure, type Diagnostic, DISK_FULL } from './assertion.ts'
import { STAGES, type StageId } from './constants.ts'
import type { FailureKind, Stage, Verdict } from './report.ts'

export interface StageResult extends Partial<Pick<Stage, 'assertions' | 'command' | 'exitCode' | 'signal'>> {
  /** Used when every assertion passed. */
  summary: string
  /** Used when an assertion failed. The default is `subject`. */
  kind?: FailureKind
}

/** Thrown to end a stage early. */
export class StageFailure extends Error {
  readonly result: StageResult & Pick<Stage, 'assertions'>
  readonly diagnostic: Diagnostic

  constructor(kind: FailureKind, id: string, diagnostic: Diagnostic, details?: Partial<StageResult>) {
    super(diagnostic.cause)
    this.diagnostic = diagnostic
    this.result = { ...details, summary: diagnostic.cause, kind, assertions: [createFailure(id, diagnostic)] }
  }
}

/** Returns `error` if it is a `StageFailure`, and rethrows anything else. */
export function catchStageFailure(error: unknown): StageFailure {
  if (error instanceof StageFailure) return error
  throw error
}

/** Thrown before anything runs, for a request that is invalid or unsupported. */
export class Refusal extends Error {
  readonly verdict: 'invalid' | 'unsupported'

  constructor(message: string, verdict: 'invalid' | 'unsupported' = 'invalid') {
    super(message)
    this.verdict = verdict
  }
}

export function createStage(id: StageId, result: StageResult, startedAt = new Date()): Stage {
  const { kind = 'subject', assertions = [], ...details } = result
  const worst =
    assertions.find(({ status }) => status === 'failed') ?? assertions.find(({ status }) => status === 'unsupported')
  const failureKind = assertions.some((assertion) => assertion.id === DISK_FULL.id) ? 'infrastructure' : kind
  return {
    id,
    status: worst?.status ?? 'passed',
    startedAt: startedAt.toISOString(),
    endedAt: new Date().toISOString(),
    durationMs: Math.max(0, Date.now() - startedAt.getTime()),
    artifacts: [],
    ...details,
    summary: worst?.message ?? details.summary,
    ...(worst?.status === 'failed' && { failureKind }),
    assertions,
  }
}

export const createSkippedStage = (id: StageId, summary: string): Stage => ({
  ...createStage(id, { summary }),
  status: 'skipped',
})

/** Converts a thrown value to a result. Anything but a `StageFailure` is an infrastructure error. */
export function toStageResult(error: unknown): StageResult {
  if (error instanceof StageFailure) return error.result
  return new StageFailure('infrastructure', 'infrastructure', {
    cause: 'The testkit failed. The plugin is not at fault.',
    error: getErrorMessage(error),
    fix: 'Resolve the error, and run again.',
  }).result
}

export async function runStage(id: StageId, run: () => Promise<StageResult>): Promise<Stage> {
  const startedAt = new Date()
  return createStage(id, await run().catch(toStageResult), startedAt)
}

/** Whether a run that stops after `lastStage` includes the stage `id`. */
export const includesStage = (lastStage: StageId | undefined, id: StageId): boolean =>
  STAGES.indexOf(id) <= STAGES.indexOf(lastStage ?? 'cleanup')

export function computeVerdict(stages: readonly Stage[]): Verdict {
  if (stages.some(({ failureKind }) => ['infrastructure', 'dsh', 'cleanup'].includes(failureKind ?? '')))
    return 'infrastructure_error'
  if (stages.some(({ status }) => status === 'failed')) return 'failed'
  return stages.some(({ status }) => status === 'unsupported') ? 'unsupported' : 'passed'
}

/** Returns a copy of `stage` in which every artifact path has been mapped. */
export const mapArtifactPaths = (stage: Stage, mapPaths: (paths: string[]) => string[]): Stage => ({
  ...stage,
  artifacts: mapPaths(stage.artifacts),
  assertions: stage.assertions.map((assertion) =>
    assertion.evidence ? { ...assertion, evidence: mapPaths(assertion.evidence) } : assertion,
  ),
})
