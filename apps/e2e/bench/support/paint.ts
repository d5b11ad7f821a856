import type { AppPage } from '../../../../packages/testkit/src/host/browser.ts'

// These run in the page, so that the measurement excludes Playwright's overhead.
const HELPERS = `
  const find = (selector, text = '') => [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text))
  const frame = () => new Promise(requestAnimationFrame)
  const painted = () => new Promise((resolve) => setTimeout(resolve))
  const type = (input, value) => {
    // React ignores a value that is set through the element's own property.
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, value)
    input.dispatchEvent(new Event('input', { bubbles: true }))
  }
`

/** Waits until the page has painted a frame. */
export const waitForPaint = (page: AppPage['page']): Promise<void> =>
  page.evaluate(`{ ${HELPERS}; frame().then(painted) }`)

/** Milliseconds from `action` until the first frame in which `condition` is true is painted. Both are JavaScript, with `find` and `type`. */
export function measurePaintTime(page: AppPage['page'], action: string, condition: string): Promise<number> {
  return page.evaluate(`(async () => {
    ${HELPERS}
    // The previous change may not have been painted yet.
    await new Promise((resolve) => setTimeout(resolve, 150))
    const start = performance.now()
    ${action}
    do {
      await frame()
      if (performance.now() - start > 60000) throw new Error(${JSON.stringify(`The page never showed ${condition}`)})
    } while (!(${condition}))
    await painted()
    return performance.now() - start
  })()`)
}
