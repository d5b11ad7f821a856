import { runChecks } from '../../checks/index.ts'
import type { SessionContext } from '../../checks/support/check.ts'
import { createAssertion, createNote, createPass, isNote } from '../../model/assertion.ts'
import { BASELINE_TIMEOUT_MS, type StageId } from '../../model/constants.ts'
import type { Plan } from '../../model/plan.ts'
import type { Assertion } from '../../model/report.ts'
import {
  catchStageFailure,
  createSkippedStage,
  includesStage,
  runStage,
  StageFailure,
  type StageResult,
} from '../../model/stage.ts'
import { diagnoseError } from '../../probe/diagnose.ts'
import type { WorkerSandbox } from '../../runners/worker-sandbox.ts'
import { createInstallFailure, INSTALL_DIAGNOSTIC, REMOVAL_FIX } from '../../source/install-error.ts'
import { parseConfigDump } from '../../source/patch.ts'
import { Profile } from '../../source/profile.ts'
import { type Snapshot, takeSnapshot } from '../../util/snapshot.ts'
import { formatJson, formatList } from '../../util/text.ts'
import { evaluateBootFailure, evaluateBootSuccess } from './boot-result.ts'
import { PluginBoot } from './plugin-boot.ts'
import { listPluginChanges } from './plugin-changes.ts'

/** The failures of the previous version become notes: the `update` stage tests the subject. */
const demoteFailures = (assertions: Assertion[]): Assertion[] =>
  assertions.map((assertion) =>
    assertion.status === 'failed'
      ? createNote(assertion.id, `Before the update: ${assertion.message.split('\n')[0]}`)
      : assertion,
  )

/** Runs the stages from `assemble` to `recover`, on a profile that has the plugin installed. */
export class Lifecycle {
  readonly #sandbox: WorkerSandbox
  readonly #plan: Plan
  readonly #installation: Profile
  readonly #otherBundles: string[]
  readonly #boots: PluginBoot[] = []
  #initialSnapshot: Snapshot
  #companionPaths: string[] = []
  #hasChanges = false

  constructor(sandbox: WorkerSandbox, plan: Plan) {
    this.#sandbox = sandbox
    this.#plan = plan
    sandbox.usesPassThroughSandbox = plan.baseline.usesPassThroughSandbox
    this.#installation = new Profile(sandbox.setup.layout.dshHome, plan.profile)
    this.#otherBundles = this.#installation.bundles.filter((name) => name !== plan.subject.name)
    this.#initialSnapshot = takeSnapshot(sandbox.setup.layout.root)
  }

  async run(): Promise<Assertion[]> {
    const { scenario } = this.#plan
    const { boot, isBooted } = (await this.#assembleAndBoot()) ?? {}
    if (boot && isBooted && scenario.expect.boot === 'success') await this.#exercisePlugin(boot)

    if (isBooted === false && scenario.recovery.onBootFailure === 'none') {
      this.#skipStage('recover', 'The scenario turns recovery off')
    } else if (isBooted !== false && (await this.#runStage('uninstall', () => this.#uninstall()))) {
      await this.#runStage('reboot', () => this.#reboot('reboot'))
      this.#skipStage('recover', 'There is nothing to recover from')
    } else {
      await this.#runStage('recover', () => this.#recover())
    }
    if (!boot) return []
    await this.#boots.at(-1)?.stop()
    const states = this.#boots.map(({ shutdownState }) => shutdownState)
    return runChecks('finished', {
      ...this.#plan,
      isIsolated: this.#sandbox.setup.isIsolated,
      processes: states.flatMap(({ processes }) => processes),
      ports: states.flatMap(({ ports }) => ports),
      destinations: [...new Set(states.flatMap(({ destinations }) => destinations))],
    })
  }

  /** Returns false if the stage failed, or if the run stops before it. */
  async #runStage(id: StageId, run: () => Promise<StageResult>): Promise<boolean> {
    if (!includesStage(this.#plan.lastStage, id)) return false
    this.#sandbox.events.begin(id)
    const stage = await runStage(id, run)
    const artifacts = [
      ...this.#sandbox.takeArtifactPaths(),
      ...stage.assertions.flatMap(({ evidence = [] }) => evidence),
    ]
    this.#sandbox.events.end({ ...stage, artifacts })
    return stage.status !== 'failed'
  }

  #skipStage(id: StageId, reason: string): void {
    this.#sandbox.events.end(createSkippedStage(id, reason))
  }

  /** Creates the result of a stage that runs on the previous version if there is an update. */
  #createResult(summary: string, assertions: Assertion[]): StageResult {
    const willUpdate = this.#plan.previous && includesStage(this.#plan.lastStage, 'update')
    return { summary, kind: 'assertion', assertions: willUpdate ? demoteFailures(assertions) : assertions }
  }

  #startBoot(name: string, plugin = this.#plan.subject): PluginBoot {
    const boot = new PluginBoot(this.#sandbox, this.#plan, plugin, name)
    this.#boots.push(boot)
    return boot
  }

  async #checkConfig(logName: string, idPrefix = ''): Promise<Assertion[]> {
    const dump = await this.#sandbox.dumpConfig(logName, this.#plan.profile)
    const { exitCode, signal, stdout, stderr } = dump
    if (exitCode !== 0) {
      const error = /^\w*Error.*?: ([^]*?)\n\s+at /m.exec(stderr)?.[1] ?? stderr
      throw new StageFailure('subject', `${idPrefix}config.dump`, diagnoseError(error, 'load'), { exitCode, signal })
    }
    const assertions = await runChecks('composed', { ...this.#plan, dump, rows: parseConfigDump(stdout) })
    return assertions.map((assertion) => ({ ...assertion, id: assertion.id.replace(/^(?:note\.)?/, `$&${idPrefix}`) }))
  }

  /** Returns undefined if the host was never started. */
  async #assembleAndBoot(): Promise<{ boot: PluginBoot; isBooted: boolean } | undefined> {
    const { previous, profile, lastStage, loadOrder } = this.#plan
    let isComposed = false
    await this.#runStage('assemble', async () => {
      if (loadOrder.length > 1) await this.#bootCompanions()
      const assertions = await this.#checkConfig('assemble')
      isComposed = true
      return this.#createResult(`Composed the ${profile} profile`, assertions)
    })
    if (!isComposed || !includesStage(lastStage, 'boot')) return undefined
    const boot = this.#startBoot('boot', previous)
    let isBooted = false
    await this.#runStage('boot', async () => {
      try {
        const assertions = await boot.waitForBoot()
        isBooted = true
        return evaluateBootSuccess(assertions, this.#plan, boot.host.command)
      } catch (error) {
        await boot.stop()
        return evaluateBootFailure(catchStageFailure(error), this.#plan)
      }
    })
    return { boot, isBooted }
  }

  /** Verifies that the companions boot without the subject, and records the paths that they write. */
  async #bootCompanions(): Promise<void> {
    const { loadOrder, subject, profile, scenario, baseline } = this.#plan
    const stockBundles = this.#otherBundles.filter((name) => !loadOrder.includes(name))
    this.#installation.bundles = [...stockBundles, ...loadOrder.filter((name) => name !== subject.name)]
    const error = await this.#bootWithoutSubject('companions')
    if (error !== undefined) {
      throw new StageFailure('infrastructure', 'companions.boot', {
        cause: `The companions do not boot in the ${profile} profile even without the plugin.`,
        error,
        fix: `Test ${formatList(scenario.companions)} alone first.`,
      })
    }
    const snapshot = takeSnapshot(this.#sandbox.setup.layout.root)
    const changes = listPluginChanges(this.#initialSnapshot, snapshot, baseline.files)
    this.#companionPaths = changes.map(({ path }) => /^[^/]+\/[^/]+\/?/.exec(path)?.[0] ?? path)
    this.#initialSnapshot = snapshot
    this.#installation.bundles = [...stockBundles, ...loadOrder]
  }

  /** Runs `register`, `exercise` and `update`. */
  async #exercisePlugin(boot: PluginBoot): Promise<void> {
    let session: SessionContext
    const isRegistered = await this.#runStage('register', async () => {
      const registration = await boot.register()
      session = registration.session
      return this.#createResult(registration.summary, registration.assertions)
    })
    if (isRegistered) {
      await this.#runStage('exercise', async () => {
        const assertions = await boot.exercise(session)
        return this.#createResult(`${assertions.filter((assertion) => !isNote(assertion)).length} tried`, assertions)
      })
    }
    if (this.#plan.previous) await this.#runStage('update', () => this.#update(boot))
    else this.#skipStage('update', 'There is no version to update from')
  }

  async #update(previousBoot: PluginBoot): Promise<StageResult> {
    const { subject, previous, profile } = this.#plan
    const assertions = demoteFailures(await previousBoot.stop())
    const exit = await this.#sandbox.runPluginCommand('update', profile, 'add', subject.tarball, '--offline')
    if (exit.exitCode !== 0) throw createInstallFailure('update.install', exit)
    const [expected, actual] = [subject.version, this.#installation.getInstalledVersion(subject.name)]
    const cause = `After the update, version ${actual} is installed, not ${expected}.`
    const diagnostic = actual !== expected && { ...INSTALL_DIAGNOSTIC, cause }
    assertions.push(
      createAssertion('update.version', `Version ${actual} is installed`, diagnostic, { expected, actual }),
      ...(await runChecks('installed', { ...this.#plan, plugin: subject, installation: this.#installation })),
      ...(await this.#checkConfig('update-assemble', 'update.')),
    )
    const boot = this.#startBoot('update-boot')
    try {
      assertions.push(...(await boot.waitForBoot()))
      const registration = await boot.register()
      assertions.push(...registration.assertions, ...(await boot.exercise(registration.session)))
    } catch (error) {
      await boot.stop()
      const { result } = catchStageFailure(error)
      return { ...result, assertions: [...assertions, ...result.assertions] }
    }
    return { summary: `Updated from ${previous?.version} to ${expected}`, kind: 'assertion', assertions }
  }

  async #removeSubject(logName: string): Promise<void> {
    const exit = await this.#sandbox.runPluginCommand(logName, this.#plan.profile, 'remove', this.#plan.subject.name)
    if (exit.exitCode !== 0)
      throw createInstallFailure('uninstall.command', exit, {
        cause: 'dsh cannot remove the plugin.',
        fix: REMOVAL_FIX,
      })
  }

  async #uninstall(): Promise<StageResult> {
    const { subject, baseline } = this.#plan
    const stopAssertions = (await this.#boots.at(-1)?.stop()) ?? []
    await this.#removeSubject('uninstall')
    const directWrites = this.#boots.flatMap(({ host }) => [...host.directWrites])
    const snapshot = takeSnapshot(this.#sandbox.setup.layout.root)
    const changes = listPluginChanges(this.#initialSnapshot, snapshot, baseline.files, directWrites)
    this.#hasChanges = changes.length > 0
    this.#sandbox.saveText('evidence/filesystem-changes.json', formatJson(changes))
    const ignoredPaths = [
      ...this.#companionPaths,
      ...this.#boots.flatMap(({ smokeCalls }) => smokeCalls.editedPatchFiles),
    ]
    const assertions = await runChecks('removed', {
      ...this.#plan,
      installation: this.#installation,
      expectedBundles: this.#otherBundles,
      changes: changes.filter(({ path }) => !ignoredPaths.some((prefix) => path.startsWith(prefix))),
    })
    return { summary: `Removed ${subject.name}`, assertions: [...stopAssertions, ...assertions] }
  }

  async #recover(): Promise<StageResult> {
    await this.#boots.at(-1)?.stop()
    if (this.#installation.dependencies.includes(this.#plan.subject.name)) await this.#removeSubject('recover-remove')
    return this.#reboot('recover')
  }

  async #reboot(id: 'reboot' | 'recover'): Promise<StageResult> {
    if (id === 'reboot' && !this.#plan.alwaysReboot && !this.#hasChanges) {
      const summary = 'The home is unchanged after removal, so the baseline boot applies'
      return { summary, assertions: [createPass('reboot.outcome', summary)] }
    }
    const summary = 'The host boots without the plugin'
    const error = await this.#bootWithoutSubject(id)
    const diagnostic = error !== undefined && {
      cause: 'The host no longer boots cleanly, even after the plugin is removed.',
      error,
      fix: "Leave nothing that the host reads, such as an entry in the user's cordis.patch.yml.",
    }
    return { summary, assertions: [createAssertion(`${id}.outcome`, summary, diagnostic)] }
  }

  /** Returns the error if the boot fails. */
  async #bootWithoutSubject(logName: string): Promise<string | undefined> {
    const { profile, scenario, subject, loadOrder } = this.#plan
    const config = Object.entries(scenario.plugin.config).filter(([rowId]) => !subject.insertedRowIds.includes(rowId))
    const host = this.#sandbox.startHost(profile, Object.fromEntries(config))
    const failure = await host
      .waitForBoot(Math.max(scenario.timeouts.bootMs, BASELINE_TIMEOUT_MS))
      .catch(catchStageFailure)
    // Only companions need time to run their disposers.
    this.#sandbox.saveLogs(logName, await host.child.stop(loadOrder.length > 1 ? undefined : 0))
    this.#sandbox.killProcesses()
    return failure ? (failure.diagnostic.error ?? failure.message) : undefined
  }
}
