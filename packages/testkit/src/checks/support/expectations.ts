import { isDeepStrictEqual } from 'node:util'
import { createAssertion, type Diagnostic, prefixCause } from '../../model/assertion.ts'
import type { Assertion } from '../../model/report.ts'
import type { ResultExpectation } from '../../model/scenario.ts'
import { diagnoseError, isEngineError } from '../../probe/diagnose.ts'
import type { CallResult } from '../../probe/inspector.ts'
import { formatList } from '../../util/text.ts'

export const formatValue = (value: unknown): string => JSON.stringify(value) ?? 'undefined'

export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Creates the assertion `<id>.<name>` for each expected name. A failure lists `pluginNames`. */
export function expectNames(id: string, expected: string[], actual: string[], pluginNames: string[]): Assertion[] {
  const noun = id.split('.').at(-1)
  return expected.map((name) => {
    const diagnostic = !actual.includes(name) && {
      cause: `The ${noun} "${name}" is missing.${pluginNames.length > 0 ? ` The plugin has ${formatList(pluginNames)}.` : ''}`,
      fix: 'Have the plugin provide it, or correct the expected name.',
    }
    const values = { expected: true, actual: !diagnostic }
    return createAssertion(`${id}.${name}`, `The ${noun} "${name}" is present`, diagnostic, values)
  })
}

const getOwnProperty = (value: unknown, key: string): unknown =>
  Object.getOwnPropertyDescriptor(Object(value), key)?.value

/** Compares `value` with `fields`, whose keys are dotted paths. `$subject.packageVersion` expands to `version`. */
export function compareFields(fields: Record<string, unknown>, value: unknown, version: string) {
  return Object.entries(fields).map(([path, field]) => {
    const expected = field === '$subject.packageVersion' ? version : field
    const actual = path.split('.').reduce(getOwnProperty, value)
    const mismatch =
      !isDeepStrictEqual(actual, expected) && `${path} is ${formatValue(actual)}, not ${formatValue(expected)}`
    return { path, expected, actual, mismatch }
  })
}

function findMismatches(expectation: ResultExpectation, result: CallResult, version: string): string[] {
  const { error, contains = [], lacks = [], matches, json = {} } = expectation
  const { isError, text, value = tryParseJson(text) } = result
  if (result.timedOut) return ['the call timed out']
  return [
    error !== undefined && error !== isError && (isError ? 'it is an error' : 'it is not an error'),
    ...[contains].flat().map((part) => !text.includes(part) && `it does not contain ${formatValue(part)}`),
    ...[lacks].flat().map((part) => text.includes(part) && `it contains ${formatValue(part)}`),
    matches !== undefined && !new RegExp(matches).test(text) && `it does not match /${matches}/`,
    ...compareFields(json, value, version).map(({ mismatch }) => mismatch),
  ].filter((mismatch) => mismatch !== false)
}

/** Explains how the result of the tool or command `name` differs from `expectation`, if it does. */
export function diagnoseResult(
  name: string,
  expectation: ResultExpectation,
  result: CallResult,
  version: string,
): Diagnostic | undefined {
  const { isError, text } = result
  const mismatches = findMismatches(expectation, result, version)
  if (mismatches.length === 0) return undefined
  if (isError && isEngineError(text)) return prefixCause(`${name} fails.`, diagnoseError(text, 'call'))
  const cause = `The result of ${name} is not as expected: ${mismatches.join('; ')}.`
  const fix = /requires approval|outside an open turn/.test(text)
    ? 'The call asks for approval: move it from "exercise" to "turns".'
    : 'Correct the plugin, or "expect" in the scenario.'
  return isError ? { cause, error: text, fix } : { cause: `${cause} Its text is ${formatValue(text)}.`, fix }
}
