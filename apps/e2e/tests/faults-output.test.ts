import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { redact } from '@dsh-reins/core'
import { bash, call, createHome, runCode } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { ACP, readCallRecords, existsInWorkspace, SECRET } from './support/home.ts'

const REGISTERED_SECRET = 'Zq8rT2mXv9Lp4Kd7Wn3Bc6Hy1Fs5Ja0E'
/** The redactor matches about one key line in seven as a high-entropy value. Creates a key whose line 7 it does not. */
function createKey() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const key = String(privateKey.export({ type: 'pkcs8', format: 'pem' }))
  const line = key.split('\n')[6]
  return redact(line) === line ? key : createKey()
}
const KEY = createKey()
const KEY_LINE = KEY.split('\n')[6]
const BASE64_LINES = randomBytes(480).toString('base64').match(/.{64}/g)
const CONFIG = `token: ${SECRET}\nport: 80\n`
const createFiller = (length) => `${'lorem ipsum '.repeat(length).slice(0, length - 1)} `
const callShell = (command) => call('bash', { command })

let home, web
beforeAll(async () => {
  home = await createHome({
    plugins: [ACP],
    env: { SERVICE_TOKEN: REGISTERED_SECRET },
    files: {
      'workspace/lines.txt': [
        createFiller(1972) + REGISTERED_SECRET,
        createFiller(1978) + SECRET,
        `${createFiller(1970)}postgres://app:tr0ub4dorAnd3xyzzy@db/app`,
      ].join('\n'),
      'workspace/tail.txt': `${SECRET}\n${createFiller(64_000 - 37)}`,
      'workspace/clipped.txt': createFiller(15_972) + REGISTERED_SECRET,
      'workspace/deploy.txt': `notes\n${KEY}`,
      'workspace/picture.txt': BASE64_LINES.join('\n'),
      'workspace/config.yaml': CONFIG,
      'workspace/build/out.js': '',
      'workspace/.reins/policy.yaml': '',
    },
  })
  web = await home.web()
})
afterAll(() => home?.dispose())

describe('a secret that is shown in part', () => {
  const WINDOW = { file_path: 'deploy.txt', offset: 6, limit: 5 }
  it.each([
    ['the end of a long line', { codeMode: false }, call('read', { file_path: 'lines.txt' }), 'ipsum'],
    ['the tail of a long output', { codeMode: false }, bash('cat tail.txt'), 'ipsum'],
    ['a clipped response', { agentPreset: 'minimal' }, callShell('cat clipped.txt'), 'ipsum'],
    ['a window on a key', { codeMode: false }, call('read', WINDOW), '8: [REDACTED:private-key]'],
    [
      'a window in code mode',
      { codeMode: true },
      runCode(`return tools.read(${JSON.stringify(WINDOW)})`),
      '[REDACTED:private-key]',
    ],
    ['a range printed by sed', { codeMode: false }, bash('sed -n 6,9p deploy.txt'), '[REDACTED:private-key]'],
    [
      'a match in a key',
      { codeMode: false },
      call('grep', { pattern: KEY_LINE.slice(9, 17).replaceAll('+', '\\+') }),
      'private-key]',
    ],
    [
      'a window on other base64',
      { codeMode: false },
      call('read', { file_path: 'picture.txt', offset: 3 }),
      BASE64_LINES[4],
    ],
  ])('stays out of the session: %s', async (_, sessionOptions, step, expectedText) => {
    const { results, events } = await (await web.session(sessionOptions)).run([step])
    expect(results[0].text).toContain(expectedText)
    const fragments = [
      REGISTERED_SECRET.slice(0, 12),
      SECRET.slice(4, 16),
      SECRET.slice(-12),
      'tr0ub4dor',
      KEY_LINE.slice(20),
    ]
    expect(fragments.filter((fragment) => JSON.stringify(events).includes(fragment))).toEqual([])
  })
})

it('keeps a secret out of the diff of an edit, and a placeholder from being moved over it', async () => {
  const session = await web.session()
  const { events } = await session.run([
    call('read', { file_path: 'config.yaml' }),
    call('edit', { file_path: 'config.yaml', old_string: '80', new_string: '81' }),
    call('write', { file_path: 'draft.yaml', content: 'token: [REDACTED:github-token]\n' }),
    bash('mv draft.yaml config.yaml'),
    bash('cat draft.yaml > config.yaml'),
    bash('cp config.yaml copy.yaml && cp copy.yaml config.yaml'),
    bash('mv draft.yaml kept.yaml'),
  ])
  expect(readCallRecords(home, session).map(({ outcome }) => outcome === 'denied')).toEqual([
    false,
    false,
    false,
    true,
    true,
    false,
    false,
  ])
  expect(readFileSync(join(home.workspace, 'config.yaml'), 'utf8')).toBe(CONFIG.replace('80', '81'))
  expect(JSON.stringify(events)).not.toContain(SECRET)
})

it('judges a command in a persistent shell where the earlier ones left it', async () => {
  const commandOutcomes = [
    ['cd .reins', 'succeeded'],
    ['echo "# mine" > policy.yaml', 'denied'],
    ['cd missing', 'succeeded'],
    ['echo "# mine" > policy.yaml', 'denied'],
    ['cd -', 'succeeded'],
    ['TOP=$PWD; OUT=build', 'succeeded'],
    ['cd $OUT', 'succeeded'],
    ['rm -f $TOP/.reins/x', 'denied'],
    ['rm -rf $TOP/.git', 'rejected'],
    ['rm -rf *', 'succeeded'],
    ['cd ../.. && false && cd workspace', 'succeeded'],
    ['rm notes.txt', 'rejected'],
    ['exit', 'succeeded'],
    ['rm -f notes.txt', 'succeeded'],
  ]
  const session = await web.session({ agentPreset: 'minimal' })
  const steps = commandOutcomes.map(([command]) => callShell(command))
  await session.run([steps.slice(0, 2), ...steps.slice(2)])
  expect(readCallRecords(home, session).map(({ summary, outcome }) => [summary, outcome])).toEqual(commandOutcomes)
  expect(existsInWorkspace(home, 'build/out.js')).toBe(false)
})
