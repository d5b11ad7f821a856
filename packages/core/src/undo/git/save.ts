import { createOmission } from '../files/file-state.ts'
import type { GitPlan } from '../plan/git-operations.ts'
import { storeGeneratedFile } from '../store/objects.ts'
import type { UndoStore } from '../store/store.ts'
import type { Omission, PendingBackup } from '../types.ts'
import { backUpRefs } from './refs.ts'
import { runGit } from './run.ts'

/** Restore never writes the index, so staged content comes back as a file with this suffix. */
const STAGED_SUFFIX = '.staged'

/** Adds to `pending` the refs and staged contents that `plan` lists, and to `failures` those that cannot be saved. */
export async function saveGitData(
  store: UndoStore,
  plan: GitPlan,
  pending: PendingBackup,
  failures: Omission[],
): Promise<void> {
  for (const refPlan of plan.refPlans) {
    try {
      pending.refs.push(...(await backUpRefs(store, refPlan)))
    } catch (error) {
      failures.push(createOmission(refPlan.context.repository.commonDirectory, error))
    }
  }
  for (const { context, file } of plan.stagedFiles) {
    try {
      const { hash, size } = await storeGeneratedFile(store, (outputPath) =>
        runGit(context, 'cat-file', ['blob', file.objectId], { outputPath }),
      )
      const before = { mode: file.mode, size, mtimeMs: Date.now(), content: `sha256:${hash}` }
      pending.stagedFiles.push({ path: file.path + STAGED_SUFFIX, before, after: null })
    } catch (error) {
      failures.push(createOmission(file.path, error))
    }
  }
}
