import { describeEscalation, type Grantor, type Ruling } from '@dsh-reins/core/base'
import { CALL_FILTERS, getBadge, getShadowRulings, type Severity } from './call-status.ts'
import { type Markup, markup } from './markup.ts'
import { renderTimeTag } from './page.ts'
import type { TimelineCall, TimelineItem } from './session-tree.ts'

const GRANTOR_LABELS: Record<Grantor, string> = {
  person: 'a person',
  reviewer: 'the reviewer model',
  waiver: 'a waiver in the configuration',
  answerer: 'an approver outside Reins',
}

type Note = [className: Severity | 'dim', text: string | false | undefined]

/** The sentences below a call's summary. */
function renderNotes(call: TimelineCall): Markup[] {
  const { verdict, receipt, user, detail, outcome } = call
  const grantor = receipt?.grantedBy === 'person' && user ? user : receipt && GRANTOR_LABELS[receipt.grantedBy]
  const notes: Note[] = [
    [getBadge(call).severity === 'danger' ? 'danger' : 'dim', verdict.effect !== 'allow' && verdict.reason],
    ['success', grantor && `Approved by ${grantor}.`],
    ['dim', call.escalations?.map(describeEscalation).join(' ')],
    ['dim', detail],
    ['dim', outcome === 'interrupted' && 'The host stopped first, so whether this ran is not known.'],
    ['dim', !outcome && verdict.effect === 'ask' && 'The answer has not been reported.'],
    ['warning', call.redacted && 'Secrets were removed from the output.'],
    ['dim', call.backup && `Backed up. To restore: reins undo restore ${call.backup}`],
    ['warning', call.unchecked && 'Not checked by the gateway: the client reported this call afterwards.'],
    ...getShadowRulings(call).map(({ effect, reason }): Note => ['warning', `Shadow mode, would ${effect}: ${reason}`]),
  ]
  return notes.filter(([, text]) => text).map(([className, text]) => markup`<p class="${className}">${text}</p>`)
}

function formatRuling({ effect, source, rule, waiver }: Ruling): string {
  return `${effect}, from ${source}${rule ? `, rule ${rule}` : ''}${waiver ? `, waived by ${waiver}` : ''}`
}

type Field = [label: string, value: Markup | string | undefined]

function listCallFields(call: TimelineCall): Field[] {
  return [
    ['Kind', call.destructive ? `${call.kind}, destructive` : call.kind],
    ['Tier', call.tier],
    ...call.verdict.rulings.map((ruling): Field => ['Ruling', formatRuling(ruling)]),
    ['Directory', call.cwd],
    ['Duration', call.durationMs === undefined ? undefined : `${call.durationMs} ms`],
    ['Call', call.callId],
    ['Parent call', call.parentCallId],
  ]
}

/** The definition list of an expanded row. */
function renderFields(item: TimelineItem): Markup[] {
  const fields: Field[] = [
    ['Time', renderTimeTag(item.time)],
    ...(item.type === 'call' ? listCallFields(item) : [['Source', item.source] satisfies Field]),
    ['Notes', item.notes && JSON.stringify(item.notes)],
  ]
  return fields.filter(([, value]) => value).map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`)
}

/** Renders a call or an event as an expandable row. The page's script filters rows by their `data-` attributes. */
export function renderRow(item: TimelineItem): Markup {
  const call = item.type === 'call' ? item : undefined
  const { label, severity } = call ? getBadge(call) : { label: 'Event', severity: 'dim' }
  const filterNames = call ? CALL_FILTERS.filter(({ matches }) => matches(call)).map(({ name }) => name) : []
  return markup`
<li class="row" data-show="${filterNames.join(' ')}" data-tool="${call?.tool}" data-kind="${call?.kind}"><details>
<summary>${renderTimeTag(item.time, 'clock')} <span class="badge ${severity}">${label}</span>
<span>${item.type === 'call' ? item.tool : item.event}</span> <code>${item.summary}</code>${call && renderNotes(call)}</summary>
<dl>${renderFields(item)}</dl></details></li>`
}
