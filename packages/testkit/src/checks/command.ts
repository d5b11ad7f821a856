import { defineCheck } from './support/check.ts'
import { expectNames } from './support/expectations.ts'

export default defineCheck('command', 'registered', ({ scenario, inventory, added }, id) => {
  const expected = scenario.expect.commands.map((name) => name.replace(/^\//, ''))
  return expectNames(id, expected, inventory.commands, added.commands)
})
