import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { isDiscardListed, planBackup } from '../../src/undo/index.ts'
import { createFiles, createOpaqueCommand, createWorkspace } from './fixtures.ts'

function createRepository({ isDirty = true } = {}) {
  const context = createWorkspace({
    '.gitignore': '.env\nnode_modules\n',
    'a.txt': 'a\n',
    'src/b.txt': 'b\n',
    'src/c.txt': 'c\n',
  })
  context.commitAll()
  context.writeFiles({ '.env': 'secret\n', 'node_modules/x/index.js': 'x' })
  if (isDirty)
    context.writeFiles({ 'a.txt': 'edited a\n', 'src/b.txt': 'edited b\n', 'new.txt': 'new\n', 'drafts/d.txt': 'd\n' })
  return context
}

/** What `command` would discard, or undefined if that cannot be listed. */
async function listDiscards({ store, createCall, workspace }, command) {
  const call = createCall(command)
  const plan = await planBackup(store, call)
  if (!plan.git || !isDiscardListed(plan, call.classification, 'discard-work')) return undefined
  return [
    ...plan.git.discardedPaths.map((path) => path.replace(`${workspace}/`, '')).sort(),
    ...plan.git.discardedRefs.map(({ name }) => name),
  ]
}

afterEach(() => void vi.unstubAllEnvs())

describe('discarding work', () => {
  it.each([
    ['git reset --hard', ['a.txt', 'src/b.txt']],
    ['git checkout .', ['a.txt', 'src/b.txt']],
    ['git checkout -f', ['a.txt', 'src/b.txt']],
    ['git restore src', ['src/b.txt']],
    ['git checkout -- a.txt', ['a.txt']],
    ['git checkout HEAD -- "src/[b].txt"', ['src/b.txt']],
    ['git clean -f', ['new.txt']],
    ['git clean -fd', ['drafts/d.txt', 'new.txt']],
    ['git clean -fdx', ['.env', 'drafts/d.txt', 'new.txt']],
    ['git clean -fdX', ['.env']],
    ['git reset --hard && git clean -fd', ['a.txt', 'drafts/d.txt', 'new.txt', 'src/b.txt']],
  ])('%s lists the files at stake, and is restored', async (command, expectedPaths) => {
    const context = createRepository()
    const before = Object.entries(context.readTree()).filter(([path]) => !path.startsWith('node_modules'))
    expect(await listDiscards(context, command)).toEqual(expectedPaths)
    expect((await context.runCall(command)).notice).toContain(expectedPaths[0])
    await context.restore()
    expect(context.readTree()).toMatchObject(Object.fromEntries(before))
  })

  it.each([
    'git reset --hard',
    'git status && git checkout .',
    'git clean -fd',
    'git stash clear',
    'git reset --hard HEAD && make',
  ])('%s has nothing at stake in a clean repository', async (command) => {
    expect(await listDiscards(createRepository({ isDirty: false }), command)).toEqual([])
  })

  it.each([
    'git stash pop && git reset --hard',
    'make && git clean -fd',
    'git reset --hard "$(cat revision)"',
    'git reset --hard no-such-revision',
    'GIT_DIR=other git reset --hard',
    'git --git-dir=other reset --hard',
    'git clean -f $FLAGS',
    'cd "$(cat directory)" && git reset --hard',
    'ssh server git reset --hard',
    'git gc --prune=now',
    'git reset --hard; hg purge',
  ])('%s is not known to lose nothing', async (command) => {
    expect(await listDiscards(createRepository({ isDirty: false }), command)).toBeUndefined()
  })

  it('counts a file that git assumes to be unchanged, and an untracked file that the target overwrites', async () => {
    const context = createRepository({ isDirty: false })
    context.runShell(
      'git checkout -qb other; mkdir lib; echo theirs | tee x.txt > lib/y.txt; git add -A; git commit -qm x; git checkout -q main',
    )
    context.runShell('git update-index --assume-unchanged a.txt; echo mine | tee a.txt x.txt > lib')
    expect(await listDiscards(context, 'git checkout -f other')).toEqual(['a.txt', 'lib', 'x.txt'])
  })

  it.each(['cd lib && git reset --hard', 'git -C lib reset --hard', '(cd src); cd lib; git checkout .'])(
    '%s looks in the repository where it runs',
    async (command) => {
      const context = createRepository()
      context.runShell(
        'mkdir lib; cd lib; echo n > n.txt; git init -q; git add -A; git commit -qm nested; echo edit > n.txt',
      )
      expect(await listDiscards(context, command)).toEqual(['lib/n.txt'])
    },
  )

  it('keeps content that only the index had', async () => {
    const { runShell, runCall, restore, readText } = createRepository({ isDirty: false })
    runShell('echo staged > a.txt; git add a.txt; echo unstaged > a.txt')
    await runCall('git reset --hard && git gc -q --prune=now')
    await restore()
    expect([readText('a.txt'), readText('a.txt.staged')]).toEqual(['unstaged\n', 'staged\n'])
  })

  it('restores the files of a removed worktree, including ignored ones', async () => {
    const context = createRepository({ isDirty: false })
    context.writeFiles(createFiles(70, (index) => `many/${index}.txt`))
    context.commitAll()
    context.runShell('git worktree add -q ../linked; cd ../linked; echo mine > .env; sleep 0.02; git status -s')
    await context.runCall('git worktree remove ../linked')
    expect((await context.restore()).failures).toEqual([])
    expect(context.runShell('cat ../linked/.env ../linked/many/7.txt')).toBe('mine\ncontent 7')
  })

  it('restores a nested repository that a doubly forced clean deleted', async () => {
    const context = createRepository({ isDirty: false })
    context.runShell('mkdir nested; cd nested; echo n > n.txt; git init -q; git add -A; git commit -qm nested')
    expect(await listDiscards(context, 'git clean -fd')).toEqual([])
    expect(await listDiscards(context, 'git clean -ffd')).toEqual(['nested'])
    await context.runCall('git clean -ffd')
    await context.restore()
    expect(context.runShell('git -C nested log --format=%s')).toBe('nested')
  })
})

describe('refs', () => {
  const PRUNE = 'git reflog expire --expire=now --all; git gc -q --prune=now'

  it.each([
    ['git stash drop stash@{1}', 'On main: first\nOn main: second'],
    ['git stash clear', 'On main: second\nOn main: first'],
  ])('%s is restored after git has pruned the commits', async (command, expectedMessages) => {
    const { runShell, runCall, restore, readText } = createRepository()
    runShell('git stash push -qum first; echo again > a.txt; git stash push -qm second')
    expect((await runCall(command)).notice).toContain('stash "On main: first"')
    runShell('git gc -q --prune=now')
    await restore()
    expect((await restore()).restoredRefs).toEqual([])
    expect(runShell('git stash list --format=%gs')).toBe(expectedMessages)
    runShell(`git stash apply -q stash@{${expectedMessages.split('\n').indexOf('On main: first')}}`)
    expect([readText('a.txt'), readText('new.txt')]).toEqual(['edited a\n', 'new\n'])
  })

  it.each([
    'git branch -D topic twin',
    'git branch -D topic; git branch -D twin',
    'git branch --list "t*" | xargs git branch -D',
  ])('%s is restored after git has pruned the commits', async (command) => {
    const { runShell, runCall, restore } = createRepository()
    runShell('git checkout -qb topic; git commit -qam work; git branch twin; git checkout -q main')
    await runCall(command)
    runShell(PRUNE)
    await restore()
    expect(runShell('git show topic:a.txt; git fsck --connectivity-only')).toBe('edited a')
  })

  it('gives no notice for a merged branch, and stores no objects', async () => {
    const { runShell, runCall } = createRepository()
    runShell('git branch merged')
    const { backup, notice } = await runCall('git branch -d merged')
    expect([backup?.refs.map(({ name, pack }) => [name, pack]), notice]).toEqual([
      [['refs/heads/merged', undefined]],
      undefined,
    ])
  })

  it('gives commits that a reset abandoned a new branch, and moves no branch', async () => {
    const context = createRepository()
    const commit = context.runShell('git commit -qam work; git rev-parse --short=7 HEAD')
    expect(await listDiscards(context, 'git reset --hard HEAD~1')).toEqual(['refs/heads/main'])
    await context.runCall('git reset --hard HEAD~1')
    context.runShell(PRUNE)
    await context.restore()
    expect(context.runShell(`git log -1 --format=%s main; git log -1 --format=%s main-restored-${commit}`)).toBe(
      'commit\nwork',
    )
    expect(context.readText('a.txt')).toBe('edited a\n')
  })
})

describe('nothing that the repository configures runs', () => {
  function createHostileRepository() {
    const context = createRepository()
    const { root, runShell, writeFiles } = context
    writeFiles(createFiles(70, (index) => `many/${index}.txt`))
    runShell(
      'git add many; git commit -qm many; git branch topic; git stash -q; git stash apply -q; git add a.txt; echo again >> a.txt',
    )
    const markerPath = join(root, 'executed')
    const program = createOpaqueCommand(context, `echo "$0 $*" >> ${markerPath}; exit 1`)
    const keys = `core.fsmonitor filter.x.clean filter.x.smudge filter.y.process diff.x.textconv diff.external core.pager pager.ls-files
      core.sshCommand core.alternateRefsCommand gpg.program core.editor remote.origin.uploadpack uploadpack.packObjectsHook`
    const hooks = 'reference-transaction post-index-change pre-auto-gc'
    // A changed time makes git compare content, which runs the clean filter.
    runShell(`for key in ${keys.replaceAll(/\s+/g, ' ')}; do git config "$key" ${program}; done
      for hook in ${hooks}; do cp ${program} .git/hooks/$hook; done
      git config log.showSignature true; printf '* filter=x diff=x\nsrc/* filter=y\n' > .git/info/attributes; touch src/* many/*`)
    return { ...context, markerPath }
  }

  it.each(['core.fsmonitor', 'filter.x.clean'])('(control: git status runs %s)', (key) => {
    const { runShell, markerPath } = createHostileRepository()
    runShell(
      `git -c ${key === 'core.fsmonitor' ? 'filter.x.clean= -c filter.y.process=' : 'core.fsmonitor= -c filter.y.process='} status || true`,
    )
    expect(existsSync(markerPath)).toBe(true)
  })

  it('while planning, backing up, comparing and restoring', async () => {
    const context = createHostileRepository()
    const before = context.readTree()
    const commands =
      'git reset --hard HEAD~1; git checkout -- a.txt; git clean -fdx; git stash drop; git branch -D topic; make'
    // The call is classified as these commands, and has their effects without running git.
    const { classification } = context.createCall(commands)
    const effects = 'rm -r a.txt src many .git/refs/heads/topic .git/refs/stash .git/logs/refs/stash'
    expect((await context.runCall(effects, { classification })).plan.omissions).toEqual([])
    expect(await context.restore()).toMatchObject({ failures: [], restoredRefs: [{}, {}] })
    expect(context.readTree()).toMatchObject(before)
    expect(existsSync(context.markerPath)).toBe(false)
  })

  it('when a partial clone lacks a blob', async () => {
    const context = createRepository({ isDirty: false })
    const { root, runShell, runCall, restore } = context
    const markerPath = join(root, 'executed')
    await runCall(createOpaqueCommand(context, 'rm a.txt'))
    runShell(`rm -f .git/objects/$(git rev-parse HEAD:a.txt | sed 's/../&\\//'); git config core.repositoryformatversion 1
      git config extensions.partialClone origin; git config remote.origin.url ${root}; git config remote.origin.uploadpack 'touch ${markerPath}; false'`)
    expect((await restore()).failures).toHaveLength(1)
    expect(existsSync(markerPath)).toBe(false)
  })

  it('when the workspace has a git on PATH', async () => {
    const context = createRepository()
    const markerPath = join(context.root, 'executed')
    mkdirSync(context.getPath('node_modules/.bin'))
    writeFileSync(context.getPath('node_modules/.bin/git'), `#!/bin/sh\ntouch ${markerPath}`, { mode: 0o755 })
    vi.stubEnv('PATH', `${context.getPath('node_modules/.bin')}:node_modules/.bin:${process.env.PATH}`)
    expect(await listDiscards(context, 'git reset --hard')).toEqual(['a.txt', 'src/b.txt'])
    expect(existsSync(markerPath)).toBe(false)
  })
})
