import { randomUUID } from 'node:crypto'
import { DAY_MS } from '@dsh-reins/core/audit'
import { escapeControlCharacters } from '@dsh-reins/core/base'
import { redact } from '@dsh-reins/core/redact'
import { Config } from '../config.ts'
import { createMessage, getErrorDetail, mapMessageStrings } from '../messages.ts'
import type { PluginContext } from '../reviewer/model.ts'
import { matchesRule } from '../reviewer/rule-matching.ts'
import { parseValue, ValidationError } from '../store/parse.ts'
import { planSettingsChange } from '../store/settings-change.ts'
import { StaleRevisionError } from '../store/state-file.ts'
import type { Store } from '../store/store.ts'
import { MAX_RULES } from '../types/rule.ts'
import { PRESET, type Settings } from '../types/settings.ts'
import { countDecisions, createRecordFilter, paginateRecords } from './history-query.ts'
import type { ActionName, ActionRequest, ActionResponse, Reply } from './protocol.ts'
import { REQUEST_SCHEMAS } from './request-schemas.ts'

const PREVIEW_RECORD_COUNT = 5

export interface ApiDependencies {
  ctx: PluginContext
  store: Store
  /** The settings in the plugin's row. */
  configured: Settings
}

type Handlers = {
  [Name in ActionName]: (request: ActionRequest<Name>) => ActionResponse<Name> | Promise<ActionResponse<Name>>
}

/** Returns the conditions of a rule that matches the call of a record. */
function getRuleConditions(store: Store, { recordId, scope }: ActionRequest<'preview'>) {
  const record = store.history.getRecords().find(({ id }) => id === recordId)
  if (!record) throw new ValidationError(createMessage('api.record-not-found'))
  const { sessionId, stage, toolName, argumentFingerprint, actionFingerprint, argumentsSummary, pluginId } = record
  const scopeConditions =
    scope === 'creator-plugin' ? { pluginId } : { argumentFingerprint, actionFingerprint, argumentsSummary }
  const conditions = { sessionId, stage, toolName, scope, ...scopeConditions }
  if (!matchesRule(conditions, record)) {
    throw new ValidationError(`Record ${recordId} has no value that a rule with scope "${scope}" can match.`)
  }
  return conditions
}

/** Creates the handlers for one request, over the state of the store at this moment. */
function createHandlers({ ctx, store, configured }: ApiDependencies): Handlers {
  const state = store.readState()
  const historyError = store.history.refresh() ?? store.history.writeError
  const rules = state.rules.filter(({ expiresAt }) => expiresAt > Date.now())

  return {
    snapshot({ dayStarts = [] }) {
      const records = store.history.getRecords()
      return {
        revision: state.revision,
        settings: state.settings,
        configured,
        rules,
        changes: state.changes,
        storeErrors: [state.error, historyError].filter((error) => error !== undefined),
        presetMissing: !ctx.get('permissionPresets')?.names.includes(PRESET),
        ...countDecisions(records, dayStarts),
        lastReview: records.find(({ elapsedMs, failureKind }) =>
          failureKind ? failureKind !== 'store' : elapsedMs !== undefined,
        ),
      }
    },

    history(query) {
      return paginateRecords(store.history.getRecords().filter(createRecordFilter(query)), query)
    },

    async models() {
      const llm = ctx.get('llm')
      const optionsByProvider = (llm?.listProviders() ?? []).map(async (provider) => {
        // A provider that fails to list its models must not hide those of the others.
        const models = (await llm?.listModels(provider.id).catch(() => undefined)) ?? []
        return models.map(({ id, name }) => ({
          route: JSON.stringify([provider.id, id]),
          label: `${name} · ${provider.name}`,
        }))
      })
      return (await Promise.all(optionsByProvider)).flat()
    },

    preview(ruleSource) {
      const conditions = getRuleConditions(store, ruleSource)
      const matchingRecords = store.history.getRecords().filter((record) => matchesRule(conditions, record))
      return paginateRecords(matchingRecords, { limit: PREVIEW_RECORD_COUNT })
    },

    'save-rule'({ expectedRevision, name, effect, days, ...ruleSource }) {
      if (rules.length >= MAX_RULES) throw new ValidationError(createMessage('api.rule-limit', { count: MAX_RULES }))
      const createdAt = Date.now()
      const rule = {
        id: randomUUID(),
        name: escapeControlCharacters(redact(name)),
        enabled: true,
        action: effect,
        ...getRuleConditions(store, ruleSource),
        createdAt,
        expiresAt: createdAt + days * DAY_MS,
      }
      const change = { kind: 'rule-saved', subject: rule.name, loosens: false } as const
      return store.commitChange(expectedRevision, { rules: [...rules, rule] }, change)
    },

    'delete-rule'({ expectedRevision, id }) {
      if (expectedRevision !== state.revision) throw new StaleRevisionError()
      const rule = rules.find((candidate) => candidate.id === id)
      if (!rule) throw new ValidationError(createMessage('api.rule-not-found'))
      const update = { rules: rules.filter((candidate) => candidate !== rule) }
      return store.commitChange(expectedRevision, update, { kind: 'rule-revoked', subject: rule.name, loosens: true })
    },

    'save-settings'({ expectedRevision, settings }) {
      const nextSettings = parseValue(Config, { ...state.settings, ...settings })
      const plan = planSettingsChange(state.settings, nextSettings, configured)
      if (!plan) throw new ValidationError(createMessage('api.settings-unchanged'))
      const { overrides, subject, loosens } = plan
      const change = store.commitChange(expectedRevision, { overrides }, { kind: 'settings-changed', subject, loosens })
      store.pruneExpiredRecords()
      return change
    },

    'clear-history'({ expectedRevision }) {
      const change = store.commitChange(expectedRevision, {}, { kind: 'history-cleared', subject: '', loosens: true })
      store.history.clear()
      return change
    },
  }
}

function getErrorCode(error: unknown) {
  if (error instanceof StaleRevisionError) return 'stale'
  return error instanceof ValidationError ? 'invalid' : 'store'
}

/** Handles one request from the settings page. No action runs or approves a tool call. */
export async function handleRequest(dependencies: ApiDependencies, body: unknown): Promise<Reply<unknown>> {
  const { action, ...fields } = Object(body) as { action: ActionName }
  if (!Object.hasOwn(REQUEST_SCHEMAS, action)) {
    return { ok: false, code: 'invalid', message: `action must be one of ${Object.keys(REQUEST_SCHEMAS).join(', ')}.` }
  }
  try {
    const request = parseValue<unknown>(REQUEST_SCHEMAS[action], fields)
    return { ok: true, value: await createHandlers(dependencies)[action](request as never) }
  } catch (error) {
    return { ok: false, code: getErrorCode(error), message: mapMessageStrings(getErrorDetail(error), redact) }
  }
}
