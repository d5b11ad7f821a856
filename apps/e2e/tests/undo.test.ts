// Undo on the real host, as a user meets it: through prompts, notices, the slash command and `reins`.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createHome, runCode } from '@dsh-reins/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { readTree } from '../../../packages/core/tests/undo/fixtures.ts'
import { runReins } from '../../cli/tests/run-reins.ts'
import { ACP, readCallRecords, SECRET } from './support/home.ts'

/** Prints a line when the host loads a module of undo, which it recognises by an error message. */
const LOAD_HOOK = `
import { registerHooks } from 'node:module'
registerHooks({ load(url, context, next) {
  const loaded = next(url, context)
  if (url.includes('acp-govern') && /[}] is not a regular file|cannot be backed up/.test(loaded.source)) console.error('undo loaded')
  return loaded
} })`

let home, web
let projectCount = 0

beforeAll(async () => {
  home = await createHome({
    plugins: [ACP],
    rows: { 'acp-govern': { config: { undoMaxSizeMb: 16 } } },
    files: { 'workspace/hook.mjs': LOAD_HOOK, 'workspace/old.txt': 'old\n' },
  })
  web = await home.web()
})
afterAll(() => home?.dispose())

/** A repository with ignored, untracked and uncommitted work, and a session in it. */
async function openProject(sessionOptions = {}) {
  const name = `project-${++projectCount}`
  const directory = join(home.root, name)
  const writeFiles = (files) =>
    Promise.all(Object.entries(files).map(([path, text]) => home.write(`${name}/${path}`, text)))
  await writeFiles({
    '.gitignore': '.env\n',
    '.env.example': 'API_KEY=\n',
    'app.js': 'committed\n',
    'clean.sh': 'rm -r notes app.js; : > .env\n',
  })
  const commit = 'git init -q; git add -A; git -c user.name=Test -c user.email=test@example.com commit -qm first'
  execFileSync('bash', ['-ec', commit], { cwd: directory, env: { PATH: process.env.PATH, HOME: home.userHome } })
  await writeFiles({ '.env': `API_KEY=${SECRET}\n`, 'app.js': 'my edit\n', 'notes/todo.md': 'my note\n' })
  return {
    directory,
    writeFiles,
    initialTree: readTree(directory),
    session: await web.session({ cwd: directory, ...sessionOptions }),
  }
}

const runCli = (args, cwd) =>
  runReins(args, { cwd, env: { DSH_HOME: home.dshHome, HOME: home.userHome, PATH: process.env.PATH } })

it('runs the commonest losses unasked, tells the user, and restores the session', async () => {
  const { directory, session, initialTree } = await openProject()
  const { prompts, results, notices } = await session.run([
    bash('rm -r notes'),
    bash('cp .env.example .env'),
    call('read', { file_path: 'app.js' }),
    call('write', { file_path: 'app.js', content: 'rewritten\n' }),
  ])
  expect([prompts, results.filter(({ isError }) => isError)]).toEqual([[], []])
  const backupIds = readCallRecords(home, session).flatMap(({ backup }) => backup ?? [])
  expect(notices.flatMap((text) => /\/undo restore (\w+)/.exec(text)?.[1] ?? [])).toEqual(backupIds)
  expect(backupIds).toHaveLength(3)

  expect((await session.command('/undo')).text).toMatch(
    /^3 backups[^]*overwrote {2}app\.js[^]*overwrote {2}\.env[^]*deleted {4}notes\//,
  )
  const { text: diff } = await session.command(`/undo diff ${backupIds[1]}`)
  expect([diff.includes('+API_KEY=[REDACTED'), diff.includes(SECRET)]).toEqual([true, false])
  expect(await session.command('/undo restore --session')).toMatchObject({ kind: 'success' })
  expect(readTree(directory)).toEqual(initialTree)
  expect(await session.command('/undo restore --bogus')).toMatchObject({
    kind: 'error',
    text: expect.stringContaining('--bogus'),
  })
})

it('restores what a script destroyed with one command, and links the audit log and the timeline to it', async () => {
  const { directory, session, initialTree } = await openProject()
  await session.run([bash('sh clean.sh')])
  expect(existsSync(join(directory, 'notes'))).toBe(false)
  expect(runCli(['undo', 'restore', '--last'], directory)).toMatchObject({ status: 0 })
  expect(readTree(directory)).toEqual(initialTree)

  const [{ backup }] = readCallRecords(home, session)
  expect(runCli(['audit', 'list', '--session', session.id], directory).stdout).toContain(`Backup: ${backup}.`)
  runCli(['audit', 'html', '--session', session.id, '--out', 'timeline.html'], directory)
  expect(readFileSync(join(directory, 'timeline.html'), 'utf8')).toContain(`reins undo restore ${backup}`)
  expect(runCli(['audit', 'verify'], directory).status).toBe(0)
})

it('restores what a program and its nested calls destroyed', async () => {
  const { directory, session, initialTree } = await openProject({ codeMode: true })
  const program = `await tools.bash({ command: 'rm -r notes', description: 'Delete' })
    const fs = await import('node:fs')
    for (const name of JSON.parse('[".env", "clean.sh"]')) fs.truncateSync([${JSON.stringify(directory)}, name].join('/'))`
  const { results, prompts } = await session.run([runCode(program)])
  expect([prompts, results[0].isError, readFileSync(join(directory, '.env'), 'utf8')]).toEqual([[], false, ''])
  await session.command('/undo restore --session')
  expect(readTree(directory)).toEqual(initialTree)
})

it('lifts discard-file, lists what discard-work puts at stake, and asks about what is too large', async () => {
  const { directory, session, writeFiles, initialTree } = await openProject()
  await writeFiles({ 'dump.sql': 'x'.repeat(9 << 20) })
  expect((await session.run([bash('rm dump.sql')], { approve: false })).prompts).toMatchObject([
    { reason: expect.stringContaining('dump.sql cannot be backed up: over the limit of 8 MiB a call') },
  ])
  const { prompts } = await session.run(
    [bash('git checkout -- app.js'), bash('git reset --hard'), bash('git clean -fd notes')],
    { approve: true },
  )
  expect(prompts).toMatchObject([{ reason: expect.stringContaining('At stake: notes/todo.md.') }])
  await session.command('/undo restore --session')
  expect(readTree(directory)).toMatchObject(initialTree)
})

it('keeps the agent out of the store', async () => {
  const { session } = await openProject()
  const { results } = await session.run([
    bash('rm .env'),
    call('grep', { pattern: 'API_KEY', path: home.dshHome }),
    bash('reins undo diff --last'),
  ])
  expect(results.slice(1)).toMatchObject(Array(2).fill({ isError: true, text: expect.stringContaining('undo-store') }))
})

it('loads nothing of undo for reads, and prints its notice when unattended', async () => {
  const env = { NODE_OPTIONS: `--import=${home.workspace}/hook.mjs` }
  expect(
    (await home.headless([bash('cat old.txt'), call('read', { file_path: 'old.txt' })], { env })).stderr,
  ).not.toContain('undo loaded')
  const { stderr } = await home.headless([bash('rm old.txt')], { env })
  expect(stderr).toContain('undo loaded')
  expect(stderr).toMatch(/brings back old\.txt.*reins undo restore \w+/)
})
