import { type Command, EXIT_CODES, formatJsonLine, printLines, printWarning } from '@dsh-reins/core/command-line'
import { revokeKey } from '../store/keys.ts'
import { addDatabaseOptions, withDatabase } from './database-options.ts'

export const EXIT_CODE_DESCRIPTIONS = { [EXIT_CODES.checkFailed]: 'There is no such key' }

export function configureCommand(command: Command): void {
  addDatabaseOptions(command)
    .argument('<id-or-key>', 'The key, or its id from "reins-gateway keys list"')
    .option('--json', 'Print the revoked key’s details as JSON')
    .action(async (idOrKey, options) => {
      const key = await withDatabase(options, (db) => revokeKey(db, idOrKey.trim()))
      if (!key) {
        printWarning('reins-gateway: There is no such key in this database. "reins-gateway keys list" shows the ids.')
        process.exitCode = EXIT_CODES.checkFailed
        return
      }
      const message = `Revoked key ${key.id} of ${key.user} in tenant ${key.tenant}.`
      await printLines(options.json ? formatJsonLine(key) : message)
    })
}
