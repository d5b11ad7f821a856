import { createFailure, prefixCause } from '../model/assertion.ts'
import { diagnoseError, isDefect } from '../probe/diagnose.ts'
import { defineCheck } from './support/check.ts'

export default defineCheck('exercise.listeners', 'smoke', ({ baseline, host }, id) => {
  const defect = host.loggedErrors.find(({ isCaughtByHost, text }) => isCaughtByHost && text.split(': ').some(isDefect))
  const prefix = 'A listener throws, and the host only logs the error.'
  return defect && createFailure(id, prefixCause(prefix, diagnoseError(defect.text, 'call', baseline.services)))
})
