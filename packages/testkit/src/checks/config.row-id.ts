import { createFailure, createNote } from '../model/assertion.ts'
import { explainDuplicateRow } from '../probe/diagnose.ts'
import { defineCheck } from './support/check.ts'
import newestHost from './support/newest-host-rows.json' with { type: 'json' }

// dsh 0.1 refuses to boot with a duplicate id. From 0.2, the later row silently replaces the earlier one.
export default defineCheck('config.row-id', 'composed', ({ scenario, subject, rows }, id) => {
  if (scenario.expect.boot === 'failure') return undefined
  return [...new Set(subject.insertedRowIds)].flatMap((rowId) => {
    const [cause, fix] = explainDuplicateRow(rowId)
    if (rows.filter((row) => row.id === rowId).length > 1) return createFailure(`${id}.${rowId}`, { cause, fix })
    const message = `A stock profile of dsh ${newestHost.version} also has a row "${rowId}", which the plugin's row would replace. Give the row a unique id.`
    return newestHost.rowIds.split(' ').includes(rowId) ? createNote(`${id}.${rowId}`, message) : []
  })
})
