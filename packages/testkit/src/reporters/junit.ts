import XmlBuilder from 'fast-xml-builder'
import type { Report, Stage } from '../model/report.ts'
import { computeVerdict } from '../model/stage.ts'
import { formatHeadline } from './findings.ts'

// XML 1.0 cannot represent these, even as character references.
// oxlint-disable-next-line no-control-regex
const INVALID_XML_CHARACTER = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g

const builder = new XmlBuilder({
  ignoreAttributes: false,
  attributeNamePrefix: '$',
  format: true,
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
})

const toSeconds = (milliseconds: number) => (milliseconds / 1000).toFixed(3)

const createTestCase = ($name: string, durationMs: number, result?: object) => ({
  $classname: 'dsh.lifecycle',
  $name,
  $time: toSeconds(durationMs),
  ...result,
})

function describeResult(stage: Stage): object {
  const { status, summary: $message, failureKind: $type, assertions } = stage
  if (status === 'passed') return {}
  const problems = assertions.filter((assertion) => assertion.status !== 'passed')
  const content = { $message, '#text': problems.map(({ id, message }) => `${id}: ${message}`).join('\n\n') }
  if (status !== 'failed') return { skipped: content }
  return { [computeVerdict([stage]) === 'failed' ? 'failure' : 'error']: { $type, ...content } }
}

function createTestSuite(report: Report, _index: number, reports: readonly Report[]) {
  const testcase = report.stages.map((stage) => createTestCase(stage.id, stage.durationMs, describeResult(stage)))
  if (report.verdict === 'flaky')
    testcase.push(createTestCase('repeatability', 0, { failure: { $type: 'flaky', $message: formatHeadline(report) } }))
  const countResults = (tag: string) => testcase.filter((testCase) => tag in testCase).length
  return {
    $name: reports.length > 1 ? `dsh-testkit (dsh ${report.dsh.version})` : 'dsh-testkit',
    $tests: testcase.length,
    $failures: countResults('failure'),
    $errors: countResults('error'),
    $skipped: countResults('skipped'),
    $time: toSeconds(Date.parse(report.endedAt) - Date.parse(report.startedAt)),
    $timestamp: report.startedAt,
    testcase,
  }
}

/** Renders one test suite for each host, with one test case for each stage. */
export const renderJunit = (reports: readonly Report[]): string =>
  builder
    .build({ '?xml': { $version: '1.0', $encoding: 'UTF-8' }, testsuites: { testsuite: reports.map(createTestSuite) } })
    .toWellFormed()
    .replace(INVALID_XML_CHARACTER, '\ufffd')
