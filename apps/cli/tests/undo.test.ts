import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createWorkspace } from '../../../packages/core/tests/undo/fixtures.ts'
import { runReins } from './run-reins.ts'

async function createHistory() {
  const context = createWorkspace({ 'draft.md': 'my draft\n', 'notes/a.md': 'a\n', 'notes/b\x1b[2J.md': 'b\n' })
  const first = await context.runCall('echo new > draft.md')
  const second = await context.runCall('rm -r notes', { sessionId: 'session-abcdefgh' })
  const env = { HOME: context.home, DSH_HOME: join(context.home, '.dsh'), PATH: process.env.PATH }
  const runUndo = (args, cwd = context.workspace) => runReins(['undo', ...args], { cwd, env })
  return { ...context, first, second, runUndo }
}

it("lists this workspace's backups, newest first, and filters them", async () => {
  const { runUndo, first, second, home, getPath } = await createHistory()
  expect(runUndo(['list']).stdout.split('\n')).toEqual([
    expect.stringMatching(new RegExp(`^${second.id}  [-\\d]{10} [:\\d]{8}  abcdefgh  rm -r notes$`)),
    '  deleted    notes/ (2 files)',
    expect.stringContaining(first.id),
    '  overwrote  draft.md',
    '',
  ])
  const listIds = (args, cwd?) => runUndo(['list', '--json', ...args], cwd).stdout.match(/(?<=^\{"id":")\w+/gm) ?? []
  expect([
    listIds(['--session', 'abcdefgh'], home),
    listIds(['--path', 'draft.md']),
    listIds(['--until', '1h']),
  ]).toEqual([[second.id], [first.id], []])
  expect(runUndo(['list'], home)).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('Add --all') })
  expect(JSON.parse(runUndo(['list', '--all', '--json', '--path', getPath('draft.md')], home).stdout)).toMatchObject({
    callId: 'call-1',
    finished: true,
    files: [{ path: getPath('draft.md'), type: 'file', change: 'overwritten', size: 9 }],
  })
})

it('previews, and then restores the last call, one backup and a session', async () => {
  const { runUndo, first, readText, runShell } = await createHistory()
  expect(runUndo(['diff', first.id.slice(0, 6)]).stdout).toContain('-new\n+my draft\n')
  expect(readText('draft.md')).toBe('new\n')
  expect(runUndo(['restore', '--last'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('  notes/b\\u001b[2J.md\n'),
  })
  expect(runUndo(['restore', first.id, 'draft.md']).status).toBe(0)
  runShell('rm notes/a.md')
  expect(runUndo(['restore', '--session', 'abcdefgh']).status).toBe(0)
  expect(['draft.md', 'notes/a.md'].map(readText)).toEqual(['my draft\n', 'a\n'])
})

it('exits with 1 on a conflict, and says how to go on', async () => {
  const { runUndo, first, readText, writeFiles } = await createHistory()
  writeFiles({ 'draft.md': 'later\n' })
  expect(runUndo(['restore', first.id])).toMatchObject({ status: 1, stdout: expect.stringContaining('--force') })
  expect(runUndo(['restore', first.id, '--to', 'old']).status).toBe(0)
  expect(['draft.md', 'old/draft.md'].map(readText)).toEqual(['later\n', 'my draft\n'])
  const [, backupId] = /reins undo restore (\w+)/.exec(runUndo(['restore', first.id, '--force']).stdout)
  runUndo(['restore', backupId])
  expect(readText('draft.md')).toBe('later\n')
})

it.each([
  [[], 'Give the id of a backup'],
  [['draft.md'], 'put --last before it'],
  [['ffffffffff'], 'No backup has the id'],
  [['--last', '--session', 'x'], 'cannot be combined'],
  [['--last', 'other.md'], 'No call has deleted or overwritten'],
])('refuses restore %j', async (args, message) => {
  expect((await createHistory()).runUndo(['restore', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  })
})
