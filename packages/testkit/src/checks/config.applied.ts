import { createAssertion } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('config.applied', 'composed', ({ dump, subject }, id) => {
  const { name, insertedRowIds, patchedRowIds } = subject
  const isEmpty = insertedRowIds.length + patchedRowIds.length === 0 && !(dump.stdout + dump.stderr).includes(name)
  const diagnostic = isEmpty && {
    cause: "The plugin's patch file changes nothing, so the plugin is never loaded.",
    fix: `Insert a row: "- insert: [{ id: …, name: '${name}' }]".`,
  }
  return createAssertion(id, "The plugin's patch file applies", diagnostic)
})
