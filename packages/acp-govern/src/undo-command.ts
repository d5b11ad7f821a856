import { parseArgs } from 'node:util'
import {
  escapeControlCharacters,
  formatCount,
  getErrorMessage,
  getUndoDirectory,
  type UndoSettings,
} from '@dsh-reins/core/base'
import {
  computeUndoLimits,
  diffBackup,
  formatBackup,
  formatRestoreResult,
  isRestoreComplete,
  listBackups,
  resolveBackupPath,
  resolveDirectory,
  restoreBackup,
  selectRequestedBackup,
  UndoError,
  UndoStore,
} from '@dsh-reins/core/undo'

const MAX_LISTED_BACKUPS = 20
const MAX_DIFF_LINES = 400
const USAGE = [
  '/undo [list] [PATH]                what calls deleted or overwrote in this workspace',
  '/undo diff ID [PATH…]              preview a restore',
  '/undo restore ID [PATH…]           restore; takes --force and --to DIRECTORY',
  'Instead of ID: --last for the latest call, or --session for everything that this session changed.',
]
const OPTIONS = {
  last: { type: 'boolean' },
  session: { type: 'boolean' },
  force: { type: 'boolean' },
  to: { type: 'string' },
} as const

export interface UndoCommandContext {
  workspace: string
  sessionId: string
  settings: UndoSettings
}

interface CommandResult {
  kind: 'success' | 'error'
  text: string
}

/** Splits at whitespace, except inside quotes. */
function splitArguments(input: string): string[] {
  return Array.from(
    input.matchAll(/"([^"]*)"|'([^']*)'|\S+/g),
    ([word, doubleQuoted, singleQuoted]) => doubleQuoted ?? singleQuoted ?? word,
  )
}

async function listWorkspaceBackups(store: UndoStore, workspace: string, path: string | undefined): Promise<string[]> {
  const filter = {
    directory: resolveDirectory('.', workspace),
    path: path === undefined ? undefined : resolveBackupPath(path, workspace),
  }
  const backups = await listBackups(store, filter)
  if (backups.length === 0)
    return [
      `No call has deleted or overwritten ${path === undefined ? 'anything' : escapeControlCharacters(path)} in this workspace.`,
      '',
      ...USAGE,
    ]
  const lines = backups.slice(0, MAX_LISTED_BACKUPS).flatMap((backup) => formatBackup(backup))
  const remainder = backups.length > MAX_LISTED_BACKUPS ? ['"reins undo list" shows the older ones.'] : []
  return [
    `${formatCount(backups.length, 'backup')} in this workspace, newest first. "/undo restore --last" undoes the latest call.`,
    '',
    ...lines,
    ...remainder,
    '',
    ...USAGE,
  ]
}

async function runSubcommand(
  input: string,
  { workspace, sessionId, settings }: UndoCommandContext,
): Promise<CommandResult> {
  const { values, positionals } = parseArgs({ args: splitArguments(input), options: OPTIONS, allowPositionals: true })
  const [subcommand = 'list', ...operands] = positionals
  const store = new UndoStore(getUndoDirectory(), computeUndoLimits(settings))
  if (subcommand === 'list') {
    if (Object.keys(values).length > 0)
      throw new UndoError('An option needs "diff" or "restore" before it, as in "/undo restore --last".')
    return { kind: 'success', text: (await listWorkspaceBackups(store, workspace, operands[0])).join('\n') }
  }
  if (subcommand !== 'diff' && subcommand !== 'restore') throw new UndoError(`/undo has no subcommand "${subcommand}".`)

  const selection = await selectRequestedBackup(store, {
    operands,
    last: values.last,
    session: values.session ? sessionId : undefined,
    cwd: workspace,
  })
  if (subcommand === 'restore') {
    const outputDirectory = values.to === undefined ? undefined : resolveDirectory(values.to, workspace)
    const result = await restoreBackup(store, selection, { force: values.force, outputDirectory })
    return {
      kind: isRestoreComplete(result) ? 'success' : 'error',
      text: formatRestoreResult(result, selection, '/undo').join('\n'),
    }
  }
  const lines: string[] = []
  for await (const line of diffBackup(store, selection)) {
    if (lines.push(line) <= MAX_DIFF_LINES) continue
    lines[MAX_DIFF_LINES] = '… "reins undo diff" shows the rest.'
    break
  }
  return { kind: 'success', text: lines.join('\n') }
}

/** Runs `/undo`. The first line of the text is all that shows until the row is opened. */
export async function runUndoCommand(input: string, context: UndoCommandContext): Promise<CommandResult> {
  try {
    return await runSubcommand(input, context)
  } catch (error) {
    return { kind: 'error', text: [escapeControlCharacters(getErrorMessage(error)), '', ...USAGE].join('\n') }
  }
}
