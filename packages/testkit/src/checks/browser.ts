import { getErrorMessage } from '@dsh-reins/core/base'
import { launchChromium, newPage } from '../host/browser.ts'
import { createNote } from '../model/assertion.ts'
import type { Assertion } from '../model/report.ts'
import { defineCheck } from './support/check.ts'
import { ACTION_TIMEOUT_MS, checkPageErrors, checkTurnStatus, loadPage, runPageSteps } from './support/page.ts'

const SETTLE_MS = 500

export default defineCheck('browser', 'registered', async (context, id) => {
  const { scenario, profile, plugin, sandbox, bootName, hostVersion } = context
  if (profile !== 'web' || !(plugin.hasClient || scenario.browser)) return undefined
  const { page: steps, smoke } = scenario.browser ?? {}
  using _chromiumTraffic = sandbox.ignoreTraffic()
  const launchResult = await launchChromium().catch(getErrorMessage)
  if (typeof launchResult === 'string') {
    const message = `No page was loaded, because the runner has no working Chromium. ${launchResult.split('\n')[0]}`
    if (!scenario.browser) return createNote(`${id}.available`, message)
    return { id: `${id}.available`, status: 'unsupported', message }
  }
  await using browser = launchResult
  const { url, loginUrl } = await context.getWeb()
  const { page, errors } = await newPage(browser)
  // Sets the session cookie without loading the app.
  await page.request.get(loginUrl, { maxRedirects: 0 })
  const uncaughtErrors: string[] = []
  page.on('pageerror', (error) => uncaughtErrors.push(String(error)))

  const [screenshotPath, logPath] = [`evidence/${bootName}-page.png`, `logs/${bootName}-page-console.log`]
  const load = await loadPage(page, url + (steps?.path ?? '/'), errors)
  const assertions: Assertion[] = [{ ...load, evidence: [screenshotPath, logPath] }]
  if (load.status === 'passed') {
    if (steps) assertions.push(...(await runPageSteps(page, steps, hostVersion)))
    await page.waitForTimeout(SETTLE_MS)
    assertions.push(...checkPageErrors(errors, uncaughtErrors, steps))
  }
  const screenshot = await page.screenshot({ timeout: ACTION_TIMEOUT_MS }).catch(() => Buffer.of())
  sandbox.events.saveImage(screenshotPath, screenshot.toString('base64'))
  sandbox.saveText(logPath, errors.join('\n'))
  if (smoke && load.status === 'passed') {
    if (page.url() !== url + smoke.path) await loadPage(page, url + smoke.path, [])
    assertions.push(await checkTurnStatus(page, smoke))
  }
  return assertions
})
