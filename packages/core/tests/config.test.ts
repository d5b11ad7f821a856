import { describe, expect, it } from 'vitest'
import * as z from 'zod/mini'
import {
  defineEnumSetting,
  defineConfigSchema,
  defineBooleanSetting,
  defineIntegerSetting,
} from '../src/util/config.ts'

const Config = defineConfigSchema({
  on: defineBooleanSetting(true),
  retries: z._default(defineIntegerSetting(0, 5), 2),
  mode: defineEnumSetting(['ask', 'deny']),
})
const validate = (input) => Config['~standard'].validate(input)
const KNOWN = 'the settings are on, retries, mode'

describe('a config', () => {
  it.each([undefined, null, {}, { on: null }])('has its defaults when given %j', (input) => {
    expect(validate(input)).toEqual({ value: { on: true, retries: 2, mode: 'ask' } })
  })

  it('keeps falsy values', () => {
    const value = { on: false, retries: 0, mode: 'deny' }
    expect(validate(value)).toEqual({ value })
  })

  it('gives the path of an unknown key, which the host prints', () => {
    expect(validate({ retry: 1 }).issues).toMatchObject([{ path: ['retry'] }])
  })

  it.each([
    [{ on: 'false' }, 'must be true or false'],
    [{ retries: -1 }, 'must be a whole number from 0 to 5'],
    [{ retries: 6 }, 'must be a whole number from 0 to 5'],
    [{ retries: 1.5 }, 'must be a whole number from 0 to 5'],
    [{ mode: 'allow' }, 'must be ask or deny'],
    [{ retry: null }, `has no setting "retry"; ${KNOWN}`],
    [false, `must be a set of settings; ${KNOWN}`],
    [[], `must be a set of settings; ${KNOWN}`],
  ])('refuses %j', (input, message) => {
    expect(validate(input).issues).toMatchObject([{ message }])
  })
})
