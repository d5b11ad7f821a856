// The operands that `reins undo` and the slash command share.
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { localScene, resolveRealPath } from '../../policy/path-context.ts'
import type { UndoStore } from '../store/store.ts'
import { UndoError } from './history.ts'
import { selectBackup, type Selection } from './selection.ts'

export interface UndoRequest {
  /** A backup's id unless `last` or `session` is set, and then paths. */
  operands: readonly string[]
  last?: boolean | undefined
  session?: string | undefined
  /** Where relative paths start. */
  cwd: string
  /** Whose latest call `last` means. `cwd` by default. */
  workspace?: string | undefined
}

function toAbsolutePath(path: string, cwd: string): string {
  return resolve(
    cwd,
    path.replace(/^~(?=$|[/\\])/, () => homedir()),
  )
}

/** The real path of a directory that need not exist. */
export function resolveDirectory(path: string, cwd: string): string {
  return resolveRealPath(localScene(cwd), toAbsolutePath(path, cwd))
}

/** The path as backups hold it: its directory is resolved, and a symlink at the path itself is not. */
export function resolveBackupPath(path: string, cwd: string): string {
  const absolutePath = toAbsolutePath(path, resolveDirectory('.', cwd))
  return join(resolveDirectory(dirname(absolutePath), cwd), basename(absolutePath))
}

/** Throws an `UndoError` if the request is ambiguous or matches nothing. */
export async function selectRequestedBackup(
  store: UndoStore,
  { operands, last, session, cwd, workspace = cwd }: UndoRequest,
): Promise<Selection> {
  if (last && session !== undefined) throw new UndoError('--last and --session cannot be combined. Give one of them.')
  const resolvePaths = (paths: readonly string[]) => paths.map((path) => resolveBackupPath(path, cwd))
  if (last) return selectBackup(store, { lastInDirectory: resolveDirectory(workspace, cwd) }, resolvePaths(operands))
  if (session !== undefined) return selectBackup(store, { sessionId: session }, resolvePaths(operands))
  const [id, ...paths] = operands
  if (id === undefined)
    throw new UndoError('Give the id of a backup, --last or --session ID. "reins undo list" shows the ids.')
  if (!/^[0-9a-f]+$/i.test(id))
    throw new UndoError(`"${id}" is not the id of a backup. For the latest backup of a path, put --last before it.`)
  return selectBackup(store, { id }, resolvePaths(paths))
}
