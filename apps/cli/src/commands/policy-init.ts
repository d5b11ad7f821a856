import { lstatSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { escapeControlCharacters, getReinsHome, writeFileAtomic } from '@dsh-reins/core/base'
import { type Command, formatJsonLine, printLines } from '@dsh-reins/core/command-line'
import { BUILT_IN_RULES, POLICY_NAMES, PROJECT_DIRECTORY } from '@dsh-reins/core/policy'
import { toJsonSchema, policySchema } from '@dsh-reins/core/policy-format'
import { resolveWorkspace, WORKSPACE_OPTION } from '../policy-options.ts'

const USER_POLICY_HEADER = `# Your policy, for every project. It adds to the built-in rules.

# To record what would be stopped without stopping it:
# mode: shadow

# To switch off built-in rules:
# disable:
${BUILT_IN_RULES.map(({ id }) => `#   - ${id}`).join('\n')}`

const PROJECT_POLICY_HEADER = "# This project's policy. It can only tighten what the user's policy allows."

const formatStarterPolicy = (header: string) => `# yaml-language-server: $schema=policy.schema.json
${header}

# Edits apply at once. Try them with "reins policy check" and "reins explain <command>".
version: 1
rules:
  - id: ask-before-publishing
    effect: ask # allow, ask or deny; of the rules that match, the strictest wins
    reason: A published version cannot be taken back.
    match:
      command: [npm publish, pnpm publish, cargo publish, '!* publish --dry-run']
    examples:
      matches: [npm test && npm publish --tag next]
      misses: [npm publish --dry-run, npm pack]
`

/** Writes a starter policy in `directory` unless it has one, and always rewrites the JSON Schema beside it. */
export function writePolicyFiles(directory: string, isProject: boolean) {
  mkdirSync(directory, { recursive: true, ...(!isProject && { mode: 0o700 }) })
  const existingFile = POLICY_NAMES.map((name) => join(directory, name)).find((path) =>
    lstatSync(path, { throwIfNoEntry: false }),
  )
  const file = existingFile ?? join(directory, 'policy.yaml')
  if (!existingFile) writeFileAtomic(file, formatStarterPolicy(isProject ? PROJECT_POLICY_HEADER : USER_POLICY_HEADER))
  const schemaFile = join(directory, 'policy.schema.json')
  writeFileAtomic(schemaFile, `${JSON.stringify(toJsonSchema(policySchema), undefined, 2)}\n`)
  return { file, schema: schemaFile, created: !existingFile }
}

export function configureCommand(command: Command): void {
  command
    .option('--project', 'Write the project’s .reins/policy.yaml instead of yours')
    .addOption(WORKSPACE_OPTION)
    .option('--json', 'Print the result as JSON')
    .addHelpText('after', '\nAn existing policy is never changed. The JSON Schema beside it, for editors, is updated.')
    .action(async ({ project: isProject = false, workspace, json }) => {
      const directory = isProject ? join(resolveWorkspace(workspace), PROJECT_DIRECTORY) : getReinsHome()
      const result = writePolicyFiles(directory, isProject)
      const message = result.created
        ? `Wrote ${result.file}. Edit it, then run "reins policy check".`
        : `${result.file} already exists, and was not changed.`
      await printLines(json ? formatJsonLine(result) : escapeControlCharacters(message))
    })
}
