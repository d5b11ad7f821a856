import { type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { formatMessage, getErrorDetail } from '../messages.ts'
import { AdvancedTab } from './advanced.tsx'
import { type ApiClient, type TabProps, useQuery } from './api.ts'
import { Alert } from './controls.tsx'
import { HistoryTab } from './history.tsx'
import { CHART_DAYS, OverviewTab } from './overview.tsx'
import { RulesTab } from './rules.tsx'
import styles from './styles.css'
import { getDayStarts } from './time.ts'
import type { Translate } from './locales/en.ts'

const SUCCESS_MESSAGE_MS = 6000
const TAB_COMPONENTS = { overview: OverviewTab, rules: RulesTab, history: HistoryTab, advanced: AdvancedTab }
type Tab = keyof typeof TAB_COMPONENTS
const TABS = Object.keys(TAB_COMPONENTS) as Tab[]

function Tabs({ t, tab, onSelect }: { t: Translate; tab: Tab; onSelect: (tab: Tab) => void }) {
  const onKeyDown = (event: KeyboardEvent) => {
    const currentIndex = TABS.indexOf(tab)
    const index = { ArrowLeft: currentIndex - 1, ArrowRight: (currentIndex + 1) % TABS.length, Home: 0, End: -1 }[
      event.key
    ]
    const nextTab = index === undefined ? undefined : TABS.at(index)
    if (!nextTab) return
    event.preventDefault()
    onSelect(nextTab)
    document.getElementById(`afm-tab-${nextTab}`)?.focus()
  }
  return (
    <div className="afm-tabs" role="tablist" aria-label={t('title')} onKeyDown={onKeyDown}>
      {TABS.map((name) => (
        <button
          key={name}
          id={`afm-tab-${name}`}
          role="tab"
          aria-selected={name === tab}
          aria-controls="afm-panel"
          tabIndex={name === tab ? 0 : -1}
          onClick={() => onSelect(name)}
        >
          {t(`tab.${name}`)}
        </button>
      ))}
    </div>
  )
}

export function SettingsSection({ api, t }: { api: ApiClient; t: Translate }) {
  const [tab, setTab] = useState<Tab>('overview')
  const [outcome, setOutcome] = useState<{ text: string; failed?: true }>()
  const { value: snapshot, error, refresh } = useQuery(api, 'snapshot', { dayStarts: getDayStarts(CHART_DAYS) })
  const panel = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const timer = outcome?.failed ? undefined : setTimeout(() => setOutcome(undefined), SUCCESS_MESSAGE_MS)
    return () => clearTimeout(timer)
  }, [outcome])

  const applyChange: TabProps['applyChange'] = async (action, request) => {
    try {
      const change = await api(action, { ...request, expectedRevision: snapshot?.revision } as never)
      setOutcome({ text: `${t(`done.${action}`)}${change.loosens ? ` ${t('done.loosens')}` : ''}` })
      // Move the focus, because the control that was used is about to be removed.
      if (action !== 'save-settings') panel.current?.focus({ preventScroll: true })
      return true
    } catch (failure) {
      setOutcome({ text: t('error.change', { message: formatMessage(getErrorDetail(failure), t) }), failed: true })
      return false
    } finally {
      refresh()
    }
  }

  const ActiveTab = TAB_COMPONENTS[tab]
  const selectTab = (nextTab: Tab) => {
    setTab(nextTab)
    setOutcome(undefined)
  }
  return (
    <section className="afm">
      <style>{styles}</style>
      <h2>{t('title')}</h2>
      <p className="afm-intro">{t('intro')}</p>
      <Tabs t={t} tab={tab} onSelect={selectTab} />
      {error !== undefined && <Alert>{t('error.load', { message: formatMessage(error, t) })}</Alert>}
      {snapshot?.presetMissing && <Alert>{t('error.preset')}</Alert>}
      {snapshot?.storeErrors.map((storeError) => (
        <Alert key={formatMessage(storeError)}>
          <strong>{t('error.store')}</strong> {formatMessage(storeError, t)}
        </Alert>
      ))}
      <div
        id="afm-panel"
        className="afm-stack"
        role="tabpanel"
        aria-labelledby={`afm-tab-${tab}`}
        tabIndex={-1}
        ref={panel}
      >
        {snapshot && <ActiveTab api={api} t={t} snapshot={snapshot} applyChange={applyChange} />}
      </div>
      <div className="afm-outcome" role="status">
        {outcome && <p className={outcome.failed ? 'afm-alert' : 'afm-note'}>{outcome.text}</p>}
      </div>
    </section>
  )
}
