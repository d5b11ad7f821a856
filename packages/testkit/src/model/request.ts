import type { RunnerName, StageId } from './constants.ts'
import type { Report, Stage } from './report.ts'
import type { Scenario } from './scenario.ts'

/** The flags of `dsh-test`. They override the scenario file. */
export interface GateOptions {
  source?: string | undefined
  /** Exact dsh versions. */
  dsh?: string[] | undefined
  /** Directories of installed or built hosts. */
  dshPath?: string[] | undefined
  codeMode?: boolean | undefined
  config?: string | undefined
  suite?: Scenario['suite'] | undefined
  repeat?: number | undefined
  case?: StageId | undefined
  profile?: string | undefined
  runner?: RunnerName | undefined
  dockerImage?: string | undefined
  unsafeLocal?: boolean | undefined
  output?: string | undefined
  expectRow?: string[] | undefined
  expectService?: string[] | undefined
  expectTool?: string[] | undefined
  expectSkill?: string[] | undefined
  expectCommand?: string[] | undefined
  keep?: string[] | undefined
  updateFrom?: string | undefined
  allowMutableSource?: boolean | undefined
  allowCanary?: boolean | undefined
}

/** Where a plugin comes from. `location` is an absolute path, an npm spec or a URL. */
export type Source = { input: string; location: string; mutable: boolean } & (
  | { kind: 'local-directory' | 'tarball' | 'npm' }
  | { kind: 'git'; ref: string; subdirectory: string }
)

/** A host to test on. Without `directory`, it is installed from the registry. */
export interface HostTarget {
  version: string
  directory?: string | undefined
}

/** The validated options and scenario. */
export interface GateRequest {
  scenario: Scenario
  hasScenarioFile: boolean
  hosts: HostTarget[]
  attemptCount: number
  lastStage: StageId | undefined
  subject: Source
  previous: Source | undefined
  companions: Source[]
}

/** File contents by path in the output directory. */
export type Artifacts = Map<string, string | Buffer>

export interface AttemptResult {
  stages: Stage[]
  artifacts: Artifacts
  durationMs: number
}

export interface HostRunResult extends HostTarget {
  integrity?: string | undefined
  lockDigest?: string | undefined
  subject: Report['subject']
  profile: string
  attempts: AttemptResult[]
}

export interface StageListener {
  begin(id: StageId): void
  end(stage: Stage): void
}

export const listSources = ({ subject, previous, companions }: GateRequest): Source[] =>
  [subject, previous ?? [], companions].flat()

export const requiresWebProfile = ({ http, browser, turns }: Scenario): boolean =>
  Boolean(http ?? browser) || turns.length > 0
