/** The key of the permission preset under which the plugin reviews calls. */
export const PRESET = 'approve-for-me'

export interface SettingRange {
  readonly defaultValue: number
  readonly min: number
  readonly max: number
}

export const SETTING_RANGES = {
  timeoutMs: { defaultValue: 90_000, min: 1000, max: 120_000 },
  transportRetries: { defaultValue: 2, min: 0, max: 2 },
  maxOutputTokens: { defaultValue: 256, min: 128, max: 4096 },
  maxInputChars: { defaultValue: 20_000, min: 2000, max: 100_000 },
  reviewHistoryPairs: { defaultValue: 4, min: 1, max: 12 },
  reviewHistoryChars: { defaultValue: 20_000, min: 2000, max: 100_000 },
  historyRetentionDays: { defaultValue: 30, min: 1, max: 365 },
  historyMaxRecords: { defaultValue: 1000, min: 100, max: 10_000 },
} satisfies Record<string, SettingRange>

/** The first value of each setting is its default. */
export const SETTING_CHOICES = {
  failureMode: ['human', 'reject'],
  modelMode: ['follow-agent', 'fixed'],
  reasoningMode: ['low', 'provider-default'],
} as const

type NumericSettings = Record<keyof typeof SETTING_RANGES, number>
type ChoiceSettings = { -readonly [Key in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Key][number] }

export interface Settings extends NumericSettings, ChoiceSettings {
  enabled: boolean
  reviewerRoute: string
}
