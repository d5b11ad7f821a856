import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { readConfigFile, statEntry } from '../files/file-state.ts'

export interface Repository {
  /** The root of the working tree. */
  root: string
  /** Holds `HEAD` and the index. */
  gitDirectory: string
  /** Holds the objects, refs and config. It differs from `gitDirectory` in a linked worktree. */
  commonDirectory: string
}

const CONVERTING_ATTRIBUTE = /\s(?:text|crlf|ident|eol=|filter=|working-tree-encoding=)/
const CONVERTING_CONFIG = /^\s*(?:autocrlf(?!\s*=\s*false)|attributesfile|\[include)/im
const SYSTEM_CONFIG_PATHS = ['/etc/gitconfig', '/usr/local/etc/gitconfig', '/opt/homebrew/etc/gitconfig']

/** The repository whose working tree starts at `root`. In a worktree or submodule, `.git` is a file that names the directory. */
export function openRepository(root: string): Repository | undefined {
  try {
    const dotGit = join(root, '.git')
    const stats = statEntry(dotGit)
    if (!stats) return undefined
    const reference = stats.isDirectory() ? undefined : /^gitdir: *(.+)/.exec(readConfigFile(dotGit) ?? '')?.[1]
    const gitDirectory = resolve(root, reference?.trim() ?? dotGit)
    if (!statEntry(join(gitDirectory, 'HEAD'))) return undefined
    const commonDirectory = resolve(gitDirectory, readConfigFile(join(gitDirectory, 'commondir'))?.trim() ?? '')
    return { root, gitDirectory, commonDirectory }
  } catch {
    // Without a readable repository, files are copied.
    return undefined
  }
}

/** The innermost repository that contains `directory`. */
export function findRepository(directory: string): Repository | undefined {
  const parent = dirname(directory)
  return openRepository(directory) ?? (parent === directory ? undefined : findRepository(parent))
}

/** The number of hex digits in the repository's object ids. */
export function getObjectIdLength({ commonDirectory }: Repository): number {
  return /^\s*objectformat\s*=\s*sha256/im.test(readConfigFile(join(commonDirectory, 'config')) ?? '') ? 64 : 40
}

/** Whether the attributes file at `path` can make a blob differ from the file: line endings, a filter such as LFS, an encoding. */
export function hasConvertingAttributes(path: string): boolean {
  return CONVERTING_ATTRIBUTE.test(readConfigFile(path) ?? '')
}

/** Whether settings outside the working tree can make a blob differ from the file. */
export function hasConvertingConfig({ commonDirectory }: Repository): boolean {
  const userDirectory = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git')
  const configPaths = [
    join(commonDirectory, 'config'),
    process.env.GIT_CONFIG_GLOBAL || join(homedir(), '.gitconfig'),
    join(userDirectory, 'config'),
    ...SYSTEM_CONFIG_PATHS,
  ]
  return (
    process.platform === 'win32' ||
    configPaths.some((path) => CONVERTING_CONFIG.test(readConfigFile(path) ?? '')) ||
    [join(commonDirectory, 'info/attributes'), join(userDirectory, 'attributes')].some(hasConvertingAttributes)
  )
}
