import { isDeepStrictEqual } from 'node:util'
import { createAssertion } from '../model/assertion.ts'
import { REMOVAL_FIX as fix } from '../source/install-error.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('uninstall.manifest', 'removed', ({ installation, subject, expectedBundles }, id) => {
  const [expected, actual] = [expectedBundles.toSorted(), installation.bundles.toSorted()]
  return [
    createAssertion(
      `${id}.dependency`,
      'The profile no longer depends on the plugin',
      installation.dependencies.includes(subject.name) && {
        cause: 'After removal, the profile still depends on the plugin.',
        fix,
      },
    ),
    createAssertion(
      `${id}.bundle`,
      "The profile's bundles are restored",
      !isDeepStrictEqual(actual, expected) && {
        cause: `After removal, the profile's bundles are ${formatList(actual)}.`,
        fix,
      },
      { expected, actual },
    ),
  ]
})
