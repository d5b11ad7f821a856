import { existsSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { type AuditRecord, verifyAuditLog } from '@dsh-reins/core/audit'
import { escapeControlCharacters } from '@dsh-reins/core/base'
import { type Command, formatJsonLine, printLines, printWarning, UsageError } from '@dsh-reins/core/command-line'
import { markup, renderPage, renderTimeline, type TimelineItem } from '@dsh-reins/timeline'
import {
  addFilterOptions,
  type FilterOptions,
  resolveAuditDirectory,
  selectRecords,
  takeLastRecords,
} from '../audit-options.ts'

/** About as many rows as a browser filters without a noticeable delay. */
const DEFAULT_RECORD_COUNT = 5000

/** A call's `time` is its end. The timeline uses its start, so that a call precedes the subagents that it started. */
function toTimelineItem(record: AuditRecord): TimelineItem {
  if (record.type === 'event') return record
  return { ...record, time: new Date(Date.parse(record.time) - record.durationMs).toISOString() }
}

/** `warnings` are also shown on the page. */
function renderAuditPage(options: FilterOptions): { page: string; recordCount: number; warnings: string[] } {
  const { records, totalCount } = takeLastRecords(selectRecords(options), options.last ?? DEFAULT_RECORD_COUNT)
  const integrityWarning =
    !verifyAuditLog(resolveAuditDirectory(options.dir)).ok &&
    'The log has been changed or damaged. "reins audit verify" says where.'
  const truncationWarning =
    totalCount > records.length &&
    `These are the newest ${records.length} of ${totalCount} records. Filter, or raise --last.`
  const body = markup`<h1>Audit log</h1>${[
    integrityWarning && markup`<p class="alert">${integrityWarning}</p>`,
    truncationWarning && markup`<p>${truncationWarning}</p>`,
    renderTimeline(records.map(toTimelineItem)),
  ]}`
  const warnings = [integrityWarning, truncationWarning].filter((warning) => warning !== false)
  return { page: renderPage('Audit log', body), recordCount: records.length, warnings }
}

export function configureCommand(command: Command): void {
  addFilterOptions(command)
    .option('-o, --out <file>', 'The output file (default: standard output)')
    .option('--json', 'With --out, print the file name and the record count as JSON')
    .addHelpText('after', `Without --last, the page has the newest ${DEFAULT_RECORD_COUNT} records that match.`)
    .action(async ({ out: file, json, ...filterOptions }) => {
      if (!file && (json || process.stdout.isTTY)) {
        throw new UsageError('Specify an output file, such as --out timeline.html.')
      }
      if (file && !existsSync(dirname(file))) throw new Error(`Directory not found: ${dirname(file)}. Check --out.`)
      const { page, recordCount, warnings } = renderAuditPage(filterOptions)
      for (const warning of warnings) printWarning(warning)
      if (!file) return printLines(page)
      writeFileSync(file, `${page}\n`, { mode: 0o600 })
      const message = escapeControlCharacters(`Wrote ${file}. Records: ${recordCount}.`)
      await printLines(json ? formatJsonLine({ file, records: recordCount }) : message)
    })
}
