// The output of `reins undo` and of the slash command.
import { shortenSessionId } from '../../audit/short-session.ts'
import { formatLocalTime } from '../../util/local-time.ts'
import { escapeControlCharacters, formatCount, truncateMiddle } from '../../util/text.ts'
import { isDirectoryVersion, parseContent } from '../files/file-state.ts'
import { compareByPath } from '../files/raw-path.ts'
import { formatNames, formatPath, formatRef } from '../messages.ts'
import type { Backup, FileChange } from '../types.ts'
import type { RestoreResult } from './restore.ts'
import type { Selection } from './selection.ts'

const MAX_LISTED_PATHS = 5
const MAX_REPORTED_PATHS = 20

/** Names each of `changes`, except that a directory stands for its contents. */
function formatChanges(changes: readonly FileChange[], workspace: string): string {
  const directories = new Set(
    changes.filter(({ before, after }) => isDirectoryVersion(before) && after === null).map(({ path }) => path),
  )
  const topLevelChanges = changes
    .filter(({ path }) => !directories.has(path.replace(/[/\\][^/\\]*$/, '')))
    .sort(compareByPath)
  const names = topLevelChanges
    .slice(0, MAX_LISTED_PATHS)
    .map(({ path, before }) => formatPath(path, workspace) + (isDirectoryVersion(before) ? '/' : ''))
  const fileCount = changes.filter(({ before }) => !isDirectoryVersion(before)).length
  return (
    formatNames(names, topLevelChanges.length) + (directories.size > 0 ? ` (${formatCount(fileCount, 'file')})` : '')
  )
}

/** A heading with the backup's id, time, session and call, and a line for each type of loss. */
export function formatBackup(backup: Backup, { showsWorkspace = false } = {}): string[] {
  const { id, summary, startedAt, sessionId, finishedAt, workspace, changes, refs } = backup
  const { deleted, overwrote } = Object.groupBy(changes, ({ after }) => (after === null ? 'deleted' : 'overwrote'))
  const details = [
    showsWorkspace && `in         ${escapeControlCharacters(workspace)}`,
    deleted && `deleted    ${formatChanges(deleted, workspace)}`,
    overwrote && `overwrote  ${formatChanges(overwrote, workspace)}`,
    refs.length > 0 && `dropped    ${formatNames(refs.map(formatRef), refs.length, MAX_LISTED_PATHS)}`,
  ]
  const heading = `${id}  ${formatLocalTime(new Date(startedAt).toISOString())}  ${escapeControlCharacters(shortenSessionId(sessionId ?? '-')).padEnd(8)}  ${escapeControlCharacters(truncateMiddle(summary, 100))}${finishedAt === undefined ? '  (running or interrupted)' : ''}`
  return [heading, ...details.flatMap((line) => (line ? `  ${line}` : []))]
}

/** The documented form of a backup, for `--json`. */
export function toBackupJson({
  id,
  origin,
  startedAt,
  finishedAt,
  workspace,
  sessionId,
  callId,
  summary,
  changes,
  refs,
}: Backup): object {
  const files = changes.toSorted(compareByPath).map(({ path, before, after }) => {
    const { type } = parseContent(before)
    return {
      path,
      type: type === 'directory' || type === 'symlink' ? type : 'file',
      change: after === null ? 'deleted' : 'overwritten',
      size: before.size,
    }
  })
  const time = new Date(startedAt).toISOString()
  const lostRefs = refs.map(({ repository, name, objectId, message }) => ({ repository, name, objectId, message }))
  return {
    id,
    time,
    origin,
    finished: finishedAt !== undefined,
    workspace,
    session: sessionId,
    callId,
    summary,
    files,
    refs: lostRefs,
  }
}

export function isRestoreComplete({ conflictPaths, failures }: RestoreResult): boolean {
  return conflictPaths.length === 0 && failures.length === 0
}

/** The outcome first, then the files, then the next step. `commandName` is `reins undo` or `/undo`. */
export function formatRestoreResult(
  result: RestoreResult,
  { label, workspace, changes }: Selection,
  commandName: string,
): string[] {
  const { restoredPaths, conflictPaths, failures, restoredRefs, backupId } = result
  const formatList = (lines: readonly string[]) => [
    ...lines.slice(0, MAX_REPORTED_PATHS).map((line) => `  ${line}`),
    ...(lines.length > MAX_REPORTED_PATHS ? [`  and ${lines.length - MAX_REPORTED_PATHS} more`] : []),
  ]
  const restoredLines = [
    ...restoredPaths.map((path) => formatPath(path, workspace)),
    ...restoredRefs.map(
      ({ ref, name }) => formatRef(ref) + (name === ref.name ? '' : `, as ${formatRef({ ...ref, name })}`),
    ),
  ]
  const skippedCount = conflictPaths.length + failures.length
  const source = escapeControlCharacters(label)
  if (restoredLines.length === 0 && skippedCount === 0)
    return [
      changes.length > 0
        ? `Nothing to restore: the files are already as in ${source}.`
        : `Nothing to restore from ${source}.`,
    ]
  const lines = [
    `Restored ${formatCount(restoredLines.length, 'path')} from ${source}${skippedCount > 0 ? `, and skipped ${skippedCount}` : ''}.`,
    ...formatList(restoredLines),
  ]
  if (backupId !== undefined)
    lines.push(`What this overwrote is backed up: "${commandName} restore ${backupId}" reverses it.`)
  if (conflictPaths.length > 0) {
    lines.push(
      'Skipped, because they may have changed after the call:',
      ...formatList(conflictPaths.map((path) => formatPath(path, workspace))),
    )
    lines.push(
      `Preview with "${commandName} diff". Add --force to overwrite them (they are backed up first), or --to DIRECTORY to restore elsewhere.`,
    )
  }
  if (failures.length > 0)
    lines.push(
      'Could not be restored:',
      ...formatList(
        failures.map(({ path, reason }) => `${formatPath(path, workspace)}: ${escapeControlCharacters(reason)}`),
      ),
    )
  if (failures.some(({ reason }) => / is now a /.test(reason)))
    lines.push('Restore never deletes. Move what is in the way, or add --to DIRECTORY to restore elsewhere.')
  return lines
}
