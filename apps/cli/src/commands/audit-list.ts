import { type AuditRecord, shortenSessionId } from '@dsh-reins/core/audit'
import { describeEscalation, escapeControlCharacters, formatLocalTime } from '@dsh-reins/core/base'
import { type Command, formatJsonLine, printLines } from '@dsh-reins/core/command-line'
import { addFilterOptions, selectRecords } from '../audit-options.ts'

function formatRecord(record: AuditRecord): string {
  const prefix = `${formatLocalTime(record.time)}  ${shortenSessionId(record.session ?? '-').padEnd(8)}`
  if (record.type === 'event') return `${prefix}  ${'event'.padEnd(31)}  ${record.event}: ${record.summary}`
  const { verdict, outcome, kind, tool, summary, receipt, escalations, detail, redacted, backup } = record
  const notes = [
    verdict.effect !== 'allow' && verdict.reason,
    receipt && (verdict.effect === 'ask' || !escalations) && `Granted by: ${receipt.grantedBy}.`,
    ...(escalations ?? []).map(describeEscalation),
    detail,
    redacted && 'Secrets were removed from the output.',
    backup && `Backup: ${backup}.`,
  ].filter(Boolean)
  const line = `${prefix}  ${verdict.effect.padEnd(5)}  ${outcome.padEnd(11)}  ${kind.padEnd(11)}  ${tool}: ${summary}`
  return notes.length > 0 ? `${line}  [${notes.join(' ')}]` : line
}

export function configureCommand(command: Command): void {
  addFilterOptions(command)
    .option('--json', 'Print each complete record as one line of JSON')
    .addHelpText('after', 'The columns are local time, session, verdict, outcome, kind and call.')
    .action(({ json, ...filterOptions }) => {
      const records = Iterator.from(selectRecords(filterOptions))
      return printLines(records.map(json ? formatJsonLine : (record) => escapeControlCharacters(formatRecord(record))))
    })
}
