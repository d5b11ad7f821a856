import type { CommandRunner } from '../cli/command-runner.ts'
import { buildCommand } from '../cli/command.ts'
import { throwFailure } from '../cli/failure.ts'
import { formatList } from '../util/format.ts'
import { getList, getText, getValue } from '../util/json.ts'

export interface Group {
  id: string
  name: string
  internal: boolean
  /** Its testers receive every build, and Apple rejects a request to add one. */
  getsAllBuilds: boolean
}

const MAX_LISTED_GROUPS = 20

function parseGroup(row: unknown): Group {
  const id = getText(row, 'id') ?? ''
  const internal = getValue(row, 'attributes', 'isInternalGroup') === true
  const getsAllBuilds = internal && getValue(row, 'attributes', 'hasAccessToAllBuilds') === true
  return { id, name: getText(row, 'attributes', 'name') ?? id, internal, getsAllBuilds }
}

/** Matches an id or a name exactly, or else a name in any letter case. */
function filterGroups(groups: readonly Group[], selector: string): Group[] {
  const exactMatches = groups.filter(({ id, name }) => id === selector || name === selector)
  if (exactMatches.length > 0) return exactMatches
  return groups.filter(({ name }) => name.toLowerCase() === selector.toLowerCase())
}

function selectGroup(groups: readonly Group[], selector: string): Group {
  const matches = filterGroups(groups, selector)
  if (matches.length > 1) {
    throwFailure(
      'usage',
      `Several groups are named "${selector}".`,
      `Use an id: ${formatList(matches.map(({ id }) => id))}.`,
    )
  }
  const names = groups.map(({ name }) => `"${name}"`)
  const hint =
    names.length > 0 ? `The groups are ${formatList(names, MAX_LISTED_GROUPS)}.` : 'The app has no groups yet.'
  return matches[0] ?? throwFailure('not-found', `There is no TestFlight group "${selector}".`, hint)
}

/** Resolves comma-separated group ids or names. A single name may itself contain a comma. */
export async function findGroups(runner: CommandRunner, appId: string, selectorList: string): Promise<Group[]> {
  const response = await runner.readJson(buildCommand('testflight groups list', { app: appId, paginate: true }))
  const groups = getList(response, 'data').map(parseGroup)
  const selectors = selectorList.split(',').flatMap((selector) => selector.trim() || [])
  const isSingleSelector = selectors.length === 0 || filterGroups(groups, selectorList).length > 0
  return [...new Set((isSingleSelector ? [selectorList] : selectors).map((selector) => selectGroup(groups, selector)))]
}

export function formatGroupNames(groups: readonly Group[]): string {
  return groups.map(({ name }) => `"${name}"`).join(', ')
}

/** Completes the prompt sentence "Give it to …". */
export function describeAudience(groups: readonly Group[], submit: boolean | undefined): string {
  const names = groups.map(({ name, internal }) => `"${name}" (${internal ? 'internal' : 'external'} group)`)
  return names.join(', ') + (submit ? ', and submit it for beta review' : '')
}

export function assertHasExternalGroup(groups: readonly Group[]): void {
  if (groups.every(({ internal }) => internal)) {
    throwFailure('usage', 'Beta review is only for external groups, and `group` names none.', 'Omit `submit`.')
  }
}
