import { DEFAULT_UNDO_SETTINGS, type UndoSettings } from '@dsh-reins/core/base'
import { defineBooleanSetting, defineConfigSchema, defineIntegerSetting } from '@dsh-reins/core/config'
import type { LoaderRow } from '@dsh-reins/core/host'
import * as z from 'zod/mini'
import manifest from '../package.json' with { type: 'json' }

const address = z.optional(z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' }))

const SETTINGS = {
  governBase: address,
  consoleBase: address,
  token: z.optional(z.string('must be the key, as text')),
  agentTier: z.optional(z.string('must be a tier, such as interactive or background')),
  requireGateway: defineBooleanSetting(false),
  timeoutMs: z._default(defineIntegerSetting(1, 600_000), 4000),
  undo: defineBooleanSetting(true),
  undoMaxSizeMb: z._default(defineIntegerSetting(16, 1_000_000), DEFAULT_UNDO_SETTINGS.maxSizeMb),
  undoMaxAgeDays: z._default(defineIntegerSetting(1, 365), DEFAULT_UNDO_SETTINGS.maxAgeDays),
}

export const Config = defineConfigSchema(SETTINGS)
export type Config = z.output<typeof Config>

export const ROW = {
  id: 'acp-govern',
  name: manifest.name,
  formerIds: ['acp'],
  formerNames: ['dsh-plugin-acp', '@agenticcontrolplane/dsh'],
  settingNames: Object.keys(SETTINGS),
}

/**
 * Parses the row's config, or returns the error. The settings of a misaddressed row apply where the row sets none:
 * dropping its `governBase` would send the key to the hosted gateway.
 */
export function parseConfig(rowConfig: unknown, misaddressedRows: readonly LoaderRow[]): Config | { error: string } {
  // As in the host, a later row replaces the whole config of an earlier one.
  const misaddressedConfig = misaddressedRows.findLast(({ config }) => config !== undefined)?.config
  const isMergeable = misaddressedConfig && typeof (rowConfig ?? {}) === 'object' && !Array.isArray(rowConfig)
  const ownSettings = () => Object.entries((rowConfig ?? {}) as object).filter(([, value]) => value !== null)
  const input = isMergeable ? { ...misaddressedConfig, ...Object.fromEntries(ownSettings()) } : rowConfig
  const { data, error } = Config.safeParse(input)
  if (data) return data
  const issues = error.issues.map(
    ({ message, path }) => `${message}${path.length > 0 ? ` (at ${path.join('.')})` : ''}`,
  )
  return { error: `${ROW.id} has an invalid config: ${issues.join('; ')}. Correct its row in cordis.patch.yml.` }
}

/** The tier that the user set, if any. It replaces the one that the gate observes. */
export function getConfiguredTier(config: Config): string | undefined {
  return (config.agentTier || process.env.ACP_AGENT_TIER)?.trim().toLowerCase() || undefined
}

export function getUndoSettings({ undoMaxSizeMb, undoMaxAgeDays }: Config): UndoSettings {
  return { maxSizeMb: undoMaxSizeMb, maxAgeDays: undoMaxAgeDays }
}
