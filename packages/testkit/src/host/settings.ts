import type { Patch } from './versions/adapter.ts'

/** Values by section: a section of `settings.yaml` on dsh 0.1, and the id of a row from 0.2. */
export type Settings = Record<string, unknown>

/**
 * Converts `settings` to patches, for a host that keeps settings in row config. A patch replaces a row's whole config,
 * so each section is merged over the config in `configDump`, the output of `--dump-config`. Sections for rows that the
 * profile does not have are omitted.
 */
export async function getSettingsPatches(settings: Settings, configDump: string): Promise<Patch[]> {
  const { parse } = await import('yaml')
  // The loader evaluates this form of a `!!js` expression.
  const jsTag = { tag: 'tag:yaml.org,2002:js', resolve: (source: string) => ({ __jsExpr: source }) }
  const rows = parse(configDump, { customTags: [jsTag] }) as { id: string; config?: object }[]
  return rows
    .filter(({ id }) => Object.hasOwn(settings, id))
    .map(({ id, config }) => ({ id, config: { ...config, ...(settings[id] as object) } }))
}
