import { escapeControlCharacters } from '@dsh-reins/core/base'
import { formatColumns } from '@dsh-reins/core/columns'
import { type Command, formatJsonLine, printLines } from '@dsh-reins/core/command-line'
import { type Key, listKeys } from '../store/keys.ts'
import { addDatabaseOptions, withDatabase } from './database-options.ts'

const HEADINGS = ['ID', 'TENANT', 'USER', 'ROLE', 'SCOPES', 'CREATED', 'STATE']

function formatKeyRow({ id, tenant, user, admin, scopes, createdAt, revokedAt }: Key): string[] {
  const state = revokedAt ? `revoked ${revokedAt.slice(0, 10)}` : 'active'
  return [id, tenant, user, admin ? 'admin' : 'member', scopes.join(',') || '-', createdAt.slice(0, 10), state]
}

export function configureCommand(command: Command): void {
  addDatabaseOptions(command)
    .option('--json', 'Print the list as JSON')
    .action(async (options) => {
      const keys = await withDatabase(options, listKeys)
      if (options.json) return printLines(formatJsonLine(keys))
      await printLines(formatColumns([HEADINGS, ...keys.map(formatKeyRow)]).map(escapeControlCharacters))
    })
}
