import * as z from 'zod/mini'
import { type Build, parseBuilds } from '../app-store-connect/builds.ts'
import { findVersions, type StoreVersion } from '../app-store-connect/versions.ts'
import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure } from '../cli/failure.ts'
import { throwInvalidArguments } from '../util/denial.ts'
import { parseDuration } from '../util/duration.ts'
import {
  createSourceQuery,
  type FeedbackRow,
  fetchFeedbackPages,
  type SourceFilter,
  type SourceName,
  type SourceResult,
} from './sources.ts'

export interface VersionScope {
  builds: Build[]
  storeVersions: StoreVersion[]
}

export interface ScopedSource extends SourceResult {
  /** With a version filter, the rows from before that version. */
  earlierRows: FeedbackRow[]
}

const IsoTimestamp = z.union([z.iso.date(), z.iso.datetime({ offset: true })])

/** Parses an ISO date, an ISO timestamp or a duration before `now`, to epoch milliseconds. */
export function parseSince(since: string, now = Date.now()): number {
  if (IsoTimestamp.safeParse(since).success) return Date.parse(since)
  const durationMs = /^\d+ ?(?:h|d|w|hours?|days?|weeks?|months?)$/i.test(since) ? parseDuration(since) : undefined
  if (durationMs) return now - durationMs
  return throwInvalidArguments(
    `\`since\` is "${since}". Write a date such as 2027-01-31, or an age such as 24h, 7d or 2w.`,
  )
}

export async function findVersionScope(
  runner: CommandRunner,
  { app, platform }: SourceFilter,
  version: string,
): Promise<VersionScope> {
  const [buildList, storeVersions] = await Promise.all([
    runner.readJson(buildCommand('builds list', { app, version, platform, paginate: true })),
    findVersions(runner, app, { version, platform }),
  ])
  const builds = parseBuilds(buildList)
  if (builds.length === 0 && storeVersions.length === 0) {
    throwFailure(
      'not-found',
      `App ${app} has no build or App Store version ${version}.`,
      'The asc action `builds-list` shows the versions.',
    )
  }
  return { builds, storeVersions }
}

function getEarliestTime(times: readonly number[]): number {
  return times.reduce((earliest, time) => (time < earliest ? time : earliest), Infinity)
}

function splitByBuild(allRows: SourceResult, { builds }: VersionScope): ScopedSource {
  const buildIds = new Set<string | undefined>(builds.map(({ id }) => id))
  const firstUploadAt = getEarliestTime(builds.map(({ uploadedDate = '' }) => Date.parse(uploadedDate)))
  const { current = [], other = [] } = Object.groupBy(allRows.rows, ({ buildId }) =>
    buildIds.has(buildId) ? 'current' : 'other',
  )
  const earlierRows = other.filter(({ buildUploadedAt }) => !(buildUploadedAt > firstUploadAt))
  return { ...allRows, total: undefined, rows: current, earlierRows }
}

/** A review does not name its version, so the reviews of the version are fetched separately. */
async function splitByStoreVersion(
  runner: CommandRunner,
  allRows: SourceResult,
  { storeVersions }: VersionScope,
  maxRows: number,
): Promise<ScopedSource> {
  const results = await Promise.all(
    storeVersions.map(({ id }) =>
      fetchFeedbackPages(runner, {
        source: 'reviews',
        path: 'versions customer-reviews list',
        flags: { 'version-id': id },
        maxRows,
      }),
    ),
  )
  const rows = results.flatMap((result) => result.rows)
  const ids = new Set(rows.map(({ id }) => id))
  const firstReviewAt = getEarliestTime(rows.map(({ createdAt }) => createdAt))
  return {
    rows,
    earlierRows: allRows.rows.filter(({ id, createdAt }) => !ids.has(id) && !(createdAt > firstReviewAt)),
    total: undefined,
    hasMore: results.some(({ hasMore }) => hasMore),
    failure: [...results, allRows].find(({ failure }) => failure)?.failure,
  }
}

/** Fetches the rows of a source that are in `scope` and not older than `minCreatedAt`. */
export async function fetchScopedSource(
  runner: CommandRunner,
  source: SourceName,
  filter: SourceFilter,
  { scope, minCreatedAt }: { scope: VersionScope | undefined; minCreatedAt: number | undefined },
): Promise<ScopedSource> {
  const query = createSourceQuery(source, filter)
  if (!scope) {
    const result = await fetchFeedbackPages(runner, { ...query, minCreatedAt })
    return { ...result, total: minCreatedAt === undefined ? result.total : undefined, earlierRows: [] }
  }
  // The date filter does not apply to `earlierRows`, which show whether a theme existed before.
  const allRows = await fetchFeedbackPages(runner, query)
  const result =
    source === 'reviews'
      ? await splitByStoreVersion(runner, allRows, scope, query.maxRows)
      : splitByBuild(allRows, scope)
  return { ...result, rows: result.rows.filter(({ createdAt }) => !(createdAt < (minCreatedAt ?? -Infinity))) }
}
