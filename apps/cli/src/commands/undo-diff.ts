import { type Command, printLines } from '@dsh-reins/core/command-line'
import { diffBackup } from '@dsh-reins/core/undo'
import { addSelectionOptions, openUndoStore, selectFromOptions } from '../undo-options.ts'

export function configureCommand(command: Command): void {
  addSelectionOptions(command)
    .addHelpText(
      'after',
      '\nLines with + are in the backup, and lines with - are in the file now. Secrets are redacted.',
    )
    .action(async (id, paths, options) => {
      const store = openUndoStore()
      for await (const line of diffBackup(store, await selectFromOptions(store, id, paths, options)))
        await printLines([line])
    })
}
