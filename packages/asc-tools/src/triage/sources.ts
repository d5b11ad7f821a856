import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand, type Flags } from '../cli/command.ts'
import { type Failure, FailureError } from '../cli/failure.ts'
import { MAX_PAGE_SIZE } from '../tools/definitions.ts'
import { getList, getNumber, getText } from '../util/json.ts'

export type SourceName = 'feedback' | 'crashes' | 'reviews'

/** One report from a tester or customer. The author's identity is never read. */
export interface FeedbackRow {
  source: SourceName
  id: string
  text: string
  /** Epoch milliseconds; NaN if Apple omits the date. */
  createdAt: number
  buildId: string | undefined
  /** The build number. */
  build: string | undefined
  buildUploadedAt: number
  device: string | undefined
  os: string | undefined
  rating: number | undefined
}

export interface SourceQuery {
  source: SourceName
  path: string
  flags: Flags
  maxRows: number
  /** Paging stops at the first row older than this. */
  minCreatedAt?: number | undefined
}

export interface SourceResult {
  rows: FeedbackRow[]
  /** The number of rows that Apple has, if it reports one. */
  total: number | undefined
  /** Rows that match the query were not read. */
  hasMore: boolean
  /** Why paging stopped early. The rows read before the failure are kept. */
  failure: Failure | undefined
}

export interface SourceFilter {
  app: string
  limit?: number | undefined
  buildId?: string | undefined
  platform?: string | undefined
}

/** The limit for reviews is lower because they go back years, and old ones would outweigh current ones. */
const DEFAULT_MAX_ROWS = { feedback: 10_000, crashes: 10_000, reviews: 2000 }

export function createSourceQuery(source: SourceName, { app, limit, buildId, platform }: SourceFilter): SourceQuery {
  const maxRows = limit ?? DEFAULT_MAX_ROWS[source]
  const flags = { app, sort: '-createdDate' }
  if (source === 'reviews') return { source, path: 'reviews list', flags, maxRows }
  const testFlightFlags = { ...flags, include: 'build', 'build-id': buildId, 'app-platform': platform }
  return { source, path: `testflight ${source} list`, flags: testFlightFlags, maxRows }
}

export function buildFirstPageCommand({ path, flags, maxRows }: SourceQuery): string[] {
  return buildCommand(path, { ...flags, limit: Math.min(maxRows, MAX_PAGE_SIZE) })
}

function parseRows(source: SourceName, page: unknown): FeedbackRow[] {
  const builds = new Map(getList(page, 'included').map((build) => [getText(build, 'id'), build]))
  return getList(page, 'data').map((row) => {
    const getAttribute = (name: string) => getText(row, 'attributes', name)
    const buildId = getText(row, 'relationships', 'build', 'data', 'id')
    const build = builds.get(buildId)
    return {
      source,
      id: getText(row, 'id') ?? '',
      text: (
        getAttribute('comment') ?? [getAttribute('title'), getAttribute('body')].filter(Boolean).join(': ')
      ).trim(),
      createdAt: Date.parse(getAttribute('createdDate') ?? ''),
      buildId,
      build: getText(build, 'attributes', 'version') ?? buildId,
      buildUploadedAt: Date.parse(getText(build, 'attributes', 'uploadedDate') ?? ''),
      device: getAttribute('deviceModel'),
      os: getAttribute('osVersion'),
      rating: getNumber(row, 'attributes', 'rating'),
    }
  })
}

/** Fetches a source page by page. asc's `--paginate` has no row limit, and discards every page if one fails. */
export async function fetchFeedbackPages(runner: CommandRunner, query: SourceQuery): Promise<SourceResult> {
  const { source, path, maxRows, minCreatedAt = -Infinity } = query
  // Keyed by id, because a row that arrives during paging shifts another row onto the next page too.
  const rows = new Map<string | number, FeedbackRow>()
  let argv: string[] | undefined = buildFirstPageCommand(query)
  let total: number | undefined
  let failure: Failure | undefined
  try {
    while (argv && rows.size < maxRows) {
      const page: unknown = await runner.readJson(argv)
      const pageRows = parseRows(source, page)
      const recentRows = pageRows.filter(({ createdAt }) => !(createdAt < minCreatedAt))
      const previousSize = rows.size
      for (const row of recentRows) rows.set(row.id || rows.size, row)
      total ??= getNumber(page, 'meta', 'paging', 'total')
      const next = getText(page, 'links', 'next')
      const hasNextPage = next && rows.size > previousSize && recentRows.length === pageRows.length
      argv = hasNextPage ? buildCommand(path, { next }) : undefined
    }
  } catch (error) {
    if (!(error instanceof FailureError)) throw error
    failure = error.failure
  }
  return {
    rows: [...rows.values()].slice(0, maxRows),
    total,
    hasMore: argv !== undefined || rows.size > maxRows,
    failure,
  }
}
