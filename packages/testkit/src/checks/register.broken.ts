import { createFailure, prefixCause } from '../model/assertion.ts'
import { diagnoseError } from '../probe/diagnose.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('register.broken', 'registered', ({ baseline, inventory }, id) =>
  inventory.broken.map(({ what, error }, index) =>
    createFailure(
      `${id}.${index + 1}`,
      prefixCause(`The host boots, but ${what} fails.`, diagnoseError(error, 'call', baseline.services)),
    ),
  ),
)
