// The files in fixtures/released/ were written or accepted by the first release, and must never be edited.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { reportSchema } from '../src/model/report.ts'
import { renderJunit } from '../src/reporters/junit.ts'
import { renderMarkdown } from '../src/reporters/markdown.ts'
import { loadScenario } from '../src/source/scenario-file.ts'

const getPath = (name) => fileURLToPath(new URL(`fixtures/released/${name}`, import.meta.url))
const readFixture = (name) => readFileSync(getPath(name), 'utf8')

it('opens the scenario that init wrote', () => {
  expect(loadScenario(getPath('init-scenario.yaml'))).toMatchObject(parse(readFixture('init-scenario.yaml')))
})

it('opens a scenario with every field, with the values and defaults that the release gave it', () => {
  expect(loadScenario(getPath('full-scenario.yaml'))).toEqual(JSON.parse(readFixture('full-scenario.parsed.json')))
})

it('opens and renders a report', () => {
  const stored = JSON.parse(readFixture('report.json'))
  const report = reportSchema.parse(stored)
  expect(report).toEqual(stored)
  expect(renderMarkdown([report])).toContain('The tool "missing" is missing.')
  expect(renderJunit([report])).toMatch(/tests="13" failures="1"/)
})
