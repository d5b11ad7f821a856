import { isNote } from '../model/assertion.ts'
import type { Assertion, Report, Stage } from '../model/report.ts'

type Finding = Assertion & { stage: Stage['id'] }

const listFindings = ({ stages }: Report): Finding[] =>
  stages.flatMap(({ id, assertions }) => assertions.map((assertion) => ({ ...assertion, stage: id })))

/** Lists the failed and unsupported assertions. */
export const listProblems = (report: Report): Finding[] =>
  listFindings(report).filter(({ status }) => status !== 'passed')

/** Lists the notes, without repeated messages. */
export const listNotes = (report: Report): Finding[] => [
  ...new Map(listFindings(report).flatMap((note) => (isNote(note) ? [[note.message, note]] : []))).values(),
]

/** Describes the verdict in one sentence. */
export function formatHeadline({ verdict, subject, dsh, repeatability, scenario }: Report): string {
  const plugin = subject.packageName === 'unknown' ? subject.input : `${subject.packageName}@${subject.packageVersion}`
  const attempts = repeatability?.attempts ?? []
  const passCount = attempts.filter((attempt) => attempt.verdict === 'passed').length
  return {
    passed: `${plugin} passes on dsh ${dsh.version}${scenario.case ? ` up to ${scenario.case}` : ''}${repeatability ? `, ${passCount} times out of ${attempts.length}` : ''}.`,
    failed: `${plugin} fails on dsh ${dsh.version}.`,
    flaky: `${plugin} is flaky on dsh ${dsh.version}: its ${attempts.length} attempts disagree, and ${passCount} passed.`,
    unsupported: `Nothing failed, but some checks of ${plugin} could not run on dsh ${dsh.version}.`,
    infrastructure_error: `${plugin} was not tested: dsh ${dsh.version}, this machine or the setup failed.`,
    invalid: 'The request is invalid.',
  }[verdict]
}

/** Returns the table that compares several hosts: a header, then one row for each. */
export const buildHostTable = (reports: readonly Report[]): string[][] => [
  ['dsh', 'Verdict', 'First problem'],
  ...reports.map((report) => {
    const [problem] = listProblems(report)
    return [report.dsh.version, report.verdict, problem ? `${problem.stage} (${problem.id})` : '']
  }),
]
