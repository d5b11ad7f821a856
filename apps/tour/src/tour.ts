import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual, styleText } from 'node:util'
import {
  getAuditDirectory,
  type CallEntry,
  formatLabelledLines,
  escapeControlCharacters,
  readAuditLog,
} from '@dsh-reins/core'
import type { Home, Session } from '@dsh-reins/testkit'
import { execa } from 'execa'
import type { TourStep } from './chapter.ts'
import { CHAPTERS } from './chapters/index.ts'
import { ROOT } from './home.ts'

const COLOURS = { allow: 'green', ask: 'yellow', deny: 'red' } as const
const MAX_LINES = 5
const MAX_COLUMNS = 120
const LABEL_COLUMNS = 8

export function printHeading(text: string): void {
  console.log(`\n${styleText('bold', text)}`)
}

function abbreviatePaths(home: Home, text: string): string {
  return text.replaceAll(home.dshHome, '$DSH_HOME').replaceAll(home.userHome, '~').replaceAll(`${home.workspace}/`, '')
}

function truncateLine(line: string, columns = MAX_COLUMNS): string {
  return line.length > columns ? `${line.slice(0, columns - 1)}…` : line
}

function printLabelled(label: string, lines: string[]): void {
  for (const line of formatLabelledLines(label, lines, LABEL_COLUMNS))
    console.log(`    ${styleText('dim', line.slice(0, LABEL_COLUMNS))}${line.slice(LABEL_COLUMNS)}`)
}

/** Prints the start of a text that a tool or a plugin wrote. */
function printField(home: Home, label: string, text: string): void {
  const lines = abbreviatePaths(home, text.trim())
    .split('\n')
    .map((line) => truncateLine(escapeControlCharacters(line), 3 * MAX_COLUMNS))
  printLabelled(label, lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), '…'] : lines)
}

async function runStep(home: Home, session: Session, step: TourStep): Promise<void> {
  const commandResult = step.slashCommand === undefined ? undefined : await session.command(step.slashCommand)
  const { results, prompts } = await session.run([step.call], {
    text: step.description,
    approve: step.approve ?? false,
  })
  const [result] = results
  const record = [...readAuditLog(getAuditDirectory({ DSH_HOME: home.dshHome }))].findLast(
    (entry) => entry.type === 'call' && entry.callId === result?.callId,
  )
  if (!result || record?.type !== 'call') throw new Error(`The host recorded no call for "${step.description}"`)

  const { effect } = record.verdict
  console.log(`\n  ${step.description}`)
  if (commandResult) {
    printField(home, 'person', step.slashCommand ?? '')
    printField(home, 'reins', commandResult.text)
  }
  printField(home, 'agent', `${record.tool}: ${record.summary}`)
  printLabelled('reins', [`${record.kind} → ${styleText(COLOURS[effect], effect)}`])
  for (const prompt of prompts) {
    if (prompt.kind === 'approval') printField(home, 'prompt', prompt.reason ?? '')
    printField(home, 'person', step.approve ? 'Allow once' : 'Reject')
  }
  if (record.receipt?.grantedBy === 'reviewer') printField(home, 'review', 'Allow once')
  printField(home, 'result', result.text)

  for (const [key, expected] of Object.entries(step.expectedRecord)) {
    const actual = record[key as keyof CallEntry]
    if (!isDeepStrictEqual(actual, expected))
      throw new Error(`Expected ${key} ${JSON.stringify(expected)}, but the log has ${JSON.stringify(actual)}.`)
  }
}

/** Runs every chapter on the real web host, then shows the audit trail through the real `reins` command. */
export async function runTour(home: Home): Promise<void> {
  console.log(
    'The host, the tools and the plugins are real. The model and the person are scripted, so no key is needed.',
  )
  const web = await home.web()
  for (const chapter of CHAPTERS) {
    printHeading(chapter.title)
    const session = await web.session(chapter.session)
    for (const step of chapter.steps) await runStep(home, session, step)
  }
  await web.stop()

  const reins = fileURLToPath(new URL('apps/cli/dist/index.js', ROOT))
  for (const command of ['list', 'verify']) {
    printHeading(`$ reins audit ${command}`)
    const { stdout } = await execa(process.execPath, [reins, 'audit', command], { env: { DSH_HOME: home.dshHome } })
    for (const line of stdout.split('\n')) console.log(truncateLine(abbreviatePaths(home, line)))
  }
  console.log('\nTo try it in the dsh web app: npx -y pnpm@12.31.0 start --web')
}
