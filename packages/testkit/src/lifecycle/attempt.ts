import { join } from 'node:path'
import { getErrorMessage } from '@dsh-reins/core/base'
import { runChecks } from '../checks/index.ts'
import { removeTree } from '../host/cache.ts'
import { createLayout } from '../host/layout.ts'
import { createAssertion } from '../model/assertion.ts'
import type { StageId } from '../model/constants.ts'
import type { PackageInfo, Plan } from '../model/plan.ts'
import type { Assertion, Stage } from '../model/report.ts'
import type { Artifacts, StageListener } from '../model/request.ts'
import { createStage, includesStage, runStage, toStageResult } from '../model/stage.ts'
import { startWorker, type WorkerEvents } from '../runners/worker.ts'
import { createInstallFailure } from '../source/install-error.ts'
import { createWorkerSetup, findModifiedHostFile, type TestEnvironment } from './environment.ts'
import { Evidence } from './evidence.ts'
import { getStoreEnv, installPlugin } from './install-stage.ts'

const BUILD_DIAGNOSTIC = {
  cause: 'An install script fails, or is not listed under plugin.allowBuilds.',
  fix: 'List every package that has one, and make the scripts work with no network.',
}

interface AttemptInput {
  environment: TestEnvironment
  /** The directory to create for the attempt's home. */
  root: string
  plan: Plan
  companions: PackageInfo[]
  listener: StageListener | undefined
}

/** Runs the stages from `install-plugin` to `cleanup`, with a new home and a new worker. */
export async function runAttempt(input: AttemptInput): Promise<{ stages: Stage[]; artifacts: Artifacts }> {
  const { root, listener } = input
  const evidence = new Evidence(root)
  const stages = new Map<StageId, Stage>()
  let current = { id: 'install-plugin' as StageId, startedAt: new Date() }
  const events: WorkerEvents = {
    begin(id) {
      current = { id, startedAt: new Date() }
      listener?.begin(id)
    },
    end(rawStage) {
      const stage = evidence.sanitizeStage(rawStage)
      stages.set(stage.id, stage)
      listener?.end(stage)
    },
    saveText: (path, text) => evidence.saveText(path, text),
    saveImage: (path, base64) => evidence.saveImage(path, base64),
  }
  const assertions = await installAndRun(input, evidence, events).catch((error: unknown) => {
    events.end(createStage(current.id, toStageResult(error), current.startedAt))
    return []
  })
  events.begin('cleanup')
  events.end(await runStage('cleanup', () => cleanUp(input, evidence, assertions)))
  return { stages: [...stages.values()], artifacts: evidence.artifacts }
}

async function installAndRun(
  { environment, root, plan, companions }: AttemptInput,
  evidence: Evidence,
  events: WorkerEvents,
) {
  const { runner, host, temporaryDirectory, signal } = environment
  const { plugin } = plan.scenario
  events.begin('install-plugin')
  const layout = await createLayout(root)
  const readOnly = [host.root, join(temporaryDirectory, 'tarballs')]
  await using worker = await startWorker(runner, { root, readOnly }, events, signal)
  const setup = { ...createWorkerSetup(environment, layout, plan.scenario.timeouts), services: plan.baseline.services }
  for (const [name, value] of Object.entries({ ...plugin.env, DSH_TESTKIT_CANARY: evidence.canary }))
    setup.env[name] = String(value)
  Object.assign(setup.pnpmEnv, getStoreEnv(layout, plan))

  let isInstalled = false
  const stage = await runStage('install-plugin', async () => {
    const result = await installPlugin(environment, layout, plan, companions, evidence)
    const build = plugin.allowBuilds.length > 0 && (await worker.runInstallScripts(setup, plan.profile))
    if (build && build.exitCode !== 0) throw createInstallFailure('install.build', build, BUILD_DIAGNOSTIC)
    isInstalled = !result.assertions?.some(({ id, status }) => id.startsWith('install.manifest') && status === 'failed')
    return result
  })
  signal.throwIfAborted()
  events.end({ ...stage, artifacts: [...evidence.artifacts.keys()] })
  return isInstalled && includesStage(plan.lastStage, 'assemble') ? await worker.runLifecycle(setup, plan) : []
}

async function cleanUp({ environment, root, plan }: AttemptInput, evidence: Evidence, assertions: Assertion[]) {
  const runner = environment.runner.name
  const modifiedHostFile = runner === 'local' ? await findModifiedHostFile(environment) : undefined
  const leakingLogs = [...evidence.leakingLogs]
  await runChecks('cleanup', { scenario: plan.scenario, runner, leakingLogs, modifiedHostFile }, assertions)
  const error = await removeTree(root).catch(getErrorMessage)
  const diagnostic = typeof error === 'string' && { cause: `Cannot delete ${root}.`, error, fix: 'Delete it manually.' }
  assertions.push(createAssertion('cleanup.owned-root.removed', 'The temporary home is deleted', diagnostic))
  return { summary: 'Nothing is left running', kind: diagnostic ? 'cleanup' : 'subject', assertions } as const
}
