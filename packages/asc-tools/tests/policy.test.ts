import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { classifyAsc } from '../src/catalogue/classify.ts'
import { Config } from '../src/config.ts'
import { evaluatePolicy } from '../src/gate/policy.ts'
import { APP_ID, createIpa } from './fake/install.ts'
import { mountPlugin, createTestRoot, WRITE_MODE } from './mount.ts'

const COMMAND_LINES = {
  read: 'apps list',
  plan: 'release stage --dry-run',
  local: 'metadata init',
  write: 'builds upload',
  unknown: 'brand-new',
  writeWithUnlistedFlag: 'builds upload --new-flag',
  tool: 'xcode archive',
  forbidden: 'auth token',
}

function formatMatrixRow(config, confirm) {
  return Object.values(COMMAND_LINES)
    .map((line) =>
      evaluatePolicy(Config.parse(config), { label: 'asc.run', classification: classifyAsc(line.split(' ')), confirm }),
    )
    .map(({ effect, waiver, denial }) => denial?.code.slice(4) ?? (waiver ? 'waived' : effect))
    .join(' ')
}

it.each([
  [{}, false, 'allow allow CONFIRM_REQUIRED READ_ONLY ask READ_ONLY CONFIRM_REQUIRED FORBIDDEN'],
  [{}, true, 'allow allow ask READ_ONLY ask READ_ONLY ask FORBIDDEN'],
  [{ unknownCommands: 'deny' }, true, 'allow allow ask READ_ONLY UNKNOWN_COMMAND READ_ONLY UNKNOWN_COMMAND FORBIDDEN'],
  [{ approvedActions: ['*'] }, true, 'allow allow ask READ_ONLY ask READ_ONLY ask FORBIDDEN'],
  [{ mode: 'write' }, true, 'allow allow ask ask ask ask ask FORBIDDEN'],
  [{ mode: 'write', approvedActions: ['asc.*'] }, true, 'allow allow ask waived waived waived ask FORBIDDEN'],
  [{ mode: 'write', approvedActions: ['asc_job.*'] }, true, 'allow allow ask ask ask ask ask FORBIDDEN'],
  [WRITE_MODE, true, 'allow allow waived waived waived waived waived FORBIDDEN'],
  [WRITE_MODE, false, `allow allow${' CONFIRM_REQUIRED'.repeat(5)} FORBIDDEN`],
])('decides the matrix for %j with confirm %s', (config, confirm, expected) => {
  expect(formatMatrixRow(config, confirm)).toBe(expected)
})

describe('denials', () => {
  it('refuses every change in read-only mode before a process starts', async () => {
    const { callTool, asc, writeFile } = await mountPlugin()
    writeFile('App.ipa', createIpa('42'))
    for (const [tool, args] of [
      ['asc_apply', { action: 'upload', file: 'App.ipa' }],
      ['asc_apply', { action: 'upload', file: 'App.ipa', dryRun: true }],
      ['asc_apply', { action: 'groups', group: 'Team' }],
      ['asc_apply', { action: 'metadata-apply', version: '1', dir: '.' }],
      ['asc_apply', { action: 'stage', version: '1', buildId: 'b', metadataDir: '.' }],
      ['asc_apply', { action: 'publish', ipa: 'App.ipa' }],
      ['asc_job', { action: 'ship-testflight', file: 'App.ipa', group: 'Team' }],
      ['asc_job', { action: 'ship-testflight', buildId: 'b', group: 'Team' }],
      ['asc_job', { action: 'stage-release', version: '1', copyMetadataFrom: '0' }],
      ['asc_job', { action: 'ship-testflight', buildId: 'b', notes: 'Try sync' }],
      ['asc_job', { action: 'stage-release', version: '1' }],
      ['asc_job', { action: 'submit-release', version: '1' }],
      ['asc_apply', { action: 'release', version: '1' }],
      ...['pause', 'resume', 'complete'].map((verb) => ['asc_apply', { action: `rollout-${verb}` }]),
      ['asc_apply', { action: 'review-reply', reviewId: 'r', text: 'Thanks' }],
      ['asc', { action: 'run', args: ['builds', 'expire', '--latest'] }],
    ]) {
      expect((await callTool(tool, { ...args, confirm: true })).error).toMatch(/ASC_READ_ONLY.*`mode: write`/)
    }
    expect(asc.getInvocations()).toEqual([])
  })

  it('fails a call with invalid arguments, without a prompt, a process or a policy denial', async () => {
    const { callTool, asc, writeFile } = await mountPlugin({ mode: 'write', defaultAppId: '', profile: 'Work' })
    writeFile('App.pkg', 'x')
    writeFile('Empty.ipa', '')
    const upload = { action: 'upload', app: APP_ID }
    for (const [tool, args, cause] of [
      ['asc', { action: 'nope' }, '`action`'],
      ['asc', { action: 'apps-list', limit: 500 }, '`limit`'],
      ['asc', { action: 'apps-list', command: 'x' }, '"command". apps-list takes: limit, sort, paginate, name'],
      ['asc', { action: 'builds-list' }, 'Give `app`'],
      ['asc', { action: 'run', args: ['apps list'] }, 'one argument per item'],
      ['asc', { action: 'run', args: ['apps', 'list', '--profile', 'Other'] }, 'Omit --profile'],
      ['asc', { action: 'apps-list', cwd: 'nowhere' }, 'directory not found'],
      ['asc', { action: 'testflight-groups', app: APP_ID, internal: true, external: true }, 'mutually exclusive'],
      ['asc_plan', { action: 'status', app: APP_ID, timeout: '2h' }, 'needs `until`'],
      ['asc_plan', { action: 'status', app: APP_ID, until: 'change', timeout: 'soon' }, '90s'],
      ['asc_apply', { ...upload, file: 'Nope.ipa' }, 'File not found'],
      ['asc_apply', { ...upload, file: 'Empty.ipa' }, 'is empty'],
      ['asc_apply', { ...upload, file: 'App.zip' }, 'neither'],
      ['asc_apply', { ...upload, file: 'App.pkg' }, 'needs `version` and `buildNumber`'],
      ['asc_apply', { ...upload, file: 'a.ipa', wait: true, dryRun: true }, 'mutually exclusive'],
      ['asc_apply', { action: 'metadata-init', dir: 'm', dryRun: true }, 'does not take `dryRun`'],
      [
        'asc_job',
        { action: 'stage-release', app: APP_ID, version: '1', metadataDir: 'a', copyMetadataFrom: '0' },
        'mutually exclusive',
      ],
      ['asc_job', { action: 'ship-testflight', app: APP_ID, group: 'Team' }, 'needs `file`'],
      [
        'asc_job',
        { action: 'ship-testflight', app: APP_ID, buildId: 'b', notes: '@file:notes.txt' },
        'Pass the text itself',
      ],
      ['asc_job', { action: 'triage-feedback', app: APP_ID, since: '2027-02-30' }, '`since` is "2027-02-30"'],
      ['asc_job', { action: 'triage-feedback', app: APP_ID, themes: ['sync'] }, 'name: keyword'],
      [
        'asc_apply',
        { action: 'review-reply', reviewId: 'r', text: `Use ghp_${'aB3dE5fG7h'.repeat(4).slice(0, 36)}` },
        'looks like a secret',
      ],
    ]) {
      const { error, prompt, record } = await callTool(tool, { ...args, confirm: true })
      expect([error, prompt]).toEqual([expect.stringContaining('ASC_INVALID_ARGUMENTS'), undefined])
      expect(error).toContain(cause)
      expect(record).toMatchObject({ outcome: 'failed', verdict: { effect: 'allow', rulings: [] } })
    }
    expect(asc.getInvocations()).toEqual([])
  })

  it('denies `deep`, which would use the cached Apple ID session', async () => {
    const { callTool, asc } = await mountPlugin(WRITE_MODE)
    expect((await callTool('asc_plan', { action: 'validate', deep: true })).error).toMatch(
      /ASC_FORBIDDEN.*Apple ID session/,
    )
    expect(asc.getInvocations()).toEqual([])
  })

  it('says why nobody can be asked, and runs nothing', async () => {
    const { runJob, asc } = await mountPlugin({ mode: 'write' })
    const { error } = await runJob('ship-testflight', { buildId: 'build-41', group: 'Team', confirm: true })
    expect(error).toMatch(/approvedActions.*needs approval/)
    expect(asc.getInvocations()).toEqual([])
  })

  it('never adds --confirm to the arguments that it was given', async () => {
    const { runAsc, asc } = await mountPlugin(WRITE_MODE)
    const args = ['builds', 'add-groups', '--build-id=build-41', '--group=Public Beta', '--submit']
    expect(await runAsc(args, { confirm: true })).toMatchObject({ ok: false, errorClass: 'usage' })
    expect(asc.getInvocations().map(({ argv }) => argv)).toEqual([args])
  })
})

it('gives the same verdict to asc that is typed into a terminal', async () => {
  const { ctx, callTool } = await mountPlugin()
  const execute = vi.fn()
  const output = { schema: {}, render: () => [] }
  ctx.tools.register({ name: 'terminal_send', description: '', parameters: { type: 'object' }, output, execute })
  expect((await callTool('terminal_send', { text: 'asc builds expire --latest\n' })).error).toContain('ASC_READ_ONLY')
  expect(execute).not.toHaveBeenCalled()
})

describe('audit records', () => {
  it('distinguish a failed write from a successful one, and contain no secret', async () => {
    const auditLog = join(createTestRoot(), 'logs/asc.jsonl')
    const { runAsc } = await mountPlugin({ ...WRITE_MODE, auditLog })
    const succeeded = await runAsc(['builds', 'update', '--build-id=build-41', '--uses-non-exempt-encryption=false'], {
      confirm: true,
    })
    const failed = await runAsc(
      ['review', 'details-update', '--demo-account-password', 'hunter2-Xy9', '--notes', 'word '.repeat(9000)],
      { confirm: true },
    )
    await runAsc(['auth', 'token', ...Array(900).fill('x'.repeat(50))])

    expect(succeeded.record).toMatchObject({
      kind: 'write',
      outcome: 'succeeded',
      receipt: { grantedBy: 'waiver' },
      notes: { 'asc-tools': { ok: true } },
    })
    expect(failed.record.outcome).toBe('failed')
    expect(JSON.stringify(failed)).not.toContain('hunter2')
    const lines = readFileSync(auditLog, 'utf8').trim().split('\n')
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      {
        tool: 'asc',
        action: 'run',
        kind: 'write',
        mode: 'write',
        confirm: true,
        ok: true,
        exitCode: 0,
        errorClass: null,
        ts: expect.any(String),
      },
      { ok: false, exitCode: 2, errorClass: 'usage' },
      { kind: 'forbidden', ok: false, exitCode: null, errorClass: 'denied' },
    ])
    expect(lines.join()).not.toContain('hunter2')
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(8192)
    expect(statSync(auditLog).mode & 0o777).toBe(0o600)
  })
})
