import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { requireHere } from '../package.ts'
import { locate } from './programs.ts'

const PAGE_TIMEOUT_MS = 60_000

export interface AppPage {
  page: Page
  /** Uncaught exceptions and console errors so far. */
  errors: string[]
}

export async function launchChromium(executablePath = locate('chromium')): Promise<Browser> {
  if (!executablePath) throw new Error('Cannot find Chromium. Install it, or set DSH_TESTKIT_CHROMIUM to its binary.')
  // In the gate's sandbox the package is found only through NODE_PATH, which `import` ignores.
  const { chromium } = requireHere('playwright-core') as typeof import('playwright-core')
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--no-zygote'] })
}

/** Opens a blank page, and collects its errors. */
export async function newPage(browser: Browser, options: BrowserContextOptions = {}): Promise<AppPage> {
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1280, height: 800 }, ...options })
  page.setDefaultTimeout(PAGE_TIMEOUT_MS)
  // With loopback as the only interface, Chromium reports being offline, and the web app then does not connect.
  await page.addInitScript("Object.defineProperty(Navigator.prototype, 'onLine', { get: () => true })")
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(String(error)))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  return { page, errors }
}
