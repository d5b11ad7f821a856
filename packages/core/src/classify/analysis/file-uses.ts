import { normalize, relative } from 'node:path/posix'
import type { EffectText } from '../argv/effect.ts'
import {
  concatenateWords,
  getDynamicSegments,
  getStaticPrefix,
  getSegments,
  createWord,
  type FileListing,
  type Word,
} from '../argv/word.ts'
import type { Access, PathUse } from '../../types/classification.ts'
import {
  MAX_PATH_LENGTH,
  mayTargetCredentials,
  containsCredentials,
  isCredentialFile,
  isCredentialGlob,
  isCredentialBaseName,
  mayBeData,
  mayContainSecrets,
} from '../credential-files.ts'
import { isWorkspaceCredential } from '../workspace-credentials.ts'
import { resolvePath, createPathUse, normalizePath, type DescendantScope } from './paths.ts'
import type { Scope } from './scope.ts'

/** In `FileListing.names`, stands for a glob that is not known statically. */
export const ANY_NAME = '\0'

export const WRITES_FILES = 'local-write: writes files'
export const REMOVES_FILES = 'local-write: removes files'
const READS_CREDENTIAL = 'unknown read-credentials: reads a credential file'
const MAY_READ_SECRET = 'unknown: reads a file that could hold credentials'
const SEARCHES_HOME = 'unknown: reads a whole directory that contains credentials'

const MAX_LINKS = 64
const MAX_USES = 50_000

const HOME_OR_ANCESTOR = /^\/(?:(?:home|Users)(?:\/[^/]+)?|root|etc|proc(?:\/[^/]+)?)?(?:\/Library)?(?:\/\*)?$/
const TYPICAL_VARIABLE_VALUES: Record<string, string> = {
  HOME: '/home/user',
  DSH_HOME: '/home/user/.dsh',
  XDG_CONFIG_HOME: '/home/user/.config',
}

/** Records the paths that one call accesses, and derives the effect of each access. */
export class FileUses {
  private readonly uses = new Map<string, PathUse>()
  /** The links that the call has created so far, from path to target. */
  private readonly links = new Map<string, Word>()
  /** The files that the call has written so far, from path to contents. */
  private readonly contents = new Map<string, Word>()
  private followedCount = 0
  private readonly workspace: string | undefined

  constructor(workspace?: string) {
    this.workspace = workspace
  }

  list(): PathUse[] {
    return [...this.uses.values()]
  }

  /** Records an `access` to the path `word`, and returns its effects. */
  record(scope: Scope, word: Word, access: Access, below?: DescendantScope): EffectText[] {
    if (word.text === '') return []
    if (word.text.length > MAX_PATH_LENGTH) return ['unknown: names a path too long to follow']
    const [first, ...rest] = getSegments(word)
    if (typeof first === 'object' && first.listing)
      return this.recordListing(scope, first.listing, concatenateWords(rest), access)
    const locatedPaths = resolvePath(word, scope.directories)
    const linkTargets =
      this.links.size === 0 ? [] : locatedPaths.flatMap((locatedPath) => this.resolveLinks(locatedPath, access))
    const effects: EffectText[] = []
    for (const locatedPath of [...locatedPaths, ...linkTargets])
      effects.push(...this.recordLocatedPath(scope, locatedPath, access, below))
    return access === 'read' && getDynamicSegments(word).some((segment) => segment.listing)
      ? [...effects, MAY_READ_SECRET]
      : effects
  }

  recordLink(scope: Scope, path: Word, target: Word): void {
    if (this.links.size < MAX_LINKS) for (const key of getPathKeys(path, scope)) this.links.set(key, target)
  }

  recordContents(scope: Scope, path: Word, text: Word): void {
    for (const key of getPathKeys(path, scope)) this.contents.set(key, text)
  }

  /**
   * Returns and forgets the contents that the call has written to `path`, so that a script that runs itself terminates.
   */
  takeContents(scope: Scope, path: Word): Word | undefined {
    const [key = ''] = this.contents.size > 0 ? getPathKeys(path, scope) : []
    const text = this.contents.get(key)
    this.contents.delete(key)
    return text
  }

  private recordListing(
    scope: Scope,
    { roots, names, isUnfiltered }: FileListing,
    suffix: Word,
    access: Access,
  ): EffectText[] {
    this.followedCount += roots.length + names.length
    if (this.followedCount > MAX_USES) return ['unknown: names more files than can be followed']
    const effects = roots.flatMap((root) =>
      this.record(scope, root, access, isUnfiltered && suffix.text === '' ? 'all' : 'some'),
    )
    // A search by name for a dot directory such as `.git` also matches the one directly under each root.
    const dotDirectories = access === 'read' ? [] : names.filter((name) => /^\.[\w.-]+$/.test(name)).slice(0, 8)
    for (const name of dotDirectories)
      for (const root of roots) this.record(scope, createWord(root, `/${name}`), access, 'all')
    if (access !== 'read') return effects
    const globs = (names.length > 0 ? names : ['*']).map((name) => name + suffix.text)
    if (globs.some(isCredentialGlob)) return [...effects, READS_CREDENTIAL]
    if (suffix.segments || names.includes(ANY_NAME) || globs.some(mayTargetCredentials))
      return [...effects, MAY_READ_SECRET]
    return globs.some(mayBeData) ? effects : effects.filter((effect) => effect !== SEARCHES_HOME)
  }

  /**
   * The paths that `locatedPath` reaches through recorded links. Deleting the link itself does not affect its target.
   */
  private resolveLinks(locatedPath: Word, access: Access): Word[] {
    const segments = getSegments(normalizePath(locatedPath))
    const text = concatenateWords(segments).text
    return [...this.links].flatMap(([path, target]) => {
      const traversesLink = text.startsWith(`${path}/`) || (text === path && access !== 'delete')
      return traversesLink ? [createWord(target, text.slice(path.length))] : []
    })
  }

  private recordLocatedPath(scope: Scope, locatedPath: Word, access: Access, below: DescendantScope): EffectText[] {
    const device = getDeviceType(locatedPath)
    if (device === 'network') return ['unknown network']
    if (device === 'stream' && access !== 'delete') return []
    if (device === 'disk') return [access === 'read' ? 'unknown: reads a whole disk' : 'local-write wipe-disk']
    const use = createPathUse(locatedPath, access, below)
    if (!scope.executionTarget) this.uses.set(`${use.path}\0${access}${use.variable}${use.pattern}${below}`, use)
    if (access === 'read') return getReadEffects(locatedPath, use, getEffectivePath(use, this.workspace))
    if (access === 'delete' && scope.executionTarget === 'remote' && below === 'all' && !use.path.startsWith('/tmp/')) {
      return ['write destroy-resource: deletes a directory on another machine']
    }
    return [access === 'write' ? WRITES_FILES : REMOVES_FILES]
  }
}

/**
 * The effect of reading the files that `glob` selects, as with `grep --include`. It is `undefined` for ordinary files.
 */
export function getFilterEffect(glob: Word): EffectText | undefined {
  const [, before = '', choices = '', after = ''] = /^([^{]*)\{([^{}]*)\}(.*)$/s.exec(glob.text) ?? ['', glob.text]
  const globs = glob.text.startsWith('!') ? [] : choices.split(',', 64).map((choice) => before + choice + after)
  if (globs.some(isCredentialGlob)) return READS_CREDENTIAL
  return globs.some(mayTargetCredentials) || getDynamicSegments(glob).some((segment) => segment.type !== 'glob')
    ? MAY_READ_SECRET
    : undefined
}

function getPathKeys(path: Word, scope: Scope): string[] {
  return resolvePath(path, scope.directories).map((locatedPath) => normalizePath(locatedPath).text)
}

/**
 * The path to test for credentials. Inside a `workspace` such as `~/.kube/charts` it is relative, so that the
 * workspace's own location does not match.
 */
function getEffectivePath({ path, variable }: PathUse, workspace: string | undefined): string {
  if (variable !== undefined)
    return `${Object.hasOwn(TYPICAL_VARIABLE_VALUES, variable) ? TYPICAL_VARIABLE_VALUES[variable] : '/directory'}${path}`
  if (workspace === undefined || !`${normalize(path)}/`.startsWith(`${workspace}/`)) return path
  return isCredentialFile(workspace) && !isWorkspaceCredential(workspace, normalize(path))
    ? `./${relative(workspace, path)}`
    : path
}

/** The effects of reading a path: none for an ordinary file, or a certain or possible read of credentials. */
function getReadEffects(locatedPath: Word, { pattern, below }: PathUse, path: string): EffectText[] {
  if (pattern ? isCredentialGlob(path) : isCredentialFile(path)) return [READS_CREDENTIAL]
  if (below && containsCredentials(path))
    return [/^\/(?:home|Users|root)\/.*\/(?:\.docker|\.dsh|gh)$/.test(path) ? READS_CREDENTIAL : SEARCHES_HOME]
  if (below && HOME_OR_ANCESTOR.test(path)) return [SEARCHES_HOME]
  if (pattern && /^\/proc\/.*[*?\]][^/]*$/.test(path.slice(0, 256))) return [MAY_READ_SECRET]
  // A directory named `auth` or `keys` usually contains source code, unlike a file with that name.
  if (!(below && !/secret|credential|\/\.|\.\w+$/i.test(path)) && mayContainSecrets(path)) return [MAY_READ_SECRET]
  const unboundedSegments = getDynamicSegments(locatedPath).filter(
    (segment) => segment.type === 'any' || (segment.type === 'variable' && segment.mayStartWithDash),
  )
  if (unboundedSegments.length === 0) return []
  const last = locatedPath.segments?.at(-1)
  const hasKnownFileName = typeof last === 'string' && /\.\w+$/.test(last) && !isCredentialBaseName(last)
  return hasKnownFileName && !unboundedSegments.some((segment) => segment.maySplit) ? [] : [MAY_READ_SECRET]
}

/** The type of a device path under `/dev`, or `undefined` for any other path. */
function getDeviceType(word: Word): 'stream' | 'network' | 'disk' | undefined {
  const prefix = getStaticPrefix(word)
  if (!prefix.startsWith('/dev/')) return undefined
  if (/^\/dev\/(?:tcp|udp)\//.test(prefix)) return 'network'
  if (/^\/dev\/(?:[shv]d|xvd|nvme|mmcblk|r?disk|md|dm-|mapper\/|loop|nbd)/.test(prefix)) return 'disk'
  return !word.segments && /^\/dev\/(?:null|zero|u?random|std(?:in|out|err)|tty|fd\/(?:[0-2]|63))$/.test(prefix)
    ? 'stream'
    : undefined
}
