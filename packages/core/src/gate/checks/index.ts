import type { GateCheck } from './check.ts'
import { checkPlaceholderWrite } from './placeholder-write.ts'
import { checkPolicyRules } from './policy-rules.ts'

export const CHECKS: readonly GateCheck[] = [checkPolicyRules, checkPlaceholderWrite]
