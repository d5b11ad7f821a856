import { getUndoDirectory } from '@dsh-reins/core/base'
import { type Command, Option, UsageError } from '@dsh-reins/core/command-line'
import { type Selection, selectRequestedBackup, UndoError, type UndoRequest, UndoStore } from '@dsh-reins/core/undo'

export const UNDO_WORKSPACE_OPTION = new Option(
  '--workspace <dir>',
  'The workspace, or a directory in it (default: this directory)',
)

export function openUndoStore(): UndoStore {
  return new UndoStore(getUndoDirectory())
}

/** Adds the operands and options that `selectFromOptions` takes. */
export function addSelectionOptions(command: Command) {
  return command
    .argument('[id]', 'A backup from "reins undo list"; the start of its id is enough')
    .argument('[path...]', 'Only these files and directories')
    .option('--last', 'Instead of an id: the latest call in this workspace that lost something')
    .option('--session <id>', 'Instead of an id: each file as it was before this session')
    .addOption(UNDO_WORKSPACE_OPTION)
}

export async function selectFromOptions(
  store: UndoStore,
  id: string | undefined,
  paths: readonly string[],
  { last, session, workspace }: Pick<UndoRequest, 'last' | 'session' | 'workspace'>,
): Promise<Selection> {
  try {
    return await selectRequestedBackup(store, {
      operands: id === undefined ? [] : [id, ...paths],
      last,
      session,
      workspace,
      cwd: process.cwd(),
    })
  } catch (error) {
    throw error instanceof UndoError ? new UsageError(error.message) : error
  }
}
