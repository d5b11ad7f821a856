import type { Web } from '@dsh-reins/testkit'

type Page = Awaited<ReturnType<Web['open']>>['page']

const LABELS = {
  en: { accountMenu: 'Account menu', settings: 'Settings', section: 'Approve for me' },
  zh: { accountMenu: '账号菜单', settings: '设置', section: '替我审批' },
}

/** Opens the host's settings dialog at the section of approve-for-me. */
export async function openReviewSettings(
  page: Page,
  hostVersion: string,
  language: keyof typeof LABELS,
): Promise<void> {
  const { accountMenu, settings, section } = LABELS[language]
  if (hostVersion.startsWith('0.1.')) await page.getByRole('button', { name: settings, exact: true }).click()
  else {
    await page.getByRole('button', { name: accountMenu, exact: true }).click()
    await page.getByRole('menuitem', { name: settings, exact: true }).click()
  }
  await page.getByRole('dialog').getByRole('button', { name: section }).click()
}
