import { createAssertion } from '../model/assertion.ts'
import { findMissingLazyFiles } from '../source/lazy-files.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('subject.pack.lazy-files', 'packed', async ({ scenario, files, manifest, checkout }, id) => {
  const missing = scenario.expect.boot === 'failure' ? [] : await findMissingLazyFiles(files, manifest, checkout)
  const diagnostic = missing.length > 0 && {
    cause: `The tarball lacks ${formatList(missing.map(({ path, from }) => `${path} (loaded by ${from})`))}. The plugin boots, then fails when that code is first used.`,
    fix: 'Build it before packing, and make sure that "files" in package.json covers it.',
  }
  const actual = missing.map(({ path }) => path)
  return createAssertion(id, 'Every lazily loaded file is packed', diagnostic, { expected: [], actual })
})
