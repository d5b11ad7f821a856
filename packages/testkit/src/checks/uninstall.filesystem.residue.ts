import { compileWildcard } from '@dsh-reins/core/base'
import { createAssertion, createNote, type Diagnostic } from '../model/assertion.ts'
import type { PackageInfo } from '../model/plan.ts'
import { type Change, isUserPatchFile } from '../util/snapshot.ts'
import { formatList } from '../util/text.ts'
import { defineCheck } from './support/check.ts'

// Captures the name of a directory or database in the dsh home. Many plugins assume that it is `~/.dsh`.
const DATA_NAME =
  /^(?:dsh-home|user-home\/\.dsh)\/(?:(?:data|plugins|plugin-data|storages|cache|logs)\/(?=[^/]+[/.]))?([^/]+?)(?:\/|\.(?:db|sqlite3?)(?:-\w+)?$|(?<=storages\/[^/]+)\.json$)/
// Matches the part of a path to suggest for `plugin.keeps`.
const DATA_ROOT = /^(?:dsh-home\/profiles\/[^/]+|user-home\/\.(?:config|cache|dsh)|[^/]+)\/[^/]+/

export default defineCheck(
  'uninstall.filesystem.residue',
  'removed',
  ({ changes, scenario, subject, hasScenarioFile }, id) => {
    if (scenario.observers.filesystem === 'off') return undefined
    const undeclared = changes.filter((change) => !scenario.plugin.keeps.some((pattern) => isKept(pattern, change)))
    const ownData = hasScenarioFile ? [] : undeclared.filter((change) => isOwnData(change, subject))
    const residue = undeclared.filter((change) => !ownData.includes(change))
    const actual = residue.map(({ kind, path }) => `${kind}:${path.replace(/\/$/, '')}`)
    const diagnostic = residue.length > 0 && diagnoseResidue(residue, formatList(actual))
    const assertion = createAssertion(id, 'No undeclared file remains', diagnostic, { expected: [], actual })
    if (ownData.length === 0) return assertion
    const patterns = [...new Set(ownData.map(toKeepPattern))]
    const message = `The plugin keeps its own data after removal. In a scenario, declare it: plugin.keeps: [${formatList(patterns)}].`
    return [assertion, { ...createNote('kept-data', message), actual: patterns }]
  },
)

/** Whether `pattern`, in which `*` matches within one segment, matches the changed path, an ancestor or a new parent. */
export function isKept(pattern: string, { kind, path }: Change): boolean {
  if (kind === 'added' && path.endsWith('/') && pattern.startsWith(path)) return true
  const segments = path.split('/')
  const patterns = pattern.replace(/\/(?:\*\*)?$/, '').split('/')
  return (
    patterns.length <= segments.length && patterns.every((part, depth) => compileWildcard(part)(segments[depth] ?? ''))
  )
}

const splitWords = (name: string) =>
  (name.toLowerCase().match(/[a-z\d]+/g) ?? []).filter((word) => word !== 'dsh' && word !== 'plugin')

/** Whether `change` adds a directory or database that is named after the plugin or its rows. */
function isOwnData({ kind, path }: Change, { name, insertedRowIds }: PackageInfo): boolean {
  const pluginWords = [name, ...insertedRowIds].flatMap(splitWords)
  const words = splitWords(DATA_NAME.exec(path)?.[1] ?? '')
  return kind === 'added' && words.length > 0 && words.every((word) => pluginWords.includes(word))
}

/** Returns the data directory of a change, or a pattern for its database and journal files. */
const toKeepPattern = ({ path }: Change) =>
  (DATA_NAME.exec(path)?.[0] ?? path).replace(/\/$/, '').replace(/(\.(?:db|sqlite3?))(?:-\w+)?$/, '$1*')

function diagnoseResidue(residue: Change[], description: string): Diagnostic {
  if (residue.some(isUserPatchFile)) {
    return {
      cause: `The plugin edits a patch file that belongs to the user, and the edit remains after removal: ${description}.`,
      fix: "Put the change in the plugin's own patch file, which the host drops on removal.",
    }
  }
  const roots = new Set(residue.map(({ path }) => DATA_ROOT.exec(path)?.[0] ?? path))
  return {
    cause: `These changes remain after removal: ${description}.`,
    fix: `If this is data that users keep, declare it: plugin.keeps: [${formatList([...roots])}] in the scenario, or --keep. Otherwise delete it in a disposer.`,
  }
}
