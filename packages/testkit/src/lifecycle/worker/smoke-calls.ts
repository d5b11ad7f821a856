import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { runChecks } from '../../checks/index.ts'
import type { SessionContext } from '../../checks/support/check.ts'
import { createNote } from '../../model/assertion.ts'
import type { Assertion } from '../../model/report.ts'
import { catchStageFailure } from '../../model/stage.ts'
import type { WorkerSandbox } from '../../runners/worker-sandbox.ts'
import {
  type Change,
  diffSnapshots,
  isUserPatchFile,
  revertChanges,
  type Snapshot,
  takeSnapshot,
} from '../../util/snapshot.ts'
import { formatList } from '../../util/text.ts'
import { isHostStore, listPluginChanges } from './plugin-changes.ts'

/** Runs the checks of the `smoke` phase, and tracks their side effects so that they do not count as residue. */
export class SmokeCalls {
  readonly startedPids = new Set<number>()
  readonly #sandbox: WorkerSandbox
  readonly #root: string
  readonly #beforeBoot: Snapshot
  #checkpoint: Snapshot
  #checkpointProcesses = new Map<number, string>()
  #changes: Change[] = []

  constructor(sandbox: WorkerSandbox) {
    this.#sandbox = sandbox
    this.#root = sandbox.setup.layout.root
    this.#checkpoint = this.#beforeBoot = takeSnapshot(this.#root)
  }

  /** Attributes all files and processes so far to the plugin or the scenario. */
  setCheckpoint(): void {
    this.#checkpoint = takeSnapshot(this.#root)
    this.#checkpointProcesses = this.#sandbox.listPluginProcesses()
  }

  async run(context: SessionContext): Promise<Assertion[]> {
    const assertions: Assertion[] = []
    try {
      await runChecks('smoke', context, assertions)
    } catch (error) {
      const { result } = catchStageFailure(error)
      if (result.kind !== 'subject' || context.host.crash) assertions.push(...result.assertions)
      else
        assertions.push(
          createNote('exercise.exit', 'A sample call made the host exit, so its shutdown was not checked.'),
        )
    }
    const snapshot = takeSnapshot(this.#root)
    this.#changes = diffSnapshots(this.#checkpoint, snapshot)
    for (const pid of this.#sandbox.listPluginProcesses().keys())
      if (!this.#checkpointProcesses.has(pid)) this.startedPids.add(pid)
    const changes = listPluginChanges(this.#checkpoint, snapshot, context.baseline.files)
    const paths = [...new Set(changes.map(({ path }) => path.split('/', 3).join('/')))]
    if (paths.length > 0 && context.scenario.plugin.keeps.length === 0)
      assertions.push(createNote('exercise.writes', `When it is used, the plugin writes ${formatList(paths, 4)}.`))
    return assertions
  }

  /** The edited patch files of the user. They are not reverted, so that the reboot shows whether they break the host. */
  get editedPatchFiles(): string[] {
    return this.#changes.filter(isUserPatchFile).map(({ path }) => path)
  }

  /** Call after the host has exited. Of the host's stores, only those in `directWrites` are reverted. */
  revertWrites(directWrites: ReadonlySet<string>): void {
    const changes = this.#changes.filter((change) => {
      const { path } = change
      if (isUserPatchFile(change) || (isHostStore(path) && !directWrites.has(path))) return false
      // A file that the plugin created and later deleted must not be restored.
      return this.#beforeBoot.has(path) || existsSync(join(this.#root, path))
    })
    revertChanges(this.#root, this.#checkpoint, changes)
  }
}
