import { formatMessage } from '../messages.ts'
import { compareNewestFirst } from '../store/history.ts'
import type { ReviewRecord } from '../types/review-record.ts'
import type { DecisionCounts, HistoryPage, HistoryQuery } from './protocol.ts'

export function createRecordFilter({
  sessionId,
  status,
  source,
  text,
}: HistoryQuery): (record: ReviewRecord) => boolean {
  const searchText = text?.trim()
  const pattern = searchText ? new RegExp(RegExp.escape(searchText), 'i') : undefined
  return (record) =>
    (!sessionId || record.sessionId === sessionId) &&
    (!status || record.status === status) &&
    (!source || record.source === source) &&
    (!pattern ||
      pattern.test(record.toolName) ||
      pattern.test(record.argumentsSummary) ||
      pattern.test(formatMessage(record.reason)))
}

/** Returns the page after the cursor `before`. `records` must be sorted newest first. */
export function paginateRecords(records: ReviewRecord[], { before, limit = 20 }: HistoryQuery): HistoryPage {
  const cursor = before && { createdAt: before[0], id: before[1] }
  const start = cursor ? records.findLastIndex((record) => compareNewestFirst(record, cursor) <= 0) + 1 : 0
  return {
    records: records.slice(start, start + limit),
    total: records.length,
    hasMore: start + limit < records.length,
  }
}

function getDecisionCategory({ toolName, status, source, handover }: ReviewRecord): keyof DecisionCounts | undefined {
  // A history imported from dsh-approve-for-me also has a record for each change to a rule.
  if (toolName.startsWith('approval-rule.')) return undefined
  if (source === 'human' || handover) return 'passedOn'
  if (status === 'allowed') return 'approved'
  return status === 'denied' || status === 'failed' ? 'denied' : undefined
}

/** Counts `records` by how they were decided, in total and for each day in `dayStarts`. */
export function countDecisions(records: readonly ReviewRecord[], dayStarts: readonly number[]) {
  const createCounts = (): DecisionCounts => ({ approved: 0, denied: 0, passedOn: 0 })
  const total = createCounts()
  const days = dayStarts.map(createCounts)
  for (const record of records) {
    const category = getDecisionCategory(record)
    if (!category) continue
    total[category]++
    const day = days[dayStarts.findLastIndex((start) => start <= record.createdAt)]
    if (day) day[category]++
  }
  return { total, days }
}
