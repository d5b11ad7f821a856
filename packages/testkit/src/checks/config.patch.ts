import { createFailure, createNote } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('config.patch', 'composed', ({ dump, subject, baseline, profile }, id) => {
  const warnings = dump.stderr.split('\n').filter((line) => line.startsWith(`dsh: [${subject.name}] `))
  return warnings.map((error, index) => {
    const rowId = /entry "(.*)" not found/.exec(error)?.[1]
    if (rowId !== undefined && baseline.stockRowIds.includes(rowId))
      return createNote(`${id}.${rowId}`, `The patch for the row "${rowId}" has no effect in the ${profile} profile.`)
    return createFailure(`${id}.${rowId ?? index + 1}`, {
      cause:
        rowId === undefined
          ? "The host ignores an entry of the plugin's patch file."
          : `The plugin patches the row "${rowId}", which does not exist, so that patch has no effect.`,
      error,
      fix: 'Patch a row that `dsh --dump-config` lists, or put a new row under "insert".',
    })
  })
})
