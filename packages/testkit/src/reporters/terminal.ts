import { relative } from 'node:path'
import { styleText } from 'node:util'
import { escapeControlCharacters } from '@dsh-reins/core/base'
import formatDuration from 'pretty-ms'
import type { Report } from '../model/report.ts'
import type { StageListener } from '../model/request.ts'
import { isInside } from '../util/paths.ts'
import { buildHostTable, formatHeadline, listNotes, listProblems } from './findings.ts'

const SPINNER_FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const SPINNER_INTERVAL_MS = 80
const CLEAR_LINE = '\r\u001B[K'
const STATUS_STYLES = { passed: ['✓', 'green'], failed: ['✗', 'red'], unsupported: ['?', 'yellow'] } as const

const createStyler =
  (stream: NodeJS.WriteStream, useColor: boolean) => (format: Parameters<typeof styleText>[0], text: string) =>
    useColor ? styleText(format, text, { stream }) : text

// GitHub Actions runs a line that starts with :: or contains ##[ as a command.
const escapeLine = (line: string) =>
  escapeControlCharacters(line)
    .replace(/^(\s*):(?=:)/, '$1: ')
    .replaceAll('##[', '## [')

const formatStage = (id: string, durationMs: number) => id.padEnd(15) + formatDuration(durationMs).padStart(6)

/** Prints a line for each stage that ends. In a terminal, also shows the running stage. */
export function createProgressReporter(stream: NodeJS.WriteStream, useColor: boolean) {
  const style = createStyler(stream, useColor)
  const isInteractive = stream.isTTY && !process.env.CI && process.env.TERM !== 'dumb'
  let timer: NodeJS.Timeout | undefined
  const stopSpinner = () => {
    clearInterval(timer)
    if (isInteractive) stream.write(CLEAR_LINE)
  }
  const listener: StageListener = {
    begin(id) {
      if (!isInteractive) return
      stopSpinner()
      const startTime = Date.now()
      const drawSpinner = () => {
        const elapsedMs = Date.now() - startTime
        const frame = SPINNER_FRAMES.charAt((elapsedMs / SPINNER_INTERVAL_MS) % SPINNER_FRAMES.length)
        stream.write(`${CLEAR_LINE}${style('cyan', frame)} ${formatStage(id, elapsedMs)}`)
      }
      drawSpinner()
      timer = setInterval(drawSpinner, SPINNER_INTERVAL_MS)
    },
    end({ id, status, durationMs, summary }) {
      stopSpinner()
      if (status === 'skipped') return
      const [symbol, color] = STATUS_STYLES[status]
      const detail = status === 'passed' ? `  ${style('dim', escapeLine(summary.split('\n')[0] ?? ''))}` : ''
      stream.write(
        `${style(color, isInteractive ? symbol : status.padEnd(6))} ${formatStage(id, durationMs)}${detail}\n`,
      )
    },
  }
  const host = (version: string) => void stream.write(`${style('bold', `dsh ${version}`)}\n`)
  return { ...listener, host, [Symbol.dispose]: stopSpinner }
}

/** Renders each failure with its cause and fix, then the notes, then the verdict or the table of hosts. */
export async function renderResult(
  { report, reports, directory }: { report: Report; reports: Report[]; directory: string },
  stream: NodeJS.WriteStream,
  useColor: boolean,
): Promise<string> {
  const style = createStyler(stream, useColor)
  const isMatrix = reports.length > 1
  const formatMessageLine = (line: string) =>
    `  ${escapeLine(line).replace(/^(?:Error|Fix):/, (label) => style('bold', label))}`
  const paragraphs = reports.flatMap((hostReport) => {
    const prefix = isMatrix ? `dsh ${hostReport.dsh.version}, ` : ''
    const problems = listProblems(hostReport).map(({ stage, id, status, message }) => {
      const title = style(STATUS_STYLES[status][1], `${prefix}${stage} (${escapeLine(id)})`)
      return [title, ...message.split('\n').map(formatMessageLine)].join('\n')
    })
    const label = style('yellow', isMatrix ? `${prefix}note:` : 'Note:')
    return [...problems, ...listNotes(hostReport).map(({ message }) => `${label} ${escapeLine(message)}`)]
  })
  const summary = isMatrix
    ? (await import('@dsh-reins/core/columns')).formatColumns(buildHostTable(reports).map((row) => row.map(escapeLine)))
    : [
        `${style(['bold', report.verdict === 'passed' ? 'green' : 'red'], report.verdict)}: ${escapeLine(formatHeadline(report))}`,
      ]
  const path = isInside(process.cwd(), directory) ? relative(process.cwd(), directory) || '.' : directory
  return `\n${[...paragraphs, [...summary, `Report: ${path}/report.md`].join('\n')].join('\n\n')}\n`
}
