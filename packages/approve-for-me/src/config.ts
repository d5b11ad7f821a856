import {
  defineEnumSetting,
  defineConfigSchema,
  defineBooleanSetting,
  defineIntegerSetting,
} from '@dsh-reins/core/config'
import * as z from 'zod/mini'
import { SETTING_CHOICES, SETTING_RANGES, type SettingRange } from './types/settings.ts'

export interface ModelRoute {
  provider: string
  model: string
}

/** Parses a `reviewerRoute` setting. Returns undefined if it is empty or malformed. */
export function parseModelRoute(text: string): ModelRoute | undefined {
  try {
    const nameSchema = z.string().check(z.minLength(1), z.maxLength(200))
    const [provider, model] = z.tuple([nameSchema, nameSchema]).parse(JSON.parse(text))
    return { provider, model }
  } catch {
    // The caller reports the error.
    return undefined
  }
}

const ROUTE_ERROR = `must be JSON text that names a provider and a model, such as '["deepseek-official", "deepseek-v4-flash"]'`
const routeSchema = z
  .string(ROUTE_ERROR)
  .check(z.refine((text) => !text || (text.length <= 420 && parseModelRoute(text)), ROUTE_ERROR))
const defineRangeSetting = ({ defaultValue, min, max }: SettingRange) =>
  z._default(defineIntegerSetting(min, max), defaultValue)

export const Config = defineConfigSchema({
  enabled: defineBooleanSetting(true),
  reviewerRoute: z._default(routeSchema, ''),
  failureMode: defineEnumSetting(SETTING_CHOICES.failureMode),
  modelMode: defineEnumSetting(SETTING_CHOICES.modelMode),
  reasoningMode: defineEnumSetting(SETTING_CHOICES.reasoningMode),
  timeoutMs: defineRangeSetting(SETTING_RANGES.timeoutMs),
  transportRetries: defineRangeSetting(SETTING_RANGES.transportRetries),
  maxOutputTokens: defineRangeSetting(SETTING_RANGES.maxOutputTokens),
  maxInputChars: defineRangeSetting(SETTING_RANGES.maxInputChars),
  reviewHistoryPairs: defineRangeSetting(SETTING_RANGES.reviewHistoryPairs),
  reviewHistoryChars: defineRangeSetting(SETTING_RANGES.reviewHistoryChars),
  historyRetentionDays: defineRangeSetting(SETTING_RANGES.historyRetentionDays),
  historyMaxRecords: defineRangeSetting(SETTING_RANGES.historyMaxRecords),
})
