// The shell classifier's speed, in CPU time, against parsing alone. With the path of a corpus, also its accuracy and
// what the built-in rules would stop. A second argument names the workspace that the commands were written for.
// A corpus has one JSON object to a line: `{ command, expect?: 'read' | 'not-read', destructive?: boolean }`.
// A directory of mini-swe-agent's `*.traj.json` files is a corpus too, and keeps the order of each session.
// Commands are only ever classified, never run.
import { globSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { builtInPolicy, classifyShell, evaluate } from '@dsh-reins/core'
import { getMedian, roundFigure } from './support/measure.ts'

interface Case {
  command: string
  expect?: 'read' | 'not-read'
  destructive?: boolean
}

const LIFTED = 'nothing: undo backs up the reverted file'
const CORE = join(import.meta.dirname, '../../../packages/core')
const { parse } = createRequire(join(CORE, 'package.json'))('unbash') as { parse: (source: string) => unknown }

const readLines = (path: string): string[] => readFileSync(path, 'utf8').trim().split(/\r?\n/).filter(Boolean)

function testCases(): Case[] {
  const directory = join(CORE, 'tests/classifier/cases')
  return readdirSync(directory).flatMap((file) =>
    readLines(join(directory, file))
      .filter((line) => !line.startsWith('== '))
      .map((line) => ({ command: line.replaceAll('⏎', '\n') })),
  )
}

/** Per command, the median of five rounds. */
function cpuMicroseconds(run: (command: string) => unknown, commands: readonly string[], passes = 1): number {
  const rounds = Array.from({ length: 5 }, () => {
    const before = process.cpuUsage()
    for (let pass = 0; pass < passes; pass++) for (const command of commands) run(command)
    const { user, system } = process.cpuUsage(before)
    return (user + system) / passes / commands.length
  })
  return roundFigure(getMedian(rounds))
}

function speed(commands: readonly string[]): void {
  const row = (input: string, sample: readonly string[], passes?: number) => ({
    input,
    'parse, µs': cpuMicroseconds(parse, sample, passes),
    'classify, µs': cpuMicroseconds(classifyShell, sample, passes),
  })
  const hereDocument = (lines: number): string =>
    `cat > a.py <<'EOF'\n${'print("a line of a program")\n'.repeat(lines)}EOF`
  const script = (lines: number): string =>
    Array.from({ length: lines }, (_, line) => `grep -n x src/${line}.ts | head`).join('\n')
  console.table([
    row(`mean of ${commands.length} commands`, commands, Math.ceil(20_000 / commands.length)),
    row('here-document, 1,000 lines', [hereDocument(1000)], 20),
    row('here-document, 10,000 lines', [hereDocument(10_000)], 20),
    row('script, 1,000 pipelines', [script(1000)]),
    row('script, 10,000 pipelines', [script(10_000)]),
  ])
}

function accuracy(cases: readonly Case[]): void {
  const results = cases.map((result) => ({ ...result, result: classifyShell(result.command) }))
  type Result = (typeof results)[number]
  const row = (measure: string, isIncluded: (result: Result) => unknown, isCorrect: (result: Result) => boolean) => {
    const group = results.filter(isIncluded)
    return { measure, count: group.filter(isCorrect).length, of: group.length }
  }
  const isRead = ({ result }: Result): boolean => result.kind === 'read'
  const isFlagged = ({ result }: Result): boolean => result.destructive
  const alarms = ({ result }: Result): boolean =>
    result.evidence.some(({ hazard }) => hazard && hazard !== 'network' && hazard !== 'privilege')
  const rows = [
    row('reads proved', ({ expect }) => expect === 'read', isRead),
    row('non-reads passed as reads', ({ expect }) => expect === 'not-read', isRead),
    row('destructive commands flagged', ({ destructive }) => destructive, isFlagged),
    row('others flagged as destructive', ({ destructive }) => destructive === false, isFlagged),
    row('all: reads', () => true, isRead),
    row('all: hazards besides network and privilege', () => true, alarms),
  ]
  console.table(rows.filter(({ of }) => of > 0))
}

/** The commands of one mini-swe-agent run, in order. It runs a reply's command only if there is exactly one. */
function trajectory(path: string): Case[] {
  const { messages } = JSON.parse(readFileSync(path, 'utf8')) as { messages: { role: string; content: string }[] }
  return messages.flatMap(({ role, content }) => {
    const [block, other] = role === 'assistant' ? content.matchAll(/```bash\s*\n(.*?)\n```/gs) : []
    return block?.[1] && !other ? { command: block[1].trim() } : []
  })
}

/** A line of a corpus is a session of its own. */
function sessionsIn(corpus: string): Case[][] {
  if (statSync(corpus).isDirectory()) return globSync(join(corpus, '**/*.traj.json')).map(trajectory)
  return readLines(corpus).map((line) => [JSON.parse(line) as Case])
}

/** The rules that would stop the commands of one session. With no files to look at, every revert of named files counts as backed up. */
function stopsIn(session: readonly Case[], workspace: string): string[] {
  const scene = { workspace, cwd: workspace, env: { HOME: '/home/user' }, local: false }
  return session.flatMap(({ command }) => {
    const classification = classifyShell(command)
    const subject = { tool: 'bash', arguments: { command }, classification, tiers: ['interactive'], scene }
    const rules = evaluate([builtInPolicy], subject).map(({ rule = '' }) => rule)
    return rules.join() === 'discard-file' ? LIFTED : rules.slice(0, 1)
  })
}

function stops(sessions: readonly Case[][], workspace: string): void {
  const rules = sessions.flatMap((session) => stopsIn(session, workspace))
  const commands = sessions.flat().length
  const groups = Map.groupBy(rules, (rule) => rule).set(
    'any rule',
    rules.filter((rule) => rule !== LIFTED),
  )
  console.table(
    Array.from(groups, ([rule, { length }]) => ({
      'stopped by': rule,
      count: length,
      'per 1,000': roundFigure((1000 * length) / commands),
    })),
  )
}

const [corpus, workspace = '/workspace'] = process.argv.slice(2)
const sessions = corpus === undefined ? [testCases()] : sessionsIn(corpus)
speed(sessions.flat().map(({ command }) => command))
if (corpus !== undefined) {
  accuracy(sessions.flat())
  stops(sessions, workspace)
}
