import { type Command, formatJsonLine, printLines, printWarning } from '@dsh-reins/core/command-line'
import { formatBackup, listBackups, resolveBackupPath, resolveDirectory, toBackupJson } from '@dsh-reins/core/undo'
import { parseTime } from '../time.ts'
import { openUndoStore, UNDO_WORKSPACE_OPTION } from '../undo-options.ts'

export function configureCommand(command: Command): void {
  command
    .addOption(UNDO_WORKSPACE_OPTION)
    .option('--all', 'Every workspace')
    .option('--session <id>', 'One session and its subagents, in any workspace; the last 8 characters are enough')
    .option('--path <path>', 'Backups of this file or directory, in any workspace')
    .option('--since <time>', 'Calls at or after this time: an age such as 2h, or a date', parseTime)
    .option('--until <time>', 'Calls before this time', parseTime)
    .option('--json', 'Print each backup, with all its files, as one line of JSON')
    .addHelpText('after', '\nEach backup starts with its id, local time, session and call.')
    .action(async ({ workspace, all, session, path, since, until, json }) => {
      const [store, cwd] = [openUndoStore(), process.cwd()]
      const isAnyWorkspace = all || (workspace === undefined && (session !== undefined || path !== undefined))
      const directory = isAnyWorkspace ? undefined : resolveDirectory(workspace ?? '.', cwd)
      const backups = await listBackups(store, {
        directory,
        sessionId: session,
        path: path === undefined ? undefined : resolveBackupPath(path, cwd),
        sinceMs: since?.getTime(),
        untilMs: until?.getTime(),
      })
      if (backups.length === 0) {
        const advice =
          directory === undefined ? 'If dsh has another home, set DSH_HOME.' : 'Add --all for other workspaces.'
        printWarning(
          `No backup in ${store.directory} matches${directory === undefined ? '' : ` the workspace ${directory}`}. ${advice}`,
        )
      }
      await printLines(
        backups.flatMap((backup) =>
          json
            ? formatJsonLine(toBackupJson(backup))
            : formatBackup(backup, { showsWorkspace: backup.workspace !== directory }),
        ),
      )
    })
}
