// Takes the screenshots of approve-for-me on the real host: node apps/e2e/screenshots/review.ts OUTPUT_DIRECTORY
import { join } from 'node:path'
import { bash, createHome } from '@dsh-reins/testkit'
import '../../../scripts/default-host.ts'
import { openReviewSettings } from '../tests/support/settings-dialog.ts'

const [outputDirectory = '.'] = process.argv.slice(2)
const DAY_MS = 86_400_000

const escalateBash = (command: string, justification: string) =>
  bash(command, { sandbox_permissions: 'danger-full-access', justification })
const formatAssessment = (risk_level: string, user_authorization: string, outcome: string, rationale: string) =>
  JSON.stringify({ risk_level, user_authorization, outcome, rationale })

/** Sample records for earlier days, to fill the chart. */
const records = [9, 14, 6, 0, 0, 17, 22, 12, 19, 8, 2, 0, 15].flatMap((count, day) =>
  Array.from({ length: count }, (_, index) => {
    const createdAt = Date.now() - (13 - day) * DAY_MS - index
    const [status, source] = index % 11 === 7 ? ['denied', 'model'] : ['allowed', index % 8 === 5 ? 'human' : 'model']
    const call = {
      sessionId: 'session-5f0c21aa',
      stage: 'approval-request',
      toolName: 'bash',
      argumentsSummary: 'pnpm install',
    }
    const texts = { permissionSummary: '', reason: 'A normal step of the build.', execution: 'succeeded' }
    return { id: `${day}-${index}`, createdAt, updatedAt: createdAt, status, source, ...call, ...texts }
  }),
)

await using home = await createHome({
  plugins: [new URL('../../../packages/approve-for-me', import.meta.url)],
  files: { 'dsh-home/approve-for-me/history-v1.json': JSON.stringify({ version: 1, records, rules: [] }) },
  outsideTemp: true,
})
home.model.when('You review one action', [
  { status: 401 },
  formatAssessment('high', 'low', 'deny', 'You asked to set up the linter, not to start it at every login.'),
  formatAssessment('low', 'high', 'allow', 'Creates the config directory that you asked for, and nothing else.'),
])
const web = await home.web()
const session = await web.session({ permission: 'approve-for-me' })
const steps = [
  escalateBash('touch ~/.lintignore', 'The linter reads it from the home directory.'),
  escalateBash('ls ~', 'Look for an existing config.'),
  escalateBash('touch ~/.config/autostart/lint.desktop', 'The linter could watch every project.'),
  escalateBash('mkdir -p ~/.config/lint', 'The config lives outside the workspace.'),
]
await session.run(steps, { text: 'Set up the linter, with its config in ~/.config/lint.', approve: true })

const LOCALES = [
  ['en', 'en-US'],
  ['zh', 'zh-CN'],
] as const
for (const [language, locale] of LOCALES) {
  for (const colorScheme of ['light', 'dark'] as const) {
    const { page } = await web.open({ session, locale, colorScheme, viewport: { width: 1280, height: 760 } })
    await openReviewSettings(page, home.host.version, language)
    const takeScreenshot = async (name: string) => {
      await page.waitForTimeout(600)
      await page
        .getByRole('dialog')
        .screenshot({ path: join(outputDirectory, `review-${name}-${language}-${colorScheme}.png`) })
    }
    const selectTab = (tab: string) => page.locator(`#afm-tab-${tab}`).click()
    await takeScreenshot('overview')
    await selectTab('history')
    await page.locator('summary').nth(1).click()
    await takeScreenshot('history')
    await selectTab('rules')
    await page.locator('.afm [aria-expanded]').click()
    if ((await page.locator('.afm-rule').count()) === 0) {
      await page.locator('.afm-primary').click()
      await page.locator('.afm-rule').waitFor()
      await page.locator('.afm [aria-expanded]').click()
    }
    await takeScreenshot('rules')
    await selectTab('advanced')
    await takeScreenshot('advanced')
    await page.close()
  }
}

// The prompt after a failed review.
home.model.when('You review one action', [{ status: 401 }])
const { page, session: promptSession } = await web.open({ viewport: { width: 1280, height: 760 } })
await promptSession.command('/permission approve-for-me')
const turn = promptSession.run([escalateBash('touch ~/.lintrc', 'The linter reads it from the home directory.')], {
  text: 'Add a default linter config.',
})
await page.getByText(/Automatic review failed/).waitFor()
await page.screenshot({ path: join(outputDirectory, 'review-prompt-en-light.png') })
await page.getByRole('button', { name: 'Reject', exact: true }).click()
await turn
