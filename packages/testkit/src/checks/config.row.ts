import { defineCheck } from './support/check.ts'
import { expectNames } from './support/expectations.ts'

export default defineCheck('config.row', 'composed', ({ scenario, subject, rows }, id) => {
  const expected = new Set([...scenario.expect.rows, ...Object.keys(scenario.plugin.config)])
  const actual = rows.map((row) => row.id)
  return expectNames(id, [...expected], actual, subject.insertedRowIds)
})
