import type { Ruling } from '@dsh-reins/core/base'
import type { DenialError } from '../util/denial.ts'

export const SOURCE = 'asc-tools'

export function createDenialRuling({ code, message }: DenialError): Ruling {
  return { effect: 'deny', source: SOURCE, rule: code, reason: message }
}
