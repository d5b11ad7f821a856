import { getErrorMessage } from '@dsh-reins/core/base'
import type { Locator, Page } from 'playwright-core'
import { createAssertion, createFailure, createNote } from '../../model/assertion.ts'
import type { Assertion } from '../../model/report.ts'
import type { Scenario } from '../../model/scenario.ts'
import { isEngineError } from '../../probe/diagnose.ts'
import { getProbeAdapter } from '../../probe/versions/index.ts'
import { formatList } from '../../util/text.ts'

type BrowserScenario = NonNullable<Scenario['browser']>

export const ACTION_TIMEOUT_MS = 10_000

const isFulfilled = async (action: Promise<unknown>) => (await Promise.allSettled([action]))[0].status === 'fulfilled'

export async function loadPage(page: Page, url: string, errors: string[]): Promise<Assertion> {
  const failureTitle = page.getByText('Failed to load plugins', { exact: true })
  let error: string | undefined
  // From dsh 0.2, the app starts without a client plugin that fails, and only warns in the console.
  page.on('console', (message) => {
    if (/^web boot: warning: .* did not activate/.test(message.text())) error = message.text()
  })
  try {
    await page.goto(url)
    // The app is ready when it shows a button: its boot screen has none. A plugin's own page is ready on load.
    if (await page.evaluate('"__DSH_BOOT__" in window'))
      await failureTitle.or(page.locator('button')).first().waitFor({ state: 'attached' })
    if (await failureTitle.isVisible()) error = await failureTitle.locator('..').innerText()
  } catch (thrown) {
    error = [...errors, getErrorMessage(thrown).split('\n')[0]].join('\n')
  }
  const diagnostic = error !== undefined && {
    cause: "The server is running, but the web app cannot load the plugin's client bundle.",
    error,
    fix: 'The bundle must register under the package name, require only modules that this host shares, and inject only services that it has.',
  }
  return createAssertion('browser.page.loaded', 'The web app loads', diagnostic)
}

/** Clicks the button `name`. Where Settings is in a menu, opens that menu, so that one scenario fits every host. */
async function clickButton(page: Page, name: string, menuButton: string | undefined): Promise<void> {
  const click = (locator: Locator) => locator.first().click({ timeout: ACTION_TIMEOUT_MS })
  if (name !== 'Settings' || menuButton === undefined) return click(page.getByRole('button', { name }))
  await click(page.getByRole('button', { name: menuButton, exact: true }))
  await click(page.getByRole('menuitem', { name, exact: true }))
}

export async function runPageSteps(
  page: Page,
  steps: NonNullable<BrowserScenario['page']>,
  hostVersion: string,
): Promise<Assertion[]> {
  const { path, click, expectedText } = steps
  const menuButton = path === '/' ? getProbeAdapter(hostVersion).settingsMenuButton : undefined
  const fix = 'See the screenshot, then correct the client bundle or browser.page in the scenario.'
  for (const name of click) {
    if (!(await isFulfilled(clickButton(page, name, menuButton))))
      return [createFailure('browser.page.click', { cause: `The page has no button "${name}" to click.`, fix })]
  }
  if (expectedText === undefined) return []
  const isVisible = await isFulfilled(page.getByText(expectedText).first().waitFor({ timeout: ACTION_TIMEOUT_MS }))
  const diagnostic = !isVisible && { cause: `The page does not show "${expectedText}".`, fix }
  return [createAssertion('browser.page.text', `The page shows "${expectedText}"`, diagnostic)]
}

/** With `browser.page` in the scenario, any error fails. Without it, errors that the missing network may cause are noted. */
export function checkPageErrors(
  errors: string[],
  uncaughtErrors: string[],
  steps: BrowserScenario['page'],
): Assertion[] {
  const unexpected = [...new Set(errors)].filter((error) => !steps?.allowErrors.some((text) => error.includes(text)))
  const failures = unexpected.filter(
    (error) =>
      steps ?? (isEngineError(error) || (uncaughtErrors.includes(error) && !error.includes('Failed to fetch'))),
  )
  const diagnostic = failures.length > 0 && {
    cause: 'The page loads, but with errors.',
    error: failures
      .slice(0, 3)
      .flatMap((error) => error.split('\n', 2))
      .join('\n'),
    fix: 'Fix the client bundle, or list expected errors under browser.page.allowErrors.',
  }
  const assertion = createAssertion('browser.page.errors', 'The page shows no errors', diagnostic)
  if (diagnostic || unexpected.length === 0) return [assertion]
  return [assertion, createNote('browser.console', `The page logs errors: ${formatList(unexpected, 3)}`)]
}

/** Inserts the status element that the web app shows during a turn, and waits for the plugin to change its text. */
export async function checkTurnStatus(page: Page, smoke: NonNullable<BrowserScenario['smoke']>): Promise<Assertion> {
  const { expectedText: expected, timeoutMs } = smoke
  await page.evaluate(
    `document.body.insertAdjacentHTML('beforeend', '<div id="dsh-test-status" role="status" aria-live="polite">Deep diving...</div>')`,
  )
  const status = page.locator('#dsh-test-status')
  await isFulfilled(status.filter({ hasText: expected }).waitFor({ state: 'attached', timeout: timeoutMs }))
  const actual = (await status.allTextContents()).join('').trim()
  const diagnostic = actual !== expected.trim() && {
    cause: `The turn status is "${actual}", not "${expected}".`,
    fix: 'Correct the client bundle, or browser.smoke.expectedText.',
  }
  return createAssertion('browser.turn-status.text', 'The plugin changes the turn status', diagnostic, {
    expected,
    actual,
  })
}
