import { hash } from 'node:crypto'
import { dirname } from 'node:path'
import { isDirectoryVersion, parseContent, readRange } from './files/file-state.ts'
import { hasGitObject } from './git/object-lookup.ts'
import { findRepository, getObjectIdLength } from './git/repository.ts'
import { MIB } from './limits.ts'
import { getSessionStartTime } from './store/sessions.ts'
import type { UndoStore } from './store/store.ts'
import type { Backup, FileChange, PendingBackup, RefBackup } from './types.ts'

const MAX_INSPECTED_BYTES = MIB
/** Beyond this many, a stored file is assumed not to be in git: large backups refer to git for the files that it has. */
const MAX_INSPECTED_FILES = 64

/** What a call destroyed that predates its session and that git does not have. */
export interface NoticeableLoss {
  paths: string[]
  refs: RefBackup[]
}

function isInGit(path: string, data: Buffer): boolean {
  const repository = findRepository(dirname(path))
  if (!repository) return false
  const algorithm = getObjectIdLength(repository) === 64 ? 'sha256' : 'sha1'
  const variants = data.includes('\r\n')
    ? [data, Buffer.from(data.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')]
    : [data]
  return variants.some((blob) =>
    hasGitObject(repository, hash(algorithm, Buffer.concat([Buffer.from(`blob ${blob.length}\0`), blob]))),
  )
}

/** Whether an overwrite removed most of the old lines. */
function isMostlyReplaced(oldData: Buffer, newData: Buffer): boolean {
  const [oldText, newText] = [oldData.toString('latin1'), newData.toString('latin1')]
  const newLines = new Set(newText.split('\n').map((line) => line.trim()))
  const oldLines = oldText
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  return oldLines.filter((line) => newLines.has(line)).length < oldLines.length / 2
}

function isNoticeable(
  store: UndoStore,
  { path, before, after }: FileChange,
  scope: PendingBackup['noticeScope'],
): boolean {
  const { type, value } = parseContent(before)
  if (type === 'symlink') return false
  if (before.size > MAX_INSPECTED_BYTES) return !after || scope === 'all' || after.size < before.size / 2
  const oldData = readRange({
    path: type === 'link' ? store.getLinkPath(value) : store.getObjectPath(value),
    offset: 0,
    size: before.size,
  })
  const isEdit =
    after?.content.startsWith('sha256:') &&
    scope === 'replaced' &&
    !isMostlyReplaced(oldData, readRange({ path, offset: 0, size: 2 * MAX_INSPECTED_BYTES }))
  return !isEdit && !isInGit(path, oldData)
}

export function findNoticeableLoss(
  store: UndoStore,
  backup: Backup,
  { files, stagedFiles, noticeScope }: PendingBackup,
): NoticeableLoss | undefined {
  if (noticeScope === 'none') return undefined
  const sessionStartTime = getSessionStartTime(store, backup.sessionId)
  const silentPaths = new Set([...files.filter(({ isSilent }) => isSilent), ...stagedFiles].map(({ path }) => path))
  const movedContents = new Set(backup.createdFiles.map(({ version }) => version.content))
  const candidates = backup.changes.filter(
    ({ path, before, after }) =>
      before.mtimeMs < sessionStartTime &&
      before.size > 0 &&
      before.repository === undefined &&
      before.content !== after?.content &&
      !isDirectoryVersion(before) &&
      !silentPaths.has(path) &&
      !movedContents.has(before.content),
  )
  const paths = candidates
    .filter((change, index) => {
      try {
        return index < MAX_INSPECTED_FILES ? isNoticeable(store, change, noticeScope) : !change.after
      } catch {
        // The file changed again while it was read. It is backed up, so the notice is true.
        return true
      }
    })
    .map(({ path }) => path)
  const refs = noticeScope === 'all' ? backup.refs.filter(({ pack }) => pack !== undefined) : []
  return paths.length > 0 || refs.length > 0 ? { paths: paths.sort(), refs } : undefined
}
