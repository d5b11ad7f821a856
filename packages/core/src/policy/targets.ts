import { readdirSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Access, PathUse } from '../types/classification.ts'
import { compileNameGlob } from '../util/glob.ts'
import { getDshHome } from '../util/home.ts'
import {
  getHomeDirectory,
  resolveRealPath,
  type PathContext,
  getTemporaryDirectory,
  joinUnresolved,
} from './path-context.ts'

/** A file or directory that a call would access. */
export interface Target {
  /** Absolute, with `..` and symlinks resolved. */
  path: string
  /** Absolute, with symbolic links not resolved. */
  named: string
  access: Access
  below: PathUse['below']
  /** Whether part of the path is known only at run time. */
  unresolved: boolean
}

/** The number of directory entries read for one call. Beyond this, a glob is matched by its text only. */
const MAX_GLOB_ENTRIES = 20_000
const GLOB = /[*?[]/

export function getVariableValue(pathContext: PathContext, variable: string): string {
  const shellValue = pathContext.shell?.variables.get(variable)
  if (shellValue !== undefined) return shellValue
  if (variable === 'HOME') return getHomeDirectory(pathContext)
  if (variable === 'DSH_HOME') return getDshHome(pathContext.env)
  if (variable === 'TMPDIR') return getTemporaryDirectory(pathContext)
  // An unset variable is empty, as in the shell: `rm -rf "$UNSET/"` targets the root directory.
  return pathContext.env[variable] ?? ''
}

function listDirectory(directory: string): string[] {
  try {
    return readdirSync(directory)
  } catch {
    // The shell also finds no match in a path that is missing, unreadable or not a directory.
    return []
  }
}

/** Expands a glob as the shell would. Keeps `..`, whose meaning depends on preceding symbolic links. */
function expandGlob(start: string, pattern: string, budget: { entries: number }): string[] {
  let paths = [start]
  for (const segment of pattern.split('/')) {
    if (!GLOB.test(segment)) {
      paths = paths.map((directory) => `${directory}/${segment.replace(/\\(.)/gs, '$1')}`)
      continue
    }
    const matches = compileNameGlob(segment)
    paths = paths.flatMap((directory) => {
      const names = budget.entries > 0 ? listDirectory(directory || '/').slice(0, budget.entries) : []
      budget.entries -= names.length
      return names
        .filter((name) => (segment.startsWith('.') || !name.startsWith('.')) && matches(name))
        .map((name) => `${directory}/${name}`)
    })
  }
  return paths
}

function resolveTarget(
  pathContext: PathContext,
  path: string,
  { access, below, unresolved = false }: PathUse,
): Target[] {
  const named = resolve(path)
  // Deleting a symbolic link does not affect its target, unless the path ends with a slash or a dot segment.
  const resolveLinks = (candidate: string) =>
    access === 'delete' && !/(?:\/|\/\.\.?)$/.test(candidate)
      ? join(resolveRealPath(pathContext, dirname(candidate)), basename(candidate))
      : resolveRealPath(pathContext, candidate)
  // The kernel resolves `..` after following links; `cd` and the host's file tools resolve it before.
  const paths = path.includes('..') ? new Set([resolveLinks(path), resolveLinks(named)]) : [resolveLinks(path)]
  return Array.from(paths, (resolved) => ({ path: resolved, named, access, below, unresolved }))
}

/**
 * Resolves the paths that a call uses. A glob yields its current matches and also its literal text, because files can
 * be created before the call runs.
 */
export function resolveTargets(
  uses: readonly PathUse[],
  pathContext: PathContext,
  maxGlobEntries = MAX_GLOB_ENTRIES,
): Target[] {
  const budget = { entries: maxGlobEntries }
  const cwds = [pathContext.cwd, ...(pathContext.shell?.otherCwds ?? [])]
  return uses.flatMap((use) => {
    const prefix = use.variable === undefined ? '' : getVariableValue(pathContext, use.variable)
    if (prefix + use.path === '') return []
    return cwds.flatMap((cwd) => {
      const path = joinUnresolved(cwd, prefix + use.path)
      if (!use.pattern || use.unresolved || !pathContext.local) return resolveTarget(pathContext, path, use)
      // Only `use.path` is a glob; the working directory and the variable's value are literal.
      const start = path.lastIndexOf('/', path.length - use.path.length)
      const matches = expandGlob(path.slice(0, start), path.slice(start + 1), budget)
      return [path, ...matches].flatMap((match) => resolveTarget(pathContext, match, use))
    })
  })
}
