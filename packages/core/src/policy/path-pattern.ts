import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { matchesStarPattern, compileNameGlob } from '../util/glob.ts'
import { getBraceAlternatives } from '../classify/bash/braces.ts'
import { getHomeDirectory, resolveAnchorPath, type PathContext, getRelativeSubpath } from './path-context.ts'
import type { Target } from './targets.ts'

export type PathMatcher = (target: Target, pathContext: PathContext) => boolean

export const MAX_ALTERNATIVES = 64
const BRACES = /(?<![\\$])\{[^{},]*(?:,[^{}]*|\.\.\w+)\}/
const HOME = /^(?:~|\$HOME|\$\{HOME\})(?=$|\/)/
const SYSTEM_DIRECTORY =
  /^\/(?:$|\*|(?:s?bin|boot|dev|etc|home|lib\w*|media|mnt|opt|private|proc|root|run|srv|sys|tmp|usr|var|Applications|Library|System|Users|Volumes)(?:$|\/))/
const GLOBSTAR = () => true

/** Expands the braces in `pattern`. Stops as soon as there are more than `MAX_ALTERNATIVES` results. */
export function expandBraces(pattern: string): string[] {
  const expanded: string[] = []
  const pending = [pattern]
  while (pending.length > 0 && expanded.length + pending.length <= MAX_ALTERNATIVES) {
    const text = pending.pop() ?? ''
    const choices = getBraceAlternatives(BRACES.exec(text)?.[0] ?? '')
    if (choices) for (const choice of choices) pending.push(text.replace(BRACES, () => choice))
    else expanded.push(text)
  }
  return [...expanded, ...pending]
}

function compileSegments(segments: readonly string[], ignoreCase: boolean): (path: string) => boolean {
  const normalizeCase = (text: string) => (ignoreCase ? text.toLowerCase() : text)
  const matchers = [...segments, '**'].map(normalizeCase).map((segment) => {
    if (segment === '**') return GLOBSTAR
    const matches = compileNameGlob(segment)
    // Try a literal match first: web frameworks use directory names such as `[id]`.
    return (name: string) => name === segment || matches(name)
  })
  return (path) =>
    matchesStarPattern(matchers, GLOBSTAR, path ? normalizeCase(path).split('/') : [], (matcher, name) => matcher(name))
}

function compileAlternative(pattern: string, root: string | undefined, isRestrictive: boolean): PathMatcher {
  const text = pattern.replace(/(?<=[^/])\/+$/, '')
  const isBareName = !text.includes('/') && !HOME.test(text) && text !== '.' && text !== '..'
  const isUnanchored = isBareName || text.startsWith('**/')
  const segments = (isUnanchored ? `**/${text}` : text).split('/')
  // The segments before the first glob form a directory whose symbolic links can be resolved.
  const firstGlobIndex = [...segments, '*'].findIndex((segment) => /[*?[\\]/.test(segment))
  const base = segments.slice(0, firstGlobIndex).join('/') || (text.startsWith('/') ? '/' : '')
  const matches = compileSegments(segments.slice(firstGlobIndex).filter(Boolean), isRestrictive)

  return (target, pathContext) => {
    const named = resolve(
      root ?? pathContext.workspace,
      base.replace(HOME, () => getHomeDirectory(pathContext)),
    )
    const realPath = resolveAnchorPath(pathContext, named)
    const matchesUnder = (directory: string, path: string) => {
      const subpath = getRelativeSubpath(directory, path) ?? (isUnanchored && isRestrictive ? path.slice(1) : undefined)
      return subpath !== undefined && matches(subpath)
    }
    if (!isRestrictive) return !target.unresolved && matchesUnder(realPath, target.path)
    const isRecursiveAncestor =
      base !== '' && target.below === 'all' && getRelativeSubpath(target.path, realPath) !== undefined
    return (
      matchesUnder(realPath, target.path) ||
      matchesUnder(named, target.named) ||
      (isRecursiveAncestor && (!pathContext.local || existsSync(realPath)))
    )
  }
}

/**
 * Compiles a path pattern with .gitignore semantics: a bare name matches at any depth, any other pattern is relative to
 * `root` (or `~`, or `/`), and a directory matches everything in it.
 *
 * With `isRestrictive` (ask and deny rules), it also ignores case, matches the unresolved path, matches a recursive
 * call on an ancestor directory, and treats `/dist` as relative to `root` as well, as git does.
 */
export function compilePathPattern(pattern: string, root: string | undefined, isRestrictive: boolean): PathMatcher {
  const matchers = expandBraces(pattern)
    .flatMap((text) =>
      isRestrictive && text.startsWith('/') && !SYSTEM_DIRECTORY.test(text) ? [text, `.${text}`] : text,
    )
    .map((text) => compileAlternative(text, root, isRestrictive))
  return (target, pathContext) => matchers.some((matcher) => matcher(target, pathContext))
}
