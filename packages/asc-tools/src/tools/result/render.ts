import { escapeControlCharacters } from '@dsh-reins/core/base'
import { isObject } from '../../util/json.ts'
import type { Result, Step } from './types.ts'

/** A value whose JSON is longer than this is split over several lines. */
const MAX_LINE_CHARS = 160
const MAX_DEPTH = 3

/** Renders a value as JSON with one line per key, and one per array item. */
function renderOutline(key: string, value: unknown, depth = 0): string[] {
  const [indent, json] = ['  '.repeat(depth), JSON.stringify(value)]
  const label = `${indent}${escapeControlCharacters(key)}:`
  if (json.length <= MAX_LINE_CHARS || depth === MAX_DEPTH) return [`${label} ${json}`]
  if (Array.isArray(value)) return [label, ...value.map((item) => `${indent}- ${JSON.stringify(item)}`)]
  if (!isObject(value)) return [`${label} ${json}`]
  return [label, ...Object.entries(value).flatMap(([name, field]) => renderOutline(name, field, depth + 1))]
}

function renderStep({ name, ok, summary, hint }: Step, jobSummary: string): string {
  const detail = jobSummary.includes(summary) ? '' : `: ${summary}`
  return escapeControlCharacters(`${ok ? '✓' : '✗'} ${name}${detail}${hint ? ` ${hint}` : ''}`)
}

/** Renders the text for the model and the user: the summary, the next step, the data, then the remaining fields. */
export function renderResult(result: Result): string {
  const defaults = { text: undefined, steps: [], title: undefined, data: undefined, preview: undefined }
  const { summary, hint, text, steps, title: _title, data, preview, ...otherFields } = { ...defaults, ...result }
  return [
    escapeControlCharacters(summary),
    hint && `Next: ${escapeControlCharacters(hint)}`,
    ...steps.map((step) => renderStep(step, summary)),
    ...(data === undefined ? [] : renderOutline('data', data)),
    ...(preview === undefined ? [] : renderOutline('preview', preview)),
    text,
    JSON.stringify(otherFields),
  ]
    .filter(Boolean)
    .join('\n')
}
