import { createAssertion, createFailure } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('uninstall.dispose', 'stopped', ({ host, exit, shutdownErrors, plugin, baseline }, id) => {
  const isPluginRow = (rowId: string) => rowId !== 'include' && !baseline.rows.some((row) => row.id === rowId)
  const thrown = shutdownErrors.find(
    ({ isCaughtByHost, type, row }) => isCaughtByHost && type === 'error' && isPluginRow(row),
  )
  if (thrown) {
    return createFailure(id, {
      cause: `A disposer of the row "${thrown.row}" throws. The host only logs the error, and the rest of that disposer never runs.`,
      error: thrown.text,
      fix: 'Make disposers succeed, or catch their errors.',
    })
  }
  const hungRows =
    exit.signal === 'SIGKILL' ? plugin.insertedRowIds : [...new Set(host.unloadingRows)].filter(isPluginRow)
  const diagnostic = hungRows.length > 0 && {
    cause: `A disposer of the row "${hungRows.join('", "')}" never returns, so every shutdown and reload waits for the host's timeout.`,
    fix: 'Close open connections, and set a timeout on anything that the disposer awaits.',
  }
  return createAssertion(id, 'The plugin unloads cleanly', diagnostic)
})
