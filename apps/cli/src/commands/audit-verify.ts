import { existsSync, readFileSync } from 'node:fs'
import { type AuditCheckpoint, type AuditVerification, parseCheckpoint, verifyAuditLog } from '@dsh-reins/core/audit'
import { escapeControlCharacters, formatCount } from '@dsh-reins/core/base'
import { type Command, EXIT_CODES, formatJsonLine, printLines } from '@dsh-reins/core/command-line'
import { DIRECTORY_OPTION, formatMissingLogMessage, resolveAuditDirectory } from '../audit-options.ts'

export const EXIT_CODE_DESCRIPTIONS = {
  [EXIT_CODES.success]: 'The log is intact',
  [EXIT_CODES.checkFailed]: 'The log has been changed or damaged',
}

function readCheckpoint(path: string): AuditCheckpoint {
  if (!existsSync(path)) throw new Error(`Checkpoint file not found: ${path}. "reins audit checkpoint" prints one.`)
  const checkpoint = parseCheckpoint(readFileSync(path, 'utf8'))
  if (checkpoint) return checkpoint
  throw new Error(`${path} is not a checkpoint. Pass the output of "reins audit checkpoint", saved as UTF-8.`)
}

function formatVerification(verification: AuditVerification, checkpoint: AuditCheckpoint | undefined): string[] {
  const { ok, records, writers, dropped, problems } = verification
  const counts = `${formatCount(records, 'record')} from ${formatCount(writers, 'writer')}`
  const summary = [
    ok ? `The log is intact: ${counts}.` : `The log has been changed or damaged. It still holds ${counts}.`,
    ok && checkpoint && `It agrees with the checkpoint of ${checkpoint.time}.`,
    dropped > 0 && `Retention has dropped ${formatCount(dropped, 'older record')}.`,
  ]
  return [
    ...problems.map(({ file, line, kind, message }) => `${file}${line ? `:${line}` : ''}: ${kind}: ${message}`),
    summary.filter(Boolean).join(' '),
  ].map(escapeControlCharacters)
}

export function configureCommand(command: Command): void {
  command
    .option('--checkpoint <file>', 'Also verify against earlier output of "reins audit checkpoint"')
    .addOption(DIRECTORY_OPTION)
    .option('--json', 'Print the result as JSON')
    .addHelpText('after', '\nA line that a crash left incomplete is reported, and does not fail the check.')
    .action(async (options) => {
      const directory = resolveAuditDirectory(options.dir)
      const checkpoint = options.checkpoint ? readCheckpoint(options.checkpoint) : undefined
      const verification = verifyAuditLog(directory, { checkpoint })
      if (verification.writers === 0) throw new Error(formatMissingLogMessage(directory))
      await printLines(options.json ? formatJsonLine(verification) : formatVerification(verification, checkpoint))
      if (!verification.ok) process.exitCode = EXIT_CODES.checkFailed
    })
}
