import { formatCount } from '@dsh-reins/core/base'
import { findAppId } from '../app-store-connect/app.ts'
import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand, formatCommandLine } from '../cli/command.ts'
import { defineJob } from '../tools/action.ts'
import { assertMutuallyExclusive, requireApp } from '../tools/arguments.ts'
import { createReadOperation } from '../tools/operation.ts'
import { quoteUserText, USER_CONTENT_WARNING } from '../tools/result/sanitize.ts'
import { createFailureOutcome } from '../tools/result/tool-result.ts'
import { getMaxResultBytes } from '../tools/result/truncation.ts'
import type { JobResult } from '../tools/result/types.ts'
import { type CrashAnalysis, groupCrashes, sampleEvenly } from '../triage/crashes.ts'
import { createDigest } from '../triage/digest.ts'
import { type KeywordTheme, parseKeywordTheme } from '../triage/keyword-themes.ts'
import { fetchScopedSource, findVersionScope, parseSince, type ScopedSource } from '../triage/scope.ts'
import {
  buildFirstPageCommand,
  createSourceQuery,
  type FeedbackRow,
  type SourceFilter,
  type SourceName,
} from '../triage/sources.ts'
import { FIXED_THEME } from '../triage/themes.ts'
import { formatList, joinSentences } from '../util/format.ts'
import { getJsonByteLength } from '../util/json.ts'
import { JobReport } from './support/report.ts'

interface TriageRequest extends SourceFilter {
  version?: string | undefined
  minCreatedAt: number | undefined
  keywordThemes: KeywordTheme[]
}

type Digest = ReturnType<typeof createDigest>['data']

/** Reserved for the summary, the hint and a version notice. */
const ENVELOPE_BYTES = 2000
/** About 10,000 tokens at most, which a model reads in one call. */
const MAX_SAMPLE_TEXTS = 250
const MAX_SAMPLE_TEXT_CHARS = 160
/** With fewer texts, the quotes in the result already show nearly all of them. */
const MIN_TEXTS_FOR_SAMPLE = 12
const REGROUP_HINT =
  'These themes match words, not meanings. For reliable counts, read `textsPath`, then call again with `themes`: ["name: keyword, keyword phrase, …"], giving each theme keywords in every language used.'

/** Writes an even sample of the distinct texts to a file, from which the model can define `themes`. */
async function saveTextSample(runner: CommandRunner, rows: readonly FeedbackRow[]): Promise<string | undefined> {
  const texts = [...new Set(rows.map(({ text }) => text))]
  if (texts.length < MIN_TEXTS_FOR_SAMPLE) return undefined
  const quotes = sampleEvenly(texts, MAX_SAMPLE_TEXTS).map((text) => quoteUserText(text, MAX_SAMPLE_TEXT_CHARS))
  return runner.cli.spillFiles.saveText([USER_CONTENT_WARNING, ...quotes, ''].join('\n'), 'txt')
}

function describeNewFindings({ themes, crashes, earlierTextsRead }: Digest, version: string): string {
  if (!earlierTextsRead && !crashes.earlierLogsRead)
    return `There are no reports from before ${version} to compare with.`
  const findings = [
    ...crashes.groups.filter(({ isNew }) => isNew).map(({ frames, count }) => `the crash in «${frames[0]}» (${count})`),
    ...themes
      .filter(({ isNew, theme }) => isNew && theme !== FIXED_THEME)
      .map(({ theme, count }) => `«${theme}» (${count})`),
  ]
  return findings.length > 0
    ? `New in ${version}: ${formatList(findings, 4)}.`
    : `None of those listed is new in ${version}.`
}

function summarizeDigest(digest: Digest, { version, minCreatedAt }: TriageRequest): string {
  const {
    feedback,
    crashes,
    reviews,
    themeCount,
    themes: [topTheme],
  } = digest
  const scope = [
    version && ` for version ${version}`,
    minCreatedAt && ` since ${new Date(minCreatedAt).toISOString().slice(0, 16)}Z`,
  ]
  return joinSentences(
    `Read ${feedback.count} feedback, ${formatCount(crashes.count, 'crash', 'crashes')} and ${formatCount(reviews.count, 'review')}${scope.filter(Boolean).join('')}:`,
    `${formatCount(themeCount, 'theme')}${topTheme ? `, led by «${topTheme.theme}» (${topTheme.count})` : ''}.`,
    crashes.groupCount > 0 &&
      `The logs of ${crashes.logsRead} crashes fall into ${formatCount(crashes.groupCount, 'group')}.`,
    version && describeNewFindings(digest, version),
  )
}

function triageFeedback(runner: CommandRunner, input: TriageRequest): Promise<JobResult> {
  const report = new JobReport(runner, 'triage-feedback', 'Feedback triage')
  return report.runJob(async () => {
    const request = { ...input, app: await findAppId(runner, input.app) }
    const { version, minCreatedAt, keywordThemes } = request
    const scope = version ? await findVersionScope(runner, request, version) : undefined
    let crashAnalysis: CrashAnalysis = { groups: [], earlierLogCount: 0, failure: undefined }
    const fetchSource = async (source: SourceName) => {
      let result!: ScopedSource
      await report.runStep(source, async (attachResult) => {
        const { rows, earlierRows, total, hasMore } = (result = await fetchScopedSource(runner, source, request, {
          scope,
          minCreatedAt,
        }))
        const command = formatCommandLine(buildFirstPageCommand(createSourceQuery(source, request)))
        attachResult({ command, data: { count: rows.length, total } })
        const analysis =
          source === 'crashes' ? (crashAnalysis = await groupCrashes(runner, rows, earlierRows)) : undefined
        const failure = result.failure ?? analysis?.failure
        if (failure) return createFailureOutcome(failure)
        return hasMore
          ? `The newest ${rows.length}${total ? ` of ${total}` : ''}; \`limit\` reads more.`
          : `All ${rows.length}.`
      })
      return result
    }
    const [feedback, crashes, reviews] = await Promise.all([
      fetchSource('feedback'),
      fetchSource('crashes'),
      fetchSource('reviews'),
    ])
    const failedSteps = report.steps.filter(({ ok }) => !ok)
    const rowCount = feedback.rows.length + crashes.rows.length + reviews.rows.length
    if (failedSteps[0] && ((failedSteps.length === 3 && rowCount === 0) || runner.signal.aborted)) return failedSteps[0]

    const maxBytes = getMaxResultBytes(runner.cli) - ENVELOPE_BYTES - getJsonByteLength(report.steps)
    const { data, textRows } = createDigest({ feedback, crashes, reviews }, crashAnalysis, { keywordThemes, maxBytes })
    const textsPath = keywordThemes.length === 0 ? await saveTextSample(runner, textRows) : undefined
    const failedSources = failedSteps.map(({ name, errorClass }) => `${name} (${errorClass})`).join(' and ')
    return {
      ok: true,
      summary: joinSentences(summarizeDigest(data, request), failedSources && `Could not read all ${failedSources}.`),
      hint: joinSentences(textsPath && REGROUP_HINT, USER_CONTENT_WARNING),
      data: { ...data, textsPath },
    }
  })
}

export default defineJob({
  example: 'What are testers and reviewers saying about 1.2.3?',
  parameters: ['version', 'since', 'themes', 'limit', 'buildId', 'platform', 'dryRun'],
  createOperation(args, context) {
    assertMutuallyExclusive(args, 'version', 'buildId')
    const request = {
      ...args,
      app: requireApp(args, context),
      minCreatedAt: args.since ? parseSince(args.since) : undefined,
      keywordThemes: args.themes?.map(parseKeywordTheme) ?? [],
    }
    return createReadOperation(buildCommand('testflight feedback list', { app: request.app }), (runner) =>
      triageFeedback(runner, request),
    )
  },
})
