import { escapeControlCharacters } from '@dsh-reins/core/base'
import { type Command, EXIT_CODES, formatJsonLine, printLines } from '@dsh-reins/core/command-line'
import { formatDiagnostic, type PolicySource } from '@dsh-reins/core/policy'
import { redactValue } from '@dsh-reins/core/redact'
import { loadPolicySources, resolveWorkspace, WORKSPACE_OPTION } from '../policy-options.ts'

export const EXIT_CODE_DESCRIPTIONS = {
  [EXIT_CODES.success]: 'Every file is valid',
  [EXIT_CODES.checkFailed]: 'A file is invalid',
}

/** The keys of the result are the `--json` format. */
function createFileReport({ path, project, policy, state, diagnostics }: PolicySource) {
  const rules = state === 'loaded' ? policy.rules : []
  const examples = rules.flatMap((rule) => [...(rule.examples?.matches ?? []), ...(rule.examples?.misses ?? [])])
  const scope = project === undefined ? 'user' : 'project'
  return { file: path, scope, rules: rules.length, examples: examples.length, problems: diagnostics }
}

function formatFileReports(reports: ReturnType<typeof createFileReport>[]): string[] {
  if (reports.length === 0)
    return ['There is no policy file, so the built-in rules apply. "reins policy init" creates one.']
  return reports
    .flatMap(({ file, rules, examples, problems }) =>
      problems.length > 0 ? problems.map(formatDiagnostic) : `${file}: ok (rules: ${rules}, examples: ${examples})`,
    )
    .map(escapeControlCharacters)
}

export function configureCommand(command: Command): void {
  command
    .argument('[file...]', 'The policy files (default: yours and the project’s)')
    .addOption(WORKSPACE_OPTION)
    .option('--json', 'Print the result as JSON')
    .action(async (files, options) => {
      const sources = await loadPolicySources(files, resolveWorkspace(options.workspace))
      const reports = redactValue(sources.map(createFileReport))
      const ok = reports.every(({ problems }) => problems.length === 0)
      await printLines(options.json ? formatJsonLine({ ok, files: reports }) : formatFileReports(reports))
      if (!ok) process.exitCode = EXIT_CODES.checkFailed
    })
}
