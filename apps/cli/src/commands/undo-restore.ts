import { type Command, EXIT_CODES, printLines } from '@dsh-reins/core/command-line'
import { formatRestoreResult, isRestoreComplete, resolveDirectory, restoreBackup } from '@dsh-reins/core/undo'
import { addSelectionOptions, openUndoStore, selectFromOptions } from '../undo-options.ts'

export const EXIT_CODE_DESCRIPTIONS = {
  [EXIT_CODES.success]: 'Everything is as in the backup',
  [EXIT_CODES.checkFailed]: 'Something was skipped; the rest was restored',
}

export function configureCommand(command: Command): void {
  addSelectionOptions(command)
    .option('--force', 'Also overwrite files that changed after the call; they are backed up first')
    .option('--to <dir>', 'Write the files below this directory instead of where they were')
    .addHelpText('after', '\nRestore never deletes a file, and backs up each file that it overwrites.')
    .action(async (id, paths, { force, to, ...options }) => {
      const store = openUndoStore()
      const selection = await selectFromOptions(store, id, paths, options)
      const outputDirectory = to === undefined ? undefined : resolveDirectory(to, process.cwd())
      const result = await restoreBackup(store, selection, { force, outputDirectory })
      await printLines(formatRestoreResult(result, selection, 'reins undo'))
      if (!isRestoreComplete(result)) process.exitCode = EXIT_CODES.checkFailed
    })
}
