import { expect, it } from 'vitest'
import { assessAgeRating } from '../src/jobs/support/compliance.ts'
import { createAccount } from './fake/account.ts'
import { mountPlugin, WRITE_MODE } from './mount.ts'

const PUBLISHED_LABELS = { accessibilityDeclarations: [{ id: 'labels', state: 'PUBLISHED', deviceFamily: 'IPHONE' }] }

const listStatuses = ({ data }) =>
  Object.values(data)
    .map(({ status }) => status)
    .join(' ')

it('assesses each response, since exit code 0 does not mean compliant', async () => {
  const { runJob, asc, updateRow } = await mountPlugin(
    {},
    { appPriceSchedules: [], ageRatingDeclarations: [{ id: 'rating' }] },
  )
  const newApp = await runJob('compliance-sweep')
  expect([newApp.ok, listStatuses(newApp)]).toEqual([false, 'needs-action ok needs-action needs-action'])
  expect(newApp.steps.map(({ name }) => name)).toEqual(['age-rating', 'encryption', 'accessibility', 'pricing'])

  asc.resetAccount(PUBLISHED_LABELS)
  expect(await runJob('compliance-sweep')).toMatchObject({
    ok: true,
    summary: 'Ok: age-rating, encryption, accessibility, pricing.',
  })

  updateRow('ageRatingDeclarations', 'rating', { lootBox: undefined })
  updateRow('builds', 'build-41', { usesNonExemptEncryption: undefined })
  const partial = await runJob('compliance-sweep')
  expect(listStatuses(partial)).toBe('needs-action needs-action ok ok')
  expect(partial.data.ageRating.fix.arguments.args.at(-1)).toBe('--loot-box=<true|false>')

  asc.resetAccount({ ...PUBLISHED_LABELS, builds: [], apiFaults: [{ request: 'appPriceSchedule', status: 403 }] })
  const unreadable = await runJob('compliance-sweep')
  expect([unreadable.ok, listStatuses(unreadable)]).toEqual([false, 'ok unknown ok unknown'])
})

it('requires the dating and shared location answers, with a fix that works on the installed asc', async () => {
  const { runJob, runAsc, updateRow } = await mountPlugin(WRITE_MODE, PUBLISHED_LABELS)
  updateRow('ageRatingDeclarations', 'rating', { datingAndRelationships: undefined, sharedLocation: undefined })
  const { ok, data, ascVersion } = await runJob('compliance-sweep')
  expect([ok, data.ageRating.reason]).toEqual([
    false,
    expect.stringContaining('unanswered: datingAndRelationships, sharedLocation.'),
  ])
  if (ascVersion.startsWith('6.')) return
  const { blockers } = (await runJob('release-check', { version: '1.2.3' })).data.validate
  const { fix } = blockers.find(({ checkId }) => checkId.startsWith('age_rating'))
  expect(fix).toEqual(data.ageRating.fix)
  await runAsc(
    fix.arguments.args.map((argument) => argument.replace('<true|false>', 'false')),
    { confirm: true },
  )
  expect((await runJob('compliance-sweep')).ok).toBe(true)
})

it('names the upgrade, and gives no fix, for questions that the installed asc cannot answer', () => {
  const attributes = { ...createAccount().ageRatingDeclarations[0], sharedLocation: null }
  const { status, reason, fix } = assessAgeRating('1', { data: { attributes } }, '6.3.0')
  expect([status, reason, fix]).toEqual(['needs-action', expect.stringContaining('upgrade to 7.6.0'), undefined])
})

it.each(['com.example.typo', '999'])('stops at the unknown app %s', async (app) => {
  const { runJob } = await mountPlugin()
  expect(await runJob('compliance-sweep', { app })).toMatchObject({ ok: false, errorClass: 'not-found', steps: [] })
})
