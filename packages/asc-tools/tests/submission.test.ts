import { describe, expect, it } from 'vitest'
import { getOtherReviewItems } from '../src/app-store-connect/submission.ts'
import { REAL_ASC } from './fake/select.ts'
import { mountPlugin, WRITE_MODE } from './mount.ts'

const SUBMIT_WRITES = [
  'POST /v1/reviewSubmissions',
  'POST /v1/reviewSubmissionItems',
  'PATCH /v1/reviewSubmissions/reviewSubmissions-1',
]
const PHASED_WRITE = 'POST /v1/appStoreVersionPhasedReleases'

/** Version 1.2.3 has its build and its review details. */
async function mountStaged(config = WRITE_MODE, account = {}) {
  const host = await mountPlugin(config, account)
  const [details] = host.asc.readAccount().appStoreReviewDetails
  host.asc.updateAccount({
    appStoreReviewDetails: [details, { ...details, id: 'details-1.2.3', rel: { appStoreVersion: 'version-1.2.3' } }],
  })
  const updateVersion = (fields) => host.updateRow('appStoreVersions', 'version-1.2.3', fields)
  updateVersion({ rel: { build: 'build-41' } })
  return {
    ...host,
    updateVersion,
    submitRelease: (args = {}) => host.runJob('submit-release', { version: '1.2.3', confirm: true, ...args }),
  }
}

describe('submit-release', () => {
  it('submits under one prompt that names the app, version, build and rollout, and is safe to repeat', async () => {
    const { submitRelease, runJob, asc } = await mountStaged()
    expect(await submitRelease({ phased: true })).toMatchObject({
      ok: true,
      prompt:
        'SUBMIT version 1.2.3 of Notes (1234567890) for iOS with build 41 to App Review. Once Apple approves it, it goes on sale automatically, in phases over 7 days.',
      summary: expect.stringMatching(/^Submitted version 1\.2\.3 .* with a phased release\.$/),
      data: { submission: { submissionId: 'reviewSubmissions-1', buildId: 'build-41', phased: true } },
    })
    expect(await submitRelease({ phased: true })).toMatchObject({
      ok: true,
      prompt: undefined,
      summary: expect.stringContaining('is already WAITING_FOR_REVIEW, so nothing was changed.'),
    })
    expect(asc.getWrites()).toEqual([PHASED_WRITE, ...SUBMIT_WRITES])
    expect((await runJob('release-status', { version: '1.2.3' })).summary).toBe(
      'Notes (1234567890): 1.2.3 (iOS, build 41) is WAITING_FOR_REVIEW; its phased release is INACTIVE.',
    )
  })

  it('plans in read-only mode, and writes nothing', async () => {
    const { submitRelease, updateVersion, asc } = await mountStaged({})
    updateVersion({ releaseType: 'MANUAL' })
    expect(await submitRelease({ dryRun: true, confirm: false })).toMatchObject({
      ok: true,
      summary: expect.stringMatching(/^Plan: SUBMIT .* it waits for you to release it, to all users at once\.$/),
      data: { validate: { ready: true, notCheckable: expect.arrayContaining(['Agreements, tax and banking']) } },
      record: { kind: 'plan' },
    })
    expect(asc.getWrites()).toEqual([])
  })

  it('does not prompt for a version that is missing, has blockers, or has no build or a different one', async () => {
    const { submitRelease, updateVersion, asc } = await mountStaged()
    const expectDenial = async (args, cause) =>
      expect(await submitRelease(args)).toMatchObject({ error: expect.stringContaining(cause), prompt: undefined })
    await expectDenial({ version: '9.0' }, 'has no version 9.0')
    await expectDenial({ buildNumber: '40' }, 'has build 41 (build-41) attached, not 40')
    asc.updateAccount({ appStoreReviewDetails: [] })
    await expectDenial({ phased: true }, 'is not ready: app store review details are missing')
    expect(await submitRelease({ dryRun: true })).toMatchObject({
      errorClass: 'blockers',
      data: { validate: { blockers: [{ fix: { tool: 'asc' } }] } },
    })
    updateVersion({ rel: {} })
    await expectDenial({}, 'has no build attached')
    expect(asc.getWrites()).toEqual([])
  })

  it.each([
    [{ rel: { build: 'build-40' } }, 'has build 40 (build-40) attached'],
    [{ releaseType: 'AFTER_APPROVAL' }, 'release settings changed'],
    [{ appVersionState: 'WAITING_FOR_REVIEW' }, 'already WAITING_FOR_REVIEW'],
  ])('submits nothing after the change %j during the approval', async (change, summary) => {
    const { submitRelease, updateVersion, duringNextApproval, asc } = await mountStaged()
    updateVersion({ releaseType: 'MANUAL' })
    duringNextApproval(() => updateVersion(change))
    expect([(await submitRelease()).summary, asc.getWrites()]).toEqual([expect.stringContaining(summary), []])
  })

  it('does not submit if the phased release cannot be enabled', async () => {
    const { submitRelease, asc } = await mountStaged(WRITE_MODE, {
      apiFaults: [{ request: `^${PHASED_WRITE}`, status: 409 }],
    })
    expect((await submitRelease({ phased: true })).summary).toContain(
      'was NOT submitted, because enabling its phased release failed',
    )
    expect(asc.getWrites()).toEqual([])
  })

  it("keeps Apple's reason for a refusal, and completes on the next call", async () => {
    const apiFaults = [
      { request: '^POST /v1/reviewSubmissions$', status: 422, detail: 'The trader status is missing.', once: true },
    ]
    const { submitRelease, asc } = await mountStaged(WRITE_MODE, { apiFaults })
    expect(await submitRelease({ phased: true })).toMatchObject({
      ok: false,
      summary: expect.stringMatching(/was NOT submitted\. .*The trader status is missing/),
    })
    expect((await submitRelease()).prompt).toContain('in phases over 7 days')
    expect(asc.getWrites()).toEqual([PHASED_WRITE, ...SUBMIT_WRITES])
  })

  it("keeps the reasons of asc's own preflight", async () => {
    const { runAsc, updateRow, callTool } = await mountStaged()
    const isAsc6 = (await callTool('asc_setup', { action: 'version' })).summary.startsWith('asc 6.')
    if (isAsc6) updateRow('appStoreVersionLocalizations', 'texts-1.2.3', { keywords: undefined })
    else updateRow('ageRatingDeclarations', 'rating', { sharedLocation: undefined })
    expect(
      await runAsc(['review', 'submit', '--app=1234567890', '--version=1.2.3', '--build-id=build-41', '--dry-run']),
    ).toMatchObject({
      errorClass: 'state-conflict',
      summary: expect.stringContaining(isAsc6 ? 'en-US: keywords' : 'sharedLocation'),
      hint: expect.not.stringContaining('may have been applied'),
      record: { kind: 'plan' },
    })
  })

  it.skipIf(REAL_ASC)('names the other items of a draft submission in the prompt', async () => {
    const reviewItems = [
      { type: 'appStoreVersions', id: 'version-1.2.3' },
      { type: 'subscriptionVersions', id: 'sub-1' },
    ]
    const { submitRelease } = await mountStaged(WRITE_MODE, {
      commandFaults: [{ at: 'review submit', when: '--dry-run', exit: 0, stdout: { reviewItems } }],
    })
    expect((await submitRelease()).prompt).toContain('The draft submission also sends: subscriptionVersions sub-1.')
    expect(getOtherReviewItems({})).toEqual([])
  })
})

describe('the rollout', () => {
  const appStoreVersionPhasedReleases = [
    { id: 'rollout', phasedReleaseState: 'ACTIVE', currentDayNumber: 3, rel: { appStoreVersion: 'version-1.2.2' } },
  ]

  it('is shown beside the next version, with the next steps', async () => {
    const { runJob } = await mountPlugin({}, { appStoreVersionPhasedReleases })
    expect(await runJob('release-status')).toMatchObject({
      summary:
        'Notes (1234567890): 1.2.3 (iOS, no build) is PREPARE_FOR_SUBMISSION. 1.2.2 (iOS, build 40) is READY_FOR_DISTRIBUTION; its phased release is ACTIVE, day 3 of 7 (5% of users).',
      hint: expect.stringMatching(/^stage-release attaches .*`rollout-pause`/),
    })
  })

  it('is paused, resumed and completed, with no prompt for a repeat', async () => {
    const { applyChange, asc } = await mountPlugin(WRITE_MODE, { appStoreVersionPhasedReleases })
    expect(await applyChange('rollout-pause')).toMatchObject({
      prompt: expect.stringMatching(
        /^Pause the phased release of version 1\.2\.2 of Notes .* ACTIVE, day 3 of 7 \(5% of users\)/,
      ),
      summary: 'The phased release is now PAUSED.',
    })
    expect(await applyChange('rollout-pause')).toMatchObject({ ok: true, prompt: undefined })
    expect((await applyChange('rollout-resume')).summary).toContain('now ACTIVE')
    expect(await applyChange('rollout-complete')).toMatchObject({
      ok: true,
      prompt: expect.stringContaining('ALL users now. This cannot be undone.'),
    })
    expect((await applyChange('rollout-pause')).error).toContain('is COMPLETE')
    expect((await applyChange('rollout-pause', { version: '1.2.3' })).error).toContain('no live version 1.2.3')
    expect(asc.getWrites()).toEqual(Array(3).fill('PATCH /v1/appStoreVersionPhasedReleases/rollout'))
  })

  it('starts with `release` for a version that waits for a manual release', async () => {
    const { applyChange, updateVersion, asc } = await mountStaged()
    expect((await applyChange('release', { version: '1.2.3' })).error).toContain('not PENDING_DEVELOPER_RELEASE')
    updateVersion({ appVersionState: 'PENDING_DEVELOPER_RELEASE' })
    expect(await applyChange('release', { version: '1.2.3' })).toMatchObject({
      ok: true,
      prompt:
        'RELEASE version 1.2.3 of Notes (1234567890) for iOS on the App Store now, to all users at once. This cannot be undone.',
    })
    expect(await applyChange('release', { version: '1.2.3' })).toMatchObject({ ok: true, prompt: undefined })
    expect((await applyChange('rollout-pause')).error).toContain('has no phased release')
    expect(asc.getWrites()).toEqual(['POST /v1/appStoreVersionReleaseRequests'])
  })
})

describe('review-reply', () => {
  const customerReviews = [{ id: 'review-1', rating: 2, title: 'Slow', body: 'Sync» takes\nminutes' }]

  it('shows the review and the exact text, publishes that text, and names a reply that it replaces', async () => {
    const { applyChange, asc } = await mountPlugin(WRITE_MODE, { customerReviews })
    const text = '@@Sam --sorry!\n\nFixed in "1.2.3"; write to help@example.com. 谢谢'
    expect(await applyChange('review-reply', { reviewId: 'review-1', text })).toMatchObject({
      ok: true,
      prompt: `Publish a PUBLIC reply on the App Store to the 2-star review «Slow: Sync" takes minutes». The exact text: “${text}”`,
    })
    expect(asc.readAccount().customerReviewResponses).toMatchObject([{ responseBody: text }])
    expect(await applyChange('review-reply', { reviewId: 'review-1', text })).toMatchObject({
      ok: true,
      prompt: undefined,
    })
    expect((await applyChange('review-reply', { reviewId: 'review-1', text: 'Thanks.' })).prompt).toContain(
      'It replaces the reply «@@Sam',
    )
    expect(await applyChange('review-reply', { reviewId: 'typo', text })).toMatchObject({
      error: expect.stringContaining('not-found'),
      prompt: undefined,
    })
    expect(asc.getWrites()).toHaveLength(2)
  })
})
