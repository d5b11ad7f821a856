import { CALL_FILTERS } from './call-status.ts'
import { type Markup, markup } from './markup.ts'
import { renderTimeTag } from './page.ts'
import { renderRow } from './row.ts'
import { buildSessionTree, type SessionNode, type TimelineItem } from './session-tree.ts'

function renderSession({ id, agent, user, time, children }: SessionNode, isSubagent: boolean): Markup {
  const title = isSubagent ? `Subagent${agent ? `: ${agent}` : ''}` : id ? 'Session' : 'Outside any session'
  const rows = children.map((child) =>
    child.type === 'session' ? markup`<li>${renderSession(child, true)}</li>` : renderRow(child),
  )
  return markup`
<details class="session" open><summary><b>${title}</b> <code class="dim">${id}</code>
${!isSubagent && markup`${user && markup` · <b>${user}</b>`} · ${renderTimeTag(time)}`}</summary><ol>${rows}</ol></details>`
}

function renderSelect(fieldName: string, defaultLabel: string, options: { name: string; label?: string }[]): Markup {
  const optionTags = options.map(({ name, label = name }) => markup`<option value="${name}">${label}</option>`)
  return markup`<select name="${fieldName}" aria-label="${defaultLabel}"><option value="">${defaultLabel}</option>${optionTags}</select>`
}

/** Renders the counts, the filter form and the nested sessions. The result is a body for `renderPage`. */
export function renderTimeline(items: readonly TimelineItem[]): Markup {
  if (items.length === 0) return markup`<p class="dim">There is nothing to show.</p>`
  const calls = items.filter((item) => item.type === 'call')
  const filters = CALL_FILTERS.map((filter) => ({ ...filter, callCount: calls.filter(filter.matches).length })).filter(
    ({ callCount }) => callCount > 0,
  )
  const counts = filters.map(({ label, callCount }) => markup` · <span class="count">${label}: ${callCount}</span>`)
  const listOptions = (field: 'tool' | 'kind') =>
    [...new Set(calls.map((call) => call[field]))].toSorted().map((name) => ({ name }))
  return markup`<p class="dim">Calls: ${calls.length}${counts}</p>
<form id="filters" hidden autocomplete="off">
<input type="search" name="text" placeholder="Search commands, paths and reasons" aria-label="Search">
${renderSelect('show', 'All calls', filters)}
${renderSelect('tool', 'All tools', listOptions('tool'))}
${renderSelect('kind', 'All kinds', listOptions('kind'))}
<output class="dim"></output></form>
${buildSessionTree(items).map((session) => renderSession(session, false))}`
}
