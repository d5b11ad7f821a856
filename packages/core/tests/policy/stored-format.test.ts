import { readFileSync } from 'node:fs'
import { parsePolicy } from '@dsh-reins/core/policy-format'
import { expect, it } from 'vitest'
import { getVerdict } from './fixtures.ts'

const FIXTURE = new URL('../fixtures/stored-formats/policy-1/', import.meta.url)
const readFixture = (name) => readFileSync(new URL(name, FIXTURE), 'utf8')

const pathContext = {
  workspace: '/home/user/project',
  cwd: '/home/user/project',
  env: { HOME: '/home/user', DSH_HOME: '/home/user/.dsh' },
  local: false,
}

it.each(JSON.parse(readFixture('expected.json')))(
  'evaluates the policy 1 file $file as its release did',
  (expected) => {
    const { policy, warnings } = parsePolicy(readFixture(expected.file), {
      path: expected.file,
      project: expected.project,
    })

    expect(warnings).toEqual([])
    expect(policy).toMatchObject({ default: expected.default, disable: expected.disable, shadow: expected.shadow })
    expect(policy.rules.map(({ id }) => id)).toEqual(expected.ruleIds)
    for (const call of expected.calls) {
      const { rulings } = getVerdict([policy], [call.tool, call.arguments], { pathContext, tiers: [call.tier] })
      const actual = rulings.map(({ rule, effect, approver }) => ({ rule, effect, approver }))
      expect(actual, JSON.stringify(call.arguments)).toEqual(call.rulings)
    }
  },
)
