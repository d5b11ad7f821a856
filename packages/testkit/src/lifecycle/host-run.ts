import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { createNote, createPass } from '../model/assertion.ts'
import { type StageId, STAGES } from '../model/constants.ts'
import type { Baseline, Plan } from '../model/plan.ts'
import type { Assertion, Stage } from '../model/report.ts'
import {
  type AttemptResult,
  type GateRequest,
  type HostRunResult,
  type HostTarget,
  listSources,
  requiresWebProfile,
  type StageListener,
} from '../model/request.ts'
import {
  createSkippedStage,
  createStage,
  includesStage,
  runStage,
  type StageResult,
  toStageResult,
} from '../model/stage.ts'
import type { Runner } from '../runners/runner.ts'
import { readManifest } from '../source/manifest.ts'
import { runAttempt } from './attempt.ts'
import { bootBaseline, createEnvironment, loadBaseline, type TestEnvironment } from './environment.ts'
import type { Evidence } from './evidence.ts'
import { listPermutations, mergeLoadOrders } from './load-orders.ts'
import type { Packages } from './package-stage.ts'

const MAX_WORKERS = 4

export interface RunContext {
  request: GateRequest
  temporaryDirectory: string
  signal: AbortSignal
  listener: StageListener
  /** For the stages that all attempts share. */
  evidence: Evidence
  getRunner: () => Promise<Runner>
  /** Runs the `package` stage once for all hosts. */
  getPackages: () => Promise<{ stage: Stage; packages?: Packages | undefined }>
}

/** Runs every stage on one host. */
export async function runHost(target: HostTarget, context: RunContext): Promise<HostRunResult> {
  const { request, listener, evidence, temporaryDirectory, signal } = context
  const { scenario, lastStage } = request
  const startTime = Date.now()
  const sharedStages: Stage[] = []
  const addStage = (rawStage: Stage) => {
    const stage = evidence.sanitizeStage(rawStage)
    sharedStages.push(stage)
    listener.end(stage)
  }
  addStage(createStage('resolve', describeSources(request)))

  const fixedProfile = scenario.profile ?? (requiresWebProfile(scenario) ? 'web' : undefined)
  const packing = includesStage(lastStage, 'package') ? context.getPackages() : undefined
  let environment: TestEnvironment | undefined
  if (includesStage(lastStage, 'install-dsh')) {
    listener.begin('install-dsh')
    const stage = await runStage('install-dsh', async () => {
      const base = { runner: await context.getRunner(), codeMode: scenario.dsh.codeMode, temporaryDirectory, signal }
      const created = await createEnvironment(target, base)
      const baseline = await loadBaseline(created, fixedProfile ?? 'web')
      environment = created
      return describeHost(created, baseline)
    })
    addStage(stage)
  }
  if (packing && environment) listener.begin('package')
  const { stage: packageStage, packages } = (await packing) ?? {}
  if (packageStage && environment) addStage(packageStage)

  const profile = fixedProfile ?? packages?.subject.requiredProfile ?? 'web'
  const sharedMs = Date.now() - startTime
  const attempts = (await runAttempts(environment, packages, profile, context)).map(
    ({ stages, artifacts, durationMs }, index) => ({
      stages: addSkippedStages([...sharedStages, ...stages], lastStage),
      artifacts: new Map([...evidence.artifacts, ...artifacts]),
      durationMs: durationMs + (index === 0 ? sharedMs : 0),
    }),
  )
  if (environment) await verifyBaseline(attempts, environment, profile)
  const { name = 'unknown', version = 'unknown', digest = 'unknown' } = packages?.subject ?? {}
  const { input, kind, mutable } = request.subject
  const gitCommit = packages?.gitCommit ?? null
  const subject = { input, kind, packageName: name, packageVersion: version, sourceDigest: digest, gitCommit, mutable }
  return { ...environment?.host, ...target, subject, profile, attempts }
}

function describeSources(request: GateRequest): StageResult {
  const id = 'source.reproducible'
  const mutableSource = listSources(request).find(({ mutable }) => mutable)
  const message = `The source "${mutableSource?.input}" is mutable, so this run cannot be reproduced and cannot pass a release.`
  const assertion: Assertion = mutableSource
    ? { id, status: 'unsupported', message }
    : createPass(id, 'Every source is pinned')
  return { summary: `${request.subject.input} (${request.subject.kind})`, assertions: [assertion] }
}

function describeHost({ host: { version, root, source }, runner }: TestEnvironment, baseline: Baseline): StageResult {
  const assertions = [
    createPass(
      'dsh.version.exact',
      `dsh ${version} is installed ${source === 'cache' ? 'from a lockfile' : `at ${root}`}`,
    ),
    createPass('dsh.control-boot', 'It boots and runs a turn with no plugin'),
  ]
  const baseBundle = join(root, 'node_modules/@deepseek-ai/dsh-base')
  const baseVersion = existsSync(baseBundle) ? readManifest(baseBundle).version : version
  const message = `This dsh ${version} has the base bundle of ${baseVersion}, so it differs from the release.`
  if (baseVersion !== version) assertions.push(createNote('dsh.mixed', message))
  if (baseline.usesPassThroughSandbox) {
    const reason = `dsh's own sandbox cannot start inside the ${runner.name} runner, so only the runner confines bash and run_code. A turn cannot test a write that dsh would deny.`
    assertions.push(createNote('dsh.sandbox', reason))
  }
  return { summary: `dsh ${version} boots with no plugin in ${runner.name}`, assertions }
}

/** Runs each attempt in each load order. */
async function runAttempts(
  environment: TestEnvironment | undefined,
  packages: Packages | undefined,
  profile: string,
  { request, listener, temporaryDirectory }: RunContext,
): Promise<AttemptResult[]> {
  const { scenario, hasScenarioFile, lastStage } = request
  const stopEarly = (...failedStages: Stage[]) => {
    const stages = [...failedStages, createStage('cleanup', { summary: 'Nothing is left running' })]
    for (const stage of stages) listener.end(stage)
    return [{ stages, artifacts: new Map(), durationMs: 0 }]
  }
  if (!environment || !packages || !includesStage(lastStage, 'install-plugin')) return stopEarly()
  const baseline = await loadBaseline(environment, profile).catch(toStageResult)
  if ('summary' in baseline) return stopEarly(createStage('install-plugin', baseline))

  const { subject, previous, companions } = packages
  const sharedPlan = {
    hostVersion: environment.host.version,
    scenario,
    hasScenarioFile,
    lastStage,
    profile,
    baseline,
    subject,
    previous,
  }
  let runCount = 0
  const runLoadOrder = async (loadOrder: string[]) => {
    const [startTime, isFirst] = [Date.now(), ++runCount === 1]
    const plan: Plan = { ...sharedPlan, loadOrder, alwaysReboot: isFirst }
    const root = join(temporaryDirectory, String(runCount))
    return {
      loadOrder,
      startTime,
      ...(await runAttempt({ environment, root, plan, companions, listener: isFirst ? listener : undefined })),
    }
  }
  // Local runs share the machine's ports, so they are serial. Workers idle at times, so one extra keeps the cores busy.
  const limit = pLimit(environment.runner.name === 'local' ? 1 : Math.min(availableParallelism() + 1, MAX_WORKERS))
  const loadOrders = listPermutations([...companions, subject].map(({ name }) => name))
  const attempts = Array.from({ length: request.attemptCount }, async () => {
    const results = await limit.map(loadOrders, runLoadOrder)
    return {
      ...mergeLoadOrders(results),
      durationMs: Date.now() - Math.min(...results.map(({ startTime }) => startTime)),
    }
  })
  return Promise.all(attempts)
}

function addSkippedStages(stages: Stage[], lastStage: StageId | undefined): Stage[] {
  const getSkipReason = (id: StageId) => {
    if (!includesStage(lastStage, id)) return `The run stops after ${lastStage}`
    const failedStage = stages.findLast((stage) => stage.status === 'failed' && includesStage(id, stage.id))
    return failedStage ? `The ${failedStage.id} stage failed` : 'The boot failed, as expected'
  }
  return STAGES.map((id) => stages.find((stage) => stage.id === id) ?? createSkippedStage(id, getSkipReason(id)))
}

/** If a boot without the plugin failed, the cached baseline may be stale. Repeats it, and blames the host if it fails. */
async function verifyBaseline(attempts: AttemptResult[], environment: TestEnvironment, profile: string): Promise<void> {
  const assertions = attempts.flatMap(({ stages }) => stages).flatMap((stage) => stage.assertions)
  const hasFailedReboot = assertions.some(
    ({ id, status }) => /^re(?:boot|cover)\.outcome/.test(id) && status === 'failed',
  )
  if (environment.signal.aborted || !hasFailedReboot) return
  await bootBaseline(environment, profile).catch((error: unknown) => {
    for (const { stages } of attempts)
      stages[STAGES.indexOf('install-dsh')] = createStage('install-dsh', toStageResult(error))
  })
}
