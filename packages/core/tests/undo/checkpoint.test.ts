import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { IndexReader } from '../../src/undo/git/index-reader.ts'
import { openRepository } from '../../src/undo/git/repository.ts'
import { decodePath, encodePath } from '../../src/undo/files/raw-path.ts'
import { finishBackup, formatCheckpointWarning, listBackups } from '../../src/undo/index.ts'
import { createFiles, createOpaqueCommand, createWorkspace } from './fixtures.ts'

function createProject(limits = {}) {
  const context = createWorkspace(
    {
      '.gitignore': '.env\n*.sqlite3\nnode_modules\ndist\n',
      'clean.ts': 'clean content\n',
      'edited.ts': 'committed\n',
    },
    limits,
  )
  context.commitAll()
  context.writeFiles({
    'edited.ts': 'uncommitted content\n',
    'notes/todo.md': 'untracked content\n',
    '.env': 'ignored content\n',
    'dev.sqlite3': 'database content\0',
    'node_modules/a/index.js': 'dependency content\n',
    'dist/index.js': 'built content\n',
    'target/CACHEDIR.TAG': 'cached content\n',
    '.venv/pyvenv.cfg': 'venv content\n',
  })
  return {
    ...context,
    runScript: (script, overrides?) => context.runCall(createOpaqueCommand(context, script), overrides),
  }
}

afterEach(() => void vi.useRealTimers())

describe('a checkpoint', () => {
  it('copies what git cannot restore, and nothing else', async () => {
    const { runCall, isInStore } = createProject()
    await runCall('make')
    const names = ['uncommitted', 'untracked', 'ignored', 'database', 'clean', 'dependency', 'built', 'cached', 'venv']
    expect(names.filter((name) => isInStore(`${name} content`))).toEqual([
      'uncommitted',
      'untracked',
      'ignored',
      'database',
    ])
  })

  it('restores what a script deleted or overwrote, from the store or from git', async () => {
    const { runScript, readTree, restore, listPaths } = createProject()
    const before = readTree()
    const { backup, notice } = await runScript(
      'rm -r .env notes clean.ts; echo x | tee edited.ts dev.sqlite3 created.txt',
    )
    expect(listPaths(backup)).toEqual(['.env', 'clean.ts', 'dev.sqlite3', 'edited.ts', 'notes', 'notes/todo.md'])
    expect(notice).toContain('.env, dev.sqlite3, edited.ts and 1 more')
    await restore()
    expect(readTree()).toEqual({ ...before, 'created.txt': expect.anything() })
  })

  it('works with no git repository, and in a project that is also a venv', async () => {
    const context = createWorkspace({
      'app/pyvenv.cfg': 'home',
      'app/main.py': 'main',
      'build/release.sh': 'hand-written',
    })
    const before = context.readTree()
    await context.runCall(createOpaqueCommand(context, 'rm -r app build'))
    await context.restore()
    expect(context.readTree()).toEqual(before)
  })

  it('works in a subdirectory of a repository, and in a linked worktree', async () => {
    const context = createWorkspace({ 'app/a.txt': 'tracked content' })
    context.commitAll()
    context.runShell('git worktree add -q ../linked')
    const workspace = join(context.root, 'linked/app')
    const pathContext = { workspace, cwd: workspace, env: context.env, local: true }
    const { id } = await context.runCall(createOpaqueCommand(context, `rm ${workspace}/a.txt`), { pathContext })
    await context.restore({ id })
    expect([readFileSync(join(workspace, 'a.txt'), 'utf8'), context.isInStore('tracked content')]).toEqual([
      'tracked content',
      false,
    ])
  })

  it('restores a nested repository that a script deleted, and ignores its commits', async () => {
    const { runScript, runShell, readTree, restore } = createProject()
    runShell('mkdir lib; cd lib; echo one > a.c; git init -q; git add -A; git commit -qm one')
    expect((await runScript('cd lib; git commit -qm two --allow-empty; git gc -q')).backup).toBeUndefined()
    const before = readTree()
    await runScript('rm -rf lib')
    await restore()
    expect(readTree()).toEqual(before)
  })

  it.each([
    ['line endings', String.raw`echo '*.txt text' > .gitattributes; printf 'a\r\nb\r\n' > a.txt`],
    ['autocrlf', String.raw`git config core.autocrlf true; printf 'a\r\nb\r\n' > a.txt`],
    [
      'a filter that keeps the size',
      `git config filter.rot.clean 'tr a-z n-za-m'; echo '*.txt filter=rot' > .git/info/attributes; echo abc > a.txt`,
    ],
    ['intent to add', 'echo abc > b.txt; git add -N b.txt'],
  ])('restores the exact bytes despite %s', async (_, setup) => {
    const { runScript, runShell, readTree, restore } = createProject()
    runShell(`${setup}; sleep 0.02; git add a.txt || true`)
    const before = readTree()
    await runScript('rm *.txt')
    await restore()
    expect(readTree()).toEqual(before)
  })

  it('copies a file once git no longer has it', async () => {
    const { runScript, runCall, runShell, restore, readText } = createProject()
    await runCall('make')
    runShell('rm -rf .git')
    await runScript('rm clean.ts')
    await restore()
    expect(readText('clean.ts')).toBe('clean content\n')
  })

  it('notices a rewrite that keeps the size and the modification time', async () => {
    const { runScript, listPaths } = createProject()
    const { backup } = await runScript('cp -p .env ../copy; tr a-z A-Z < ../copy > .env; touch -r ../copy .env')
    expect(listPaths(backup)).toEqual(['.env'])
  })

  it("keeps the user's changes between calls out of every call's backup", async () => {
    const { store, runCall, runShell, restore } = createProject()
    await runCall('make')
    runShell('rm .env')
    await runCall('make')
    expect(await listBackups(store)).toMatchObject([{ origin: 'external' }])
    await expect(restore()).rejects.toThrow('No call has deleted or overwritten anything')
  })

  it('leaves a loss to the nested call that caused it', async () => {
    const { store, startCall, runCall, runScript } = createProject()
    const outer = await startCall('make')
    await runCall('rm -r notes; echo new > .env')
    await runScript('rm dev.sqlite3; echo newer > .env')
    expect(await finishBackup(store, outer.call.key)).toBeUndefined()
    expect(await listBackups(store)).toHaveLength(2)
  })

  it('restores a session in which a program and its nested calls changed the same files', async () => {
    const { store, startCall, runCall, runShell, restore, readTree } = createProject()
    const before = readTree()
    const outer = await startCall('sleep 0.01; make; echo program > .env')
    await runCall('echo nested | tee .env edited.ts')
    runShell('echo program > edited.ts; sleep 0.01')
    await finishBackup(store, outer.call.key)
    await restore({ sessionId: 'session-1' })
    expect(readTree()).toEqual(before)
  })

  it.each([
    [{ maxCheckpointFileBytes: 18 }, /leaves out edited\.ts \(over the limit/],
    [{ reservedDiskBytes: Number.MAX_SAFE_INTEGER }, /leaves out \.env, dev\.sqlite3, .* \(the disk is full\)/],
    [{ copyTimeoutMs: -1 }, /leaves out \.env, .* \(the time limit/],
    [{ maxCheckpointFiles: 0 }, /leaves out part of the workspace \(more than 0 files\)/],
  ])('names what it leaves out under %o', async (limits, expected) => {
    const { runCall, workspace, store } = createProject(limits)
    const { checkpointOmissions, checkpointOmissionCount } = (await runCall('make')).start
    expect(formatCheckpointWarning(checkpointOmissions, checkpointOmissionCount, workspace, store.limits)).toMatch(
      expected,
    )
  })

  it('is not taken of a home directory or anything above it', async () => {
    const { planCall, root, home, env } = createProject()
    for (const workspace of [home, root])
      expect(
        (await planCall('make', { pathContext: { workspace, cwd: workspace, env, local: true } })).checkpoint,
      ).toBe('unavailable')
  })
})

describe('a checkpoint of a large workspace', () => {
  /** The clock stands still, so the checkpoint is reused until the test advances it. */
  function createLargeProject() {
    const context = createProject({ maxAlwaysScannedFiles: 0 })
    context.writeFiles(createFiles(1200, (index) => `src/${index % 10}/${index}.ts`))
    context.runShell('git add src; git commit -qm more')
    vi.useFakeTimers({ toFake: ['Date'] })
    return context
  }

  it('is reused for a while, and rebuilt within 30 seconds', async () => {
    const { runCall, writeFiles, isInStore } = createLargeProject()
    await runCall('make')
    writeFiles({ 'late.md': 'late content' })
    await runCall('make')
    expect(isInStore('late content')).toBe(false)
    vi.advanceTimersByTime(30_000)
    await runCall('make')
    expect(isInStore('late content')).toBe(true)
  })

  it('stays current for uncommitted files, and for those that calls named', async () => {
    const { runCall, runScript, writeFiles, restore, readText } = createLargeProject()
    await runCall('make')
    writeFiles({ '.env': 'saved just now' })
    await runCall('echo created > new.md; echo edited > src/1/1.ts')
    vi.advanceTimersByTime(1)
    await runScript('rm .env new.md src/1/1.ts')
    await restore()
    expect(['.env', 'new.md', 'src/1/1.ts'].map(readText)).toEqual(['saved just now', 'created\n', 'edited\n'])
  })

  it('finds a lost tracked file when backups are listed, and assigns it to its call', async () => {
    const { store, runScript, listPaths, restore, readTree } = createLargeProject()
    vi.useRealTimers()
    const before = readTree()
    const first = await runScript('sleep 0.02; echo x > src/2/2.ts')
    const second = await runScript('sleep 0.02; rm src/3/3.ts')
    await runScript('sleep 0.02')
    expect((await listBackups(store)).map((backup) => [backup.id, listPaths(backup)])).toEqual([
      [second.id, ['src/3/3.ts']],
      [first.id, ['src/2/2.ts']],
    ])
    await restore({ sessionId: 'session-1' })
    expect(readTree()).toEqual(before)
  })

  it('stores only the changed block again', async () => {
    const { store, runCall, writeFiles } = createLargeProject()
    const countObjects = () => store.listNames('objects').flatMap((prefix) => store.listNames('objects', prefix)).length
    vi.advanceTimersByTime(1000)
    await runCall('make')
    const initialCount = countObjects()
    writeFiles({ 'src/9/9.ts': 'changed' })
    vi.advanceTimersByTime(30_000)
    await runCall('make')
    // The file, its block and the list of blocks.
    expect(countObjects() - initialCount).toBe(3)
  })
})

describe("git's index", () => {
  it.each([
    ['version 2', 'git init -q; git add -A'],
    ['version 3', 'git init -q; git add -A; git update-index --skip-worktree d1/1.txt'],
    ['version 4', 'git init -q; git add -A; git update-index --index-version 4'],
    ['SHA-256', 'git init -q --object-format=sha256; git add -A'],
  ])('is read as git reads it: %s', (_, setup) => {
    const { runShell, workspace } = createWorkspace(
      createFiles(
        900,
        (index) => `d${index % 7}/${'é'.repeat(index % 3 ? 0 : 90)}${index}.txt`,
        () => '',
      ),
    )
    const expected = runShell(`${setup}; git -c core.quotePath=false ls-files --format='%(objectname) %(path)'`).split(
      '\n',
    )
    const index = new IndexReader(openRepository(workspace))
    expect(
      expected.map((line) => line.split(' ')[1]).map((path) => `${index.findBlob(path)?.objectId} ${path}`),
    ).toEqual(expected)
    index.close()
  })

  it('loses no file when it is truncated', async () => {
    const context = createWorkspace(createFiles(5, (index) => `${index}.txt`))
    context.commitAll()
    const [before, index] = [context.readTree(), readFileSync(context.getPath('.git/index'))]
    for (const length of [0, 7, 12, 40, 75, 150]) {
      writeFileSync(context.getPath('.git/index'), index.subarray(0, length))
      await context.runCall(createOpaqueCommand(context, 'rm *.txt'))
      await context.restore()
      expect(context.readTree()).toEqual(before)
    }
  })
})

it('represents any bytes as a path and back', async () => {
  const bytes = fc.array(
    fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.string({ unit: 'binary' }).map((text) => Buffer.from(text)),
    ),
  )
  await fc.assert(
    fc.property(bytes, (parts) => {
      const name = Buffer.concat(parts)
      expect(Buffer.from(encodePath(decodePath(name)))).toEqual(name)
    }),
    { seed: 1, numRuns: 300 },
  )
})
