// approve-for-me's settings page in Chromium, from a click or a key to the painted answer, beside a section of the host's own.
import { lacks } from '@dsh-reins/testkit'
import { collectInterleaved, printColumns } from './support/measure.ts'
import { measurePaintTime } from './support/paint.ts'
import { callReviewApi, createReviewHistory, createReviewHome } from './support/review-history.ts'

const ROUNDS = 10

const clickSection = (name: string) => `find('[role=dialog] nav button', '${name}').click()`
const clickTab = (name: string) => `find('#afm-tab-${name}').click()`

async function measure(records: number): Promise<Record<string, number>> {
  await using home = await createReviewHome(createReviewHistory(records))
  const web = await home.web()
  // The import happens once in a home's life, and `review` times it.
  await callReviewApi(web, { action: 'history' })
  const { page } = await web.open()
  await page.getByRole('button', { name: 'Settings', exact: true }).click()
  const createStep = (action: string, condition: string) => () => measurePaintTime(page, action, condition)
  const openModels = createStep(clickSection('Models'), `find('[role=dialog] li', 'DeepSeek')`)
  const openSection = createStep(clickSection('Approve for me'), `find('.afm-totals')`)
  return {
    'floor: the host’s Models section, the first time': await openModels(),
    'The section with its overview, the first time': await openSection(),
    // Each starts from the page that the one before it leaves.
    ...(await collectInterleaved(ROUNDS, {
      'floor: the host’s Models section': openModels,
      'The section with its overview': openSection,
      Rules: createStep(clickTab('rules'), `find('.afm-changes')`),
      Advanced: createStep(clickTab('advanced'), `find('.afm fieldset')`),
      'The first page of history': createStep(clickTab('history'), `find('.afm-record')`),
      'The next page': createStep(
        `const first = find('.afm-record'); find('.afm button', 'Older').click()`,
        `find('.afm-record') !== first`,
      ),
      'A search': createStep(`type(find('.afm [type=search]'), 'desktop')`, `!find('.afm-record', 'npm ci')`),
    })),
  }
}

if (!lacks('chromium'))
  printColumns({ 'ms, 30 records': await measure(30), 'ms, 10,000 records': await measure(10_000) })
