import { runChecks } from '../../checks/index.ts'
import type { BootContext, SessionContext, ShutdownState } from '../../checks/support/check.ts'
import type { Web } from '../../host/web.ts'
import type { PackageInfo, Plan } from '../../model/plan.ts'
import type { Assertion } from '../../model/report.ts'
import type { HostProcess } from '../../probe/host-process.ts'
import type { WorkerSandbox } from '../../runners/worker-sandbox.ts'
import { formatJson, formatList } from '../../util/text.ts'
import { SmokeCalls } from './smoke-calls.ts'

/** One host process with the plugin, from its start to its exit. */
export class PluginBoot {
  readonly host: HostProcess
  readonly smokeCalls: SmokeCalls
  shutdownState: ShutdownState = { processes: [], ports: [], destinations: [] }
  readonly #context: BootContext
  readonly #name: string
  #destinations: string[] | undefined
  #stopPromise: Promise<Assertion[]> | undefined

  constructor(sandbox: WorkerSandbox, plan: Plan, plugin: PackageInfo, name: string) {
    this.#name = name
    this.smokeCalls = new SmokeCalls(sandbox)
    this.host = sandbox.startHost(plan.profile, plan.scenario.plugin.config)
    this.#context = { ...plan, plugin, sandbox, host: this.host }
  }

  async waitForBoot(): Promise<Assertion[]> {
    await this.host.waitForBoot()
    return runChecks('booted', this.#context)
  }

  /** Creates a session, and checks what the plugin has registered. */
  async register(): Promise<{ summary: string; assertions: Assertion[]; session: SessionContext }> {
    const { host, sandbox, scenario, baseline } = this.#context
    this.smokeCalls.setCheckpoint()
    const inventory = await host.waitFor('register.alive', host.probe.getInventory(scenario.expect.services))
    const added = {
      tools: inventory.tools.filter(({ name }) => !baseline.tools.includes(name)),
      commands: inventory.commands.filter((name) => !baseline.commands.includes(name)),
      skills: inventory.skills.filter((name) => !baseline.skills.includes(name)),
    }
    sandbox.saveText(`evidence/${this.#name}-inventory.json`, formatJson({ ...inventory, added }))
    let web: Promise<Web> | undefined
    const getWeb = () => (web ??= host.waitFor('register.alive', host.createWebClient(sandbox.model)))
    const session = { ...this.#context, inventory, added, bootName: this.#name, getWeb }
    const assertions = await runChecks('registered', session)
    // An HTTP request may have crashed the host.
    await host.waitFor('register.alive', host.probe.listTimers())
    const names = [
      ...added.tools.map(({ name }) => name),
      ...added.commands.map((name) => `/${name}`),
      ...added.skills.map((name) => `skill ${name}`),
    ]
    const summary = names.length > 0 ? `Found ${formatList(names, 5)}` : 'No tools, commands or skills'
    return { summary, assertions, session }
  }

  async exercise(session: SessionContext): Promise<Assertion[]> {
    const assertions = await runChecks('exercised', session)
    if (assertions.length > 0 || session.scenario.http) this.smokeCalls.setCheckpoint()
    this.#recordDestinations()
    return [...assertions, ...(await this.smokeCalls.run(session))]
  }

  /** Only the first call records, which excludes the connections of the smoke calls. */
  #recordDestinations(): string[] {
    const { host, sandbox, baseline } = this.#context
    return (this.#destinations ??= sandbox
      .listDestinations(host)
      .filter((name) => !baseline.destinations.includes(name)))
  }

  /** Stops the host with SIGTERM, and checks that the plugin unloads. Idempotent. */
  stop(): Promise<Assertion[]> {
    return (this.#stopPromise ??= this.#stop())
  }

  async #stop(): Promise<Assertion[]> {
    const { host, sandbox, scenario } = this.#context
    const [wasRunning, loggedCount] = [!host.hasExited, host.loggedErrors.length]
    const exit = await host.child.stop(scenario.timeouts.cleanupMs)
    sandbox.saveLogs(this.#name, exit)
    sandbox.saveText(
      `logs/${this.#name}.logger.log`,
      host.loggedErrors.map(({ row, text }) => `${row}: ${text}\n`).join(''),
    )
    const destinations = this.#recordDestinations()
    sandbox.killProcesses(this.smokeCalls.startedPids)
    this.shutdownState = {
      destinations,
      processes: await sandbox.waitForPluginProcesses(),
      ports: sandbox.listPluginPorts(),
    }
    sandbox.killProcesses()
    this.smokeCalls.revertWrites(host.directWrites)
    if (host.crash && exit.exitCode !== 0 && !host.isExitReported) {
      const prefix = wasRunning ? 'The host crashes while it shuts down.' : 'The host exited after it had booted.'
      return host.reportExit('uninstall.dispose', exit, prefix).result.assertions
    }
    const shutdownErrors = host.loggedErrors.slice(loggedCount)
    return wasRunning ? runChecks('stopped', { ...this.#context, exit, shutdownErrors }) : []
  }
}
