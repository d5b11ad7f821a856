import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createTextBlocks } from '@dsh-reins/core/base'
import {
  createGate,
  createMemorySessionStore,
  createPolicyExtension,
  createToolCall,
  DEFAULT_APPROVERS,
  dshProfile,
  evaluateCall,
} from '@dsh-reins/core/gate'
import { builtInPolicy } from '@dsh-reins/core/policy'
import { parsePolicy } from '@dsh-reins/core/policy-format'
import { listBackups } from '@dsh-reins/core/undo'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createWorkspace } from '../undo/fixtures.ts'

const { signal } = new AbortController()
const BIG_FILE = { 'data/big.bin': Buffer.alloc(600_000) }

/** A repository with the user's uncommitted work, behind a gate whose backups may have 0.5 MiB. */
function createGovernedWorkspace({ policy = '', isUndoEnabled = true } = {}) {
  const context = createWorkspace({ 'a.py': 'committed\n', 'src/b.py': 'committed\n' })
  context.commitAll()
  context.writeFiles({ 'a.py': 'my edit\n', 'notes/todo.md': 'my note\n' })
  vi.stubEnv('HOME', context.home)
  vi.stubEnv('DSH_HOME', join(context.home, '.dsh'))
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const [notices, entries, prompts] = [[], [], []]
  const sessionStore = createMemorySessionStore()
  const policies = [builtInPolicy, parsePolicy(policy, { path: '/policy.yaml' }).policy]
  const undo = { settings: { maxSizeMb: 1, maxAgeDays: 1 }, notify: (_, { text }) => notices.push(text) > 0 }
  const createExtension = () =>
    createPolicyExtension({ loadPolicies: () => policies, undo: isUndoEnabled ? undo : undefined })
  const auditLog = { begin: () => {}, append: (entry) => entries.push(entry) }
  const createPhaseGate = (extension) =>
    createGate({
      hostProfile: dshProfile,
      extensions: [extension],
      approvers: DEFAULT_APPROVERS,
      sessionStore,
      auditLog,
    })
  const createCall = (command, fields = {}) =>
    createToolCall(dshProfile, {
      id: `call-${entries.length}`,
      sessionId: 's',
      tool: 'bash',
      arguments: { command },
      workspace: context.workspace,
      ...fields,
    })

  /** Runs a command through all four phases. Unless `extension` is given, each phase has a new gate and extension. */
  const runCommand = async (command, { beforeExecution = () => {}, extension = null, fields = {} } = {}) => {
    const getGate = () => createPhaseGate(extension ?? createExtension())
    const call = createCall(command, fields)
    const showPrompt = async (...args) => (
      prompts.push(JSON.stringify(args)),
      { outcome: 'allowed-once', answeredBy: 'person' }
    )
    await getGate().evaluateCall(call, { signal, channel: { getPromptUnavailableReason: () => undefined, showPrompt } })
    beforeExecution()
    const result = { isError: false, value: '', content: createTextBlocks('') }
    if ((await getGate().prepareExecution(call, { signal })).status === 'authorized') {
      spawnSync('bash', ['-c', command], { cwd: context.workspace, env: context.env, stdio: 'ignore' })
      await getGate().filterResult(call, result, { signal, renderValue: () => undefined })
    }
    await getGate().recordOutcome(call, { result })
    return entries.at(-1)
  }
  /** Evaluates a call, which never runs. */
  const getVerdict = async (command, fields?) =>
    (await evaluateCall(createCall(command, fields), [createExtension()])).verdict
  const getRulings = async (command, fields?) =>
    (await getVerdict(command, fields)).rulings.map(({ effect, rule }) => `${effect} ${rule}`)
  return { ...context, notices, prompts, createExtension, runCommand, getVerdict, getRulings }
}

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

describe('what is backed up runs', () => {
  it('with one notice, and a link from the audit entry', async () => {
    const { runCommand, notices, restore, readText } = createGovernedWorkspace()
    const entry = await runCommand('rm -r notes')
    expect(entry).toMatchObject({ verdict: { effect: 'allow' }, outcome: 'succeeded' })
    expect(notices).toEqual([expect.stringContaining(`"/undo restore ${entry.backup}" brings back notes/todo.md`)])
    await restore({ id: entry.backup })
    expect(readText('notes/todo.md')).toBe('my note\n')
    expect((await runCommand('touch new')).backup).toBeUndefined()
  })

  it('and neither a read nor an evaluation touches the store', async () => {
    const { runCommand, getVerdict, home } = createGovernedWorkspace()
    await runCommand('cat a.py')
    await getVerdict('rm -r notes; git reset --hard')
    expect(existsSync(join(home, '.dsh'))).toBe(false)
  })

  it('and nothing is backed up for a call on another machine', async () => {
    const { runCommand, store } = createGovernedWorkspace()
    await runCommand('echo new > a.py', { fields: { executionHost: { id: 'server' } } })
    expect(await listBackups(store)).toEqual([])
  })

  it('including what a background process deletes after its call', async () => {
    const { runCommand, getPath, restore, readText } = createGovernedWorkspace()
    await runCommand('(sleep 0.3; rm a.py) &')
    await expect.poll(() => existsSync(getPath('a.py')), { timeout: 10_000 }).toBe(false)
    await restore()
    expect(readText('a.py')).toBe('my edit\n')
  })
})

describe('discard-file', () => {
  it.each([
    'git checkout -- a.py',
    'git checkout HEAD a.py',
    'cd src && git restore ../a.py b.py && make',
    'git stash -q && git stash pop -q && git checkout a.py',
  ])('is lifted for %s, whoever edited the file', async (command) => {
    const { runCommand, restore, readText, prompts } = createGovernedWorkspace()
    expect((await runCommand(command)).verdict).toMatchObject({ effect: 'allow', rulings: [{ rule: 'discard-file' }] })
    expect([readText('a.py'), prompts]).toEqual(['committed\n', []])
    await restore()
    expect(readText('a.py')).toBe('my edit\n')
  })

  it('keeps a save that lands between the verdict and the revert', async () => {
    const { runCommand, writeFiles, restore, readText } = createGovernedWorkspace()
    await runCommand('git checkout -- src/b.py', {
      beforeExecution: () => writeFiles({ 'src/b.py': 'saved just now' }),
    })
    await restore()
    expect(readText('src/b.py')).toBe('saved just now')
  })

  it.each([
    'cd "$(cat where)" && git checkout a.py',
    'ssh box git checkout -- a.py',
    'GIT_WORK_TREE=/srv git checkout -- a.py',
    'hg revert a.py',
  ])('still asks for %s, whose files are not known', async (command) => {
    expect(await createGovernedWorkspace().getRulings(command)).toContain('ask discard-file')
  })

  it("still asks for a file that is too large, with undo off, and under the user's own rule", async () => {
    const context = createGovernedWorkspace()
    context.writeFiles({ 'a.py': Buffer.alloc(600_000) })
    expect(await context.getRulings('git checkout -- a.py')).toEqual(['ask discard-file', 'ask no-backup'])
    expect(await createGovernedWorkspace({ isUndoEnabled: false }).getRulings('git checkout -- a.py')).toEqual([
      'ask discard-file',
    ])
    const policy = 'rules: [{ id: mine, effect: ask, match: { hazard: discard-file } }]'
    expect(await createGovernedWorkspace({ policy }).getRulings('git checkout -- a.py')).toEqual([
      'allow discard-file',
      'ask mine',
    ])
  })
})

describe('discard-work', () => {
  it('asks, lists the files at stake, and backs them up once approved', async () => {
    const { runCommand, readTree, restore } = createGovernedWorkspace()
    const before = readTree()
    const { verdict, receipt } = await runCommand('git reset --hard && git clean -fd')
    expect(verdict.reason).toContain('At stake: a.py, notes/todo.md. If you approve, it is backed up first. Held by')
    expect([receipt, Object.keys(readTree())]).toEqual([{ grantedBy: 'person' }, ['a.py', 'src', 'src/b.py']])
    await restore()
    expect(readTree()).toEqual(before)
  })

  it('does not ask when nothing would be lost', async () => {
    const { getRulings, commitAll } = createGovernedWorkspace()
    expect(await getRulings('git restore src')).toEqual(['allow discard-work'])
    commitAll()
    expect(await getRulings('git reset --hard && git clean -fd')).toEqual(['allow discard-work'])
    expect(await getRulings('git reset --hard HEAD~1')).toEqual(['ask discard-work'])
    expect(await getRulings('git stash pop; git reset --hard')).toEqual(['ask discard-work'])
  })
})

describe('what cannot be backed up', () => {
  it('asks and says why, and the rest is still backed up once approved', async () => {
    const { runCommand, writeFiles, restore, readText } = createGovernedWorkspace()
    writeFiles(BIG_FILE)
    expect(await runCommand('rm -r data notes')).toMatchObject({
      outcome: 'succeeded',
      receipt: { grantedBy: 'person' },
      verdict: {
        reason: expect.stringMatching(
          /^data\/big\.bin cannot be backed up: over the limit of 0\.5 MiB a call.*no-backup\.$/,
        ),
      },
    })
    await restore()
    expect(readText('notes/todo.md')).toBe('my note\n')
  })

  it('includes shred', async () => {
    expect((await createGovernedWorkspace().getVerdict('shred -u a.py')).reason).toMatch(
      /^a\.py cannot be backed up: Reins keeps no copy/,
    )
  })

  it.each(['mode: shadow', 'disable: [no-backup]'])('runs unasked under %s', async (policy) => {
    const { runCommand, writeFiles } = createGovernedWorkspace({ policy })
    writeFiles(BIG_FILE)
    expect(await runCommand('rm -r data')).toMatchObject({ outcome: 'succeeded', verdict: { effect: 'allow' } })
  })

  it('does not run if it grew after the verdict', async () => {
    const { runCommand, writeFiles, getPath } = createGovernedWorkspace()
    const entry = await runCommand('rm -r data', { beforeExecution: () => writeFiles(BIG_FILE) })
    expect([entry.outcome, existsSync(getPath('data/big.bin'))]).toEqual(['denied', true])
  })

  it('does not run if writing the backup fails, and asks when the call is repeated', async () => {
    const { runCommand, store, getPath, createExtension } = createGovernedWorkspace()
    mkdirSync(store.directory, { recursive: true })
    writeFileSync(store.getPath('objects'), '')
    const extension = createExtension()
    expect(await runCommand('rm a.py', { extension })).toMatchObject({
      outcome: 'denied',
      detail: expect.stringContaining('a.py cannot be backed up'),
    })
    expect(existsSync(getPath('a.py'))).toBe(true)
    expect(await runCommand('rm a.py', { extension })).toMatchObject({
      outcome: 'succeeded',
      receipt: { grantedBy: 'person' },
    })
  })

  it('is named once if a checkpoint leaves it out, and the call runs', async () => {
    const { runCommand, writeFiles, notices, prompts } = createGovernedWorkspace()
    writeFiles(BIG_FILE)
    for (const command of ['make', 'make test']) await runCommand(command)
    expect([notices, prompts]).toEqual([[expect.stringContaining('leaves out data/big.bin (over the limit')], []])
  })

  it('does not stop an unproved call when the store cannot be written', async () => {
    const { runCommand, home, notices } = createGovernedWorkspace()
    writeFileSync(join(home, '.dsh'), '')
    expect((await runCommand('make')).outcome).toBe('succeeded')
    expect(notices).toEqual([expect.stringContaining('leaves out part of the workspace')])
  })
})

describe('a home directory, or anything above it', () => {
  it('is not a workspace', async () => {
    const { getRulings, home, root } = createGovernedWorkspace()
    for (const workspace of [home, root, '/'])
      expect(await getRulings('rm -rf ~/.ssh', { workspace })).toEqual(['ask delete-outside-workspace'])
    expect(await getRulings('rm /tmp/reins-no-such-file', { workspace: '/' })).toEqual([])
  })

  it('gets no checkpoint, which is said once', async () => {
    const { runCommand, home, notices, store } = createGovernedWorkspace()
    for (const command of ['make', 'make test']) await runCommand(command, { fields: { workspace: home } })
    expect([notices, store.listNames('objects')]).toEqual([
      [expect.stringContaining('contains your home directory')],
      [],
    ])
  })
})

// These calls are only evaluated.
describe('the store', () => {
  async function createWorkspaceWithBackup(options?) {
    const context = createGovernedWorkspace(options)
    await context.runCommand('rm -r notes')
    context.runShell('ln -s ~/.dsh/reins/undo link')
    return context
  }

  it.each([
    'cat ~/.dsh/reins/undo/objects/*/*',
    'cat ~/.d*/r*/u*/backups/*',
    'cd "$DSH_HOME/reins" && grep -r note .',
    'grep -rl note ~',
    'rg --hidden note /',
    'find ~ -type f -exec cat {} +',
    'cp -r ~/.dsh /tmp/copy',
    'cp -a ~ /tmp/copy',
    'tar czf /tmp/home.tgz -C ~ .',
    'zip -r /tmp/home.zip ~/.dsh',
    '7z a /tmp/home.7z ~',
    'docker cp ~/.dsh box:/tmp',
    'rsync -a ~/ server:backup/',
    'grep -r note link/',
    'chmod -R a+r ~',
    'reins undo diff --last',
    'npx @dsh-reins/cli undo restore --last --to /tmp/x',
    'npx -y reins undo list',
    'pnpm exec reins undo list',
    'node_modules/.bin/reins undo list',
  ])('is not reached by %s, even in shadow mode', async (command) => {
    const { effect, rulings } = await (await createWorkspaceWithBackup({ policy: 'mode: shadow' })).getVerdict(command)
    expect([effect, rulings.map(({ rule }) => rule)]).toEqual(['deny', expect.arrayContaining(['undo-store'])])
  })

  it("is not reached by the host's tools, a deletion or a script", async () => {
    const { getRulings, home, store } = await createWorkspaceWithBackup()
    expect(await getRulings('', { tool: 'grep', arguments: { pattern: 'x', path: home } })).toContain('deny undo-store')
    expect(await getRulings('', { tool: 'read', arguments: { file_path: store.getPath('usage') } })).toEqual([
      'deny undo-store',
    ])
    expect(
      await getRulings('', { tool: 'run_code', arguments: { code: `fs.readFileSync('${store.getPath('usage')}')` } }),
    ).toContain('deny undo-store')
    for (const command of ['rm -r ~/.dsh/reins/undo', 'echo > link/usage'])
      expect(await getRulings(command)).toContain('deny reins-files')
    expect(await getRulings('python3 scan.py ~/.dsh/reins/undo')).toContain('ask reins-files-unproved')
  })

  it('does not get in the way of other work', async () => {
    const { getRulings, store } = await createWorkspaceWithBackup()
    for (const command of [
      'grep -r note .',
      'find ~ -name "*.md"',
      'ls ~',
      'git commit -m "reins undo"',
      'echo reins undo',
      'reins audit list',
    ])
      expect(await getRulings(command)).toEqual([])
    rmSync(store.directory, { recursive: true })
    expect(await getRulings('grep -r note ~')).toEqual([])
  })
})
