import { exportCheckpoint } from '@dsh-reins/core/audit'
import { type Command, formatJsonLine, printLines } from '@dsh-reins/core/command-line'
import { DIRECTORY_OPTION, formatMissingLogMessage, resolveAuditDirectory } from '../audit-options.ts'

export function configureCommand(command: Command): void {
  command
    .addOption(DIRECTORY_OPTION)
    .option('--json', 'Has no effect: a checkpoint is always JSON')
    .addHelpText(
      'after',
      '\nStore it where the agent cannot write. "reins audit verify --checkpoint FILE" then detects a full rewrite.',
    )
    .action(async (options) => {
      const directory = resolveAuditDirectory(options.dir)
      const checkpoint = exportCheckpoint(directory)
      if (checkpoint.heads.length === 0) throw new Error(formatMissingLogMessage(directory))
      await printLines(formatJsonLine(checkpoint))
    })
}
