import { escapeControlCharacters } from '@dsh-reins/core/base'
import { type Command, EXIT_CODES, formatJsonLine, printLines } from '@dsh-reins/core/command-line'
import { type Diagnostic, formatDiagnostic, PolicyError } from '@dsh-reins/core/policy'
import { readTeamPolicy } from '../policy/file.ts'

export const EXIT_CODE_DESCRIPTIONS = { [EXIT_CODES.checkFailed]: 'The policy is invalid' }

function validatePolicyFile(path: string): readonly Diagnostic[] {
  try {
    readTeamPolicy(path)
    return []
  } catch (error) {
    if (error instanceof PolicyError) return error.diagnostics
    throw error
  }
}

export function configureCommand(command: Command): void {
  command
    .argument('<file>', 'The team policy file')
    .option('--json', 'Print the result as JSON')
    .action(async (path, { json }) => {
      const diagnostics = validatePolicyFile(path)
      const ok = diagnostics.length === 0
      const lines = ok ? [`${path} is valid.`] : diagnostics.map(formatDiagnostic)
      await printLines(json ? formatJsonLine({ ok, problems: diagnostics }) : lines.map(escapeControlCharacters))
      if (!ok) process.exitCode = EXIT_CODES.checkFailed
    })
}
