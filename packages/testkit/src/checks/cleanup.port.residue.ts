import { createAssertion } from '../model/assertion.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('cleanup.port.residue', 'finished', ({ scenario, ports, isIsolated }, id) => {
  if (scenario.observers.ports === 'off' || !isIsolated) return undefined
  const diagnostic = ports.length > 0 && {
    cause: `Port ${formatList(ports.map(String))} is still listening after the host has exited.`,
    fix: 'Stop the server in a disposer, and wait for it to close.',
  }
  return createAssertion(id, 'No port stays open', diagnostic, { expected: [], actual: ports })
})
