import type { ProcessResult } from '../../host/process.ts'
import type { Web } from '../../host/web.ts'
import type { RunnerName } from '../../model/constants.ts'
import type { PackageInfo, Plan, Row } from '../../model/plan.ts'
import type { Assertion } from '../../model/report.ts'
import type { Scenario } from '../../model/scenario.ts'
import type { HostProcess } from '../../probe/host-process.ts'
import type { Inventory } from '../../probe/inspector.ts'
import type { LoggedError } from '../../probe/main.ts'
import type { WorkerSandbox } from '../../runners/worker-sandbox.ts'
import type { PackedSource } from '../../source/pack.ts'
import type { Profile } from '../../source/profile.ts'
import type { TarballContents } from '../../source/tarball.ts'
import type { Change } from '../../util/snapshot.ts'

export interface BootContext extends Plan {
  /** The version that is running: `subject`, or `previous` before an update. */
  plugin: PackageInfo
  host: HostProcess
  sandbox: WorkerSandbox
}

export interface SessionContext extends BootContext {
  inventory: Inventory
  /** The part of `inventory` that is not in the baseline. */
  added: Pick<Inventory, 'tools' | 'commands' | 'skills'>
  /** Prefix for the names of artifacts. */
  bootName: string
  getWeb: () => Promise<Web>
}

/** What was still running after the host had exited, and where it had tried to connect. */
export interface ShutdownState {
  processes: string[]
  ports: number[]
  destinations: string[]
}

/** The phases in which checks run, in order, each with the context that its checks receive. */
export interface CheckContexts {
  packed: PackedSource & TarballContents & { scenario: Scenario }
  installed: Plan & { plugin: PackageInfo; installation: Profile }
  composed: Plan & { rows: Row[]; dump: ProcessResult }
  booted: BootContext
  registered: SessionContext
  exercised: SessionContext
  /** Calls that the scenario does not ask for. Their side effects are reverted. */
  smoke: SessionContext
  stopped: BootContext & { exit: ProcessResult; shutdownErrors: LoggedError[] }
  removed: Plan & { installation: Profile; expectedBundles: string[]; changes: Change[] }
  finished: Plan & ShutdownState & { isIsolated: boolean }
  cleanup: { scenario: Scenario; runner: RunnerName; leakingLogs: string[]; modifiedHostFile: string | undefined }
}

export type Phase = keyof CheckContexts

type CheckResult = Assertion | Assertion[] | undefined

export interface Check<P extends Phase = Phase> {
  /** The file name of the check, and the prefix of its assertion ids. */
  id: string
  phase: P
  run(context: CheckContexts[P], id: string): CheckResult | Promise<CheckResult>
}

export const defineCheck = <P extends Phase>(id: string, phase: P, run: Check<P>['run']): Check<P> => ({
  id,
  phase,
  run,
})
