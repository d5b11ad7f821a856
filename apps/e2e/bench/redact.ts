// Redaction speed, in CPU time: on ordinary text, on small inputs, and on adversarial inputs at two sizes.
// Directories given as arguments are also redacted file by file, which shows how much of a real tree changes.
import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { redact, redactValue } from '@dsh-reins/core'
import { ROOT } from '../../../scripts/release/workspace.ts'
import { roundFigure } from './support/measure.ts'

const SMALL = 50_000

const random = (length: number): string => randomBytes(length).toString('base64').replace(/\W/g, 'a').slice(0, length)
const marker = (edge: string): string => `-----${edge} PRIVATE KEY-----`
const repeated = (unit: string, length: number): string => unit.repeat(Math.ceil(length / unit.length)).slice(0, length)

function cpuMicroseconds(run: () => unknown): number {
  const before = process.cpuUsage()
  run()
  const { user, system } = process.cpuUsage(before)
  return user + system
}

/** The best of three rounds, after one that warms up. */
function microsecondsPerCall(run: () => unknown, calls: number): number {
  const rounds = Array.from({ length: 4 }, () =>
    cpuMicroseconds(() => {
      for (let call = 0; call < calls; call++) run()
    }),
  )
  return Math.min(...rounds.slice(1)) / calls
}

function* textFiles(directory: string): Generator<string> {
  for (const entry of readdirSync(directory, { recursive: true, withFileTypes: true })) {
    const bytes = entry.isFile() ? readFileSync(join(entry.parentPath, entry.name)) : undefined
    if (bytes && !bytes.includes(0)) yield bytes.toString()
  }
}

function ordinary(): void {
  const source = [...textFiles(join(ROOT, 'node_modules/@types/node'))].join('\n')
  const logLine = (index: number): string =>
    `2027-01-02T10:00:00Z INFO GET /api/items/${index} 200 ${index % 90}ms id=${random(16)}\n`
  const log = Array.from({ length: 10_000 }, (_, index) => logLine(index))
  const page = source.slice(500_000, 502_000)
  const texts = {
    'source code': source,
    'source code in a JSON string': JSON.stringify({ source }),
    lockfile: readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8'),
    log: log.join(''),
    'log, a secret every 50 lines': log
      .map((line, index) => (index % 50 ? line : `DB_PASSWORD=${random(16)}\n`))
      .join(''),
    'nothing but secrets': log.map(() => `API_TOKEN=${random(32)}\n`).join(''),
    base64: randomBytes(750_000).toString('base64'),
    '2 kB of source': page,
    '2 kB with a secret': `${page}\nAuthorization: Bearer ${random(40)}`,
    'a command': 'git status --short',
  }
  const values = {
    'arguments (value)': { command: 'git status --short', description: 'Show changes' },
    '2 kB as read lines (value)': { lines: page.split('\n').map((text, index) => ({ number: index + 1, text })) },
  }
  const row = (input: string, length: number, run: () => unknown): object => {
    const time = microsecondsPerCall(run, Math.ceil(1_000_000 / (length + 30)))
    return { input, characters: length, µs: roundFigure(time), 'MB/s': roundFigure(length / time) }
  }
  console.table([
    ...Object.entries(texts).map(([input, text]) => row(input, text.length, () => redact(text))),
    ...Object.entries(values).map(([input, value]) =>
      row(input, JSON.stringify(value).length, () => redactValue(value)),
    ),
  ])
}

/** A start, and what is repeated after it: openings that never close, and cues with nothing to find. */
const ADVERSARIAL: readonly (readonly [start: string, unit: string])[] = [
  ...[
    'a',
    ' ',
    '\\',
    '\n',
    'eyJ-',
    'sk-',
    'MA-',
    'key',
    'token=',
    'token="',
    'token=\\"',
    'password ',
    'password:\n',
    'secret: |\n ',
    'tokens:["',
    '<password>',
    'password=a&',
    '://a:',
    'mysql ',
    'curl -u ',
    ' -p aB3',
    'create secret ',
    '-H "X-',
    '--with-token <<<',
    'echo a --stdin ',
    'Cookie: a=',
    'a,password\n',
    'password,',
    'INSERT INTO a (',
    'machine a login ',
    '[REDACTED:',
    marker('BEGIN'),
    marker('END'),
    `${marker('END')}\n`,
  ].map((unit) => ['', unit] as const),
  ['{"a":"', '\\n'],
  ['', ',"\\"a'],
  ['API_KEYS=', `${random(20)},`],
  ['', `a: {\n key: ${random(32)}\n`],
  ['', `${random(32)}:`],
  ['', '密码'],
  ['password:\n', 'a-1'],
  ['password:\n', '1'],
  ['password:\nabcdef1 (', ' 1'],
  ['', 'token\\nabcdef1 ('],
  ['password=', 'aB3'],
  ['password="', '\\'],
  ['Cookie: ', 'a=b; '],
  [marker('BEGIN'), '\\'],
  [marker('BEGIN'), 'aB3 '],
  [marker('BEGIN'), 'a\\/'],
  [marker('BEGIN'), `\n${random(64)}`],
  ['kind: Secret\n', 'data:\n  a: b\n'],
  ['"kind":"Secret"', '"data":{'],
  ['', `${random(3)}-`],
]

function adversarial(): void {
  const rows = ADVERSARIAL.map(([start, unit]) => {
    const time = (length: number, calls: number): number => {
      const text = start + repeated(unit, length)
      return microsecondsPerCall(() => redact(text), calls)
    }
    const [small, large] = [time(SMALL, 3), time(SMALL * 10, 1)]
    return {
      input: JSON.stringify(`${start}${unit}…`).slice(0, 44),
      '1× ms': roundFigure(small / 1000),
      '10× ms': roundFigure(large / 1000),
      growth: roundFigure(large / small),
      'MB/s': roundFigure((SMALL * 10) / large),
    }
  })
  console.log(`Adversarial inputs of ${SMALL} and ${SMALL * 10} characters. Linear growth is 10, quadratic 100.`)
  console.table(rows)
}

function tree(directory: string): object {
  const total = { files: 0, changed: 0, characters: 0, time: 0 }
  for (const text of textFiles(directory)) {
    total.files++
    total.characters += text.length
    total.time += cpuMicroseconds(() => (total.changed += Number(redact(text) !== text)))
  }
  return {
    directory,
    files: total.files,
    changed: total.changed,
    MB: roundFigure(total.characters / 1e6),
    'MB/s': roundFigure(total.characters / total.time),
  }
}

ordinary()
adversarial()
if (process.argv.length > 2) console.table(process.argv.slice(2).map(tree))
