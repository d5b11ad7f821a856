import { existsSync, readFileSync } from 'node:fs'
import { shortenSessionId } from '@dsh-reins/core'
import { createHome, lacks } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import {
  APPROVE,
  formatAssessment,
  createReviewApi,
  escalateBash,
  createOutsideWrite,
  scriptReviewer,
} from './support/reviewer.ts'
import { openReviewSettings } from './support/settings-dialog.ts'

const MARKUP = '<img src=x onerror=document.title=1><b>bold</b>'

// The tests share one page, and depend on running in order.
describe.skipIf(lacks('chromium'))('in Chromium', () => {
  let home, web, api, page, errors, session

  beforeAll(async () => {
    home = await createHome({ plugins: [APPROVE], outsideTemp: true })
    scriptReviewer(home, (action) =>
      action.includes('<img') ? formatAssessment({ rationale: `Fine: ${MARKUP}` }) : undefined,
    )
    web = await home.web()
    api = createReviewApi(web)
    ;({ page, errors, session } = await web.open())
  })
  afterAll(() => home?.dispose())

  const getButton = (name) => page.getByRole('button', { name, exact: true })
  const getTab = (name) => page.getByRole('tab', { name, exact: true })
  const waitForText = (text) => page.locator('.afm').getByText(text).first().waitFor()
  const getRows = () => page.locator('.afm summary')
  const waitForRowCount = (count) => expect.poll(() => getRows().count(), { timeout: 30_000 }).toBe(count)

  it('an escalation is approved by the reviewer, and a failed review prompts the user', async () => {
    await page.getByRole('button', { name: /Access mode/ }).click()
    await page.getByRole('menuitem', { name: /Approve for me/i }).click()
    await page.getByRole('button', { name: /Access mode.*Approve for me/i }).waitFor()

    const [approved, failed] = [createOutsideWrite(home, MARKUP), createOutsideWrite(home, 'review-chats')]
    const turn = session.run([
      ...Array.from({ length: 10 }, (_, index) => escalateBash(`echo ${index}`)),
      approved.step,
      failed.step,
    ])
    await page.getByText(/Automatic review failed/).waitFor()
    expect([existsSync(approved.file), existsSync(failed.file)]).toEqual([true, false])
    await getButton('Allow once').click()
    expect((await turn).prompts).toHaveLength(1)
    expect(existsSync(failed.file)).toBe(true)
  })

  it('the overview counts them and shows the failure', async () => {
    await openReviewSettings(page, home.host.version, 'en')
    await waitForText('The last review failed')
    expect(await page.locator('.afm-totals dd').allTextContents()).toEqual(['11', '0', '1'])
    expect(await page.getByRole('img', { name: /11 approved, 0 denied, 1 passed to you/ }).count()).toBe(1)
  })

  it('both are in the history, reached by keyboard, with markup as text', async () => {
    await getTab('Overview').focus()
    for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key)
    await waitForRowCount(10)
    const [failed, approved] = await getRows().allTextContents()
    expect(failed).toMatch(/Approved.*By you.*review-chats.*The review failed/)
    expect(approved).toMatch(/Approved.*By the reviewer/)
    expect(approved.split(MARKUP)).toHaveLength(3)
    expect(await page.locator('.afm img, .afm b').count()).toBe(0)
  })

  it('the history pages, filters, and exports the allowlisted fields of what is shown', async () => {
    await getButton('Older').click()
    await waitForText('11–12 of 12')
    await page.getByRole('combobox', { name: 'Decided by' }).selectOption('model')
    await waitForRowCount(1)
    await page.getByRole('combobox', { name: 'Decided by' }).selectOption('')
    await page.getByRole('searchbox').fill('<IMG')
    await waitForRowCount(1)
    const [download] = await Promise.all([page.waitForEvent('download'), getButton('Export this page').click()])
    const { records } = JSON.parse(readFileSync(await download.path(), 'utf8'))
    expect(records).toMatchObject([{ status: 'allowed', reason: `Fine: ${MARKUP}` }])
    expect(Object.keys(records[0]).filter((key) => /id$|fingerprint/i.test(key))).toEqual([])
  })

  it('a rule is made from a record by keyboard, previewed and revoked', async () => {
    await getRows().first().press('Enter')
    await waitForText(shortenSessionId(session.id))
    await getButton('Make a rule from this').press('Enter')
    await waitForText('it matches 1 of the records')
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill(MARKUP)
    await page.keyboard.press('Enter')
    await waitForText('The rule is in force.')
    expect((await api.read('snapshot')).rules).toMatchObject([{ name: MARKUP, action: 'ask', sessionId: session.id }])
    await getTab('Rules').click()
    await page.getByRole('button', { name: /^Revoke/ }).click()
    await waitForText(`Revoked the rule “${MARKUP}”`)
    expect((await api.read('snapshot')).rules).toEqual([])
  })

  it('settings are checked and saved, and the reviewer is chosen', async () => {
    await getTab('Advanced').click()
    await page.getByLabel('Retries').fill('9')
    await getButton('Save').click()
    expect(await page.locator('.afm input:invalid').count()).toBe(1)
    await page.getByLabel('Retries').fill('1')
    await getButton('Save').click()
    await waitForText('Saved.')
    await getTab('Overview').click()
    await page.getByRole('combobox', { name: 'Reviewer' }).selectOption('["deepseek-official","deepseek-v4-pro"]')
    await waitForText('Each running session will ask you once')
    expect((await api.read('snapshot')).settings).toMatchObject({ transportRetries: 1, modelMode: 'fixed' })
    expect(errors).toEqual([])
  })

  it('the page is translated into Chinese, follows the dark theme and fits a narrow window', async () => {
    const getTextColor = () => page.locator('.afm').evaluate((section) => getComputedStyle(section).color)
    const lightColor = await getTextColor()
    await page.close()
    ;({ page, errors } = await web.open({ session, locale: 'zh-CN', colorScheme: 'dark' }))
    await openReviewSettings(page, home.host.version, 'zh')
    await page.setViewportSize({ width: 620, height: 800 })
    for (const [name, text] of [
      ['概览', '自动审核失败：回答不是所要求的 JSON 对象'],
      ['规则', '最近的更改'],
      ['审核记录', '共 12 条'],
      ['高级', '重试次数'],
    ]) {
      await getTab(name).click()
      await waitForText(text)
      expect(await page.locator('.afm').evaluate((section) => section.scrollWidth - section.clientWidth), name).toBe(0)
    }
    expect(await getTextColor()).not.toBe(lightColor)
    expect(errors).toEqual([])
  })
})
