import { computeSha256 } from '@dsh-reins/core/base'
import { redact } from '@dsh-reins/core/redact'
import type { RunnerName } from '../model/constants.ts'
import { getObserverCoverage } from '../model/observers.ts'
import type { Report, Stage, Verdict } from '../model/report.ts'
import type { Artifacts, AttemptResult, GateOptions, GateRequest, HostRunResult } from '../model/request.ts'
import { computeVerdict, mapArtifactPaths } from '../model/stage.ts'
import { packageVersion } from '../package.ts'
import { formatJson } from '../util/text.ts'
import { formatCommand } from './command-line.ts'
import { renderJunit } from './junit.ts'
import { renderMarkdown } from './markdown.ts'

const VERDICTS_WORST_FIRST: Verdict[] = ['infrastructure_error', 'failed', 'flaky', 'unsupported', 'passed']

interface RunInfo {
  request: GateRequest
  options: GateOptions
  runId: string
  startedAt: Date
  runner: RunnerName
}

interface Output {
  report: Report
  artifacts: Artifacts
}

type NestedOutput = Output & { directory: string }

const computeDigest = (value: unknown) => `sha256:${computeSha256(JSON.stringify(value))}`

const getRank = ({ report }: Output) => VERDICTS_WORST_FIRST.indexOf(report.verdict)

const findWorst = <T extends Output>(outputs: T[]): T =>
  outputs.reduce((worst, output) => (getRank(output) < getRank(worst) ? output : worst))

/** Two attempts agree if their digests are equal. It covers every status, but no time, path or message. */
const computeSemanticDigest = (stages: Stage[]) =>
  computeDigest(
    stages.map(({ id, status, failureKind, assertions }) => [
      [id, status, failureKind],
      assertions.flatMap((assertion) => (assertion.status === 'passed' ? [] : [[assertion.id, assertion.status]])),
    ]),
  )

/** Builds the files of a run. Several hosts each get a directory, and so do the attempts of a repeated run. */
export function assembleReports(results: HostRunResult[], info: RunInfo): Output & { reports: Report[] } {
  const hosts = results.map((result, index) => {
    const isDuplicate = results.findIndex(({ version }) => version === result.version) < index
    return {
      ...assembleHostOutput(result, info),
      directory: `hosts/${result.version}${isDuplicate ? `_${index + 1}` : ''}`,
    }
  })
  const reports = hosts.map(({ report }) => report)
  if (hosts.length === 1) return { ...findWorst(hosts), reports }
  const matrix = hosts.map(({ report: { dsh, verdict }, directory }) => ({
    dsh: dsh.version,
    verdict,
    report: `${directory}/report.json`,
  }))
  const { report, artifacts } = mergeOutputs(hosts)
  return {
    ...addReportFiles({ ...report, environment: { ...report.environment, matrix } }, artifacts, reports),
    reports,
  }
}

function assembleHostOutput(result: HostRunResult, info: RunInfo): Output {
  const isRepeated = result.attempts.length > 1
  const outputs = result.attempts.map((attempt, index) => {
    const number = String(index + 1).padStart(2, '0')
    const report = createReport(result, attempt, isRepeated ? { ...info, runId: `${info.runId}-${number}` } : info)
    return {
      ...addReportFiles(report, attempt.artifacts),
      directory: `attempts/${number}`,
      durationMs: attempt.durationMs,
    }
  })
  if (!isRepeated) return findWorst(outputs)
  const attempts = outputs.map(({ report: { runId, verdict, stages }, durationMs, directory }) => ({
    runId,
    verdict,
    durationMs,
    semanticDigest: computeSemanticDigest(stages),
    report: `${directory}/report.json`,
  }))
  const consistent = new Set(attempts.map(({ semanticDigest }) => semanticDigest)).size === 1
  const { report, artifacts } = mergeOutputs(outputs)
  const verdict = consistent || report.verdict === 'infrastructure_error' ? report.verdict : 'flaky'
  const repeatability = {
    requestedRuns: info.request.attemptCount,
    completedRuns: attempts.length,
    consistent,
    attempts,
  }
  return addReportFiles({ ...report, runId: info.runId, verdict, repeatability }, artifacts)
}

/** Moves each output into its directory, and returns the worst report with its paths updated. */
function mergeOutputs(outputs: NestedOutput[]): Output {
  const artifacts: Artifacts = new Map(
    outputs.flatMap((output) =>
      [...output.artifacts].map(([path, content]) => [`${output.directory}/${path}`, content]),
    ),
  )
  const { report, directory } = findWorst(outputs)
  const prefixPath = (path: string) => `${directory}/${path}`
  const stages = report.stages.map((stage) => mapArtifactPaths(stage, (paths) => paths.map(prefixPath)))
  const merged = structuredClone({ ...report, stages, artifacts: [...artifacts.keys()] })
  for (const attempt of merged.repeatability?.attempts ?? []) attempt.report = prefixPath(attempt.report)
  return { report: merged, artifacts }
}

const addReportFiles = (report: Report, artifacts: Artifacts, reports = [report]): Output => ({
  report,
  artifacts: new Map(artifacts)
    .set('report.json', formatJson(report))
    .set('junit.xml', renderJunit(reports))
    .set('report.md', renderMarkdown(reports)),
})

function createReport(result: HostRunResult, { stages, artifacts }: AttemptResult, info: RunInfo): Report {
  const { version, directory, integrity = null, lockDigest: hostLock = null, subject, profile } = result
  const {
    request: { scenario, lastStage },
    options,
    runId,
    startedAt,
    runner,
  } = info
  const digest = computeDigest({ ...scenario, profile, dsh: { ...scenario.dsh, version } })
  const hostOptions = directory ? { dsh: [], dshPath: [directory] } : { dsh: [version], dshPath: [] }
  return {
    schemaVersion: 1,
    runId,
    startedAt: startedAt.toISOString(),
    endedAt: new Date().toISOString(),
    verdict: computeVerdict(stages),
    subject,
    dsh: { version, integrity },
    scenario: {
      name: scenario.name,
      suite: scenario.suite,
      schemaVersion: 1,
      profile,
      digest,
      ...(lastStage && { case: lastStage }),
    },
    testkitVersion: packageVersion,
    environment: { runner, platform: process.platform, arch: process.arch, node: process.version, hostLock },
    observerCoverage: getObserverCoverage(runner),
    stages,
    artifacts: [...artifacts.keys()],
    reproductionCommand: redact(formatCommand({ ...options, ...hostOptions, output: undefined })),
  }
}
