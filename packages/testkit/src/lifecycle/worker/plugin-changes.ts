import { type Change, listLeafChanges, type Snapshot } from '../../util/snapshot.ts'

// Session logs and indexes, and the files and directories of the storage, settings and credentials services.
const HOST_STORE_PATTERNS = [
  /^dsh-home\/sessions\/(?:.*\/)?(?:session\.[^/]*)?$/,
  /^dsh-home\/cache\/(?:session-search\/[^/]*)?$/,
  /^dsh-home\/storages\/(?:.*\/)?(?:[^/]+\.(?:json|tmp))?$/,
  /^dsh-home\/(?:settings|\.credentials)\.yaml$/,
]
const UUID = /^[0-9a-f-]{36}\s*$/

export const isHostStore = (path: string): boolean => HOST_STORE_PATTERNS.some((pattern) => pattern.test(path))

/** Returns the changes between two snapshots that the host did not make. `hostFiles` comes from the baseline. */
export function listPluginChanges(
  before: Snapshot,
  after: Snapshot,
  hostFiles: string[],
  directWrites: string[] = [],
): Change[] {
  return listLeafChanges(before, after).filter(({ kind, path }) => {
    if (directWrites.includes(path)) return true
    if (path === 'dsh-home/.anonymous-user-id') return !UUID.test(String(after.get(path)?.content))
    return kind === 'removed' || !(isHostStore(path) || (kind === 'added' && hostFiles.includes(path)))
  })
}
