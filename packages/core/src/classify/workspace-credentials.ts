import { basename, dirname } from 'node:path/posix'
import { containsCredentials, isCredentialFile, mayContainSecrets } from './credential-files.ts'

function isCredentialDirectory(directory: string): boolean {
  return isCredentialFile(`${directory}/file`)
}

/**
 * Like `isCredentialFile`, but a `workspace` name or location such as `prod.env` or `~/.kube/charts` does not make its
 * files credentials. Both paths are absolute and contain no `..`.
 */
export function isWorkspaceCredential(workspace: string, path: string): boolean {
  if (!isCredentialFile(path)) return false
  const hasCredentialParent = isCredentialDirectory(dirname(workspace))
  if (path === workspace)
    return !hasCredentialParent && (isCredentialDirectory(workspace) || containsCredentials(workspace))
  if (!hasCredentialParent || !path.startsWith(`${workspace}/`)) return true
  const projectPath = `/${basename(workspace)}${path.slice(workspace.length)}`
  // Inside a credential directory, a name that only suggests a secret counts too.
  return isCredentialFile(projectPath) || mayContainSecrets(projectPath)
}
