import { compareByPath } from '../files/raw-path.ts'
import type { UndoStore } from '../store/store.ts'
import type { Backup, FileChange, FileVersion, RefBackup } from '../types.ts'
import { isAtOrBelow, listBackups, readHistory, UndoError } from './history.ts'

export type BackupSelector = { id: string } | { sessionId: string } | { lastInDirectory: string }

/** What to restore: one call's backup, or the earliest versions from a session. */
export interface Selection {
  /** Names the source in messages, as in `backup 3f9a1c27d0`. */
  label: string
  summary: string
  workspace: string
  changes: FileChange[]
  refs: RefBackup[]
}

/** One file over the calls of a session. */
interface FileHistory {
  /** Undefined if the session created the file. */
  before: FileVersion | undefined
  after: FileChange['after']
  finishedAt: number
  hasForeignChange: boolean
}

function isSameVersion(left: FileVersion | null | undefined, right: FileVersion): boolean {
  // The two can identify equal bytes differently, for example as a git blob and as an object.
  return left?.content === right.content || (left?.size === right.size && left.mtimeMs === right.mtimeMs)
}

function selectCall({ id, summary, workspace, changes, refs }: Backup): Selection {
  return { label: `backup ${id}`, summary, workspace, changes, refs }
}

/** Each file's version from before the session. If anything else changed the file between two calls, restoring it is a conflict. */
function mergeSession(backups: readonly Backup[]): FileChange[] {
  const states = new Map<string, FileHistory>()
  const addStep = (
    path: string,
    { startedAt, finishedAt = startedAt }: Backup,
    before: FileVersion | undefined,
    after: FileChange['after'],
  ) => {
    const state = states.get(path)
    if (!state) states.set(path, { before, after, finishedAt, hasForeignChange: false })
    // A call that ends before the previous one is nested in it, and that one's backup spans both.
    else if (finishedAt >= state.finishedAt) {
      state.hasForeignChange ||= before !== undefined && !isSameVersion(state.after, before)
      Object.assign(state, { after, finishedAt })
    }
  }
  for (const backup of backups) {
    for (const { path, before, after } of backup.changes) addStep(path, backup, before, after)
    for (const { path, version } of backup.createdFiles) addStep(path, backup, undefined, version)
  }
  return [...states].flatMap(([path, { before, after, hasForeignChange }]) => {
    if (!before) return []
    return after === undefined || hasForeignChange ? [{ path, before }] : [{ path, before, after }]
  })
}

async function selectSession(store: UndoStore, sessionId: string): Promise<Selection> {
  const history = sessionId === '' ? [] : await readHistory(store, { sessionId })
  const exactMatches = history.filter((backup) => backup.sessionId === sessionId)
  const backups = exactMatches.length > 0 ? exactMatches : history
  const sessionIds = new Set(backups.map((backup) => backup.sessionId))
  const [first] = backups
  if (!first)
    throw new UndoError(`Session "${sessionId}" has no backups. Run "reins undo list --all" to see the session ids.`)
  if (sessionIds.size > 1)
    throw new UndoError(`"${sessionId}" matches ${sessionIds.size} sessions. Give more of the id.`)
  const summary = 'each file as it was before the session'
  return {
    label: `session ${first.sessionId}`,
    summary,
    workspace: first.workspace,
    changes: mergeSession(backups),
    refs: backups.flatMap(({ refs }) => refs),
  }
}

async function selectById(store: UndoStore, id: string): Promise<Selection> {
  const backups = id === '' ? [] : await listBackups(store, { id })
  const [backup] = backups
  if (!backup)
    throw new UndoError(`No backup has the id "${id}". It may have expired. Run "reins undo list" to see the ids.`)
  if (backups.length > 1) throw new UndoError(`"${id}" matches ${backups.length} backups. Give more of the id.`)
  return selectCall(backup)
}

/** The latest call in the innermost workspace that contains `directory`, and that lost one of `paths` if any are given. */
async function selectLast(store: UndoStore, directory: string, paths: readonly string[]): Promise<Selection> {
  const backups = (await listBackups(store, { directory })).filter(
    ({ origin, workspace }) => origin === 'call' && isAtOrBelow(workspace, directory),
  )
  const maxLength = backups.reduce((length, { workspace }) => Math.max(length, workspace.length), 0)
  const hasPath = ({ changes }: Backup) =>
    paths.length === 0 || changes.some((change) => paths.some((path) => isAtOrBelow(path, change.path)))
  const backup = backups.find((candidate) => candidate.workspace.length === maxLength && hasPath(candidate))
  if (backup) return selectCall(backup)
  const subject = paths.length > 0 ? paths.join(', ') : 'anything'
  throw new UndoError(
    `No call has deleted or overwritten ${subject} in ${directory}. Run "reins undo list --all" to see other workspaces.`,
  )
}

/** Finds what `selector` names. `paths` are real, absolute paths that limit the files; refs are then left out. */
export async function selectBackup(
  store: UndoStore,
  selector: BackupSelector,
  paths: readonly string[] = [],
): Promise<Selection> {
  const selection = await ('id' in selector
    ? selectById(store, selector.id)
    : 'sessionId' in selector
      ? selectSession(store, selector.sessionId)
      : selectLast(store, selector.lastInDirectory, paths))
  const changes = selection.changes.toSorted(compareByPath)
  if (paths.length === 0) return { ...selection, changes }
  const missingPath = paths.find((path) => !changes.some((change) => isAtOrBelow(path, change.path)))
  if (missingPath !== undefined)
    throw new UndoError(
      `${missingPath} is not in ${selection.label}. Run "reins undo list --path PATH" to find its backups.`,
    )
  return {
    ...selection,
    refs: [],
    changes: changes.filter((change) => paths.some((path) => isAtOrBelow(path, change.path))),
  }
}
