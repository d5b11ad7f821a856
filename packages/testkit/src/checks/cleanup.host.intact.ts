import { createAssertion } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'

// The other runners mount the host read-only.
export default defineCheck('cleanup.host.intact', 'cleanup', ({ runner, modifiedHostFile }, id) => {
  if (runner !== 'local') return undefined
  const diagnostic = modifiedHostFile !== undefined && {
    cause: `The plugin modifies the installed host, at ${modifiedHostFile}.`,
    fix: 'Keep data under $DSH_HOME. A cached host is reinstalled on the next run; restore a --dsh-path directory yourself.',
  }
  return createAssertion(id, 'The installed host is unchanged', diagnostic)
})
