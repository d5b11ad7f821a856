import { escapeControlCharacters } from '../../util/text.ts'
import { readTextFile } from '../../util/read-text-file.ts'
import { hasClient } from './presence.ts'
import type { HostContext, LoaderRow } from './types.ts'
import { queryHost } from './versions/index.ts'

/** How a plugin's settings may be written in the user's patch files. */
export interface RowIdentity {
  /** The row id and the package name that the host applies. */
  id: string
  name: string
  /** The row ids and package names under which earlier releases, or a replaced plugin, documented the settings. */
  formerIds?: readonly string[]
  formerNames: readonly string[]
  /** A row with a former id and no name is the plugin's if it has one of these settings, or none at all. */
  settingNames?: readonly string[]
}

const MAX_PATCH_BYTES = 16 * 1024 * 1024

/** Matches a patch file that may have a misaddressed row. Any other file is not parsed, since loading YAML slows the boot. */
function createMentionPattern({ id, name, formerIds = [], formerNames }: RowIdentity): RegExp {
  const words = [name, ...formerIds, ...formerNames].map((word) => RegExp.escape(word)).join('|')
  const idKey = String.raw`id["']?\s*:\s*["']?${RegExp.escape(id)}`
  const nameKey = String.raw`name["']?\s*:\s*["']?[^\s"',{}]+`
  // Between two keys of one row there is no `-` and no brace.
  const separator = String.raw`["',\s]+`
  return new RegExp(
    String.raw`(?<![\w./-])(?:${words})(?![\w-])|${idKey}${separator}${nameKey}|${nameKey}${separator}${idKey}`,
  )
}

function isMisaddressed({ id = '', name, config }: LoaderRow, identity: RowIdentity): boolean {
  if (name !== undefined && identity.formerNames.includes(name)) return true
  if (name === identity.name) return id !== identity.id
  if (id === identity.id) return name !== undefined
  if (name !== undefined || !identity.formerIds?.includes(id)) return false
  return (
    config === undefined || Object.keys(Object(config) as object).some((key) => identity.settingNames?.includes(key))
  )
}

function reportRows(ctx: HostContext, identity: RowIdentity, consequence: string, patches: LoaderRow[]): LoaderRow[] {
  const rows = patches
    .flatMap((patch) => patch.insert ?? patch)
    .filter((row) => (row.config !== undefined || row.disabled !== undefined) && isMisaddressed(row, identity))
  if (rows.length === 0) return rows
  const labels = new Set(rows.map(({ id, name }) => `"id: ${id}${name === undefined ? '' : `, name: ${name}`}"`))
  showSettingsWarning(
    ctx,
    identity.id,
    `In cordis.patch.yml, change the row ${[...labels].join(' and ')} to "id: ${identity.id}" ` +
      `with no name. dsh does not apply that row to ${identity.name}. ${consequence}`,
  )
  return rows
}

/** Warns on the terminal, and in each new conversation, that some of a plugin's settings have no effect. */
export function showSettingsWarning(ctx: HostContext, rowId: string, text: string): void {
  const warning = escapeControlCharacters(`[${rowId}] ⚠ ${text}`)
  console.error('%s', warning)
  // A user of the web or desktop app may never see the terminal.
  ctx.on('agent/created', ({ agent }) => {
    if (agent.session.header.origin === 'subagent' || !hasClient(ctx)) return
    const forModel = "Some of a plugin's settings are ignored. The user has been told; do not try to fix it."
    void import('./notice.ts').then(({ showNotice }) => showNotice(agent, rowId, { text: warning, forModel }))
  })
}

/**
 * Returns the rows that were written for this plugin, or for the one that it replaces, under an id or a name that the
 * host does not apply to it. The host drops them silently, so each is reported on the terminal and in the conversation.
 * The result is a promise only if a patch file has to be parsed.
 */
export function reportMisaddressedRows(
  ctx: HostContext,
  identity: RowIdentity,
  consequence: string,
): LoaderRow[] | Promise<LoaderRow[]> {
  const mentionPattern = createMentionPattern(identity)
  const layers = (queryHost((version) => version.listPatchSources?.(ctx)) ?? []).map((source) => {
    if (typeof source !== 'string') return [source]
    const text = readTextFile(source, MAX_PATCH_BYTES)
    return typeof text === 'string' && mentionPattern.test(text)
      ? import('./patch-file.ts').then(({ parsePatchFile }) => parsePatchFile(text))
      : []
  })
  const report = (parsedLayers: LoaderRow[][]) => reportRows(ctx, identity, consequence, parsedLayers.flat())
  return layers.every((layer) => Array.isArray(layer))
    ? report(layers)
    : Promise.all(layers.map(async (layer) => layer)).then(report)
}
