import { shortenSessionId } from '@dsh-reins/core/page'
import { useState } from 'react'
import type { HistoryQuery } from '../api/protocol.ts'
import { formatMessage } from '../messages.ts'
import { type ReviewRecord, SOURCES, STATUSES } from '../types/review-record.ts'
import { type TabProps, useQuery } from './api.ts'
import { Alert, Select } from './controls.tsx'
import { RecordItem } from './record.tsx'

const PAGE_SIZE = 10

/** An allowlist, so that fingerprints and the ids of sessions and calls are never exported. */
const EXPORTED_FIELDS = [
  'createdAt',
  'stage',
  'toolName',
  'argumentsSummary',
  'permissionSummary',
  'status',
  'source',
  'reason',
  'execution',
  'handover',
  'failureKind',
  'riskLevel',
  'authorization',
  'model',
  'elapsedMs',
] satisfies (keyof ReviewRecord)[]

function downloadRecords(records: ReviewRecord[]): void {
  const englishRecords = records.map((record) => ({
    ...record,
    reason: formatMessage(record.reason),
    permissionSummary: formatMessage(record.permissionSummary),
  }))
  const text = JSON.stringify({ version: 1, records: englishRecords }, ['version', 'records', ...EXPORTED_FIELDS], 2)
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: 'review-history.json' }).click()
  URL.revokeObjectURL(href)
}

export function HistoryTab(tabProps: TabProps) {
  const { api, t } = tabProps
  const [filters, setFilters] = useState<HistoryQuery>({})
  /** The cursor of each page after the first. */
  const [cursors, setCursors] = useState<[number, string][]>([])
  const { value: page, error } = useQuery(api, 'history', { ...filters, limit: PAGE_SIZE, before: cursors.at(-1) })
  const updateFilters = (overrides: HistoryQuery) => {
    setFilters({ ...filters, ...overrides })
    setCursors([])
  }
  const { records = [], total = 0, hasMore = false } = page ?? {}
  const lastRecord = records.at(-1)
  const offset = cursors.length * PAGE_SIZE

  return (
    <>
      <div className="afm-filters" role="search">
        <input
          type="search"
          maxLength={256}
          aria-label={t('history.search')}
          placeholder={t('history.search')}
          value={filters.text ?? ''}
          onChange={({ target }) => updateFilters({ text: target.value })}
        />
        <Select
          aria-label={t('history.status')}
          value={filters.status ?? ''}
          options={[
            ['', t('history.status.any')],
            ...STATUSES.map((option) => [option, t(`status.${option}`)] as const),
          ]}
          onChange={(status) => updateFilters({ status: status || undefined })}
        />
        <Select
          aria-label={t('history.source')}
          value={filters.source ?? ''}
          options={[
            ['', t('history.source.any')],
            ...SOURCES.map((option) => [option, t(`source.${option}`)] as const),
          ]}
          onChange={(source) => updateFilters({ source: source || undefined })}
        />
      </div>
      {filters.sessionId !== undefined && (
        <div className="afm-split">
          <span className="afm-hint">{t('history.only', { session: shortenSessionId(filters.sessionId) })}</span>
          <button onClick={() => updateFilters({ sessionId: undefined })}>{t('history.all')}</button>
        </div>
      )}
      {error !== undefined && <Alert>{t('error.load', { message: formatMessage(error, t) })}</Alert>}
      {page && !lastRecord && (
        <p className="afm-empty">{t(Object.values(filters).some(Boolean) ? 'history.no-match' : 'history.empty')}</p>
      )}
      <ul className="afm-stack">
        {records.map((record) => (
          <RecordItem
            key={record.id}
            {...tabProps}
            record={record}
            onFilterBySession={() => updateFilters({ sessionId: record.sessionId })}
          />
        ))}
      </ul>
      {total > 0 && (
        <div className="afm-actions">
          <span className="afm-line afm-hint">
            {t('history.range', { from: offset + 1, to: offset + records.length, total })}
          </span>
          <button onClick={() => downloadRecords(records)}>{t('history.export')}</button>
          <button disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
            {t('history.newer')}
          </button>
          <button
            disabled={!hasMore}
            onClick={() =>
              lastRecord &&
              lastRecord.id !== cursors.at(-1)?.[1] &&
              setCursors([...cursors, [lastRecord.createdAt, lastRecord.id]])
            }
          >
            {t('history.older')}
          </button>
        </div>
      )}
    </>
  )
}
