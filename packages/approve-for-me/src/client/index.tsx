import { createEndpointClient, type PageConnection } from '@dsh-reins/core/page'
import type { ReactNode } from 'react'
import { ENDPOINT } from '../api/protocol.ts'
import { createApiClient } from './api.ts'
import { SettingsSection } from './section.tsx'
import { en, type Translate } from './locales/en.ts'
import { zh } from './locales/zh.ts'

const NAMESPACE = 'dsh-approve-for-me'

interface PageContext {
  connection: PageConnection
  effect(setup: () => unknown): void
  locale: { register(namespace: string, translations: object): unknown; bind(namespace: string): Translate }
  slots: {
    inject(slot: string, register: () => unknown): void
    register(entry: object, component: (props: { t: Translate }) => ReactNode): unknown
  }
}

export const inject = ['slots', 'locale', 'connection']

export function apply(ctx: PageContext): void {
  const api = createApiClient(createEndpointClient(ctx.connection, ENDPOINT))
  const translate = ctx.locale.bind(NAMESPACE)
  ctx.effect(() => ctx.locale.register(NAMESPACE, { en, zh }))
  const entry = {
    name: 'settings.section',
    id: NAMESPACE,
    order: 16,
    locale: NAMESPACE,
    label: () => translate('title'),
  }
  ctx.slots.inject(entry.name, () => ctx.slots.register(entry, ({ t }) => <SettingsSection api={api} t={t} />))
}
