import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { parseReadiness } from '../src/app-store-connect/readiness.ts'
import { createIpa } from './fake/install.ts'
import { REAL_ASC } from './fake/select.ts'
import { mountPlugin, WRITE_MODE } from './mount.ts'

const CONTACT_ANSWERS = { name: 'Ada', email: 'ada@example.com', phone: '+14085550100' }

describe('release-check', () => {
  it('lists blockers in fix order, with calls that fix them', async () => {
    const { runJob, callTool } = await mountPlugin(WRITE_MODE)
    const { data, ...result } = await runJob('release-check', { version: '1.2.3' })
    expect(result).toMatchObject({
      ok: false,
      errorClass: 'blockers',
      summary: expect.stringMatching(/^Version 1\.2\.3 is not ready: 2 blockers/),
    })
    const [details, build] = data.validate.blockers
    expect([details.checkId, build.checkId]).toEqual(['review_details.missing', 'build.required.missing'])

    const args = details.fix.arguments.args.map((argument) =>
      argument.replace(/(\w+)=<text>/, (_, key) => `${key}=${CONTACT_ANSWERS[key]}`),
    )
    await callTool(details.fix.tool, { action: 'run', args, confirm: true })
    await callTool(build.fix.tool, { ...build.fix.arguments, dryRun: false, confirm: true })
    const recheck = await runJob('release-check', { version: '1.2.3' })
    expect(recheck).toMatchObject({
      ok: true,
      data: { validate: { ready: true, blockers: [] } },
      hint: expect.stringContaining('notCheckable'),
    })
    expect(recheck.data.validate.notCheckable.join()).toContain('App Privacy')
  })

  it('reports a version that does not exist as a blocker', async () => {
    const { runJob } = await mountPlugin()
    const { data } = await runJob('release-check', { version: '9.0' })
    expect(data.validate.blockers).toMatchObject([{ fix: { arguments: { action: 'stage-release', version: '9.0' } } }])
  })

  it('fits the report of an empty app in `maxDataBytes`, with a count that matches its list', async () => {
    const emptyTypes = [
      'appScreenshotSets',
      'appInfoLocalizations',
      'appCategories',
      'appAvailabilities',
      'appPriceSchedules',
    ]
    const account = {
      ...Object.fromEntries(emptyTypes.map((type) => [type, []])),
      ageRatingDeclarations: [{ id: 'rating' }],
    }
    const { runJob } = await mountPlugin(WRITE_MODE, account)
    const check = await runJob('release-check', { version: '1.2.3' })
    expect(check.summary).toContain(`${check.data.validate.blockers.length} blockers`)
    const staging = await runJob('stage-release', { version: '1.2.3', copyMetadataFrom: '1.2.2', confirm: true })
    expect(staging.summary).toContain(`${staging.data.validate.blockers.length} blocker`)
  })

  it('merges one check across locales and fields, and counts it once', () => {
    const checks = Array.from({ length: 40 }, (_, index) => ({
      id: 'metadata.required',
      severity: 'error',
      message: 'missing',
      locale: `l${index}`,
    }))
    const { headline, blockers } = parseReadiness({ summary: { blocking: 40 }, checks })
    expect([headline, blockers[0].locales.length]).toEqual([expect.stringContaining('1 blocker.'), 40])
  })

  it.skipIf(REAL_ASC)('gives no verdict without a report', async () => {
    const { runJob, asc } = await mountPlugin()
    asc.updateAccount({
      commandFaults: [{ at: 'validate', exit: 1, error: 'multiple app store versions found (use --platform)' }],
    })
    expect(await runJob('release-check')).toMatchObject({ errorClass: 'usage', hint: 'Give `platform`.' })
    asc.updateAccount({ commandFaults: [{ at: 'validate', exit: 0, stdout: { renamed: true } }] })
    expect(await runJob('release-check')).toMatchObject({ ok: false, errorClass: 'parse' })
  })

  it.skipIf(REAL_ASC)('keeps each fix complete when the list is truncated', async () => {
    const createCheck = (id, message) => ({ id, message, severity: 'error' })
    const checks = [
      createCheck('age_rating.missing_field', 'all'),
      ...Array.from({ length: 200 }, (_, index) => createCheck('screenshots.x', `set ${index}`)),
    ]
    const { runJob } = await mountPlugin(
      {},
      { commandFaults: [{ at: 'validate', exit: 1, stdout: { summary: { blocking: 201 }, checks } }] },
    )
    const { summary, preview, counts } = await runJob('release-check')
    expect([summary, counts]).toEqual([expect.stringContaining('201 blockers'), { 'validate.blockers': 201 }])
    expect(preview.validate.blockers[0].fix.arguments.args).toHaveLength(29)
  })
})

describe('stage-release', () => {
  async function mountWithMetadata(config = WRITE_MODE, account = {}) {
    const host = await mountPlugin(config, account)
    host.writeFile('metadata/version/1.2.3/en-US.json', { description: 'Notes that sync.', promotionalText: 'Sync.' })
    return {
      ...host,
      stageRelease: (args = {}) =>
        host.runJob('stage-release', { version: '1.2.3', metadataDir: 'metadata', confirm: true, ...args }),
      removeVersion: () =>
        host.asc.updateAccount({
          appStoreVersions: host.asc.readAccount().appStoreVersions.slice(1),
          appStoreVersionLocalizations: [],
        }),
    }
  }

  it('shows the metadata diff as its plan, despite blockers and in read-only mode', async () => {
    const { stageRelease, asc, workdir } = await mountWithMetadata({})
    const plan = await stageRelease({ dryRun: true, confirm: false })
    expect(plan).toMatchObject({
      ok: true,
      dryRun: true,
      data: { stage: { buildId: 'build-41', createsVersion: false } },
    })
    expect(plan.data.stage.changes).toEqual([
      { change: 'add', scope: 'version', locale: 'en-US', field: 'promotionalText', to: 'Sync.' },
      {
        change: 'update',
        scope: 'version',
        locale: 'en-US',
        field: 'description',
        from: 'Notes.',
        to: 'Notes that sync.',
      },
    ])
    expect([asc.getWrites(), existsSync(join(workdir, '.asc'))]).toEqual([[], false])
  })

  it('plans a version that does not exist from the files, whereas metadata-apply rejects it before the prompt', async () => {
    const { stageRelease, applyChange, removeVersion } = await mountWithMetadata()
    removeVersion()
    const { summary, data } = await stageRelease({ dryRun: true })
    expect([summary, data.stage.changes[0]]).toEqual([
      expect.stringContaining('create the version'),
      expect.objectContaining({ change: 'set', to: 'Notes that sync.' }),
    ])
    expect(await applyChange('metadata-apply', { version: '1.2.3', dir: 'metadata' })).toMatchObject({
      error: expect.stringContaining('Version 1.2.3 does not exist'),
      prompt: undefined,
    })
  })

  it('attaches a build without a metadata directory', async () => {
    const { stageRelease, asc } = await mountWithMetadata()
    expect((await stageRelease({ metadataDir: '', dryRun: true })).data.validate.blockersNow).toHaveLength(2)
    expect(await stageRelease({ metadataDir: '' })).toMatchObject({
      prompt: 'Stage version 1.2.3 of Notes (1234567890) for iOS: attach build 41. It is not submitted for review.',
      summary: expect.stringMatching(/^Staged version 1\.2\.3 .* with build 41; it is not submitted\..*1 blocker/),
    })
    expect(asc.getWrites()).toEqual(['PATCH /v1/appStoreVersions/version-1.2.3/relationships/build'])
  })

  it('creates a missing version once to attach a build to it', async () => {
    const { stageRelease, applyChange, asc, removeVersion } = await mountWithMetadata()
    removeVersion()
    expect((await stageRelease({ metadataDir: '' })).prompt).toContain('create the version, and attach build 41')
    expect((await applyChange('stage', { version: '1.2.3', buildId: 'build-41', dryRun: true })).summary).toMatch(
      /^Plan: .*iOS: attach build 41/,
    )
    expect((await applyChange('stage', { version: '1.2.3', buildId: 'build-41' })).summary).toMatch(
      /^Attached build build-41/,
    )
    expect(asc.readAccount().appStoreVersions).toMatchObject([
      { versionString: '1.2.3', rel: { build: 'build-41' } },
      {},
    ])
  })

  it('reports its progress after a failure, resumes, lists the remaining blockers, and never submits', async () => {
    const apiFaults = [{ request: '^PATCH .*/relationships/build', status: 422, detail: 'Not now.', once: true }]
    const { stageRelease, asc } = await mountWithMetadata(WRITE_MODE, { apiFaults })
    expect(await stageRelease()).toMatchObject({
      ok: false,
      errorClass: 'state-conflict',
      prompt: expect.stringMatching(
        /^Stage version 1\.2\.3 of Notes .* update description in en-US.* attach build 41\. It is not submitted/,
      ),
      summary: expect.stringMatching(/did not finish.*the metadata is applied\. .*Not now/),
    })
    expect(await stageRelease()).toMatchObject({
      errorClass: 'blockers',
      summary: expect.stringMatching(/^Staged version 1\.2\.3 .* not submitted\..*1 blocker/),
      steps: [
        { name: 'validate', ok: true },
        { name: 'stage', ok: true },
      ],
      data: { stage: { resumed: true }, validate: { blockers: [{ checkId: 'review_details.missing' }] } },
    })
    expect(JSON.stringify([asc.getWrites(), asc.getInvocations().map(({ argv }) => argv)])).not.toMatch(/submi/i)
  })

  it.skipIf(REAL_ASC)(
    'explains a checkpoint from other arguments, and does not suggest repeating the call',
    async () => {
      const error = 'release stage: checkpoint does not match current run arguments'
      const { stageRelease } = await mountWithMetadata(WRITE_MODE, {
        commandFaults: [{ at: 'release stage', when: '--confirm', exit: 1, error }],
      })
      const { errorClass, hint } = await stageRelease()
      expect([errorClass, hint]).toEqual([
        'state-conflict',
        expect.stringMatching(/delete its file in \S+checkpoints\.$/),
      ])
    },
  )

  it("writes nothing for invalid metadata, another version's build, a live version, or files edited after the approval", async () => {
    const { stageRelease, asc, writeFile, duringNextApproval } = await mountWithMetadata()
    expect((await stageRelease({ buildId: 'build-40' })).error).toContain('version 1.2.2 build 40')
    expect((await stageRelease({ version: '1.2.2', metadataDir: '' })).error).toContain('is READY_FOR_DISTRIBUTION')
    duringNextApproval(() => writeFile('metadata/version/1.2.3/en-US.json', { description: 'x'.repeat(4001) }))
    expect((await stageRelease()).summary).toContain('metadata changed after the approval')
    expect((await stageRelease()).error).toMatch(/not valid: .*en-US\.json: description .*4000/)
    expect(asc.getWrites()).toEqual([])
  })

  it('explains before the prompt that the directory lacks a remote locale', async () => {
    const { stageRelease, applyChange, asc, writeFile } = await mountWithMetadata()
    const localizations = asc.readAccount().appStoreVersionLocalizations
    asc.updateAccount({
      appStoreVersionLocalizations: [...localizations, { ...localizations[0], id: 'texts-ja', locale: 'ja' }],
    })
    for (const { error } of [
      await stageRelease(),
      await applyChange('metadata-apply', { version: '1.2.3', dir: 'metadata' }),
    ]) {
      expect(error).toContain('metadata in ja, but the directory has no file for it')
    }
    expect(asc.getWrites()).toEqual([])
    writeFile('App.ipa', createIpa('42'))
    const { prompt } = await applyChange('publish', { ipa: 'App.ipa', metadataDir: 'metadata' })
    expect(prompt).toContain('2 metadata changes (add promotionalText in en-US; update description in en-US)')
  })

  it('is also available as single actions', async () => {
    const { callTool, applyChange, asc } = await mountWithMetadata()
    const localWrite = { ok: true, record: { kind: 'local-write' } }
    expect(await applyChange('metadata-init', { dir: 'fresh', version: '1.2.3' })).toMatchObject(localWrite)
    expect(
      await callTool('asc_plan', { action: 'metadata-plan', dir: 'metadata', version: '1.2.3', confirm: true }),
    ).toMatchObject(localWrite)
    expect(asc.getWrites()).toEqual([])
    expect(await applyChange('metadata-apply', { dir: 'metadata', version: '1.2.3' })).toMatchObject({
      prompt: expect.stringContaining('2 metadata changes'),
      data: { applied: true },
    })
    await applyChange('stage', { metadataDir: 'metadata', buildId: 'build-41', version: '1.2.3' })
    expect(asc.readAccount().appStoreVersions[0].rel.build).toBe('build-41')
  })
})
