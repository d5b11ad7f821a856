import { useState } from 'react'
import type { ReviewRecord } from '../types/review-record.ts'
import type { ReviewRule } from '../types/rule.ts'
import { type TabProps, useQuery } from './api.ts'
import { Badge, Select } from './controls.tsx'
import { getRuleParams, RuleForm } from './rule-form.tsx'
import { formatTime } from './time.ts'

const formatCallOption = ({ toolName, argumentsSummary }: ReviewRecord) =>
  `${toolName}: ${argumentsSummary.slice(0, 70)}`

function NewRule({ onClose, ...tabProps }: TabProps & { onClose: () => void }) {
  const { api, t } = tabProps
  const records = useQuery(api, 'history', { limit: 30 }, false).value?.records
  const [id, setId] = useState<string>()
  const record = records?.find((candidate) => candidate.id === id) ?? records?.[0]
  if (!records || !record) return records && <p className="afm-empty">{t('rules.no-calls')}</p>
  return (
    <div className="afm-card">
      <div className="afm-form">
        <label className="afm-wide">
          {t('rule.call')}
          <Select
            value={record.id}
            options={records.map((candidate) => [candidate.id, formatCallOption(candidate)])}
            onChange={setId}
          />
        </label>
      </div>
      <RuleForm key={record.id} {...tabProps} record={record} onClose={onClose} />
    </div>
  )
}

function SavedRule({ t, applyChange, rule }: TabProps & { rule: ReviewRule }) {
  return (
    <li className="afm-card afm-rule">
      <div className="afm-split">
        <Badge tone={!rule.enabled ? 'plain' : rule.action === 'deny' ? 'bad' : 'warn'}>
          {t(rule.enabled ? `effect.${rule.action}` : 'rule.disabled')}
        </Badge>
        <strong className="afm-line">{rule.name}</strong>
        <button
          aria-label={`${t('rule.revoke')}: ${rule.name}`}
          onClick={() => void applyChange('delete-rule', { id: rule.id })}
        >
          {t('rule.revoke')}
        </button>
      </div>
      {rule.argumentsSummary !== undefined && <code className="afm-code">{rule.argumentsSummary}</code>}
      <p className="afm-hint">
        {t(`bound.${rule.scope}`, getRuleParams(rule, t))} {t('rule.expires', { time: formatTime(rule.expiresAt) })}
      </p>
    </li>
  )
}

export function RulesTab(tabProps: TabProps) {
  const {
    t,
    snapshot: { rules, changes },
  } = tabProps
  const [isAdding, setIsAdding] = useState(false)
  return (
    <>
      <div className="afm-split">
        <p className="afm-hint">{t('rules.hint')}</p>
        <button aria-expanded={isAdding} onClick={() => setIsAdding(!isAdding)}>
          {t('rule.new')}
        </button>
      </div>
      {isAdding && <NewRule {...tabProps} onClose={() => setIsAdding(false)} />}
      {rules.length === 0 && !isAdding && <p className="afm-empty">{t('rules.empty')}</p>}
      {rules.length > 0 && (
        <ul className="afm-stack">
          {rules.toReversed().map((rule) => (
            <SavedRule key={rule.id} {...tabProps} rule={rule} />
          ))}
        </ul>
      )}
      {changes.length > 0 && (
        <>
          <h3>{t('changes')}</h3>
          <ul className="afm-changes">
            {changes.toReversed().map(({ revision, at: time, kind, subject, importCounts, loosens }) => (
              <li key={revision}>
                <time>{formatTime(time)}</time>
                <span>{t(`change.${kind}`, { subject, ...importCounts })}</span>
                {loosens && <Badge tone="warn">{t('change.loosens')}</Badge>}
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  )
}
