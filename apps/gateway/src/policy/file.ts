import { readFileSync, statSync } from 'node:fs'
import { getErrorMessage } from '@dsh-reins/core/base'
import { PolicyError, getFileSignature } from '@dsh-reins/core/policy'
import { parseYamlFile } from '@dsh-reins/core/policy-format'
import { logMessage } from '../log.ts'
import { validateInnermostLayer, buildLayerStacks } from './layers.ts'
import { teamSchema } from './schema.ts'
import { TeamPolicy } from './team.ts'

const MAX_FILE_BYTES = 4 * 1024 * 1024

/** Throws a `PolicyError` with a line number for each diagnostic. */
export function parseTeamPolicy(text: string, path: string): TeamPolicy {
  const yaml = parseYamlFile(text, path, teamSchema)
  const stacks = buildLayerStacks(yaml.value)
  const diagnostics = stacks
    .flatMap(validateInnermostLayer)
    .map((issue) => yaml.createDiagnostic(issue.path, issue.message))
  if (diagnostics.length > 0) throw new PolicyError(diagnostics)
  return new TeamPolicy(stacks)
}

export function readTeamPolicy(path: string): TeamPolicy {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error(`Policy file not found: ${path}`)
  if (!stats.isFile()) throw new Error(`Policy path ${path} is not a regular file.`)
  if (stats.size > MAX_FILE_BYTES) {
    throw new Error(`Policy file ${path} is ${stats.size} bytes; the limit is ${MAX_FILE_BYTES}.`)
  }
  const text = readFileSync(path, 'utf8')
  // An editor may truncate the file while saving it. Accepting the empty file would briefly disable every rule.
  if (text === '')
    throw new PolicyError([{ file: path, line: 1, message: 'The file is empty. For no rules, write "rules: []".' }])
  return parseTeamPolicy(text, path)
}

/** Creates a getter that reloads the file when it changes. If the reload fails, it returns the last valid policy. */
export function createPolicyLoader(path: string | undefined): () => TeamPolicy {
  let signature = path && getFileSignature(path)
  let policy = path ? readTeamPolicy(path) : new TeamPolicy(buildLayerStacks({}))
  let wasRecentlyChecked = false
  return () => {
    if (!path || wasRecentlyChecked) return policy
    // One `stat` serves all the requests of an event loop iteration.
    wasRecentlyChecked = true
    setImmediate(() => (wasRecentlyChecked = false))
    const currentSignature = getFileSignature(path)
    if (currentSignature === signature) return policy
    signature = currentSignature
    try {
      policy = readTeamPolicy(path)
      logMessage(`Loaded the changed policy ${path}.`)
    } catch (error) {
      logMessage(`The last good policy stays in force.\n${getErrorMessage(error)}`)
    }
    return policy
  }
}
