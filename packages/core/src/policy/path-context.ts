import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path'

/** The environment in which a call's paths are resolved. */
export interface PathContext {
  workspace: string
  /** The base directory for relative paths. */
  cwd: string
  /** The state of a persistent shell: other directories that it may be in, and its variables. */
  shell?: { otherCwds: readonly string[]; variables: ReadonlyMap<string, string> } | undefined
  env: NodeJS.ProcessEnv
  /** Whether the paths are on this machine. If not, they are resolved without file system access. */
  local: boolean
}

/** Linux's limits. The kernel rejects a path that exceeds either, so resolution stops there. */
const MAX_PATH_CHARS = 4096
const MAX_SYMLINKS = 40
/** If this prefix of a deep path does not exist, the remaining segments need no file system access. */
const FIRST_64_SEGMENTS = /^(?:\/+[^/]+){64}(?=\/)/

export function localScene(workspace: string, cwd = workspace): PathContext {
  return { workspace, cwd, env: process.env, local: true }
}

export function getHomeDirectory(pathContext: PathContext): string {
  return pathContext.env.HOME || homedir()
}

export function getTemporaryDirectory(pathContext: PathContext): string {
  return pathContext.env.TMPDIR || tmpdir()
}

/** Joins two paths without normalising `..`, whose meaning depends on preceding symbolic links. */
export function joinUnresolved(directory: string, path: string): string {
  return isAbsolute(path) ? path : `${directory}${sep}${path}`
}

/** Returns `path` relative to `directory`: empty if they are equal, undefined if `path` is outside it. */
export function getRelativeSubpath(directory: string, path: string): string | undefined {
  if (path === directory) return ''
  const prefix = directory.endsWith(sep) ? directory : directory + sep
  return path.startsWith(prefix) ? path.slice(prefix.length) : undefined
}

function followLinks(path: string, linkBudget = { remaining: MAX_SYMLINKS }): string {
  if (existsSync(path)) return realpathSync.native(path)
  const parent = dirname(path)
  if (parent === path) return path
  const directory = followLinks(parent, linkBudget)
  const childPath = join(directory, basename(path))
  if (linkBudget.remaining === 0 || !lstatSync(childPath, { throwIfNoEntry: false })?.isSymbolicLink()) return childPath
  // Writing to a dangling link creates its target.
  linkBudget.remaining--
  return followLinks(joinUnresolved(directory, readlinkSync(childPath)), linkBudget)
}

/** Resolves `..` and symbolic links in an absolute path, whether or not its last segments exist. */
export function resolveRealPath(pathContext: PathContext, path: string): string {
  if (!pathContext.local || path.length > MAX_PATH_CHARS) return resolve(path)
  try {
    const [prefix] = FIRST_64_SEGMENTS.exec(path) ?? []
    const isPrefixMissing = prefix !== undefined && !existsSync(prefix)
    return isPrefixMissing ? join(followLinks(prefix), path.slice(prefix.length)) : followLinks(path)
  } catch {
    // A path that fails to resolve here also fails for the tool call.
    return resolve(path)
  }
}

const ANCHOR_TTL_SECONDS = 1
const anchorCache = new Map<string, string>()
let anchorCacheExpiry = 0

/** Like `resolveRealPath`, but cached for one second. For the few directories that rules are relative to. */
export function resolveAnchorPath(pathContext: PathContext, path: string): string {
  if (!pathContext.local) return resolve(path)
  if (process.uptime() > anchorCacheExpiry) {
    anchorCache.clear()
    anchorCacheExpiry = process.uptime() + ANCHOR_TTL_SECONDS
  }
  const realPath = anchorCache.get(path) ?? resolveRealPath(pathContext, path)
  anchorCache.set(path, realPath)
  return realPath
}

/** Whether `directory` is the home directory or one of its ancestors. */
export function isHomeOrAbove(directory: string, pathContext: PathContext): boolean {
  const home = resolveAnchorPath(pathContext, getHomeDirectory(pathContext))
  return getRelativeSubpath(resolveAnchorPath(pathContext, directory), home) !== undefined
}
