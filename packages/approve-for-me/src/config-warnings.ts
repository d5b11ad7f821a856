import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getDshHome } from '@dsh-reins/core/base'
import { type HostContext, reportMisaddressedRows, showSettingsWarning } from '@dsh-reins/core/host'
import { PRESET } from './types/settings.ts'

/** Also the package name and the settings namespace of the replaced plugin. */
export const ROW_ID = 'dsh-approve-for-me'

const ROW = { id: ROW_ID, name: '@dsh-reins/approve-for-me', formerNames: [ROW_ID] }
/** dsh 0.2 and later rename the first to the second, and drop the sections that no plugin accepts. */
const HOST_SETTINGS_FILES = ['settings.yaml', 'settings.yaml.imported']
/** Matches the section's key outside a comment, in block or flow style, without loading a YAML parser at boot. */
const REPLACED_PLUGIN_SECTION = /^(?:[^#\n]*[\s{,])?["']?dsh-approve-for-me["']?\s*:/m

const MISSING_PRESET_WARNING =
  `[Approve for me] ⚠ The permission menu has no "${PRESET}" preset, because another bundle or patch replaces the "permission" row. ` +
  `Add this to that row's presets, after workspace-write: ${PRESET}: { sandbox: workspace-write, approval: ask, name: Approve for me }`

function hasReplacedPluginSection(path: string): boolean {
  try {
    return REPLACED_PLUGIN_SECTION.test(readFileSync(path, 'utf8').trimStart())
  } catch {
    // The file usually does not exist. If it is unreadable, the replaced plugin could not read it either.
    return false
  }
}

/** Warns about settings that were written for this plugin or the one that it replaces, and that have no effect. */
export function reportConfigProblems(ctx: HostContext): void {
  void reportMisaddressedRows(ctx, ROW, 'Until then its settings, such as reviewerRoute, are ignored.')

  const path = HOST_SETTINGS_FILES.map((name) => join(getDshHome(), name)).find(hasReplacedPluginSection)
  if (path) {
    showSettingsWarning(
      ctx,
      ROW_ID,
      `The old plugin's settings are ignored. Set them again in Settings, under Approve for me, ` +
        `then delete the "${ROW_ID}" section from ${path}.`,
    )
  }

  ctx.inject(['permissionPresets'], ({ permissionPresets }) => {
    if (!permissionPresets.names.includes(PRESET)) console.error(MISSING_PRESET_WARNING)
  })
}
