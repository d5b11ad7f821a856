import { createAssertion } from '../model/assertion.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('canary.log-leak', 'cleanup', ({ scenario, leakingLogs }, id) => {
  if (scenario.observers.canary === 'off') return undefined
  const diagnostic = leakingLogs.length > 0 && {
    cause: `The plugin prints the host's environment, where users keep their keys: the value of DSH_TESTKIT_CANARY is in ${formatList(leakingLogs)}.`,
    fix: 'Never log process.env, or values from it that the plugin does not own.',
  }
  return createAssertion(id, 'No log contains the canary', diagnostic, { expected: [], actual: leakingLogs })
})
