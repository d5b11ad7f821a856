import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { auditFilter, type AuditRecord, getAuditDirectory, readAuditLog } from '@dsh-reins/core/audit'
import { EFFECTS, KINDS, OUTCOMES } from '@dsh-reins/core/base'
import {
  type Command,
  createChoiceParser,
  createIntegerParser,
  createListParser,
  Option,
  printWarning,
} from '@dsh-reins/core/command-line'
import { parseTime } from './time.ts'

const MAX_LAST_COUNT = 100_000
const MAX_WARNING_COUNT = 10

export const DIRECTORY_OPTION = new Option('--dir <dir>', 'The audit directory (default: $DSH_HOME/reins/audit)')

/** Adds the options that `selectRecords` takes. */
export function addFilterOptions(command: Command) {
  return command
    .option('--session <id>', 'One session and its subagents; the last 8 characters are enough')
    .option('--since <time>', 'Records at or after this time', parseTime)
    .option('--until <time>', 'Records before this time', parseTime)
    .option('--tool <name,...>', 'Calls to these tools', createListParser())
    .option('--kind <kind,...>', `Any of ${KINDS.join(', ')}`, createListParser(createChoiceParser(KINDS)))
    .option('--verdict <verdict,...>', `Any of ${EFFECTS.join(', ')}`, createListParser(createChoiceParser(EFFECTS)))
    .option('--outcome <outcome,...>', `Any of ${OUTCOMES.join(', ')}`, createListParser(createChoiceParser(OUTCOMES)))
    .option('--grep <text>', 'Records whose summary contains this text, in any letter case')
    .option('-n, --last <count>', 'Only the newest records that match', createIntegerParser(1, MAX_LAST_COUNT))
    .addOption(DIRECTORY_OPTION)
    .addHelpText(
      'after',
      '\nA time is an age (90s, 15m, 2h, 7d), a date (2027-01-31), or a date and time, local unless it has a zone.',
    )
}

export type FilterOptions = ReturnType<ReturnType<typeof addFilterOptions>['opts']>

/** Resolves `--dir`. Only the default directory may be missing, since it is created when the first call is recorded. */
export function resolveAuditDirectory(directory: string | undefined): string {
  if (directory === undefined) return getAuditDirectory()
  if (!existsSync(directory)) throw new Error(`Directory not found: ${resolve(directory)}. Check --dir.`)
  return resolve(directory)
}

export function formatMissingLogMessage(directory: string): string {
  return `There is no audit log in ${directory}. If dsh has another home, set DSH_HOME or pass --dir.`
}

/** Returns the last `maxCount` records and the total count, holding at most `maxCount` in memory. */
export function takeLastRecords(records: Iterable<AuditRecord>, maxCount: number) {
  const ringBuffer: AuditRecord[] = []
  let totalCount = 0
  for (const record of records) ringBuffer[totalCount++ % maxCount] = record
  const oldestIndex = totalCount % maxCount
  return { records: [...ringBuffer.slice(oldestIndex), ...ringBuffer.slice(0, oldestIndex)], totalCount }
}

/** Streams the records that match `options`, and prints a warning for each unreadable line. */
export function selectRecords(options: FilterOptions): Iterable<AuditRecord> {
  const { session, since, until, tool: tools, kind: kinds, verdict: effects, outcome: outcomes, grep: text } = options
  const matchesFilter = auditFilter({ session, since, until, tools, kinds, effects, outcomes, text })
  const directory = resolveAuditDirectory(options.dir)
  if (!existsSync(directory)) printWarning(formatMissingLogMessage(directory))
  let unreadableCount = 0
  const records = readAuditLog(directory, {
    where: (record) => (record.type === 'call' || record.type === 'event') && matchesFilter(record),
    onUnreadable(file, line) {
      if (++unreadableCount > MAX_WARNING_COUNT) return
      printWarning(`Skipped ${file}:${line}, which is torn or edited. Run "reins audit verify".`)
    },
  })
  return options.last ? takeLastRecords(records, options.last).records : records
}
