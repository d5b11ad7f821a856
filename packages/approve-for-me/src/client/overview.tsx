import type { Snapshot, DecisionCounts } from '../api/protocol.ts'
import { formatMessage } from '../messages.ts'
import { type TabProps, useQuery } from './api.ts'
import { SettingRow, Select, type Tone } from './controls.tsx'
import { getDayStarts, formatDay, formatDuration, formatTime } from './time.ts'
import type { Translate } from './locales/en.ts'

export const CHART_DAYS = 14
const CATEGORIES = ['approved', 'denied', 'passedOn'] as const

const getTotal = (counts: DecisionCounts) => counts.approved + counts.denied + counts.passedOn

function getHealth(
  { settings, storeErrors, presetMissing, lastReview }: Snapshot,
  t: Translate,
): [Tone, string, string] {
  if (!settings.enabled) return ['plain', t('health.off'), t('health.off.hint')]
  if (storeErrors.length > 0 || presetMissing) return ['bad', t('health.stopped'), t('health.stopped.hint')]
  if (!lastReview) return ['plain', t('health.unused'), t('health.unused.hint')]
  const { createdAt, model = '', elapsedMs = 0, failureKind, reason } = lastReview
  if (failureKind) return ['warn', t('health.failing'), `${formatTime(createdAt)} · ${formatMessage(reason, t)}`]
  return [
    'good',
    t('health.working'),
    t('health.working.hint', { time: formatTime(createdAt), model, duration: formatDuration(elapsedMs) }),
  ]
}

function Chart({ days, t }: { days: DecisionCounts[]; t: Translate }) {
  const dayLabels = getDayStarts(CHART_DAYS).map(formatDay)
  const maxCount = Math.max(...days.map(getTotal))
  return (
    <figure className="afm-chart">
      <figcaption>
        <span>{t('chart', { days: CHART_DAYS })}</span>
        {maxCount > 0 && <span className="afm-hint">{t('chart.most', { count: maxCount })}</span>}
      </figcaption>
      <div className="afm-bars">
        {days.map((day, index) => {
          const text = t('chart.day', { day: dayLabels[index] ?? '', ...day })
          return (
            <div key={dayLabels[index]} role="img" aria-label={text} title={text}>
              {CATEGORIES.map(
                (category) =>
                  day[category] > 0 && (
                    <i
                      key={category}
                      data-category={category}
                      style={{ height: `${(100 * day[category]) / maxCount}%` }}
                    />
                  ),
              )}
            </div>
          )
        })}
        {maxCount === 0 && <p className="afm-hint">{t('chart.empty')}</p>}
      </div>
      <div className="afm-split afm-hint" aria-hidden>
        <span>{dayLabels[0]}</span>
        <span>{t('today')}</span>
      </div>
    </figure>
  )
}

export function OverviewTab({ api, t, snapshot, applyChange }: TabProps) {
  const { settings, total, days } = snapshot
  const models = useQuery(api, 'models', {}, false).value ?? []
  const route = settings.modelMode === 'fixed' ? settings.reviewerRoute : 'follow-agent'
  const options: [string, string][] = [
    ['follow-agent', t('model.follow')],
    ...models.map(({ route, label }): [string, string] => [route, label]),
  ]
  if (!options.some(([value]) => value === route)) options.push([route, route || t('model.none')])
  const selectModel = (value: string) =>
    void applyChange('save-settings', {
      settings: value === 'follow-agent' ? { modelMode: value } : { modelMode: 'fixed', reviewerRoute: value },
    })
  const [tone, health, detail] = getHealth(snapshot, t)

  return (
    <>
      <div className="afm-card">
        <div className="afm-row">
          <div>
            <span className="afm-health" data-tone={tone}>
              {health}
            </span>
            <p className="afm-hint">{detail}</p>
          </div>
          <button
            className="afm-switch"
            role="switch"
            aria-checked={settings.enabled}
            aria-label={t('enabled')}
            onClick={() => void applyChange('save-settings', { settings: { enabled: !settings.enabled } })}
          />
        </div>
        <SettingRow label={t('model')} hint={t('model.hint')}>
          {(controlProps) => <Select {...controlProps} value={route} options={options} onChange={selectModel} />}
        </SettingRow>
      </div>
      <div className="afm-card">
        <dl className="afm-totals">
          {CATEGORIES.map((category) => (
            <div key={category}>
              <dt>
                <i data-category={category} />
                {t(`total.${category}`)}
              </dt>
              <dd>{total[category].toLocaleString()}</dd>
            </div>
          ))}
        </dl>
        <Chart days={days} t={t} />
      </div>
      <p className="afm-hint">
        {t('total.hint', { days: settings.historyRetentionDays, count: settings.historyMaxRecords.toLocaleString() })}
      </p>
    </>
  )
}
