import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { getReinsHome } from '../util/home.ts'
import { getErrorMessage } from '../util/text.ts'
import { builtInPolicy } from './built-in.ts'
import type { PolicyFile } from './parse.ts'
import { POLICY_NAMES, PROJECT_DIRECTORY } from './path-categories.ts'
import { compilePolicy, type Policy } from './policy.ts'
import { formatDiagnostic, PolicyError, type Diagnostic } from './diagnostic.ts'
import { localScene, resolveRealPath } from './path-context.ts'

const MAX_FILE_BYTES = 1024 * 1024
const MAX_CACHED_WORKSPACES = 1000

/** An existing policy file, and the policy that is in force for it. */
export interface PolicySource extends PolicyFile {
  policy: Policy
  /** `stale`: the last valid version is in force. `broken`: there is none, so every call but a read needs approval. */
  state: 'loaded' | 'stale' | 'broken'
  /** Warnings if `state` is `loaded`, otherwise errors. */
  diagnostics: readonly Diagnostic[]
}

/** Returns `workspace` and its ancestors up to the repository root, or only `workspace` outside a repository. */
function listProjectDirectories(workspace: string): string[] {
  const directories: string[] = []
  for (let directory = workspace; ; directory = dirname(directory)) {
    directories.push(directory)
    if (existsSync(join(directory, '.git'))) return directories
    if (dirname(directory) === directory) return [workspace]
  }
}

/** Lists the paths at which a policy for `workspace` may exist: the user's first, then the project's. */
function listPolicyFiles(workspace: string): PolicyFile[] {
  return [
    ...POLICY_NAMES.map((name) => ({ path: join(getReinsHome(), name) })),
    ...listProjectDirectories(workspace).flatMap((project) =>
      POLICY_NAMES.map((name) => ({ path: join(project, PROJECT_DIRECTORY, name), project })),
    ),
  ]
}

/** Replaces a policy that has never loaded. Its rules are unknown, so every call but a read needs approval. */
function createFallbackPolicy(file: PolicyFile, [diagnostic]: readonly Diagnostic[]): Policy {
  const reason = `The policy cannot be read, so only reads run unasked until it is fixed: ${diagnostic && formatDiagnostic(diagnostic)}`
  const match = [{ kind: ['local-write' as const, 'write' as const, 'unknown' as const, 'forbidden' as const] }]
  return compilePolicy({ rules: [{ id: 'unreadable-policy', effect: 'ask', reason, match }] }, file.path)
}

/** Loads a policy file. Errors are returned as diagnostics, and `previous` then supplies the last valid version. */
export async function loadPolicyFile(file: PolicyFile, previous?: PolicySource): Promise<PolicySource> {
  try {
    const stats = statSync(file.path)
    if (!stats.isFile()) throw new Error('The policy is not a regular file.')
    if (stats.size > MAX_FILE_BYTES)
      throw new Error(`The policy is ${stats.size} bytes; the limit is ${MAX_FILE_BYTES}.`)
    // Imported lazily: the YAML parser dominates start-up time, and many users have no policy file.
    const { parsePolicy } = await import('./parse.ts')
    const { policy, warnings } = parsePolicy(readFileSync(file.path, 'utf8'), file)
    return { ...file, policy, state: 'loaded', diagnostics: warnings }
  } catch (error) {
    const diagnostics =
      error instanceof PolicyError ? error.diagnostics : [{ file: file.path, line: 1, message: getErrorMessage(error) }]
    if (previous && previous.state !== 'broken') return { ...previous, state: 'stale', diagnostics }
    return { ...file, policy: createFallbackPolicy(file, diagnostics), state: 'broken', diagnostics }
  }
}

/** Returns a string that changes whenever the file at `path` does, or undefined if it does not exist. */
export function getFileSignature(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats && `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`
  } catch (error) {
    // Return a signature for a file that cannot be inspected, so that it is reported as broken and not as absent.
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? undefined : getErrorMessage(error)
  }
}

export function listPolicies(sources: readonly PolicySource[]): Policy[] {
  return [builtInPolicy, ...sources.map(({ policy }) => policy)]
}

/** Loads and caches policy files. Each call checks the files' signatures, since a watcher can miss an edit. */
export class PolicyFiles {
  readonly #filesByWorkspace = new Map<string, PolicyFile[]>()
  readonly #sourcesByPath = new Map<string, { signature: string; source: Promise<PolicySource> }>()
  readonly #onLoad: (source: PolicySource) => void

  /** `onLoad` is called once for each version of a file. */
  constructor(onLoad: (source: PolicySource) => void = () => {}) {
    this.#onLoad = onLoad
  }

  async loadSources(workspace: string): Promise<PolicySource[]> {
    if (this.#filesByWorkspace.size > MAX_CACHED_WORKSPACES) this.#filesByWorkspace.clear()
    const files =
      this.#filesByWorkspace.get(workspace) ?? listPolicyFiles(resolveRealPath(localScene(workspace), workspace))
    this.#filesByWorkspace.set(workspace, files)
    const sources: PolicySource[] = []
    for (const file of files) {
      const signature = getFileSignature(file.path)
      if (signature === undefined) this.#sourcesByPath.delete(file.path)
      else sources.push(await this.#load(file, signature))
    }
    return sources
  }

  #load(file: PolicyFile, signature: string): Promise<PolicySource> {
    const cached = this.#sourcesByPath.get(file.path)
    if (cached?.signature === signature) return cached.source
    const reload = async () => {
      const source = await loadPolicyFile(file, await cached?.source)
      this.#onLoad(source)
      return source
    }
    const source = reload()
    this.#sourcesByPath.set(file.path, { signature, source })
    return source
  }
}
