import { existsSync, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { Option } from '@dsh-reins/core/command-line'
import { loadPolicyFile, PolicyFiles, type PolicySource, PROJECT_DIRECTORY } from '@dsh-reins/core/policy'

export const WORKSPACE_OPTION = new Option('--workspace <dir>', 'The agent’s workspace (default: this directory)')

/** Resolves `--workspace` to the absolute path of an existing directory. */
export function resolveWorkspace(workspace = '.'): string {
  const path = resolve(workspace)
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path
  throw new Error(`Directory not found: ${path}. Check --workspace.`)
}

/** A file in a `.reins` directory is loaded as a project policy, and any other as a user policy. */
async function loadPolicySource(file: string): Promise<PolicySource> {
  const path = resolve(file)
  if (!existsSync(path)) throw new Error(`Policy file not found: ${path}. "reins policy init" creates one.`)
  const directory = dirname(path)
  return loadPolicyFile({ path, ...(basename(directory) === PROJECT_DIRECTORY && { project: dirname(directory) }) })
}

/** Loads `files` or, if there are none, the policy files that apply in `workspace`. */
export function loadPolicySources(files: readonly string[], workspace: string): Promise<PolicySource[]> {
  return files.length === 0 ? new PolicyFiles().loadSources(workspace) : Promise.all(files.map(loadPolicySource))
}
