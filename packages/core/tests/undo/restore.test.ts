import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { diffBackup, formatBackup, listBackups, selectBackup } from '../../src/undo/index.ts'
import { createOpaqueCommand, createWorkspace } from './fixtures.ts'

const FILES = { 'a.txt': 'original a\n', 'b.txt': 'original b\n', 'notes/n.md': 'note\n' }

describe('restore', () => {
  it('leaves later changes alone unless forced, and backs up what it overwrites', async () => {
    const { runCall, writeFiles, restore, readText, getPath } = createWorkspace(FILES)
    await runCall('rm a.txt; echo agent > b.txt; rm notes/n.md')
    writeFiles({ 'a.txt': 'later a', 'b.txt': 'later b' })
    expect(await restore()).toMatchObject({
      restoredPaths: [getPath('notes/n.md')],
      conflictPaths: ['a.txt', 'b.txt'].map(getPath),
    })
    expect(['a.txt', 'b.txt'].map(readText)).toEqual(['later a', 'later b'])
    const { backupId } = await restore(undefined, { force: true })
    expect(['a.txt', 'b.txt'].map(readText)).toEqual([FILES['a.txt'], FILES['b.txt']])
    await restore({ id: backupId })
    expect(['a.txt', 'b.txt'].map(readText)).toEqual(['later a', 'later b'])
  })

  it('goes back call by call, and does nothing the second time', async () => {
    const { runCall, restore, readText } = createWorkspace(FILES)
    const [first, second] = [await runCall('echo 1 > a.txt'), await runCall('echo 2 > a.txt')]
    for (const { id } of [second, first]) await restore({ id })
    expect(readText('a.txt')).toBe(FILES['a.txt'])
    expect(await restore({ id: first.id })).toMatchObject({ restoredPaths: [], conflictPaths: [] })
  })

  it('restores only the given paths, from the latest call that lost them', async () => {
    const { runCall, restore, readTree } = createWorkspace(FILES)
    await runCall('rm -r a.txt notes')
    await runCall('rm b.txt')
    await restore(undefined, {}, ['notes'])
    expect(Object.keys(readTree())).toEqual(['notes', 'notes/n.md'])
  })

  it('never deletes what is in the way, even when forced, and can restore elsewhere', async () => {
    const { runCall, restore, readTree, root } = createWorkspace(FILES)
    await runCall('rm -r a.txt notes; mkdir a.txt; echo new | tee notes a.txt/new')
    const before = readTree()
    expect((await restore(undefined, { force: true })).failures).toHaveLength(3)
    expect(readTree()).toEqual(before)
    await restore(undefined, { outputDirectory: join(root, 'rescued') })
    expect(readFileSync(join(root, 'rescued/notes/n.md'), 'utf8')).toBe('note\n')
  })

  it('follows no symlink, whether in place of the file or of a parent', async () => {
    const { runCall, runShell, restore, home, readText } = createWorkspace(FILES)
    await runCall('rm -r a.txt notes')
    runShell('mkdir ~/outside; echo kept > ~/outside/file; ln -s ~/outside notes; ln -s ~/outside/file a.txt')
    const { failures } = await restore(undefined, { force: true })
    expect(failures.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('now a symlink'),
      expect.stringContaining('now a symlink'),
    ])
    expect([readdirSync(join(home, 'outside')), readFileSync(join(home, 'outside/file'), 'utf8')]).toEqual([
      ['file'],
      'kept\n',
    ])
    expect(readText('a.txt')).toBe(FILES['a.txt'])
  })

  it('writes nothing through a symlink that it restores itself', async () => {
    const { runCall, runShell, restore, home } = createWorkspace()
    runShell('mkdir ~/outside; ln -s ~/outside link')
    await runCall('rm link')
    runShell('mkdir link; echo text > link/file; ln -s file link/inner')
    await runCall('rm -r link')
    await restore({ sessionId: 'session-1' }, { force: true })
    expect(readdirSync(join(home, 'outside'))).toEqual([])
  })

  it('refuses a damaged backup, and keeps the current file', async () => {
    const { store, runCall, restore, readTree } = createWorkspace(FILES)
    const { backup } = await runCall('echo new > a.txt')
    writeFileSync(store.getObjectPath(backup.changes[0].before.content.replace('sha256:', '')), 'damaged!!!\n')
    const before = readTree()
    expect((await restore()).failures).toMatchObject([{ reason: 'its backup is damaged' }])
    expect(readTree()).toEqual(before)
  })

  it('restores deletions of a call whose host was killed, and its overwrites when forced', async () => {
    const context = createWorkspace(FILES)
    await context.startCall(`rm a.txt; ${createOpaqueCommand(context, 'echo x > b.txt; rm -r notes')}`)
    expect((await context.restore()).conflictPaths).toEqual([context.getPath('b.txt')])
    await context.restore(undefined, { force: true })
    expect(Object.keys(FILES).map(context.readText)).toEqual(Object.values(FILES))
  })

  it('says what to do when nothing matches', async () => {
    const { runCall, restore } = createWorkspace(FILES)
    const { id } = await runCall('rm a.txt')
    await expect(restore({ id: '../x' })).rejects.toThrow('No backup has the id "../x"')
    await expect(restore({ id: '' })).rejects.toThrow('No backup has the id ""')
    await expect(restore({ sessionId: 'other' })).rejects.toThrow('Session "other" has no backups')
    await expect(restore({ id }, {}, ['b.txt'])).rejects.toThrow(`b.txt is not in backup ${id}`)
  })
})

describe('restoring a session', () => {
  it("brings back each file's earliest version, and leaves what the session or another one created", async () => {
    const { runCall, restore, readText, getPath } = createWorkspace(FILES)
    for (const command of [
      'echo 1 > a.txt',
      'echo 2 > a.txt',
      'rm b.txt',
      'echo new > b.txt',
      'echo 1 | tee kept gone',
      'echo 2 > kept; rm gone',
    ])
      await runCall(command)
    await runCall('rm -r notes', { sessionId: 'session-2' })
    expect((await restore({ sessionId: '1' })).conflictPaths).toEqual([])
    expect(['a.txt', 'b.txt', 'kept'].map(readText)).toEqual([FILES['a.txt'], FILES['b.txt'], '2\n'])
    expect(['gone', 'notes'].filter((name) => existsSync(getPath(name)))).toEqual([])
  })

  it('does not overwrite a file that the user edited between two calls', async () => {
    const { runCall, runShell, restore, getPath } = createWorkspace(FILES)
    await runCall('echo agent >> a.txt')
    runShell('echo user >> a.txt')
    await runCall('echo agent >> a.txt')
    expect((await restore({ sessionId: 'session-1' })).conflictPaths).toEqual([getPath('a.txt')])
  })
})

describe('list and diff', () => {
  it('filters by session, workspace, path and time, newest first', async () => {
    const { store, runCall, getPath, home, workspace } = createWorkspace(FILES)
    const first = await runCall('rm -r notes; sleep 0.01')
    const second = await runCall('rm a.txt b.txt', { sessionId: 'session-2' })
    const listIds = async (filter) => (await listBackups(store, filter)).map(({ id }) => id)
    expect(await listIds({ directory: join(workspace, 'src') })).toEqual([second.id, first.id])
    expect(await listIds({ directory: home })).toEqual([])
    expect(await listIds({ sessionId: 'session-2' })).toEqual([second.id])
    expect(await listIds({ path: getPath('notes') })).toEqual([first.id])
    expect(await listIds({ sinceMs: second.backup.startedAt })).toEqual([second.id])
    expect(await listIds({ untilMs: second.backup.startedAt })).toEqual([first.id])
  })

  it('summarizes a deleted directory', async () => {
    const { backup } = await createWorkspace(FILES).runCall('rm -r notes; echo x > a.txt')
    expect(
      formatBackup({ ...backup, sessionId: 'session-0123456789', startedAt: new Date(2027, 0, 31, 9, 5).getTime() }),
    ).toEqual([
      `${backup.id}  2027-01-31 09:05:00  23456789  rm -r notes; echo x > a.txt`,
      '  deleted    notes/ (1 file)',
      '  overwrote  a.txt',
    ])
  })

  it('previews a restore without secrets or control characters', async () => {
    const { store, runCall } = createWorkspace({
      '.env': 'PORT=1\nDB_PASSWORD=hunter2-Xq81z\n\x1b[2J\n',
      'logo.png': '\0',
    })
    const { id } = await runCall('echo PORT=2 > .env; rm logo.png')
    expect(await Array.fromAsync(diffBackup(store, await selectBackup(store, { id })))).toEqual([
      `Restoring backup ${id} (echo PORT=2 > .env; rm logo.png) would change:`,
      '.env: would be overwritten',
      '--- current/.env',
      '+++ backup/.env',
      '@@ -1,1 +1,3 @@',
      '-PORT=2',
      '+PORT=1',
      expect.stringMatching(/^\+DB_PASSWORD=\[REDACTED/),
      '+\\u001b[2J',
      'logo.png: would be recreated (binary or over 1 MiB: 1 bytes in the backup)',
    ])
  })
})
