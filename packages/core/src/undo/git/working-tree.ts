// `git status` and `git diff` run clean filters, so changes are found from the index's entries and the files' own hashes.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import { hashGitBlob, statEntry } from '../files/file-state.ts'
import { encodePath, readSymlinkTarget } from '../files/raw-path.ts'
import { isTimeSliceOver, yieldToEventLoop } from '../files/time-slice.ts'
import { IndexReader } from './index-reader.ts'
import { type GitContext, runGit, splitOutput } from './run.ts'

const SUBMODULE_MODE = '160000'

export interface StagedFile {
  path: string
  mode: number
  objectId: string
}

async function differsFromBlob(path: string, mode: string, objectId: string): Promise<boolean> {
  const stats = statEntry(path)
  if (!stats) return false
  if (stats.isSymbolicLink()) {
    const target = Buffer.from(encodePath(readSymlinkTarget(path)))
    const blob = Buffer.concat([Buffer.from(`blob ${target.length}\0`), target])
    return hash(objectId.length === 64 ? 'sha256' : 'sha1', blob) !== objectId
  }
  if (!stats.isFile() || (mode === '100755') !== Boolean(stats.mode & 0o100)) return true
  return (await hashGitBlob({ path, offset: 0, size: stats.size }, objectId.length).catch(() => '')) !== objectId
}

/** The tracked paths that differ from the index, and the submodules. A deleted file is not listed: a revert loses nothing there. */
export async function listModifiedFiles(
  context: GitContext,
  pathspecs: readonly string[],
): Promise<{ paths: string[]; submodules: string[] }> {
  const output = await runGit(context, 'ls-files', ['-z', '--stage', '--full-name', '--', ...pathspecs])
  const index = new IndexReader(context.repository)
  const [paths, submodules] = [new Set<string>(), [] as string[]]
  try {
    for (const record of splitOutput(output, '\0')) {
      const separatorIndex = record.indexOf('\t')
      const [mode = '', objectId = '', stage] = record.slice(0, separatorIndex).split(' ')
      const name = record.slice(separatorIndex + 1)
      const path = join(context.repository.root, name)
      const [stats, entry] = [statEntry(path), index.findBlob(name)]
      if (isTimeSliceOver()) await yieldToEventLoop()
      if (!stats || (entry && index.isUnmodified(entry, stats))) continue
      if (mode === SUBMODULE_MODE) submodules.push(path)
      else if (stage !== '0' || (await differsFromBlob(path, mode, objectId))) paths.add(path)
    }
  } finally {
    index.close()
  }
  return { paths: [...paths], submodules }
}

/** The files whose entry in the index differs from `revision`. `isOnlyInRevision` marks one that the index lacks. */
export async function diffIndex(
  context: GitContext,
  revision: string,
  pathspecs: readonly string[],
): Promise<(StagedFile & { isOnlyInRevision: boolean })[]> {
  const args = [
    '--cached',
    '-z',
    '--raw',
    '--no-abbrev',
    '--no-renames',
    '--no-relative',
    '--ignore-submodules',
    revision,
    '--',
    ...pathspecs,
  ]
  const records = splitOutput(await runGit(context, 'diff-index', args), '\0')
  return records.flatMap((record, index) => {
    if (index % 2 === 1) return []
    const [, mode = '', , objectId = '', status] = record.split(' ')
    const path = join(context.repository.root, records[index + 1] ?? '')
    return [{ path, mode: Number.parseInt(mode, 8), objectId, isOnlyInRevision: status === 'D' }]
  })
}

/** Whether the working tree has other content than the staged regular file, so that only the index has that. */
export async function isOnlyInIndex({ path, mode, objectId }: StagedFile): Promise<boolean> {
  return mode >>> 12 === 0b1000 && (!statEntry(path) || (await differsFromBlob(path, mode.toString(8), objectId)))
}

/** The id of the commit or tree that `revision` names, if any. */
export async function resolveRevision(context: GitContext, revision: string): Promise<string | undefined> {
  if (revision.startsWith('-')) return undefined
  const output = await runGit(context, 'rev-parse', ['--verify', '--quiet', `${revision}^{}`]).catch(() => undefined)
  return /^[0-9a-f]{40,64}$/m.exec(output?.toString() ?? '')?.[0]
}

/** What `git clean` with these flags would delete. It can be more, since `--exclude` patterns are not applied. */
export async function listCleanedPaths(
  context: GitContext,
  flags: readonly string[],
  pathspecs: readonly string[],
  isDoubleForced: boolean,
): Promise<string[]> {
  const isRecursive = flags.includes('-d') || pathspecs.length > 0
  const includesIgnored = flags.includes('-x') || (flags.includes('-X') && flags.includes('-e'))
  const selection = includesIgnored ? [] : ['--exclude-standard', ...(flags.includes('-X') ? ['--ignored'] : [])]
  const grouping = isRecursive || flags.includes('-X') ? [] : ['--directory']
  const args = ['-z', '--others', '--full-name', ...selection, ...grouping, '--', ...pathspecs]
  // Without `--directory`, only a nested repository is listed as a directory.
  return splitOutput(await runGit(context, 'ls-files', args), '\0')
    .filter((name) => !name.endsWith('/') || (isRecursive && isDoubleForced))
    .map((name) => join(context.repository.root, name.replace(/\/$/, '')))
}
