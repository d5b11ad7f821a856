// Text for prompts and notices.
import { getRelativeSubpath } from '../policy/path-context.ts'
import { escapeControlCharacters, formatCount, truncateMiddle } from '../util/text.ts'
import type { BackupOutcome } from './finish-backup.ts'
import { MIB, type UndoLimits } from './limits.ts'
import type { Omission, OmissionCause, RefBackup } from './types.ts'

const MAX_LISTED_NAMES = 10
const MAX_NOTICE_NAMES = 3

/** `path` relative to `workspace` if it is inside, and safe to print. */
export function formatPath(path: string, workspace: string): string {
  const subpath = getRelativeSubpath(workspace, path)
  return escapeControlCharacters((subpath === '' ? '.' : (subpath ?? path)).toWellFormed())
}

export function formatRef({ name, message }: RefBackup): string {
  if (name === 'refs/stash') return `stash "${escapeControlCharacters(truncateMiddle(message ?? '', 80))}"`
  return escapeControlCharacters(name.replace(/^refs\/heads\//, 'branch ').replace(/^refs\/tags\//, 'tag '))
}

/** Joins `names`, which are the first of `totalCount`. */
export function formatNames(names: readonly string[], totalCount = names.length, maxCount = MAX_LISTED_NAMES): string {
  const listedNames = names.slice(0, maxCount).map((name) => truncateMiddle(name, 160))
  const omittedCount = totalCount - listedNames.length
  return listedNames.join(', ') + (omittedCount > 0 ? ` and ${omittedCount} more` : '')
}

function formatMebibytes(byteCount: number): string {
  return `${Number((byteCount / MIB).toPrecision(4))} MiB`
}

function describeCause({ cause, detail }: Omission, sizeLimit: string, maxFileCount: number): string {
  const descriptions: Record<OmissionCause, string> = {
    'too-large': `over the limit of ${sizeLimit}, which undoMaxSizeMb sets`,
    'too-many-files': `more than ${maxFileCount.toLocaleString('en-US')} files`,
    'disk-full': 'the disk is full',
    unreadable: 'not readable',
    'secure-erase': 'Reins keeps no copy of what is securely erased',
    timeout: 'the time limit for one scan was reached',
    error: escapeControlCharacters(detail ?? 'unknown error'),
  }
  return descriptions[cause]
}

/** Says which named files cannot be backed up, and why. */
export function formatOmissions(omissions: readonly Omission[], workspace: string, limits: UndoLimits): string {
  const sizeLimit = `${formatMebibytes(limits.maxBackupBytes)} a call`
  const groups = Map.groupBy(omissions, (omission) => describeCause(omission, sizeLimit, limits.maxBackupFiles))
  const sentences = [...groups].map(([cause, group]) => {
    return `${formatPaths([...new Set(group.map(({ path }) => path))], workspace)} cannot be backed up: ${cause}.`
  })
  return sentences.join(' ')
}

export function formatPaths(paths: readonly string[], workspace: string, maxCount = MAX_LISTED_NAMES): string {
  return formatNames(
    paths.slice(0, maxCount).map((path) => formatPath(path, workspace)),
    paths.length,
    maxCount,
  )
}

/** Says what a checkpoint leaves out. `omissions` are the first of `totalCount`. */
export function formatCheckpointWarning(
  omissions: readonly Omission[],
  totalCount: number,
  workspace: string,
  limits: UndoLimits,
): string {
  const sizeLimit = `${formatMebibytes(limits.maxCheckpointFileBytes)} a file or ${formatMebibytes(limits.maxCheckpointBytes)} a workspace`
  const groups = Map.groupBy(omissions, (omission) => describeCause(omission, sizeLimit, limits.maxCheckpointFiles))
  const parts = [...groups].map(([cause, group]) => {
    const paths = group.map(({ path }) => path)
    return `${paths.includes(workspace) ? 'part of the workspace' : formatPaths(paths, workspace, 5)} (${cause})`
  })
  if (totalCount > omissions.length) parts.push(formatCount(totalCount - omissions.length, 'other file'))
  return `Undo's checkpoint leaves out ${parts.join('; ')}. If a script or build changes what is left out, it cannot be restored.`
}

/** Tells the user how to get back what a call destroyed. Undefined if the loss needs no notice. */
export function formatLossNotice({ backup, loss }: BackupOutcome): string | undefined {
  if (!loss) return undefined
  const { id, workspace } = backup
  const names = [
    ...loss.paths.slice(0, MAX_NOTICE_NAMES).map((path) => formatPath(path, workspace)),
    ...loss.refs.map(formatRef),
  ]
  const subject = formatNames(names, loss.paths.length + loss.refs.length, MAX_NOTICE_NAMES)
  // The web app shows only the start of a notice, so the command comes first.
  return `"/undo restore ${id}" brings back ${subject}, which a call deleted or overwrote. In a shell: reins undo restore ${id}`
}
