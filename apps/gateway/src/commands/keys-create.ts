import {
  type Command,
  createListParser,
  formatJsonLine,
  InvalidArgumentError,
  printLines,
  printWarning,
} from '@dsh-reins/core/command-line'
import { DEFAULT_TENANT, NAME_PATTERN, NAME_REQUIREMENT } from '../names.ts'
import { createKey } from '../store/keys.ts'
import { addDatabaseOptions, withDatabase } from './database-options.ts'

function parseName(text: string): string {
  if (NAME_PATTERN.test(text)) return text.toLowerCase()
  throw new InvalidArgumentError(`A name ${NAME_REQUIREMENT}.`)
}

function parseEmail(text: string): string {
  if (/^[^\s@]{1,64}@[^\s@]{1,255}$/.test(text)) return text
  throw new InvalidArgumentError('Expected an address such as ada@example.com.')
}

export function configureCommand(command: Command): void {
  addDatabaseOptions(command)
    .requiredOption('--user <name>', 'The user who owns the key (required)', parseName)
    .option('--tenant <name>', 'The user’s tenant', parseName, DEFAULT_TENANT)
    .option('--scope <name,...>', 'The key’s scopes, for a policy’s "requires"', createListParser(parseName))
    .option('--email <address>', 'Stored in each record, beside the user name', parseEmail)
    .option('--admin', 'Let the key read every session of its tenant. Policy still applies to its calls')
    .option('--json', 'Print the key and its details as JSON')
    .action(async (options) => {
      const { user, tenant, email, scope, admin = false } = options
      const principal = { user, tenant, email, scopes: [...new Set(scope)], admin }
      const { key, id } = await withDatabase(options, (db) => createKey(db, principal))
      if (options.json) return printLines(formatJsonLine({ key, id, ...principal }))
      await printLines(key)
      printWarning(`Created key ${id} for ${user} in tenant ${tenant}. It cannot be shown again.`)
    })
}
