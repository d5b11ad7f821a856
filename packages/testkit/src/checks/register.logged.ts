import { createNote } from '../model/assertion.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('register.logged', 'registered', ({ host, inventory }, id) => {
  const lines = host.loggedErrors.filter(({ type }) => type === 'error').map(({ row, text }) => `${row}: ${text}`)
  const unreported = [...new Set(lines)].filter((line) => !inventory.broken.some(({ error }) => line.includes(error)))
  const message = `Errors were written to the host's logger, which users do not see: ${formatList(unreported, 3)}`
  return unreported.length > 0 ? createNote(id, message) : undefined
})
