import { mkdir, mkdtemp, realpath, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getErrorMessage, runAfterExit } from '@dsh-reins/core/base'
import { removeTree } from '../host/cache.ts'
import type { ProcessResult } from '../host/process.ts'
import { EXIT_CODES, type StageId } from '../model/constants.ts'
import type { Report } from '../model/report.ts'
import type { GateOptions, GateRequest, HostRunResult, StageListener } from '../model/request.ts'
import { runStage, StageFailure } from '../model/stage.ts'
import { assembleReports } from '../reporters/assemble.ts'
import { validateOutputDirectory, writeOutput } from '../reporters/output.ts'
import { type RunnerFactory, selectRunner } from '../runners/select.ts'
import { createRunId, REPORTS_DIRECTORY } from '../util/paths.ts'
import { Evidence } from './evidence.ts'
import { runHost } from './host-run.ts'
import { type Packages, packSources } from './package-stage.ts'
import { buildRequest } from './request.ts'

// The delay lets the processes that write to the directory exit first.
const DELETE_SCRIPT = 'sleep 3; chmod -R u+rwx "$1"; rm -rf "$1"'

export interface GateHooks extends Partial<StageListener> {
  cwd?: string
  /** Aborting kills every process, deletes the temporary files, and rejects. */
  signal?: AbortSignal
  /** Called before the stages of each host. */
  host?(version: string): void
}

export interface GateResult {
  /** With several hosts, the report with the worst verdict. */
  report: Report
  /** One report for each host. */
  reports: Report[]
  directory: string
  exitCode: number
}

/** Runs the release gate and writes its reports. Throws a `Refusal` for an invalid or unsupported request. */
export async function runGate(options: GateOptions, hooks: GateHooks = {}): Promise<GateResult> {
  const { cwd = process.cwd() } = hooks
  const [startedAt, runId] = [new Date(), createRunId()]
  const request = buildRequest(options, cwd)
  const directory = validateOutputDirectory(
    options.output ?? join(REPORTS_DIRECTORY, 'runs', runId),
    cwd,
    request.subject,
  )
  const runnerFactory = await selectRunner(options, hooks.signal)
  const results = await runHosts(request, runnerFactory, hooks)
  const { report, reports, artifacts } = assembleReports(results, {
    request,
    options,
    runId,
    startedAt,
    runner: runnerFactory.name,
  })
  await writeOutput(directory, artifacts)
  return { report, reports, directory, exitCode: EXIT_CODES[report.verdict] }
}

async function runHosts(
  request: GateRequest,
  runnerFactory: RunnerFactory,
  hooks: GateHooks,
): Promise<HostRunResult[]> {
  const temporaryDirectory = await createTemporaryDirectory()
  await using cleanup = new AsyncDisposableStack()
  // Deletes the directory even if this process is killed.
  cleanup.use(runAfterExit(DELETE_SCRIPT, temporaryDirectory))
  cleanup.defer(() => removeTree(temporaryDirectory))
  await mkdir(join(temporaryDirectory, 'tarballs'))
  // The reference time for `findModifiedHostFile`.
  await writeFile(join(temporaryDirectory, 'started'), '')

  let currentStage: StageId = 'resolve'
  const listener: StageListener = {
    begin: (id) => hooks.begin?.((currentStage = id)),
    end: (stage) => (hooks.signal?.aborted ? undefined : hooks.end?.(stage)),
  }
  const deadline = new AbortController()
  const timeoutMs = request.scenario.timeouts.overallMs * request.hosts.length * request.attemptCount
  cleanup.use(setTimeout(() => deadline.abort(createTimeoutFailure(timeoutMs, currentStage)), timeoutMs))
  const signal = AbortSignal.any([deadline.signal, hooks.signal ?? []].flat())

  const evidence = new Evidence(temporaryDirectory)
  const saveLogs = (name: string, exit: ProcessResult) => evidence.saveLogs(name, exit)
  const getRunner = memoize(async () => runnerFactory.create(signal))
  const getPackages = memoize(async () => {
    let packages: Packages | undefined
    const stage = await runStage('package', async () => {
      const result = await packSources(request, { temporaryDirectory, runner: await getRunner(), signal, saveLogs })
      packages = result.packages
      return result.stageResult
    })
    return { stage: { ...stage, artifacts: [...evidence.artifacts.keys()] }, packages }
  })
  const results: HostRunResult[] = []
  for (const target of request.hosts) {
    hooks.host?.(target.version)
    results.push(
      await runHost(target, { request, temporaryDirectory, signal, listener, evidence, getRunner, getPackages }),
    )
    hooks.signal?.throwIfAborted()
  }
  return results
}

async function createTemporaryDirectory(): Promise<string> {
  try {
    return await realpath(await mkdtemp(join(tmpdir(), 'dsh-test-')))
  } catch (cause) {
    throw new Error(
      `Cannot create a temporary directory: ${getErrorMessage(cause)}. Set TMPDIR to one with free space.`,
      { cause },
    )
  }
}

function createTimeoutFailure(timeoutMs: number, stageId: StageId): StageFailure {
  // No plugin code runs during an install.
  const kind = stageId === 'install-dsh' || stageId === 'install-plugin' ? 'infrastructure' : 'timeout'
  const cause = `The run took more than ${timeoutMs} ms.`
  return new StageFailure(kind, 'run.timeout', { cause, fix: 'If nothing hangs, raise timeouts.overallMs.' })
}

function memoize<T>(create: () => Promise<T>): () => Promise<T> {
  let promise: Promise<T> | undefined
  return () => (promise ??= create())
}
