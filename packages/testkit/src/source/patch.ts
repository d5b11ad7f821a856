import { parse } from 'yaml'
import type { Row } from '../model/plan.ts'

type Entry = Partial<Record<'id' | 'name' | 'insert' | 'group' | 'config', unknown>>

const toEntries = (list: unknown): Entry[] => (Array.isArray(list) ? list.filter(Boolean) : [])

// The host's `!!js` expressions are kept as text.
const parseEntries = (text: string) =>
  toEntries(parse(text, { logLevel: 'error', customTags: [{ tag: 'tag:yaml.org,2002:js', resolve: String }] }))

const flattenRows = (entries: Entry[]): Row[] =>
  entries.flatMap(({ id, name, group, config }) => [
    ...(typeof id === 'string' ? [{ id, name: String(name) }] : []),
    ...(group ? flattenRows(toEntries(config)) : []),
  ])

/** Returns the rows in the output of `dsh --dump-config`. */
export const parseConfigDump = (dump: string): Row[] => flattenRows(parseEntries(dump))

/** Returns the ids of the rows that patch files insert and patch. Throws on invalid YAML. */
export function parsePatches(texts: string[]): { insertedRowIds: string[]; patchedRowIds: string[] } {
  const entries = texts.flatMap(parseEntries)
  return {
    insertedRowIds: entries.flatMap(({ insert }) => flattenRows(toEntries(insert))).map(({ id }) => id),
    patchedRowIds: entries.flatMap(({ id }) => (typeof id === 'string' ? id : [])),
  }
}
