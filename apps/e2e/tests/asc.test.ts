import { join } from 'node:path'
import { bash, call, createHome, lacks, runCode } from '@dsh-reins/testkit'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { TOOL_DEFINITIONS } from '../../../packages/asc-tools/src/tools/definitions.ts'
import { APP_ID, createIpa } from '../../../packages/asc-tools/tests/fake/install.ts'
import { installTestAsc, REAL_ASC } from '../../../packages/asc-tools/tests/fake/select.ts'
import { readCallRecords, ROOT } from './support/home.ts'

const callJob = (action, args = {}) => call('asc_job', { action, ...args })
const shipBuild = () => callJob('ship-testflight', { file: 'App.ipa', group: 'Internal Testers', confirm: true })
const getSummary = ({ text }) => text.split('\n')[0]

let home,
  web,
  asc,
  config,
  buildNumber = 41

beforeAll(async () => {
  home = await createHome({
    plugins: [new URL('packages/asc-tools', ROOT)],
    files: { 'workspace/metadata/version/1.2.3/en-US.json': '{"description":"Notes that sync."}' },
  })
  asc = await installTestAsc(join(home.root, 'asc'))
  config = { ascPath: asc.path, defaultAppId: Number(APP_ID), checkUpdates: false }
  await home.setRows({ 'asc-tools': { config: { ...config, mode: 'write' } } })
  web = await home.web()
})
beforeEach(async () => {
  asc.resetAccount({
    betaFeedbackScreenshotSubmissions: ['Sync is slow', 'Very slow sync'].map((comment, index) => ({
      id: `f${index}`,
      comment,
    })),
    customerReviews: [{ id: 'review-1', rating: 4, body: 'Needs tags' }],
  })
  await home.write('workspace/App.ipa', createIpa(String(++buildNumber)))
})
afterAll(async () => {
  await home?.dispose()
  asc?.dispose()
})

it('runs every job and action in code mode, from TestFlight to a completed rollout, with one prompt per change', async () => {
  await home.write('workspace/Next.ipa', createIpa('142'))
  await home.write('workspace/Major.ipa', createIpa('200', { CFBundleShortVersionString: '2.0' }))
  const session = await web.session({ codeMode: true })
  const calledActions = new Set()
  /** Each step is `[tool, action, arguments, expected summary, expected prompt]`. A step with a prompt is confirmed. */
  async function runSteps(steps) {
    const calls = steps.map(([tool, action, args, , prompt]) =>
      call(tool, { action, ...args, ...(prompt && { confirm: true }) }),
    )
    const { results, prompts } = await session.run(calls, { approve: true })
    expect(results.map(getSummary)).toEqual(steps.map(([, , , summary]) => expect.stringContaining(summary)))
    expect(prompts.map(({ reason }) => reason)).toEqual(
      steps.flatMap(([, , , , prompt]) => prompt ?? []).map((prompt) => expect.stringContaining(prompt)),
    )
    for (const [tool, action] of steps) calledActions.add(`${tool}.${action}`)
  }
  const version = '1.2.3'
  const contact = ['first-name=Ada', 'last-name=Example', 'email=ada@example.com', 'phone=+14085550100'].map(
    (flag) => `--contact-${flag}`,
  )
  await runSteps([
    ['asc_setup', 'diagnose', {}, 'Ready: asc'],
    ['asc_setup', 'version', {}, '(commit:'],
    ['asc_setup', 'auth-status', {}, 'The API key works.'],
    ['asc_setup', 'doctor', {}, '0 errors'],
    ['asc_setup', 'system-status', {}, 'operational'],
    [
      'asc_setup',
      'set-default-app',
      { app: 'Notes' },
      'is now the default app',
      `Make Notes (${APP_ID}) the default app`,
    ],
    ['asc', 'apps-list', {}, '2 apps'],
    ['asc', 'apps-view', {}, 'com.example.notes'],
    ['asc', 'builds-list', {}, '2 builds'],
    ['asc', 'builds-next-number', {}, 'is 42'],
    ['asc', 'testflight-groups', {}, '3 groups'],
    ['asc', 'testflight-feedback', {}, '2 pieces of feedback'],
    ['asc', 'testflight-crashes', {}, '0 crashes'],
    ['asc', 'reviews-list', {}, '1 review'],
    ['asc', 'discover', { query: 'upload' }, 'Closest commands: asc'],
    ['asc_job', 'triage-feedback', {}, '1 theme'],
    ['asc_job', 'compliance-sweep', {}, 'Needs action: accessibility.'],
    [
      'asc_job',
      'ship-testflight',
      { file: 'App.ipa', group: 'Internal Testers', notes: 'Try sync.' },
      'What to Test is set. Given to "Internal Testers".',
      '“Try sync.”',
    ],
    ['asc_apply', 'upload', { file: 'Next.ipa', wait: true }, 'Uploaded Next.ipa.', 'as version 1.2.3 build 142'],
    ['asc_apply', 'groups', { group: 'Public Beta' }, 'Added group-public', 'Give version 1.2.3 build 142'],
    ['asc_job', 'release-check', { version }, 'not ready: 2 blockers'],
    ['asc_plan', 'validate', { version }, 'not ready: 2 blockers'],
    [
      'asc',
      'run',
      { args: ['review', 'details-create', '--version-id=version-1.2.3', ...contact] },
      'succeeded',
      'Run `asc review details-create',
    ],
    ['asc_apply', 'metadata-init', { dir: 'templates' }, 'Wrote', 'Write metadata templates'],
    ['asc', 'metadata-validate', { dir: 'metadata' }, '0 errors'],
    ['asc_plan', 'metadata-plan', { version, dir: 'metadata' }, 'Saved a plan', 'Compare metadata'],
    [
      'asc_apply',
      'metadata-apply',
      { version, dir: 'metadata' },
      'Applied: 1 metadata change',
      'update description in en-US',
    ],
    [
      'asc_apply',
      'stage',
      { version, buildId: 'build-41', metadataDir: 'metadata' },
      'Nothing was submitted',
      'attach build 41',
    ],
    ['asc_job', 'stage-release', { version }, 'no blockers', 'iOS: attach build 142'],
    [
      'asc_job',
      'submit-release',
      { version, phased: true },
      'Submitted version 1.2.3',
      `SUBMIT version 1.2.3 of Notes (${APP_ID}) for iOS with build 142`,
    ],
    ['asc_job', 'submit-release', { version, confirm: true }, 'already WAITING_FOR_REVIEW'],
    ['asc_plan', 'status', {}, 'WAITING_FOR_REVIEW'],
  ])
  const [submitted, live] = asc.readAccount().appStoreVersions
  asc.updateAccount({ appStoreVersions: [{ ...submitted, appVersionState: 'PENDING_DEVELOPER_RELEASE' }, live] })
  // Apple's limit for a reply. The prompt must show all of it.
  const text = 'Tags are in 1.2.3. '.repeat(400).slice(0, 5969) + '!'
  await runSteps([
    ['asc_apply', 'release', { version }, 'accepted the release request', 'in phases over 7 days'],
    ['asc_apply', 'rollout-pause', {}, 'now PAUSED', 'Pause the phased release of version 1.2.3'],
    ['asc_apply', 'rollout-resume', {}, 'now ACTIVE', 'Resume the phased release'],
    ['asc_apply', 'rollout-complete', {}, 'now COMPLETE', 'ALL users'],
    ['asc_job', 'release-status', {}, 'is READY_FOR_DISTRIBUTION; its phased release is COMPLETE'],
    ['asc_apply', 'review-reply', { reviewId: 'review-1', text }, 'Sent the reply', `“${text}”`],
    ['asc_apply', 'publish', { ipa: 'Major.ipa' }, 'Uploaded, attached, not submitted.', 'as version 2.0 build 200'],
    // A real asc would clone its skills from GitHub.
    ...(REAL_ASC ? [] : [['asc_setup', 'install-skills', {}, 'succeeded', 'agent skills']]),
  ])
  const allActions = Object.entries(TOOL_DEFINITIONS).flatMap(([tool, { parameters }]) =>
    parameters.action.options.map((action) => `${tool}.${action}`),
  )
  // asc-killed.test.ts runs `provision`, against a release server.
  expect(allActions.filter((action) => !calledActions.has(action))).toEqual([
    ...(REAL_ASC ? ['asc_setup.install-skills'] : []),
    'asc_setup.provision',
  ])
  const approvers = readCallRecords(home, session).flatMap(({ receipt }) => receipt?.grantedBy ?? [])
  expect(new Set(approvers)).toEqual(new Set(['person']))
}, 300_000)

it('sends nothing when the user rejects, or when the file changes while the prompt is open', async () => {
  const session = await web.session()
  const rejected = await session.run([shipBuild()], { approve: false })
  const approve = () =>
    home.write('workspace/App.ipa', createIpa(String(buildNumber), { Rebuilt: 'yes' })).then(() => true)
  const replaced = await session.run([shipBuild()], { approve })
  expect(rejected.results[0].text).toContain('approval was refused')
  expect(replaced.results[0].text).toContain('App.ipa changed')
  expect(asc.getWrites()).toEqual([])
})

it('gives the same verdicts to asc in bash', async () => {
  const session = await web.session()
  const { results, prompts } = await session.run([
    bash(`${asc.path} version`),
    bash(`${asc.path} auth token`),
    bash(`cd . && ${asc.path} builds expire --latest`),
  ])
  expect(results.map(({ text }) => text)).toEqual([
    expect.not.stringMatching(/ASC_|approval/),
    expect.stringContaining('ASC_FORBIDDEN'),
    expect.stringContaining('approval was refused'),
  ])
  expect(prompts.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('`asc builds expire --latest` deletes or revokes'),
  ])
})

it('says why nobody can be asked in Full access and in a subagent', async () => {
  const fullAccess = await (
    await web.session({ permission: 'danger-full-access' })
  ).run([shipBuild()], { approve: true })
  const child = home.model.script([shipBuild()])
  const delegation = call('subagent', { description: 'Ship', prompt: child.prompt, run_in_background: false })
  await (await web.session()).run([delegation], { approve: true })
  expect(fullAccess.results[0].text).toContain('switch to Workspace Write')
  expect(child.results[0].text).toContain('a subagent cannot ask')
  expect(asc.getInvocations()).toEqual([])
})

it('answers /asc and /asc-doctor without the model, and offers its six skills', async () => {
  const session = await web.session()
  const requestCount = home.model.requests.length
  expect((await session.command('/asc')).text).toMatch(
    /^Ready: asc [67]\..*Next: Ask.*Default app +1234567890.*submit-release/s,
  )
  asc.updateAccount({ apiFaults: [{ request: '^GET', status: 401 }] })
  expect((await session.command('/asc-doctor')).text).toMatch(
    /^Not ready.*Next: .*asc auth login.*from ascPath.*within >=6\.3\.0 <8.*Provisioning +off/s,
  )
  expect(home.model.requests.slice(requestCount).filter(({ tools }) => tools.length > 0)).toEqual([])

  const { results, requests } = await session.run([call('skill', { name: 'dsh-asc-testflight-ship' })])
  expect(results[0].text).toContain('# Ship to TestFlight')
  expect(new Set(JSON.stringify(requests[0].body).match(/dsh-asc-[a-z-]+/g)).size).toBe(6)
})

describe.skipIf(lacks('chromium'))('in the browser', () => {
  it('uploads on a click', async () => {
    const { page, errors, session } = await web.open({ locale: 'en-US' })
    const turn = session.run([shipBuild()])
    await page.getByText(/Upload App\.ipa .* to Notes/).waitFor()
    expect(asc.getWrites()).toEqual([])
    await page.getByRole('button', { name: 'Allow once' }).click()
    expect(getSummary((await turn).results[0])).toContain('Given to "Internal Testers"')
    expect([readCallRecords(home, session)[0].receipt, errors]).toEqual([{ grantedBy: 'person' }, []])
  })
})

it('headless, denies a write by default, and gives a program in code mode typed tools and plain results', async () => {
  await web.stop()
  await home.setRows({ 'asc-tools': { config } })
  const program = runCode(`const { data } = await tools.asc({ action: 'apps-list' })
    const denial = await tools.asc_apply({ action: 'upload', file: 'App.ipa', confirm: true }).catch((error) => error.message)
    return data.data[0].attributes.bundleId + ' ' + denial`)
  const { results, requests } = await home.headless([program], { codeMode: true })
  expect(results[0].text).toMatch(/com\.example\.notes ASC_READ_ONLY/)
  expect(JSON.stringify(requests[0].body)).toMatch(/copyMetadataFrom\?: string/)
  expect(asc.getWrites()).toEqual([])
})
