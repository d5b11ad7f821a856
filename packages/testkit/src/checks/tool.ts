import { defineCheck } from './support/check.ts'
import { expectNames } from './support/expectations.ts'

const listNames = (tools: { name: string }[]) => tools.map(({ name }) => name)

export default defineCheck('tool', 'registered', ({ scenario, inventory, added }, id) =>
  expectNames(id, scenario.expect.tools, listNames(inventory.tools), listNames(added.tools)),
)
