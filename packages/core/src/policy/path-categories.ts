import { existsSync } from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { getDshHome, getReinsHome, getUndoDirectory } from '../util/home.ts'
import { isWorkspaceCredential } from '../classify/workspace-credentials.ts'
import {
  getHomeDirectory,
  resolveAnchorPath,
  type PathContext,
  getTemporaryDirectory,
  getRelativeSubpath,
  isHomeOrAbove,
} from './path-context.ts'
import type { Target } from './targets.ts'

export const PROJECT_DIRECTORY = '.reins'
export const POLICY_NAMES = ['policy.yaml', 'policy.yml']

function containsPath(directory: string, path: string): boolean {
  return getRelativeSubpath(directory, path) !== undefined
}

/** Whether the target is inside one of `directories`, or is an ancestor that the call processes recursively. */
function affectsDirectories(
  { path, named, access, below }: Target,
  pathContext: PathContext,
  directories: string[],
): boolean {
  // Above the dsh home, only a recursive delete counts: `chmod -R` on a home or workspace is ordinary work.
  const affectsDescendants =
    (access === 'delete' && below === 'all') ||
    (below !== undefined && path === resolveAnchorPath(pathContext, getDshHome(pathContext.env)))
  return directories.some((directory) => {
    const realPath = resolveAnchorPath(pathContext, directory)
    // Check the unresolved path too: dotfile managers replace these files with symbolic links.
    if (containsPath(realPath, path) || containsPath(directory, named) || containsPath(realPath, named)) return true
    return affectsDescendants && containsPath(path, realPath) && (!pathContext.local || existsSync(realPath))
  })
}

/** Whether `path` has a `.reins` segment, not counting one among the workspace's own ancestors. */
function isInProjectDirectory(path: string, pathContext: PathContext): boolean {
  const hasProjectSegment = (text: string) => text.toLowerCase().split(sep).includes(PROJECT_DIRECTORY)
  if (!hasProjectSegment(path)) return false
  const workspace = [pathContext.workspace, resolveAnchorPath(pathContext, pathContext.workspace)].find((directory) =>
    containsPath(directory, path),
  )
  return hasProjectSegment(workspace === undefined ? path : path.slice(dirname(workspace).length))
}

/** Whether `path` is in a temporary directory, excluding any subtree that contains the home or the workspace. */
export function isTemporaryPath(path: string, pathContext: PathContext): boolean {
  const excludedDirectories = [pathContext.workspace, getHomeDirectory(pathContext)].map((directory) =>
    resolveAnchorPath(pathContext, directory),
  )
  return [getTemporaryDirectory(pathContext), '/tmp', '/var/tmp'].some((directory) => {
    const temporaryDirectory = resolveAnchorPath(pathContext, directory)
    const [topSegment] = getRelativeSubpath(temporaryDirectory, path)?.split(sep) ?? []
    return (
      topSegment &&
      topSegment !== '*' &&
      !excludedDirectories.some((excluded) => containsPath(join(temporaryDirectory, topSegment), excluded))
    )
  })
}

let cachedReinsPaths: { key: string; paths: string[] } | undefined

/** Lists Reins's directories. Files that may be symbolic links are listed too, so that their targets are protected. */
function listReinsPaths(pathContext: PathContext): string[] {
  const key = `${pathContext.workspace}\0${pathContext.env.HOME}\0${pathContext.env.DSH_HOME}`
  if (cachedReinsPaths?.key === key) return cachedReinsPaths.paths
  const policyDirectories = [getReinsHome(pathContext.env), join(pathContext.workspace, PROJECT_DIRECTORY)]
  const paths = [
    ...policyDirectories.flatMap((directory) => ['', ...POLICY_NAMES].map((name) => join(directory, name))),
    ...['', 'credentials', 'proxy-key'].map((name) => join(getHomeDirectory(pathContext), '.acp', name)),
    join(getDshHome(pathContext.env), 'approve-for-me'),
  ]
  cachedReinsPaths = { key, paths }
  return paths
}

/** A home directory, or anything above it, is not a workspace, so no path is inside one. */
function isInWorkspace(path: string, pathContext: PathContext): boolean {
  return (
    containsPath(resolveAnchorPath(pathContext, pathContext.workspace), path) &&
    !isHomeOrAbove(pathContext.workspace, pathContext)
  )
}

/** Whether the call reads undo's store, or reaches into it from a parent. A direct change is in `reins-files`. */
function reachesUndoStore({ path, access, below }: Target, pathContext: PathContext): boolean {
  const store = resolveAnchorPath(pathContext, getUndoDirectory(pathContext.env))
  if (containsPath(store, path)) return access === 'read'
  const isRecursive = access === 'read' ? below !== undefined : access === 'write' && below === 'all'
  if (!isRecursive || !containsPath(path, store)) return false
  return (
    containsPath(resolveAnchorPath(pathContext, getDshHome(pathContext.env)), path) ||
    (pathContext.local && existsSync(store))
  )
}

/** The values of a rule's `place` condition: sets of paths that a glob cannot express. */
export const PATH_CATEGORIES = {
  workspace: ({ path }, pathContext) => isInWorkspace(path, pathContext),

  'outside-workspace': ({ path }, pathContext) =>
    !isInWorkspace(path, pathContext) && !isTemporaryPath(path, pathContext),

  'whole-workspace'({ path, below }, pathContext) {
    if (below !== 'all') return false
    const workspace = resolveAnchorPath(pathContext, pathContext.workspace)
    const isGitHistory = ['.git', join('.git', 'objects'), join('.git', 'refs')].some(
      (subpath) => join(workspace, subpath) === path,
    )
    return isGitHistory || containsPath(basename(path) === '*' ? dirname(path) : path, workspace)
  },

  credentials: ({ path, named }, pathContext) =>
    isWorkspaceCredential(resolveAnchorPath(pathContext, pathContext.workspace), path) ||
    (named !== path && isWorkspaceCredential(pathContext.workspace, named)),

  'reins-files': (target, pathContext) =>
    [target.path, target.named].some((path) => isInProjectDirectory(path, pathContext)) ||
    affectsDirectories(target, pathContext, listReinsPaths(pathContext)),

  'undo-store': reachesUndoStore,

  'host-config': (target, pathContext) =>
    affectsDirectories(
      target,
      pathContext,
      ['profiles', 'cordis.patch.yml', 'settings.yaml'].map((name) => join(getDshHome(pathContext.env), name)),
    ),
} satisfies Record<string, (target: Target, pathContext: PathContext) => boolean>

export type PathCategory = keyof typeof PATH_CATEGORIES
