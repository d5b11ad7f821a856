import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { computeSha256 } from '@dsh-reins/core/base'

const TOP_DIRECTORIES = ['dsh-home', 'user-home', 'workspace']
const MAX_CONTENT_BYTES = 1 << 20

// pnpm and dsh rewrite these on every command. `uninstall.manifest` and `uninstall.package.files` cover them.
const MANAGED_PATH =
  /^dsh-home\/profiles\/(?:node_modules|[\w-]+\/(?:node_modules|package\.json|pnpm-lock\.yaml|cordis\.yml|\.plugin-manager))$/

/** The entries of a test home, by relative path. The path of a directory ends in a slash. */
export type Snapshot = Map<string, { digest: string; content?: Buffer; mode?: number }>

export interface Change {
  kind: 'added' | 'modified' | 'removed'
  path: string
}

export const isUserPatchFile = ({ path }: Change): boolean =>
  /^dsh-home\/(?:profiles\/[^/]+\/)?cordis\.patch\.yml$/.test(path)

export function takeSnapshot(root: string): Snapshot {
  const snapshot: Snapshot = new Map()
  const visit = (path: string) => {
    if (MANAGED_PATH.test(path)) return
    const absolutePath = join(root, path)
    try {
      const stats = lstatSync(absolutePath)
      if (stats.isDirectory()) {
        snapshot.set(`${path}/`, { digest: 'directory' })
        for (const name of readdirSync(absolutePath)) visit(`${path}/${name}`)
      } else if (stats.isFile() && stats.size <= MAX_CONTENT_BYTES) {
        const content = readFileSync(absolutePath)
        snapshot.set(path, { digest: computeSha256(content), content, mode: stats.mode })
      } else {
        snapshot.set(path, {
          digest: stats.isSymbolicLink() ? readlinkSync(absolutePath) : `${stats.size} ${stats.mtimeMs}`,
        })
      }
    } catch (error) {
      // A running host may delete its temporary files during the walk.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') snapshot.set(path, { digest: 'unreadable' })
    }
  }
  for (const directory of TOP_DIRECTORIES) visit(directory)
  return snapshot
}

/** Returns the changes sorted by path, so that a directory precedes its contents. */
export function diffSnapshots(before: Snapshot, after: Snapshot): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .toSorted()
    .filter((path) => before.get(path)?.digest !== after.get(path)?.digest)
    .map((path) => ({ kind: before.has(path) ? (after.has(path) ? 'modified' : 'removed') : 'added', path }))
}

/** Like `diffSnapshots`, without the directories that contain another change. */
export const listLeafChanges = (before: Snapshot, after: Snapshot): Change[] =>
  diffSnapshots(before, after).filter(
    ({ path }, index, all) => !path.endsWith('/') || !all[index + 1]?.path.startsWith(path),
  )

/** Restores the changed paths to their state in `snapshot`. */
export function revertChanges(root: string, snapshot: Snapshot, changes: readonly Change[]): void {
  for (const { kind, path } of changes) {
    const absolutePath = join(root, path)
    const { content, mode } = snapshot.get(path) ?? {}
    if (kind === 'added' || content) rmSync(absolutePath, { recursive: true, force: true })
    if (kind === 'removed' && path.endsWith('/')) mkdirSync(absolutePath, { recursive: true })
    if (!content) continue
    mkdirSync(dirname(absolutePath), { recursive: true })
    writeFileSync(absolutePath, content, { mode })
  }
}
