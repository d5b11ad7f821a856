import { escapeControlCharacters } from '@dsh-reins/core/base'
import formatDuration from 'pretty-ms'
import type { Report } from '../model/report.ts'
import { buildHostTable, formatHeadline, listNotes, listProblems } from './findings.ts'

/** Prevents a plugin's text from becoming a link, markup or a mention. */
const escapeMarkdown = (text: string) => escapeControlCharacters(text).replace(/[\\`*_[\]<>|&~!#@:$]/g, '\\$&')

function formatCodeBlock(text: string): string {
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), 3))
  return [`${fence}text`, ...text.split('\n').map(escapeControlCharacters), fence].join('\n')
}

const formatTable = ([header = [], ...rows]: string[][]) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.map(escapeMarkdown).join(' | ')} |`).join('\n')

function renderSections(report: Report): string[] {
  const notes = listNotes(report).map(({ message }) => `- ${escapeMarkdown(message)}`)
  const attempts = report.repeatability?.attempts.map(({ report: path, verdict, durationMs }) => [
    path,
    verdict,
    formatDuration(durationMs),
  ])
  const stages = report.stages.map(({ id, status, durationMs, summary }) => [
    id,
    status,
    formatDuration(durationMs),
    ...summary.split('\n', 1),
  ])
  return [
    `## dsh ${report.dsh.version}: ${report.verdict}`,
    escapeMarkdown(formatHeadline(report)),
    ...listProblems(report).flatMap(({ stage, id, message }) => [
      `### ${stage}: ${escapeMarkdown(id)}`,
      formatCodeBlock(message),
    ]),
    ...(notes.length > 0 ? ['### Notes', notes.join('\n')] : []),
    '### Stages',
    formatTable([['Stage', 'Status', 'Time', 'Summary'], ...stages]),
    ...(attempts ? ['### Attempts', formatTable([['Report', 'Verdict', 'Time'], ...attempts])] : []),
    '### Run it again',
    formatCodeBlock(report.reproductionCommand),
  ]
}

export function renderMarkdown(reports: readonly Report[]): string {
  const hostTable = reports.length > 1 ? [formatTable(buildHostTable(reports))] : []
  return `${['# dsh-test report', ...hostTable, ...reports.flatMap(renderSections)].join('\n\n')}\n`
}
