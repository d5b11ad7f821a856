import { shortenSessionId } from '@dsh-reins/core/page'
import { useState } from 'react'
import { formatMessage } from '../messages.ts'
import type { ReviewRecord } from '../types/review-record.ts'
import type { TabProps } from './api.ts'
import { Badge, DescriptionList, type Tone } from './controls.tsx'
import { RuleForm } from './rule-form.tsx'
import { formatDuration, formatTime } from './time.ts'
import { en, type Translate, type TranslationKey } from './locales/en.ts'

const TONE_BY_STATUS: Partial<Record<ReviewRecord['status'], Tone>> = {
  allowed: 'good',
  denied: 'bad',
  failed: 'bad',
  unavailable: 'warn',
  'pending-human': 'warn',
}

/** An imported record may have a level with no translation, which is displayed as it is. */
const formatLevel = (t: Translate, value: string | undefined) =>
  `level.${value}` in en ? t(`level.${value}` as TranslationKey) : value

/** Returns the one-line reason for a collapsed record. */
function summarizeReason({ source, handover, reason }: ReviewRecord, t: Translate): string {
  if (handover) return t(`handover.${handover}`)
  return source === 'deterministic' ? t('proved') : formatMessage(reason, t)
}

export function RecordItem({
  record,
  onFilterBySession,
  ...tabProps
}: TabProps & { record: ReviewRecord; onFilterBySession: () => void }) {
  const { t } = tabProps
  const [isCreatingRule, setIsCreatingRule] = useState(false)
  const { status, source, elapsedMs } = record
  const isDecided = status === 'allowed' || status === 'denied'
  return (
    <li>
      <details className="afm-card afm-record">
        <summary>
          <span className="afm-split">
            <Badge tone={TONE_BY_STATUS[status] ?? 'plain'}>{t(`status.${status}`)}</Badge>
            <span className="afm-line afm-hint">
              {[isDecided && t(`source.${source}`), record.toolName, t(`execution.${record.execution}`)]
                .filter(Boolean)
                .join(' · ')}
            </span>
            <time className="afm-hint">{formatTime(record.createdAt)}</time>
          </span>
          <code className="afm-call">{record.argumentsSummary}</code>
          <span className="afm-reason">{summarizeReason(record, t)}</span>
        </summary>
        <DescriptionList
          items={[
            [t('fact.detail'), record.handover && formatMessage(record.reason, t)],
            [t('fact.asked'), formatMessage(record.permissionSummary, t)],
            [t('fact.risk'), formatLevel(t, record.riskLevel)],
            [t('fact.authorization'), formatLevel(t, record.authorization)],
            [
              t('model'),
              record.model && `${record.model}${elapsedMs === undefined ? '' : ` · ${formatDuration(elapsedMs)}`}`,
            ],
            [t('fact.stage'), t(`stage.${record.stage}`)],
            [t('fact.session'), shortenSessionId(record.sessionId)],
          ]}
        />
        {isCreatingRule ? (
          <RuleForm {...tabProps} record={record} onClose={() => setIsCreatingRule(false)} />
        ) : (
          <div className="afm-actions">
            <button onClick={onFilterBySession}>{t('history.session')}</button>
            <button disabled={!record.argumentFingerprint} onClick={() => setIsCreatingRule(true)}>
              {t('rule.from')}
            </button>
          </div>
        )}
      </details>
    </li>
  )
}
