import { quoteUserText, sanitizeUserText } from '../tools/result/sanitize.ts'
import { getJsonByteLength } from '../util/json.ts'
import type { CrashAnalysis, CrashGroup } from './crashes.ts'
import type { KeywordTheme } from './keyword-themes.ts'
import type { ScopedSource } from './scope.ts'
import type { FeedbackRow, SourceName } from './sources.ts'
import { findThemes } from './themes.ts'

interface DigestOptions {
  keywordThemes: readonly KeywordTheme[]
  maxBytes: number
}

interface RowTheme {
  name: string
  rows: FeedbackRow[]
  earlierCount: number
}

const MAX_LISTED_THEMES = 20

function selectQuotes(rows: readonly FeedbackRow[], maxCount: number): string[] {
  const texts = new Set<string>()
  for (const { text } of rows) if (text && texts.size < maxCount) texts.add(text)
  return [...texts].map((text) => quoteUserText(text))
}

/** Returns the `maxCount` most frequent values of a field, with their counts. */
function countValues(
  rows: readonly FeedbackRow[],
  key: keyof FeedbackRow,
  maxCount = 3,
): Record<string, number> | undefined {
  const counts = new Map<string, number>()
  for (const { [key]: value } of rows)
    if (value !== undefined) counts.set(`${value}`, (counts.get(`${value}`) ?? 0) + 1)
  const topEntries = [...counts]
    .sort(
      ([leftValue, leftCount], [rightValue, rightCount]) => rightCount - leftCount || (leftValue < rightValue ? -1 : 1),
    )
    .slice(0, maxCount)
    .map(([value, count]) => [sanitizeUserText(value, 40), count] as const)
  return topEntries.length > 0 ? Object.fromEntries(topEntries) : undefined
}

function computeAverageRating(rows: readonly FeedbackRow[]): number | undefined {
  const ratings = rows.flatMap(({ rating }) => rating ?? [])
  if (ratings.length === 0) return undefined
  return Math.round((ratings.reduce((sum, rating) => sum + rating) / ratings.length) * 10) / 10
}

function countBuildsAndDevices(rows: readonly FeedbackRow[]) {
  return { builds: countValues(rows, 'build'), devices: countValues(rows, 'device') }
}

/** Without rows from earlier versions there is nothing to compare with, so nothing is marked as new. */
function compareWithEarlier(earlierCount: number, hasEarlierRows: boolean) {
  return hasEarlierRows ? { earlierCount, isNew: earlierCount === 0 } : { earlierCount: undefined, isNew: undefined }
}

function describeSource({ rows, total, hasMore, failure }: ScopedSource) {
  return {
    count: rows.length,
    total,
    olderRowsLeft: hasMore || undefined,
    error: failure?.errorClass,
    ...countBuildsAndDevices(rows),
  }
}

function describeTheme({ name, rows, earlierCount }: RowTheme, hasEarlierRows: boolean) {
  return {
    theme: sanitizeUserText(name),
    count: rows.length,
    ...compareWithEarlier(earlierCount, hasEarlierRows),
    sources: countValues(rows, 'source'),
    ...countBuildsAndDevices(rows),
    averageRating: computeAverageRating(rows),
    quotes: selectQuotes(rows, 2),
  }
}

/** `crashesPerLog` is the number of crashes that each sampled log represents. */
function describeCrashGroup(
  { exception, frames, rows, earlierCount }: CrashGroup,
  crashesPerLog: number,
  hasEarlierRows: boolean,
) {
  return {
    count: rows.length,
    estimatedTotal: crashesPerLog > 1 ? Math.round(rows.length * crashesPerLog) : undefined,
    ...compareWithEarlier(earlierCount, hasEarlierRows),
    exception: exception && sanitizeUserText(exception, 60),
    frames: frames.map((frame) => sanitizeUserText(frame, 100)),
    ...countBuildsAndDevices(rows),
    os: countValues(rows, 'os'),
    example: rows[0]?.id,
    quotes: selectQuotes(rows, 1),
  }
}

/** Finds the themes over current and earlier rows together, so that each theme's counts are comparable. */
function groupRows(
  rows: readonly FeedbackRow[],
  earlierRows: readonly FeedbackRow[],
  keywordThemes: readonly KeywordTheme[],
): RowTheme[] {
  const texts = [...rows, ...earlierRows].map(({ text }) => text)
  return findThemes(texts, keywordThemes)
    .map(({ name, members }) => {
      const themeRows = members.flatMap((index) => rows[index] ?? [])
      return { name, rows: themeRows, earlierCount: members.length - themeRows.length }
    })
    .filter((theme) => theme.rows.length > 0)
    .sort((left, right) => right.rows.length - left.rows.length)
}

/** Describes the themes and crash groups, listing as many as fit in `maxBytes`. */
export function createDigest(
  sources: Record<SourceName, ScopedSource>,
  crashAnalysis: CrashAnalysis,
  { keywordThemes, maxBytes }: DigestOptions,
) {
  const { feedback, crashes, reviews } = sources
  const collectTextRows = (key: 'rows' | 'earlierRows') =>
    Object.values(sources).flatMap((source) => source[key].filter(({ text }) => text))
  const [textRows, earlierRows] = [collectTextRows('rows'), collectTextRows('earlierRows')]
  const rowThemes = groupRows(textRows, earlierRows, keywordThemes)
  const themedRows = new Set(rowThemes.flatMap(({ rows }) => rows))
  const unthemedRows = textRows.filter((row) => !themedRows.has(row))
  const unthemedQuotes = selectQuotes(unthemedRows, MAX_LISTED_THEMES)
  const themes = rowThemes.slice(0, MAX_LISTED_THEMES).map((theme) => describeTheme(theme, earlierRows.length > 0))
  const { groups, earlierLogCount } = crashAnalysis
  const logsRead = groups.reduce((sum, { rows }) => sum + rows.length, 0)
  const crashGroups = groups
    .slice(0, MAX_LISTED_THEMES)
    .map((group) => describeCrashGroup(group, crashes.rows.length / logsRead, earlierLogCount > 0))
  const overviews = {
    feedback: describeSource(feedback),
    crashes: {
      ...describeSource(crashes),
      logsRead,
      earlierLogsRead: earlierLogCount || undefined,
      groupCount: groups.length,
    },
    reviews: {
      ...describeSource(reviews),
      averageRating: computeAverageRating(reviews.rows),
      ratings: countValues(reviews.rows, 'rating', 5),
    },
  }
  const createData = (maxCount: number) => ({
    themeCount: rowThemes.length,
    earlierTextsRead: earlierRows.length || undefined,
    themes: themes.slice(0, maxCount),
    inSmallerThemes: rowThemes.slice(maxCount).reduce((sum, { rows }) => sum + rows.length, 0) || undefined,
    unthemed: { count: unthemedRows.length, quotes: unthemedQuotes.slice(0, Math.ceil(maxCount / 2)) },
    ...overviews,
    crashes: { ...overviews.crashes, groups: crashGroups.slice(0, Math.ceil(maxCount / 2)) },
  })
  let maxCount = MAX_LISTED_THEMES
  while (maxCount > 1 && getJsonByteLength(createData(maxCount)) > maxBytes) maxCount--
  return { data: createData(maxCount), textRows }
}
