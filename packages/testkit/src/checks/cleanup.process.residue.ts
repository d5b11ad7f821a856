import { createAssertion } from '../model/assertion.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('cleanup.process.residue', 'finished', ({ scenario, processes }, id) => {
  if (scenario.observers.process === 'off' || process.platform !== 'linux') return undefined
  const diagnostic = processes.length > 0 && {
    cause: `A process that the plugin started outlives the host: ${formatList(processes, 3)}.`,
    fix: 'Kill it in a disposer, such as the function that a ctx.effect() returns, and wait for it to exit.',
  }
  return createAssertion(id, 'No process outlives the host', diagnostic, { expected: [], actual: processes })
})
