import { concatenateWords, getSegments, createWord, type Word } from '../argv/word.ts'
import type { Access, PathUse } from '../../types/classification.ts'
import { getEnvironmentVariable } from './variables.ts'

export type DescendantScope = PathUse['below']

/** Converts a literal `path` to a word, with a leading `~` as the home directory. The host's file tools expand it too. */
export function expandHomePrefix(path: string): Word {
  return /^~(?:[/\\]|$)/.test(path) ? createWord(getEnvironmentVariable('HOME', '~'), path.slice(1)) : { text: path }
}

/** Whether `word` starts with a slash, or with a dynamic segment that may hold an absolute path. */
export function isAbsolutePath(word: Word): boolean {
  const [first = ''] = getSegments(word)
  return typeof first === 'object' ? first.type === 'variable' || first.type === 'any' : first.startsWith('/')
}

/** Resolves `word` against each of `directories`. An absolute path is returned as it is. */
export function resolvePath(word: Word, directories: readonly Word[]): readonly Word[] {
  return isAbsolutePath(word) ? [word] : directories.map((directory) => createWord(directory, '/', word))
}

/** Resolves `.` and `..` lexically in the last static segment of `directory`, as `cd` does. */
export function normalizePath(directory: Word): Word {
  const segments = getSegments(directory)
  const last = segments.at(-1)
  if (typeof last !== 'string') return directory
  const [head = '', ...names] = last.split('/')
  const normalizedNames: string[] = []
  for (const name of names) {
    if (name === '..' && normalizedNames.length > 0 && normalizedNames.at(-1) !== '..') normalizedNames.pop()
    else if (name !== '' && name !== '.') normalizedNames.push(name)
  }
  const tail = [head, ...normalizedNames].join('/')
  return concatenateWords([...segments.slice(0, -1), tail === '' && segments.length === 1 ? '/' : tail])
}

/** Splits a path into its directory, with the trailing slash, and its last component. */
export function splitPath(word: Word): { directory: Word; name: Word } {
  const segments = [...getSegments(word)]
  const last = segments.at(-1)
  if (typeof last === 'string') segments[segments.length - 1] = last.replace(/(?<!\/)\/+$/, '')
  const index = segments.findLastIndex((segment) => typeof segment === 'string' && segment.includes('/'))
  const separatorSegment = segments[index]
  if (typeof separatorSegment !== 'string') return { directory: { text: '' }, name: concatenateWords(segments) }
  const end = separatorSegment.lastIndexOf('/') + 1
  return {
    directory: concatenateWords([...segments.slice(0, index), separatorSegment.slice(0, end)]),
    name: concatenateWords([separatorSegment.slice(end), ...segments.slice(index + 1)]),
  }
}

/** The last component of a path. Its dynamic segments become names, which cannot contain a slash. */
export function getBaseName(word: Word): Word {
  const segments = getSegments(splitPath(word).name)
  return concatenateWords(
    segments.map((segment) =>
      typeof segment === 'string' || segment.type === 'glob' ? segment : { type: 'name', source: segment.source },
    ),
  )
}

/** Converts `resolvedPath` to the `PathUse` that policy rules match. */
export function createPathUse(resolvedPath: Word, access: Access, below: DescendantScope): PathUse {
  const segments = getSegments(resolvedPath)
  const variable = typeof segments[0] === 'object' ? segments[0].variable : undefined
  const rest = variable === undefined ? segments : segments.slice(1)
  const pattern = rest.some((segment) => typeof segment !== 'string')
  let path = ''
  for (const segment of rest) {
    if (typeof segment === 'string') path += pattern ? segment.replaceAll(/[*?[\]{}()!\\]/g, '\\$&') : segment
    else if (segment.type === 'glob') path += segment.source
    else if (!path.endsWith('*')) path += '*'
  }
  // Deleting `link/` follows the link, so a deletion keeps its trailing slash.
  path = path.replaceAll(/\/(?:\.?\/)+/g, '/').replace(/(?<=.)\/\.?$/, access === 'delete' ? '/' : '')
  const use: PathUse = { path, access }
  if (variable === 'PWD' && (path === '' || path.startsWith('/'))) use.path = path.slice(1) || '.'
  else if (variable !== undefined) Object.assign(use, { variable, path: path === '/' || path === '/.' ? '' : path })
  if (pattern) use.pattern = true
  if (below) use.below = below
  if (
    rest.some(
      (segment) =>
        typeof segment !== 'string' &&
        (segment.type === 'any' || (segment.mayStartWithDash && segment.type === 'variable')),
    )
  )
    use.unresolved = true
  return use
}
