import { basename, dirname, extname, join } from 'node:path'
import { isTemporaryPath } from '../../policy/path-categories.ts'
import { getRelativeSubpath, resolveRealPath } from '../../policy/path-context.ts'
import { resolveTargets, type Target } from '../../policy/targets.ts'
import { createOmission, statEntry } from '../files/file-state.ts'
import type { UndoStore } from '../store/store.ts'
import type { UndoCall } from '../types.ts'
import type { CallProfile } from './call-profile.ts'
import { FileCollector, type FileOptions } from './file-collector.ts'

export interface NamedTargets {
  /** Paths that the call may create. */
  absentPaths: string[]
  /** Files that the call erases beyond recovery on purpose. The store must not keep them. */
  erasedPaths: string[]
  /** The call changes files that neither its text nor the file system can list beforehand. */
  hasUnlistedTargets: boolean
  hasUnlistedErasure: boolean
}

function isDirectory(path: string): boolean {
  return statEntry(path)?.isDirectory() ?? false
}

/** Adds to `collector` the files that the call's classification names as deleted or overwritten. */
export async function collectNamedTargets(
  store: UndoStore,
  { classification, pathContext }: UndoCall,
  workspace: string,
  profile: CallProfile,
  collector: FileCollector,
): Promise<NamedTargets> {
  const result: NamedTargets = {
    absentPaths: [],
    erasedPaths: [],
    hasUnlistedTargets: false,
    hasUnlistedErasure: false,
  }
  const resolveUses = (uses: typeof classification.paths) =>
    resolveTargets(uses, pathContext, store.limits.maxCheckpointFiles)
  const getOptions = (path: string, isHarmless: boolean): FileOptions => {
    const isOutside = getRelativeSubpath(workspace, path) === undefined
    const isOptional = isHarmless || (isOutside && isTemporaryPath(path, pathContext))
    return { isOptional, isSilent: isOptional }
  }

  async function addErased({ path, named, below, unresolved }: Target, isCertain: boolean): Promise<void> {
    // `shred` writes through a symlink.
    const realPath = resolveRealPath(pathContext, named)
    const erased = new FileCollector(store)
    if (!unresolved) await erased.addTree(realPath, {}, below === 'some' ? profile.getNameFilter() : undefined)
    if (unresolved || erased.files.size > 0 || erased.omissions.length > 0)
      collector.omissions.push({ path, cause: 'secure-erase' })
    if (unresolved || !isCertain || below === 'some') result.hasUnlistedErasure = true
    else result.erasedPaths.push(...erased.files.keys())
  }

  async function addDeleted({ path, below }: Target): Promise<void> {
    const stats = statEntry(path)
    if (!stats || (below === 'some' && profile.selectsOnlyByGitClean)) return
    const options = getOptions(path, profile.isSingleMove)
    // A call that is not destructive deletes a path only by moving it.
    if (!classification.destructive && classification.commands.length > 0) options.isSilent = true
    if (below) await collector.addTree(path, options, below === 'some' ? profile.getNameFilter() : undefined)
    else collector.addEntry(path, stats, options)
  }

  async function addWritten(target: Target, isDestination = true): Promise<void> {
    const { path, named, below } = target
    const options = { ...getOptions(path, profile.preservesContent(named)), isWritten: true }
    // `mv`, `ln -f` and `sed -i` replace a symlink, where other commands write through it.
    const linkPath = named === path ? undefined : join(resolveRealPath(pathContext, dirname(named)), basename(named))
    const linkStats = linkPath === undefined ? undefined : statEntry(linkPath)
    if (linkPath !== undefined && linkStats?.isSymbolicLink()) collector.addEntry(linkPath, linkStats, options)
    const stats = statEntry(path)
    // The classifier takes a destination such as `conf.d` for a file, and only the file system shows that it is a directory.
    if (isDestination && stats?.isDirectory() && extname(named) !== '') {
      for (const name of profile.listTransferredNames())
        await addWritten(
          { ...target, path: resolveRealPath(pathContext, join(path, name)), named: join(path, name) },
          false,
        )
    }
    // A write also changes the file's other hard links, which only a scan can find.
    if (stats?.isFile() && stats.nlink > 1) result.hasUnlistedTargets = true
    if (!stats) result.absentPaths.push(path)
    else if (!stats.isDirectory()) collector.addEntry(path, stats, options)
    else if (below) {
      result.hasUnlistedTargets = true
      const sourceUses = profile.copiesDirectories
        ? classification.paths.filter((use) => use.access === 'read' && use.below)
        : []
      for (const source of resolveUses(sourceUses))
        if (isDirectory(source.path)) await collector.addOverlap(source.path, path, options)
    }
  }

  for (const target of resolveUses(classification.paths.filter(({ access }) => access !== 'read'))) {
    try {
      const erasure = target.access === 'delete' ? profile.getErasure(target.named) : undefined
      if (erasure) await addErased(target, erasure === 'certain')
      else if (target.unresolved) result.hasUnlistedTargets = true
      else await (target.access === 'delete' ? addDeleted(target) : addWritten(target))
    } catch (error) {
      collector.omissions.push(createOmission(target.path, error))
    }
  }
  return result
}
