import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, matchesGlob, relative } from 'node:path'
import { parse } from 'yaml'
import { decodeText } from '../util/text.ts'
import { type Manifest, readManifest } from './manifest.ts'

const LOCKFILES = ['pnpm-lock.yaml', 'package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock']

/** A package, and the workspace that it belongs to. */
export interface Project {
  directory: string
  /** The workspace's root, or the package's own directory. */
  root: string
  /** The workspace's package patterns, when package.json rather than pnpm-workspace.yaml holds them. */
  workspaces?: string[] | undefined
  lockfile?: string | undefined
  manifest: Manifest
  /** Whether pnpm would install or run the project's hooks before any command. */
  hasHooks: boolean
}

function isWorkspaceMember(patterns: readonly string[], path: string): boolean {
  const outsidePattern = patterns.find((pattern) => /^\/|\.\./.test(pattern))
  if (outsidePattern) throw new Error(`the workspace pattern "${outsidePattern}" points outside the workspace`)
  const matches = (pattern: string) => matchesGlob(path, pattern.replace(/^!?(?:\.\/)?|\/$/g, ''))
  return (
    path === '' ||
    (patterns.some((pattern) => !pattern.startsWith('!') && matches(pattern)) &&
      !patterns.some((pattern) => pattern.startsWith('!') && matches(pattern)))
  )
}

export function findProject(directory: string): Project {
  const createProject = (root: string, workspaces?: string[], hasConfigDependencies = false): Project => {
    const lockfile = LOCKFILES.find((name) => existsSync(join(root, name)))
    const hasHooks =
      hasConfigDependencies || ['.pnpmfile.cjs', '.pnpmfile.mjs'].some((name) => existsSync(join(root, name)))
    return { directory, root, workspaces, lockfile, manifest: readManifest(directory), hasHooks }
  }
  for (let root = directory; root !== dirname(root); root = dirname(root)) {
    const pnpmWorkspace = join(root, 'pnpm-workspace.yaml')
    if (existsSync(pnpmWorkspace)) {
      const { packages = [], configDependencies } = (parse(decodeText(readFileSync(pnpmWorkspace))) ?? {}) as {
        packages?: string[]
        configDependencies?: object
      }
      return createProject(
        isWorkspaceMember(packages, relative(root, directory)) ? root : directory,
        undefined,
        configDependencies !== undefined,
      )
    }
    const { workspaces } = existsSync(join(root, 'package.json')) ? readManifest(root) : {}
    const patterns = Array.isArray(workspaces) ? workspaces : workspaces?.packages
    if (patterns && isWorkspaceMember(patterns, relative(root, directory))) return createProject(root, patterns)
    if (existsSync(join(root, '.git'))) break
  }
  return createProject(directory)
}
