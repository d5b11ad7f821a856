import { defineCheck } from './support/check.ts'
import { expectNames } from './support/expectations.ts'

export default defineCheck('service', 'registered', ({ scenario, inventory }, id) =>
  expectNames(id, scenario.expect.services, inventory.services, []),
)
