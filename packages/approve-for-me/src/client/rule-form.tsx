import { shortenSessionId } from '@dsh-reins/core/page'
import { type SubmitEvent, useState } from 'react'
import { formatMessage } from '../messages.ts'
import type { CallIdentity, ReviewRecord } from '../types/review-record.ts'
import { MAX_RULE_DAYS, MAX_RULE_NAME_CHARS, type ReviewRule, RULE_EFFECTS, RULE_SCOPES } from '../types/rule.ts'
import { type TabProps, useQuery } from './api.ts'
import { Select } from './controls.tsx'
import type { Translate } from './locales/en.ts'

/** Returns the parameters for the translations that describe a rule's conditions. */
export function getRuleParams({ toolName, sessionId, stage, pluginId = '' }: CallIdentity, t: Translate) {
  return { tool: toolName, session: shortenSessionId(sessionId), stage: t(`stage.${stage}`), plugin: pluginId }
}

/** A form that creates a rule from a record, with a preview of how many records it matches. */
export function RuleForm({
  api,
  t,
  applyChange,
  record,
  onClose,
}: TabProps & { record: ReviewRecord; onClose: () => void }) {
  const [name, setName] = useState(record.argumentsSummary.slice(0, 60).toWellFormed())
  const [effect, setEffect] = useState<ReviewRule['action']>('ask')
  const [scope, setScope] = useState<ReviewRule['scope']>('exact-arguments')
  const [days, setDays] = useState('7')
  const preview = useQuery(api, 'preview', { recordId: record.id, scope }, false)

  const handleSubmit = (event: SubmitEvent) => {
    event.preventDefault()
    void applyChange('save-rule', { recordId: record.id, scope, name, effect, days: Number(days) }).then(
      (isSaved) => isSaved && onClose(),
    )
  }
  const ruleParams = getRuleParams(record, t)
  return (
    <form className="afm-form" aria-label={t('rule.new')} onSubmit={handleSubmit}>
      <label className="afm-wide">
        {t('rule.name')}
        <input
          autoFocus
          required
          maxLength={MAX_RULE_NAME_CHARS}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <label>
        {t('rule.effect')}
        <Select
          value={effect}
          options={RULE_EFFECTS.map((option) => [option, t(`effect.${option}`)])}
          onChange={setEffect}
        />
      </label>
      <label>
        {t('rule.days')}
        <input
          type="number"
          required
          min={1}
          max={MAX_RULE_DAYS}
          value={days}
          onChange={({ target }) => setDays(target.value)}
        />
      </label>
      {record.pluginId !== undefined && (
        <label className="afm-wide">
          {t('rule.scope')}
          <Select
            value={scope}
            options={RULE_SCOPES.map((option) => [option, t(`scope.${option}`, ruleParams)])}
            onChange={setScope}
          />
        </label>
      )}
      <p className="afm-wide afm-hint">
        {t(`bound.${scope}`, ruleParams)}{' '}
        {preview.error
          ? formatMessage(preview.error, t)
          : preview.value && t('rule.preview', { count: preview.value.total })}
      </p>
      <div className="afm-wide afm-actions">
        <button type="button" onClick={onClose}>
          {t('cancel')}
        </button>
        <button className="afm-primary">{t('rule.save')}</button>
      </div>
    </form>
  )
}
