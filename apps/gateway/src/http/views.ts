import { markup, renderPage, renderTimeline, renderTimeTag, type Markup, type TimelineCall } from '@dsh-reins/timeline'
import type { Key } from '../store/keys.ts'
import type { SessionRow } from '../store/queries.ts'

function renderSignedInPage({ user, tenant, admin }: Key, title: string, body: Markup): string {
  return renderPage(
    title,
    markup`<nav><a href="/sessions">All sessions</a>
<form method="post" action="/logout"><span class="dim">${user} · ${tenant}${admin && ' · admin'}</span>
<button>Sign out</button></form></nav>
<main><h1>${title}</h1>${body}</main>`,
  )
}

export function renderLoginPage(next: string, errorMessage?: string): string {
  return renderPage(
    'Sign in',
    markup`<main class="narrow"><h1>Sign in to Reins</h1>
<p class="dim">Use the key that your agent uses. It starts with <code>rns_</code>.</p>
<form method="post" action="/login"><input type="hidden" name="next" value="${next}">
<input type="password" name="key" aria-label="Key" placeholder="rns_…" autocomplete="current-password" required autofocus>
<button>Sign in</button></form>${errorMessage && markup`<p class="alert" role="alert">${errorMessage}</p>`}</main>`,
  )
}

export function renderSessionsPage(
  viewer: Key,
  sessions: SessionRow[],
  user: string | undefined,
  olderPageUrl: string | undefined,
) {
  const rows = sessions.map(
    ({ root, user_name, seen_at }) => markup`
<tr><td><a href="/sessions/${encodeURIComponent(root)}"><code>${root || 'Outside any session'}</code></a></td>
<td>${user_name}</td><td>${renderTimeTag(seen_at)}</td></tr>`,
  )
  const filterForm = markup`<form><input type="search" name="user" value="${user}" placeholder="User" aria-label="User">
<button>Filter</button></form>`
  const table = markup`<table><tr><th>Session</th><th>User</th><th>Last active</th></tr>${rows}</table>`
  const emptyMessage = markup`<p class="dim">No session${user && ` of ${user}`} has been recorded yet.</p>`
  const list = rows.length > 0 ? table : emptyMessage
  const pageLink = olderPageUrl && markup`<p><a href="${olderPageUrl}">Older sessions</a></p>`
  return renderSignedInPage(viewer, 'Sessions', markup`${viewer.admin && filterForm}${list}${pageLink}`)
}

export function renderTimelinePage(viewer: Key, calls: TimelineCall[], laterPageUrl: string | undefined): string {
  const pageLink =
    laterPageUrl &&
    markup`<p>The counts and filters cover only this page. The session has <a href="${laterPageUrl}">later calls</a>.</p>`
  return renderSignedInPage(viewer, 'Timeline', markup`${pageLink}${renderTimeline(calls)}${pageLink}`)
}

export function renderSessionNotFoundPage(viewer: Key): string {
  const explanation = 'It may belong to another user, have no calls yet, or be older than the retention period.'
  return renderSignedInPage(viewer, 'No such session', markup`<p>${explanation}</p>`)
}
