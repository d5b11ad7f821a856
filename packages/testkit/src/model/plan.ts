import type { StageId } from './constants.ts'
import type { Scenario } from './scenario.ts'

export interface Row {
  id: string
  name: string
}

/** What the gate reads from a plugin's tarball. */
export interface PackageInfo {
  tarball: string
  digest: string
  name: string
  version: string
  insertedRowIds: string[]
  patchedRowIds: string[]
  hasClient: boolean
  hasDependencies: boolean
  /** Optional and peer dependencies, which may be absent at run time. */
  optionalPackages: string[]
  /** `engines.dsh`, or else the range of a peer dependency on the host. */
  hostRange?: string | undefined
  requiredProfile: string
}

/** Recorded by booting dsh without the plugin. Checks exclude it from the plugin's results. */
export interface Baseline {
  rows: Row[]
  /** The row ids of the `web` and `headless` profiles. */
  stockRowIds: string[]
  tools: string[]
  commands: string[]
  skills: string[]
  services: string[]
  /** The files that the host writes, such as `dsh-home/.anonymous-user-id`. */
  files: string[]
  /** The network destinations that the host tries to reach. */
  destinations: string[]
  /** True if the host's own sandbox cannot be nested in the runner, and is replaced by a pass-through. */
  usesPassThroughSandbox: boolean
}

/** The input of one attempt. */
export interface Plan {
  scenario: Scenario
  hasScenarioFile: boolean
  hostVersion: string
  profile: string
  baseline: Baseline
  subject: PackageInfo
  /** The version that is installed first, when there is an update. */
  previous?: PackageInfo | undefined
  /** The package names of the subject and its companions. */
  loadOrder: string[]
  lastStage?: StageId | undefined
  /** Whether to run the reboot even if the uninstall left no changed file. */
  alwaysReboot: boolean
}
