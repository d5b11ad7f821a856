import { readFileSync, statSync } from 'node:fs'
import { getErrorMessage } from '@dsh-reins/core/base'
import { parseYamlFile, type YamlFile } from '@dsh-reins/core/policy-format'
import * as z from 'zod'
import { type Scenario, scenarioSchema } from '../model/scenario.ts'
import { Refusal } from '../model/stage.ts'
import { decodeText } from '../util/text.ts'

const MAX_SCENARIO_BYTES = 1 << 20
const MAX_REPORTED_ISSUES = 20

/** Reads a scenario file. Errors name the line and the field. */
export function loadScenario(path: string): Scenario {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) throw new Refusal(`Scenario file not found: ${path}`)
  if (stats.size > MAX_SCENARIO_BYTES)
    throw new Refusal(`Scenario file ${path} is ${stats.size} bytes; the limit is ${MAX_SCENARIO_BYTES}.`)
  const text = decodeText(readFileSync(path))
  if (text.includes('\0')) throw new Refusal(`${path} is not UTF-8 text. Save it as UTF-8.`)
  let yaml: YamlFile<unknown>
  try {
    // JSON is valid YAML, so one parser gives line numbers for both.
    yaml = parseYamlFile(text, path, z.unknown())
  } catch (error) {
    throw new Refusal(getErrorMessage(error))
  }
  return validateScenario(yaml.value, (field) => `${path}:${yaml.createDiagnostic(field, '').line}`)
}

/** Returns `data` as a scenario, or throws a `Refusal` with one line for each invalid field. */
export function validateScenario(data: unknown, formatLocation: (field: PropertyKey[]) => string): Scenario {
  const result = scenarioSchema.safeParse(data, {
    error: ({ code, input }) => (code === 'invalid_type' && input === undefined ? 'is required' : undefined),
  })
  if (result.success) return result.data
  const formatIssue = (field: PropertyKey[], message: string) =>
    `${formatLocation(field)}: ${field.join('.') || 'the scenario'}: ${message}`
  const lines = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => formatIssue([...issue.path, key], 'is not a known field'))
      : formatIssue(issue.path, (issue.code === 'invalid_key' && issue.issues[0]?.message) || issue.message),
  )
  throw new Refusal(lines.slice(0, MAX_REPORTED_ISSUES).join('\n'))
}
