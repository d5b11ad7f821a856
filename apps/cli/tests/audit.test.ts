import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { getAuditDirectory, openAuditLog } from '@dsh-reins/core'
import { expect, it, vi } from 'vitest'
import {
  createCallEntry,
  editLines,
  listLogFiles,
  appendCalls,
  createAuditPath,
} from '../../../packages/core/tests/audit/fixtures.ts'
import { BIN, runReins } from './run-reins.ts'

function createHomeWithLog() {
  const env = { DSH_HOME: createAuditPath() }
  const log = openAuditLog(getAuditDirectory(env))
  const denied = { verdict: { effect: 'deny', reason: 'No.', rulings: [] }, outcome: 'denied', kind: 'write' }
  const entries = [
    createCallEntry('a', { session: 'session-0123456789' }),
    createCallEntry('b', {
      ...denied,
      session: 'child',
      chain: ['session-0123456789'],
      summary: 'git PUSH\n\x1b[2J\x9b\u202e',
    }),
    createCallEntry('c', { tool: 'read' }),
    { type: 'event', source: 'acp', event: 'policy-changed', summary: 'policy.yaml' },
  ]
  for (const [day, entry] of entries.entries()) {
    vi.setSystemTime(Date.UTC(2026, 0, day + 1, 20))
    log.append(entry)
  }
  vi.useRealTimers()
  log.close()
  return { env, dir: getAuditDirectory(env) }
}

it.each(['Asia/Shanghai', 'CST-8'])('lists one escaped line for each record, in the local time of TZ=%s', (TZ) => {
  expect(
    runReins(['audit', 'list', '--since', '2026-01-02 04:00'], {
      env: { ...createHomeWithLog().env, TZ },
    }).stdout.split('\n'),
  ).toEqual([
    '2026-01-02 04:00:00  23456789  allow  succeeded    read         bash: echo a',
    '2026-01-03 04:00:00  child     deny   denied       write        bash: git PUSH\\n\\u001b[2J\\u009b\\u202e  [No.]',
    '2026-01-04 04:00:00  s1        allow  succeeded    read         read: echo c',
    '2026-01-05 04:00:00  -         event                            policy-changed: policy.yaml',
    '',
  ])
})

it.each([
  ['--session 23456789', 'ab'],
  ['--since 2026-01-02 --until 2026-01-03T20:00Z', 'b'],
  ['--since 2026-01-03T04:00+08:00 --until 2026-01-03t20:00:00.001', 'bc'],
  ['--since 1h', ''],
  ['--since 9999d -n 2 --tool bash', 'ab'],
  ['--tool read --tool glob', 'c'],
  ['--kind plan,write', 'b'],
  ['--verdict allow -n 1', 'c'],
  ['--outcome succeeded --last 5', 'ac'],
  ['--grep push', 'b'],
])('filters by %s', (options, expected) => {
  const { stdout, status } = runReins(['audit', 'list', '--json', ...options.split(' ')], createHomeWithLog())
  const records = stdout.split('\n').filter(Boolean)
  expect([status, records.map((line) => JSON.parse(line).callId).join('')]).toEqual([0, expected])
  expect(stdout).toMatch(/^[ -~\n]*$/)
})

it.each([
  ['audit list --kind wrote', 2, 'Expected one of read, plan'],
  ['audit list --since 2026-02-30', 2, 'Expected an age'],
  ['audit list --last 0', 2, 'from 1 to'],
  ['audit list --session a --session b', 2, 'only once'],
  ['audit list --session=', 2, 'requires a non-empty value'],
  ['audit list --tool a,,b', 2, 'no empty item'],
  ['audit html --out --json', 2, 'write --out=--json'],
  ['audit list extra', 2, 'too many arguments'],
  ['audit', 2, 'audit verify'],
  ['explain node --version', 2, "unknown option '--version'"],
  ['audit list --\x1b[2J', 2, '--\\u001b[2J'],
  ['audit list --nope', 2, 'reins audit list --help'],
  ['explain git push --force', 2, `unknown option '--force'\nPut the command to explain in quotes`],
  ['audit verify --checkpoint nope', 3, 'Checkpoint file not found: nope.'],
  ['audit html --out nowhere/page.html', 3, 'Directory not found: nowhere.'],
  ['audit lsit', 2, "unknown command 'lsit'"],
  ['audit list --dir nowhere', 3, 'Directory not found'],
  ['audit list', 0, 'There is no audit log'],
  ['audit verify', 3, 'There is no audit log'],
  ['audit checkpoint', 3, 'There is no audit log'],
])('answers "%s" on an empty home with exit code %i', (args, status, message) => {
  const result = runReins(args.split(' '), { env: { DSH_HOME: createAuditPath() } })
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) })
})

it('has help for every command', () => {
  const names = [...runReins(['--help']).stdout.matchAll(/^ {2}([a-z]+(?: [a-z]+)?) {2}/gm)].map(([, name]) => name)
  expect(names).toContain('audit verify')
  for (const name of names) expect(runReins([...name.split(' '), '-h']).stdout).toMatch(/^Usage: .*Exit codes:/s)
  expect(runReins(['help', 'audit', 'list']).stdout).toContain('--verdict')
})

it('says where the log was edited', () => {
  const { env, dir } = createHomeWithLog()
  expect(runReins(['audit', 'verify'], { env })).toMatchObject({
    status: 0,
    stdout: 'The log is intact: 4 records from 1 writer.\n',
  })
  editLines(listLogFiles(dir)[0], (lines) => lines.with(1, lines[1].replace('deny', 'allow')))
  expect(runReins(['audit', 'verify'], { env })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(':2: edited'),
  })
  expect(JSON.parse(runReins(['audit', 'verify', '--json'], { env }).stdout).problems).toMatchObject([{ line: 2 }])
  expect(runReins(['audit', 'list'], { env }).stderr).toContain('.jsonl:2, which is torn or edited')
})

it('detects a rewritten log with an exported checkpoint', () => {
  const { env, dir } = createHomeWithLog()
  const file = join(env.DSH_HOME, 'checkpoint.json')
  const getVerifyExitCode = () => runReins(['audit', 'verify', '--checkpoint', file], { env }).status
  writeFileSync(file, runReins(['audit', 'checkpoint'], { env }).stdout)
  expect(getVerifyExitCode()).toBe(0)
  rmSync(dir, { recursive: true })
  appendCalls(dir, 4)
  expect(getVerifyExitCode()).toBe(1)
  writeFileSync(file, '{}')
  expect(getVerifyExitCode()).toBe(3)
})

it('writes a private page that says when it is truncated or the log is damaged', () => {
  const dir = appendCalls(createAuditPath(), 5002)
  editLines(listLogFiles(dir)[0], (lines) => lines.slice(1))
  const out = join(dir, 'page.html')
  const { status, stdout } = runReins(['audit', 'html', '--dir', dir, '--out', out, '--json'])
  expect([status, JSON.parse(stdout), statSync(out).mode & 0o777]).toEqual([0, { file: out, records: 5000 }, 0o600])
  expect(readFileSync(out, 'utf8')).toMatch(/changed or damaged.*newest 5000 of 5001 records/)
})

it('exits with 0 and no message when its reader closes the pipe', async () => {
  const child = spawn(process.execPath, [BIN, 'audit', 'list', '--json', '--dir', appendCalls(createAuditPath(), 5000)])
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]])
})
