import { createAssertion, createNote } from '../model/assertion.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

const UNKNOWN_ADDRESS = 'an unknown address, from a child process or native code'

const formatAttempts = (destinations: string[]) =>
  `The plugin tries to reach ${formatList(destinations.map((name) => (name === 'unknown' ? UNKNOWN_ADDRESS : name)))}.`

export default defineCheck(
  'network.attempts',
  'finished',
  ({ scenario: { expect, observers }, destinations: actual }, id) => {
    if (!expect.network && observers.network !== 'required') {
      const isNoted = observers.network === 'preferred' && actual.length > 0
      return isNoted ? { ...createNote(id, formatAttempts(actual)), actual } : undefined
    }
    const expected = expect.network ?? []
    const undeclared = actual.filter(
      (name) => !expected.includes(name) && !expected.includes(name.replace(/:\d+$/, '')),
    )
    const diagnostic = undeclared.length > 0 && {
      cause: formatAttempts(undeclared),
      fix: `Stop it from connecting, or declare it: expect.network: [${undeclared.join(', ')}].`,
    }
    return createAssertion(id, 'The plugin makes no undeclared connection', diagnostic, { expected, actual })
  },
)
