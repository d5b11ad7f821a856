import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { DAY_MS } from '@dsh-reins/core/audit'
import { describe, expect, it, vi } from 'vitest'
import { APP_ID, createIpa } from './fake/install.ts'
import { REAL_ASC } from './fake/select.ts'
import { mountPlugin, WRITE_MODE } from './mount.ts'

const UPLOAD_WRITES = [
  'POST /v1/buildUploads',
  'POST /v1/buildUploadFiles',
  'PATCH /v1/buildUploadFiles/buildUploadFiles-1',
]
const ADD_GROUP_WRITE = 'POST /v1/builds/build-42/relationships/betaGroups'

async function mountWithIpa(account = {}, config = WRITE_MODE) {
  const host = await mountPlugin(config, account)
  host.writeFile('App.ipa', createIpa('42'))
  return {
    ...host,
    shipBuild: (args = {}) =>
      host.runJob('ship-testflight', { file: 'App.ipa', group: 'Internal Testers', confirm: true, ...args }),
    addBuild: (number, fields = {}) => {
      const { builds } = host.asc.readAccount()
      host.asc.updateAccount({
        builds: [{ ...builds[0], id: `build-${number}`, version: number, ...fields }, ...builds],
      })
    },
  }
}

describe('ship-testflight', () => {
  it('uploads, waits and adds each group, under one approval that names them all', async () => {
    vi.stubEnv('ASC_TIMEOUT', '25s')
    vi.stubEnv('ASC_TIMEOUT_SECONDS', '25')
    const { shipBuild, asc, findInvocations } = await mountWithIpa()
    const result = await shipBuild({
      app: 'com.example.notes',
      group: 'internal testers, Team,group-public',
      submit: true,
    })
    expect(result.prompt).toMatch(
      /^Upload App\.ipa \(1 kB, SHA-256 \w{12}\) to Notes \(1234567890\) as version 1\.2\.3 build 42 for iOS, then give it to "Internal Testers" \(internal group\), "Team" \(internal group\), "Public Beta" \(external group\), and submit it for beta review\.$/,
    )
    expect(result).toMatchObject({
      ok: true,
      summary: `Uploaded version 1.2.3 build 42 to Notes (${APP_ID}). Given to "Internal Testers", "Team", "Public Beta". Submitted for beta review.`,
      steps: [
        { name: 'upload', ok: true, command: expect.stringMatching(/^asc builds upload /), data: { uploaded: true } },
        { name: 'add-groups', ok: true, data: { groupIds: ['group-public'] } },
      ],
      data: { buildId: 'build-42', groups: [{ state: 'added' }, { state: 'gets-all-builds' }, { state: 'added' }] },
      ascVersion: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    })
    expect(asc.getWrites()).toEqual([
      ...UPLOAD_WRITES,
      ADD_GROUP_WRITE,
      ADD_GROUP_WRITE,
      'POST /v1/betaAppReviewSubmissions',
    ])
    const [{ env }] = findInvocations('builds upload')
    expect([env.ASC_UPLOAD_TIMEOUT, env.ASC_TIMEOUT_SECONDS, env.ASC_TIMEOUT]).toEqual(['1800s', '', undefined])
  })

  it('shows What to Test in the prompt, sets it before testers get the build, and updates it alone', async () => {
    const { shipBuild, asc } = await mountWithIpa()
    const notes = '--Try sync.\n@@ "Offline" 也试试'
    expect(await shipBuild({ notes })).toMatchObject({
      ok: true,
      prompt: expect.stringContaining(`(internal group). Set What to Test (en-US) to: “${notes}”`),
      summary: expect.stringContaining('What to Test is set. Given to "Internal Testers"'),
    })
    expect(asc.readAccount().betaBuildLocalizations).toMatchObject([{ locale: 'en-US', whatsNew: notes }])
    expect(asc.getWrites().slice(-2)).toEqual(['POST /v1/betaBuildLocalizations', ADD_GROUP_WRITE])
    expect(await shipBuild({ file: '', group: '', buildNumber: '42', notes: 'Try search.' })).toMatchObject({
      ok: true,
      steps: [{ name: 'upload' }, { name: 'test-notes' }],
    })
    expect(asc.readAccount().betaBuildLocalizations).toMatchObject([{ whatsNew: 'Try search.' }])
  })

  it('adds no group if the notes cannot be set, and resumes without a second upload', async () => {
    const { shipBuild, asc } = await mountWithIpa({
      apiFaults: [{ request: '^POST /v1/betaBuildLocalizations', status: 422, once: true }],
    })
    expect((await shipBuild({ notes: 'Try sync.' })).summary).toContain(
      'What to Test is NOT set. NOT given to "Internal Testers"',
    )
    expect(await shipBuild({ notes: 'Try sync.' })).toMatchObject({
      ok: true,
      prompt: expect.stringMatching(/^Resume/),
    })
    expect(asc.getWrites().filter((write) => write.endsWith('buildUploads'))).toHaveLength(1)
  })

  it('previews in read-only mode, without the dry run that writes to Apple', async () => {
    const { shipBuild, asc, findInvocations } = await mountWithIpa({}, {})
    expect(await shipBuild({ dryRun: true, confirm: false })).toMatchObject({
      ok: true,
      dryRun: true,
      summary: expect.stringContaining('Plan: Upload App.ipa'),
      record: { kind: 'plan' },
    })
    expect(await shipBuild({ dryRun: true, group: 'Nobody' })).toMatchObject({ ok: false, errorClass: 'not-found' })
    expect([asc.getWrites(), findInvocations('builds upload')]).toEqual([[], []])
  })

  it('checks the group, the file and the build number before the prompt', async () => {
    const { shipBuild, asc, writeFile, workdir } = await mountWithIpa()
    symlinkSync('App.ipa', join(workdir, 'Link.ipa'))
    writeFile('Old.ipa', createIpa('41'))
    writeFile('Other.ipa', createIpa('42', { CFBundleIdentifier: 'com.example.other' }))
    writeFile('Broken.ipa', 'not an archive')
    for (const [args, cause] of [
      [{ group: 'Nobody' }, 'The groups are "Internal Testers", "Team", "Public Beta"'],
      [{ file: 'Old.ipa' }, 'Export again with build number 42'],
      [{ file: 'Other.ipa' }, 'is com.example.other'],
      [{ file: 'Broken.ipa' }, 'not a readable .ipa'],
      [{ file: 'Link.ipa' }, 'is a symbolic link'],
      [{ buildNumber: '43' }, 'is 42, not 43'],
      [{ submit: true }, 'only for external groups'],
      [{ file: '', buildId: 'build-41', app: 'Notes Lite', group: '', notes: 'Hi' }, 'belongs to Notes (1234567890)'],
    ]) {
      expect(await shipBuild(args)).toMatchObject({ error: expect.stringContaining(cause), prompt: undefined })
    }
    expect(asc.getWrites()).toEqual([])
  })

  it('does not upload a file that changed after the approval', async () => {
    const { shipBuild, asc, writeFile, duringNextApproval } = await mountWithIpa()
    duringNextApproval(() => writeFile('App.ipa', createIpa('42', { Swapped: 'yes' })))
    const { ok, summary } = await shipBuild()
    expect([ok, asc.getWrites()]).toEqual([false, []])
    expect(summary).toMatch(/^The upload .* did not finish.*App\.ipa changed/)
  })

  it('only uploads when no group is named', async () => {
    const { shipBuild, asc } = await mountWithIpa()
    expect(await shipBuild({ group: '' })).toMatchObject({
      ok: true,
      prompt: expect.stringContaining('for iOS. No group was named'),
      steps: [{ name: 'upload' }],
      data: { buildId: 'build-42', group: null },
    })
    expect(asc.getWrites()).toEqual(UPLOAD_WRITES)
  })

  it('gives an invalid build to no group, also when repeated', async () => {
    const { shipBuild, asc } = await mountWithIpa({ uploadResult: { processingState: 'INVALID' } })
    for (const result of [await shipBuild(), await shipBuild()]) {
      expect(result).toMatchObject({
        ok: false,
        summary: expect.stringContaining('INVALID'),
        hint: expect.stringContaining('new build number'),
      })
    }
    expect(asc.getWrites()).toEqual(UPLOAD_WRITES)
  })

  it("passes on asc's recovery step for a rejected upload, and does not suggest a new build number", async () => {
    const uploadErrors = [{ code: '90062', description: 'The version must be higher than the approved one.' }]
    const { shipBuild } = await mountWithIpa({ uploadResult: { uploadErrors } })
    const { errorClass, summary, hint } = await shipBuild()
    expect([errorClass, summary]).toEqual(['state-conflict', expect.stringContaining('increase the marketing version')])
    expect(hint).not.toContain('build number')
  })

  it('reports unanswered export compliance with the command that answers it', async () => {
    const betaGroups = [{ id: 'group-eu', name: 'Public, EU' }]
    const { shipBuild, runAsc } = await mountWithIpa({ betaGroups, uploadResult: { processingState: 'VALID' } })
    expect(await shipBuild({ group: 'group-eu' })).toMatchObject({
      errorClass: 'state-conflict',
      summary: expect.stringMatching(/^Uploaded .* NOT given to "Public, EU"\./),
      hint: expect.stringContaining('asc builds update --build-id=build-42'),
    })
    await runAsc(['builds', 'update', '--build-id=build-42', '--uses-non-exempt-encryption=false'], { confirm: true })
    expect(await shipBuild({ file: '', buildNumber: '42', group: 'Public, EU' })).toMatchObject({
      ok: true,
      hint: expect.stringContaining('only after beta review'),
    })
  })

  it('adds the remaining groups after a 422, and says which have the build', async () => {
    const { shipBuild } = await mountWithIpa({
      apiFaults: [{ request: '^POST .*/betaGroups', status: 422, once: true }],
    })
    expect((await shipBuild({ group: 'Public Beta,Internal Testers' })).summary).toContain(
      'Given to "Internal Testers". NOT given to "Public Beta".',
    )
  })

  it('reports a group as unconfirmed after a server error', async () => {
    const { shipBuild, asc } = await mountWithIpa({
      apiFaults: [{ request: '^POST .*/betaGroups', status: 500, once: true }],
    })
    expect(await shipBuild()).toMatchObject({
      errorClass: 'server',
      summary: expect.stringContaining('Apple did not confirm it for "Internal Testers"'),
    })
    expect((await shipBuild()).ok).toBe(true)
    expect(asc.getWrites()).toEqual([...UPLOAD_WRITES, ADD_GROUP_WRITE])
  })

  it.each([
    ['^POST /v1/betaAppReviewSubmissions', 422],
    ['^GET /v1/builds/build-41/betaAppReviewSubmission', 500],
  ])('reports the group as added when only `%s` fails', async (request, status) => {
    const { shipBuild } = await mountWithIpa({ apiFaults: [{ request, status }] })
    const { ok, summary } = await shipBuild({ file: '', buildId: 'build-41', group: 'Public Beta', submit: true })
    expect([ok, summary]).toEqual([
      false,
      expect.stringContaining('Given to "Public Beta". NOT submitted for beta review.'),
    ])
  })
})

describe('an interrupted upload', () => {
  it.skipIf(REAL_ASC)('resumes after a timeout without uploading again, even before Apple lists it', async () => {
    const commandFaults = [{ at: 'builds upload: committed', once: true, exit: 1, error: 'context deadline exceeded' }]
    const { shipBuild, asc, duringNextApproval, findInvocations } = await mountWithIpa({ commandFaults })
    expect(await shipBuild()).toMatchObject({
      errorClass: 'timeout',
      summary: expect.stringMatching(/^Uploaded .* no group was given it/),
      hint: expect.stringContaining('does not upload again'),
    })
    const { builds } = asc.readAccount()
    asc.updateAccount({ builds: builds.slice(1), buildUploads: [] })
    duringNextApproval(() => asc.updateAccount({ commandFaults: [{ at: 'builds wait', once: true, delayMs: 1000 }] }))
    const pendingResult = shipBuild()
    await expect.poll(() => findInvocations('builds wait'), { timeout: 60_000, interval: 10 }).toHaveLength(1)
    await expect.poll(() => asc.readAccount().commandFaults, { timeout: 60_000, interval: 10 }).toEqual([])
    asc.updateAccount({ builds })
    expect(await pendingResult).toMatchObject({
      ok: true,
      prompt: expect.stringMatching(/^Resume/),
      summary: expect.stringContaining('nothing was uploaded'),
    })
    expect(findInvocations('builds wait')[0].argv).toContain('--build-number=42')
    expect(asc.getWrites()).toEqual([...UPLOAD_WRITES, ADD_GROUP_WRITE])
  })

  it.skipIf(REAL_ASC)('resumes in a new host if the commit response was lost', async () => {
    const { shipBuild, asc, reloadPlugin, writeFile } = await mountWithIpa({
      commandFaults: [{ at: 'builds upload: sent', once: true, hang: true }],
    })
    const firstResult = shipBuild()
    await expect.poll(() => asc.readAccount().commandFaults, { timeout: 60_000 }).toEqual([])
    await Promise.all([reloadPlugin(), firstResult])
    writeFile('Rebuilt.ipa', createIpa('42', { Rebuilt: 'yes' }))
    expect((await shipBuild({ file: 'Rebuilt.ipa' })).error).toContain('already has a build 42')
    expect((await shipBuild()).ok).toBe(true)
    expect(asc.getWrites()).toEqual([...UPLOAD_WRITES, ADD_GROUP_WRITE])
  })

  it.skipIf(REAL_ASC)('is not repeated while its asc process is still running', async () => {
    const { runJob, shipBuild, asc } = await mountWithIpa({
      commandFaults: [{ at: 'builds upload: sending', once: true, hang: true }],
    })
    const controller = new AbortController()
    const firstResult = runJob('ship-testflight', { file: 'App.ipa', confirm: true }, controller.signal)
    await expect.poll(() => asc.readAccount().commandFaults, { timeout: 60_000 }).toEqual([])
    const { error } = await shipBuild()
    expect(error).toMatch(/still uploading this build, in process \d+/)
    expect(error).not.toContain(`process ${process.pid}.`)
    controller.abort()
    await firstResult
    expect((await shipBuild()).ok).toBe(true)
    expect(asc.getWrites().filter((write) => write.startsWith('PATCH'))).toHaveLength(1)
  })

  it.skipIf(REAL_ASC)('is reported as failed, and is repeated by the next call', async () => {
    const { shipBuild } = await mountWithIpa({
      commandFaults: [{ at: 'builds upload: sending', once: true, exit: 1, error: 'connection reset' }],
    })
    expect(await shipBuild()).toMatchObject({
      errorClass: 'network',
      summary: expect.not.stringContaining('Uploaded'),
      data: { uploaded: false },
    })
    expect(await shipBuild()).toMatchObject({ ok: true, data: { uploaded: true } })
  })

  it.skipIf(REAL_ASC)('is not confused with a later upload of the same build number', async () => {
    const { shipBuild, addBuild } = await mountWithIpa({
      commandFaults: [{ at: 'builds upload: sending', exit: 1, error: 'connection reset' }],
    })
    await shipBuild()
    addBuild('42', { uploadedDate: new Date(Date.now() + DAY_MS).toISOString() })
    expect((await shipBuild()).error).toContain('no record that it came from App.ipa')
  })
})

describe('single build actions', () => {
  it('groups distributes the build that its prompt names, and reports an all-builds group', async () => {
    const { applyChange, addBuild, duringNextApproval } = await mountWithIpa()
    duringNextApproval(() => addBuild('99'))
    expect(await applyChange('groups', { group: 'Public Beta' })).toMatchObject({
      prompt: expect.stringContaining('build 41 of Notes'),
      summary: 'Added group-public to build build-41.',
    })
    const { summary, hint } = await applyChange('groups', { group: 'Team', buildId: 'build-41' })
    // asc 7 skips such a group, and asc 6 passes on Apple's 422.
    expect(`${summary} ${hint}`).toMatch(
      /^No group needs adding .* Already receiving all builds: group-team|receives every build automatically/,
    )
  })

  it('upload sends a file once', async () => {
    const { applyChange } = await mountWithIpa()
    expect(await applyChange('upload', { file: 'App.ipa', wait: true })).toMatchObject({
      ok: true,
      summary: 'Uploaded App.ipa.',
    })
    expect((await applyChange('upload', { file: 'App.ipa' })).error).toContain('uploaded from this file')
  })

  it('upload does not send a file whose build number was used while the prompt was open', async () => {
    const { applyChange, asc, addBuild, duringNextApproval } = await mountWithIpa()
    duringNextApproval(() => addBuild('42'))
    const { summary } = await applyChange('upload', { file: 'App.ipa' })
    expect([summary, asc.getWrites()]).toEqual([expect.stringContaining('already has a build 42'), []])
  })

  it('publish uploads, attaches and submits', async () => {
    const { applyChange, asc } = await mountWithIpa()
    expect((await applyChange('publish', { ipa: 'App.ipa', dryRun: true })).summary).toBe(
      'Dry run: would upload_build, ensure_version, attach_build.',
    )
    expect(await applyChange('publish', { ipa: 'App.ipa', submit: true })).toMatchObject({
      prompt: expect.stringMatching(/version 1\.2\.3 build 42 for iOS.*SUBMIT it to App Review/),
      summary: 'Uploaded, attached, submitted.',
    })
    expect(asc.readAccount().appStoreVersions[0]).toMatchObject({
      appVersionState: 'WAITING_FOR_REVIEW',
      rel: { build: 'build-42' },
    })
  })

  it.skipIf(REAL_ASC)('publish takes a .pkg, and names the next jobs after a failed preflight', async () => {
    const { applyChange, writeFile, updateRow } = await mountWithIpa()
    writeFile('Mac.pkg', 'xar')
    updateRow('ageRatingDeclarations', 'rating', { lootBox: undefined })
    expect(
      await applyChange('publish', { pkg: 'Mac.pkg', version: '2.0', buildNumber: '7', submit: true }),
    ).toMatchObject({
      prompt: expect.stringContaining('version 2.0 build 7 for macOS'),
      summary: expect.stringContaining('lootBox'),
      hint: expect.stringMatching(/^Nothing was submitted.*stage-release and submit-release/),
    })
  })
})
