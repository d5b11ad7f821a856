import { spawnSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { classifyCall } from '../../src/entries/shell.ts'
import { beginBackup, finishBackup, formatOmissions, listBackups, planBackup } from '../../src/undo/index.ts'
import { createTemporaryDirectory } from '../temporary-directory.ts'
import { createFiles, createOpaqueCommand, createWorkspace } from './fixtures.ts'

const FILES = {
  '.env': 'TOKEN=mine\n',
  '.env.example': 'TOKEN=\n',
  'draft.md': 'first\nsecond\n',
  'notes/a.md': 'note a\n',
  'notes/deep/b.md': 'note b\n',
  'template/a.md': 'template\n',
  'conf.d/draft.md': 'configuration\n',
  'draft.md~': 'older draft\n',
}

describe('a call that names its files', () => {
  it.each([
    ['rm -r notes', ['notes', 'notes/a.md', 'notes/deep', 'notes/deep/b.md']],
    ['cp .env.example .env', ['.env']],
    ['echo new > draft.md', ['draft.md']],
    ['echo more >> draft.md; rm draft.md', ['draft.md']],
    ['sed -i s/first/FIRST/ draft.md', ['draft.md']],
    ['truncate -s 0 draft.md', ['draft.md']],
    ['mv .env.example draft.md', ['.env.example', 'draft.md']],
    ['mv draft.md x; mv .env x', ['.env', 'draft.md']],
    ['ln -sf .env draft.md', ['draft.md']],
    ['cd notes && rm *.md', ['notes/a.md']],
    ['cp -r template/. notes', ['notes/a.md']],
    ['find . -name "b.*" -delete', ['notes/deep/b.md']],
    ['find . -name deep -prune -o -name a.md -exec rm {} +', ['notes/a.md', 'template/a.md']],
    ['cp draft.md conf.d', ['conf.d/draft.md']],
    ['cp -b .env draft.md', ['draft.md', 'draft.md~']],
    ['sed -i~ s/first/1/ draft.md', ['draft.md', 'draft.md~']],
    ['chmod 600 draft.md', ['draft.md']],
    ['rm draft.md missing.md; false', ['draft.md']],
    ['rm "$(echo draft.md | cat)"', ['draft.md']],
  ])('%s is restored exactly', async (command, expectedPaths) => {
    const { runCall, listPaths, readTree, restore } = createWorkspace(FILES)
    const before = readTree()
    expect(listPaths((await runCall(command)).backup)).toEqual(expectedPaths)
    expect(await restore()).toMatchObject({ conflictPaths: [], failures: [] })
    expect(readTree()).toMatchObject(before)
  })

  it('backs up only the named files, and takes no checkpoint', async () => {
    const { runCall, isInStore } = createWorkspace(FILES)
    expect((await runCall('rm draft.md')).plan.checkpoint).toBe('none')
    expect([isInStore('second'), isInStore('TOKEN=mine')]).toEqual([true, false])
  })

  it('backs up the target of a file tool', async () => {
    const { store, createCall, getPath, restore, readText } = createWorkspace(FILES)
    const call = createCall('', { classification: classifyCall('write', { file_path: 'draft.md', content: 'new' }) })
    await beginBackup(store, call, await planBackup(store, call))
    writeFileSync(getPath('draft.md'), 'new')
    await finishBackup(store, call.key)
    await restore()
    expect(readText('draft.md')).toBe(FILES['draft.md'])
  })

  it('keeps modes, symlinks, empty directories, times and odd names', async () => {
    const { runShell, runCall, readTree, restore, getPath } = createWorkspace({ 'odd/old': 'old' })
    runShell(String.raw`cd odd; mkdir -m 750 empty; ln -s ../missing dangling; ln -s $'\xff' raw-link; echo x > run; chmod 751 run
      for name in $'new\nline' $'\xff\xfe' -rf '*' 'é 😀' $'\xef\xbf\xbd' 'a\b'; do echo "$name" > "./$name"; done; mkfifo pipe`)
    const { 'odd/pipe': _pipe, ...before } = readTree()
    const { mtimeMs } = statSync(getPath('odd/old'))
    await runCall('rm -r odd')
    await restore()
    expect(readTree()).toEqual(before)
    expect(statSync(getPath('odd/old')).mtimeMs).toBeCloseTo(mtimeMs, -1)
  })

  it('backs up both a symlink and its target when a write may change either', async () => {
    const { runShell, runCall, listPaths } = createWorkspace(FILES)
    runShell('ln -s draft.md link')
    expect(listPaths((await runCall('echo new > link')).backup)).toEqual(['draft.md'])
    expect(listPaths((await runCall('mv .env link')).backup)).toEqual(['.env', 'link'])
  })

  it('records nothing for a call that fails before it changes a file', async () => {
    const { store, runCall } = createWorkspace(FILES)
    expect((await runCall('test -e missing && rm -r notes')).backup).toBeUndefined()
    expect(await listBackups(store)).toEqual([])
  })

  it('restores a nested checkout with its history', async () => {
    const { runShell, runCall, readTree, restore, commitAll } = createWorkspace(
      createFiles(80, (index) => `vendor/lib/${index}.c`),
    )
    runShell('cd vendor/lib; git init -q; git add -A; git commit -qm unpushed; echo edit >> 1.c')
    commitAll()
    const before = readTree()
    await runCall('rm -rf vendor')
    await restore()
    expect(readTree()).toEqual(before)
    expect(runShell('git -C vendor/lib log --format=%s')).toBe('unpushed')
  })

  it('restores the whole workspace, including its repository', async () => {
    const { runCall, readTree, restore, commitAll, workspace } = createWorkspace(
      createFiles(80, (index) => `src/${index}.c`),
    )
    commitAll()
    const before = readTree({ includesGit: true })
    await runCall(`rm -rf ${workspace}`)
    await restore()
    expect(readTree({ includesGit: true })).toEqual(before)
  })

  it('expands a glob over more entries than policy does', async () => {
    const { runShell, planCall } = createWorkspace()
    runShell('mkdir data; cd data; seq -f "%g.keep" 20000 | xargs touch; touch z.csv')
    expect((await planCall('rm data/*.csv')).files).toHaveLength(1)
  })

  it('keeps watching the files of a background call', async () => {
    const { runCall, runShell, restore, readText } = createWorkspace(FILES)
    await runCall('test -e ready && rm draft.md', { isBackground: true })
    runShell('rm draft.md')
    await restore()
    expect(readText('draft.md')).toBe(FILES['draft.md'])
  })
})

describe('a large directory', () => {
  const LARGE = createFiles(100, (index) => `data/${index}.csv`)

  it('is hard-linked, not copied, when the call only unlinks', async () => {
    const { store, runCall, getPath, restore, readTree } = createWorkspace(LARGE)
    const [before, { ino }] = [readTree(), statSync(getPath('data/7.csv'))]
    const { id } = await runCall('rm -r data')
    expect(
      readdirSync(store.getLinkPath(id)).map((name) => statSync(store.getLinkPath(`${id}/${name}`)).ino),
    ).toContain(ino)
    expect(store.listNames('objects')).toEqual([])
    await restore()
    expect(readTree()).toEqual(before)
    expect(statSync(getPath('data/7.csv')).nlink).toBe(1)
  })

  it.each([
    'echo changed > data/7.csv; rm -r data',
    'for file in data/*; do echo changed >> "$file"; done; rm -r data',
    'mv data moved; echo changed > moved/7.csv; rm -r moved',
    'echo changed > other-name; rm -r data',
    'SCRIPT; rm -r data',
  ])('keeps the bytes from before an in-place write: %s', async (command) => {
    const context = createWorkspace(LARGE)
    context.runShell('ln data/8.csv other-name')
    const before = context.readTree()
    await context.runCall(command.replace('SCRIPT', createOpaqueCommand(context, 'echo changed > data/7.csv')))
    await context.restore()
    expect(context.readTree()).toMatchObject(before)
  })

  it('shares no inode with a file that survived the call', async () => {
    const { runCall, getPath } = createWorkspace(LARGE)
    await runCall('rm data/1.csv; test -e missing && rm -r data')
    expect(lstatSync(getPath('data/7.csv')).nlink).toBe(1)
  })

  it('is not copied where git has it', async () => {
    const { runCall, commitAll, isInStore, restore, readTree, writeFiles, runShell } = createWorkspace(LARGE)
    runShell('sleep 0.02')
    commitAll()
    writeFiles({ 'data/7.csv': 'uncommitted' })
    const before = readTree()
    await runCall('rm -r data')
    expect([isInStore('content 8'), isInStore('uncommitted')]).toEqual([false, true])
    await restore()
    expect(readTree()).toEqual(before)
  })
})

describe('what cannot be backed up', () => {
  const LIMITS = { maxBackupBytes: 1000 }
  const BIG = { 'data/big.bin': 'x'.repeat(2000), 'data/small.txt': 'small' }

  it('is reported with its cause, while the rest is backed up', async () => {
    const { runCall, listPaths, workspace, store } = createWorkspace(BIG, LIMITS)
    const { plan, backup } = await runCall('rm -r data')
    expect(formatOmissions(plan.omissions, workspace, store.limits)).toMatch(
      /^data\/big\.bin cannot be backed up: over the limit of .* MiB a call/,
    )
    expect(listPaths(backup)).toEqual(['data', 'data/small.txt'])
  })

  it.each([
    ['disk-full', { reservedDiskBytes: Number.MAX_SAFE_INTEGER }],
    ['too-many-files', { maxBackupFiles: 1 }],
  ])('includes %s', async (cause, limits) => {
    expect((await createWorkspace(BIG, limits).planCall('rm -r data')).omissions[0]).toMatchObject({ cause })
  })

  it('includes a file or directory that the user cannot read', () => {
    const { root, workspace, runShell, createCall, store } = createWorkspace({ ...BIG, 'data/private/a': 'a' })
    runShell(`chmod 777 ${root} ~; chmod 0 data/small.txt data/private`)
    // Root can read anything, so the plan is made in a process that gives up root.
    const script = `const { planBackup, UndoStore } = await import(process.argv[1])
      if (process.getuid() === 0) process.setuid(65534)
      console.log(JSON.stringify((await planBackup(new UndoStore(process.argv[2]), JSON.parse(process.argv[3]))).omissions))`
    const args = [
      join(import.meta.dirname, '../../src/undo/index.ts'),
      store.directory,
      JSON.stringify(createCall('rm -rf data')),
    ]
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script, ...args], { encoding: 'utf8' })
    runShell('chmod 700 data/private')
    expect(formatOmissions(JSON.parse(stdout), workspace, store.limits)).toBe(
      'data/small.txt, data/private cannot be backed up: not readable.',
    )
  })

  it('includes every file when the store cannot be created', async () => {
    const { home, planCall } = createWorkspace(BIG)
    writeFileSync(join(home, '.dsh'), '')
    expect((await planCall('rm data/small.txt')).omissions).toMatchObject([
      { detail: expect.stringContaining('is not writable') },
    ])
  })

  it.each([
    'mv data elsewhere',
    'chmod +x data/big.bin',
    'touch data/big.bin',
    'gzip data/big.bin',
    'make >> data/big.bin',
    'find . -name "*.txt" -delete',
  ])('does not include a file that %s cannot lose', async (command) => {
    expect((await createWorkspace(BIG, LIMITS).planCall(command)).omissions).toEqual([])
  })

  it('does not include dependencies, ignored build output or temporary files', async () => {
    const big = 'x'.repeat(2000)
    const { planCall } = createWorkspace(
      { '.gitignore': 'dist\n', 'node_modules/a/index.js': big, 'dist/a.js': big, 'build/a.sh': big },
      LIMITS,
    )
    const temporaryPath = join(createTemporaryDirectory(), 'big')
    writeFileSync(temporaryPath, big)
    expect((await planCall(`rm -r node_modules dist ${temporaryPath}`)).omissions).toEqual([])
    expect((await planCall('rm -r build')).omissions).toHaveLength(1)
  })
})

describe('shred', () => {
  it.each([
    'shred -u .env',
    'shred .env && make',
    'find . -name .env -exec shred -u {} +',
    'shred -u "$(echo .env | cat)"',
  ])('is never backed up: %s', async (command) => {
    const { runCall, isInStore } = createWorkspace(FILES)
    expect((await runCall(command)).plan.omissions[0]).toMatchObject({ cause: 'secure-erase' })
    expect(isInStore('TOKEN=mine')).toBe(false)
  })

  it.each([500, 0])(
    'removes earlier copies too (a checkpoint without blocks has up to %i entries)',
    async (maxAlwaysScannedFiles) => {
      const context = createWorkspace(FILES, { maxAlwaysScannedFiles })
      const { runCall, isInStore, restore, getPath } = context
      await runCall('echo TOKEN=second > .env; rm draft.md', { summary: 'redacted' })
      await runCall('make')
      expect([isInStore('TOKEN=mine'), isInStore('TOKEN=second')]).toEqual([true, true])
      await runCall('shred -u .env')
      expect([isInStore('TOKEN=mine'), isInStore('TOKEN=second')]).toEqual([false, false])
      await restore()
      expect(readFileSync(getPath('draft.md'), 'utf8')).toBe(FILES['draft.md'])
    },
  )
})

describe('the notice', () => {
  it('names what predates the session and is not in git, and says how to restore it', async () => {
    const { id, notice } = await createWorkspace(FILES).runCall('rm -r notes')
    expect(notice).toContain('notes/a.md, notes/deep/b.md')
    expect(notice).toContain(`reins undo restore ${id}`)
  })

  it.each([
    ['echo new > draft.md', true],
    ['cp .env.example .env', true],
    ['sed -i s/first/FIRST/ draft.md', false],
    ['echo more >> draft.md', false],
    ['mv draft.md renamed.md', false],
    ['rm committed.md', false],
    ['echo new > packed.md', false],
    ['rm -r dist', false],
  ])('for %s: %s', async (command, isExpected) => {
    const { runCall, commitAll, writeFiles, runShell } = createWorkspace({
      'packed.md': 'packed\n',
      '.gitignore': 'dist\n',
    })
    commitAll()
    runShell('git gc -q')
    writeFiles({ 'committed.md': 'committed\n' })
    commitAll()
    writeFiles({ ...FILES, 'dist/a.js': 'built' })
    expect((await runCall(command)).notice !== undefined).toBe(isExpected)
  })

  it("is not given for the session's own files", async () => {
    const { runCall } = createWorkspace()
    await runCall('echo mine > scratch.txt')
    expect(await runCall('rm scratch.txt')).toMatchObject({ backup: expect.anything(), notice: undefined })
  })
})
