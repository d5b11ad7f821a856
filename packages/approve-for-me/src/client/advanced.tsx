import { type SubmitEvent, useState } from 'react'
import { SETTING_CHOICES, SETTING_RANGES, type Settings } from '../types/settings.ts'
import type { TabProps } from './api.ts'
import { SettingRow, Select } from './controls.tsx'

const GROUPS = {
  failure: ['failureMode', 'timeoutMs', 'transportRetries'],
  model: ['reasoningMode', 'maxOutputTokens', 'maxInputChars', 'reviewHistoryChars', 'reviewHistoryPairs'],
  history: ['historyRetentionDays', 'historyMaxRecords'],
} as const
type Group = keyof typeof GROUPS
type SettingKey = (typeof GROUPS)[Group][number]
const KEYS = Object.values(GROUPS).flat()

const isNumericSetting = (key: SettingKey): key is keyof typeof SETTING_RANGES => key in SETTING_RANGES

function ClearHistory({ t, applyChange }: TabProps) {
  const [isConfirming, setIsConfirming] = useState(false)
  return (
    <div className="afm-card afm-row">
      <div>
        <strong>{t('clear')}</strong>
        <p className="afm-hint">{t('clear.hint')}</p>
      </div>
      <button
        className="afm-danger"
        onBlur={() => setIsConfirming(false)}
        onClick={() =>
          isConfirming
            ? void applyChange('clear-history', {}).then(() => setIsConfirming(false))
            : setIsConfirming(true)
        }
      >
        {t(isConfirming ? 'clear.sure' : 'clear.button')}
      </button>
    </div>
  )
}

export function AdvancedTab(tabProps: TabProps) {
  const {
    t,
    applyChange,
    snapshot: { settings, configured },
  } = tabProps
  const [formValues, setDraft] = useState<Partial<Record<SettingKey, string>>>({})
  const getInputValue = (key: SettingKey) => formValues[key] ?? String(settings[key])
  const getDifferingKeys = (other: Settings) => KEYS.filter((key) => getInputValue(key) !== String(other[key]))
  const editedKeys = getDifferingKeys(settings)

  const handleSubmit = (event: SubmitEvent) => {
    event.preventDefault()
    const values = Object.fromEntries(
      editedKeys.map((key) => [key, isNumericSetting(key) ? Number(getInputValue(key)) : getInputValue(key)]),
    )
    void applyChange('save-settings', { settings: values }).then((isSaved) => isSaved && setDraft({}))
  }
  const renderField = (key: SettingKey) => {
    const setValue = (value: string) => setDraft({ ...formValues, [key]: value })
    if (!isNumericSetting(key)) {
      return (
        <SettingRow key={key} label={t(key)} hint={t(`${key}.hint`)}>
          {(controlProps) => (
            <Select
              {...controlProps}
              value={getInputValue(key)}
              options={SETTING_CHOICES[key].map((option) => [option, t(`choice.${option}`)])}
              onChange={setValue}
            />
          )}
        </SettingRow>
      )
    }
    const { min, max } = SETTING_RANGES[key]
    return (
      <SettingRow
        key={key}
        label={t(key)}
        hint={`${t(`${key}.hint`)} ${t('range', { min: min.toLocaleString(), max: max.toLocaleString() })}`}
      >
        {(controlProps) => (
          <input
            {...controlProps}
            type="number"
            required
            min={min}
            max={max}
            value={getInputValue(key)}
            onChange={({ target }) => setValue(target.value)}
          />
        )}
      </SettingRow>
    )
  }

  return (
    <>
      <form className="afm-stack" onSubmit={handleSubmit}>
        {(Object.keys(GROUPS) as Group[]).map((group) => (
          <fieldset key={group}>
            <legend>{t(`group.${group}`)}</legend>
            <div className="afm-card">{GROUPS[group].map(renderField)}</div>
          </fieldset>
        ))}
        <div className="afm-actions" data-pinned={editedKeys.length > 0}>
          <button
            type="button"
            disabled={getDifferingKeys(configured).length === 0}
            onClick={() => setDraft(Object.fromEntries(KEYS.map((key) => [key, String(configured[key])])))}
          >
            {t('reset')}
          </button>
          <button className="afm-primary" disabled={editedKeys.length === 0}>
            {t('save')}
          </button>
        </div>
      </form>
      <ClearHistory {...tabProps} />
    </>
  )
}
