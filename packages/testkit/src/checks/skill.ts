import { defineCheck } from './support/check.ts'
import { expectNames } from './support/expectations.ts'

export default defineCheck('skill', 'registered', ({ scenario, inventory, added }, id) =>
  expectNames(id, scenario.expect.skills, inventory.skills, added.skills),
)
