import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { APP_ID } from './fake/install.ts'
import { REAL_ASC } from './fake/select.ts'
import { mountPlugin, WRITE_MODE } from './mount.ts'

describe('results', () => {
  it('answers every read action with a sentence and its data', async () => {
    const betaFeedbackScreenshotSubmissions = [
      { id: 'f', comment: 'Write to me@example.com', email: 'tester@example.com' },
    ]
    const { callTool, writeFile } = await mountPlugin({}, { betaFeedbackScreenshotSubmissions })
    writeFile('metadata/version/1.2.3/en-US.json', { description: 'New.' })
    for (const [tool, args, summary] of [
      ['asc', { action: 'apps-list', limit: 1 }, `1 of 2 apps: Notes (${APP_ID}).`],
      ['asc', { action: 'apps-view', app: 'Notes' }, 'Notes (com.example.notes).'],
      [
        'asc',
        { action: 'builds-list', version: '', paginate: null },
        '2 builds, starting with version 1.2.3 build 41, VALID.',
      ],
      ['asc', { action: 'builds-next-number', version: '1.2.3' }, 'The next build number is 42.'],
      ['asc', { action: 'testflight-feedback' }, '1 piece of feedback.'],
      ['asc', { action: 'testflight-crashes' }, '0 crashes.'],
      ['asc', { action: 'testflight-groups', internal: true }, 'Internal Testers'],
      ['asc', { action: 'reviews-list' }, '0 reviews.'],
      ['asc', { action: 'metadata-validate', dir: 'metadata' }, '1 file: 0 errors'],
      ['asc_plan', { action: 'status', include: ['builds', 'appstore'] }, 'asc suggests: asc validate --app'],
      [
        'asc_apply',
        { action: 'metadata-apply', version: '1.2.3', dir: 'metadata', dryRun: true },
        'update description in en-US',
      ],
      [
        'asc_apply',
        { action: 'groups', group: 'Public Beta', dryRun: true },
        'Dry run: would add group-public to build build-41.',
      ],
      ['asc_setup', { action: 'version' }, 'asc '],
      ['asc_setup', { action: 'auth-status' }, 'The API key works.'],
      ['asc_setup', { action: 'doctor' }, '0 errors'],
      ['asc_setup', { action: 'system-status', issuesOnly: true }, 'operational'],
      ['asc_setup', { action: 'diagnose' }, 'Ready: asc '],
    ]) {
      const result = await callTool(tool, args)
      expect(result.renderedText.split('\n')[0]).toContain(summary)
      expect(result.ok).toBe(true)
      expect(result.renderedText).not.toMatch(/@example\.com|"self"|\[object/)
    }
  })

  it('keeps the report of a command that fails, and the verdict of a wait', async () => {
    const { callTool } = await mountPlugin()
    expect(await callTool('asc_plan', { action: 'validate', version: '1.2.3' })).toMatchObject({
      exitCode: 1,
      errorClass: 'blockers',
      data: { summary: { blocking: 2 } },
      record: { outcome: 'succeeded' },
    })
    expect(await callTool('asc_plan', { action: 'status', until: 'review-done', timeout: '2s' })).toMatchObject({
      errorClass: 'pending',
      data: [{}, { reached: false }],
    })
  })

  it('previews a large result with its counts, and keeps all of it in a file until the plugin unloads', async () => {
    const customerReviews = Array.from({ length: 3000 }, (_, id) => ({ id: `r${id}`, body: '很好用 '.repeat(20) }))
    const { callTool, unloadPlugin } = await mountPlugin({}, { customerReviews })
    const result = await callTool('asc', { action: 'reviews-list', paginate: true })
    expect(result).toMatchObject({
      ok: true,
      summary: '3000 reviews.',
      dataOmitted: true,
      truncated: true,
      counts: { data: 3000 },
    })
    expect(result.preview.data[0].id).toBe('r0')
    expect(Buffer.byteLength(result.renderedText)).toBeLessThan(9000)
    expect(JSON.parse(readFileSync(result.spillPath, 'utf8')).data).toHaveLength(3000)
    await unloadPlugin()
    expect(existsSync(result.spillPath)).toBe(false)
  })

  it.skipIf(REAL_ASC)('reports a missing key as a failure, though asc exits 0', async () => {
    const { callTool } = await mountPlugin({}, { isLoggedIn: false })
    expect(await callTool('asc_setup', { action: 'auth-status' })).toMatchObject({
      ok: false,
      exitCode: 0,
      errorClass: 'auth',
    })
  })

  it('ranks forbidden commands last in `discover`, and gives the kind of each', async () => {
    const { callTool } = await mountPlugin()
    const { data } = await callTool('asc', { action: 'discover', query: 'reply to review', limit: 2 })
    expect(data.results).toHaveLength(2)
    expect(data.results.filter(({ kind, command }) => kind === 'forbidden' || command.startsWith('asc web'))).toEqual(
      [],
    )
  })

  it.each([
    [401, 'auth', 'revoked'],
    [403, 'auth', 'role'],
    [429, 'rate-limit', 'per hour'],
    [503, 'server', 'system-status'],
  ])('classifies HTTP %i as %s', async (status, errorClass, hint) => {
    const { callTool } = await mountPlugin({}, { apiFaults: [{ request: '^GET /v1/apps', status }] })
    expect(await callTool('asc', { action: 'apps-list' })).toMatchObject({
      errorClass,
      hint: expect.stringContaining(hint),
    })
  })

  it('says how to install a missing asc, without a prompt', async () => {
    const { callTool, runAsc } = await mountPlugin({ ...WRITE_MODE, ascPath: '/nowhere/asc' })
    expect(await callTool('asc', { action: 'apps-list' })).toMatchObject({
      errorClass: 'missing-binary',
      versionNotice: { code: 'engine-missing' },
    })
    expect(await runAsc(['builds', 'expire'], { confirm: true })).toMatchObject({
      error: expect.stringContaining('Correct ascPath'),
      prompt: undefined,
    })
  })
})
