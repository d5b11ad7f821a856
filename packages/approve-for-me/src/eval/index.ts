// The entry point for `reins review eval`. The plugin does not load it.
export { SETTING_RANGES, type SettingRange } from '../types/settings.ts'
export * from './cases.ts'
export type { ChatEndpoint } from './chat.ts'
export * from './score.ts'
