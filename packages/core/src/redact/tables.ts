import type { RedactionRule } from './prefilter.ts'
import { readLine } from './lines.ts'
import { isSecretLiteral, getRequirement } from './literals.ts'
import { type SecretName, parseSecretName } from './names.ts'
import { forEachMatch, getMatchEnd } from './scan.ts'
import type { Span } from './spans.ts'

const COLUMN = /(?:password|passwd|secret|token|api_?key|密[码钥])"? {0,80}(?:[,|│\t]|\r?\n)/gi
const TITLE = String.raw` *"?[A-Za-z\u4e00-\u9fff][\w \u4e00-\u9fff]{0,80}"?`
const HEADER = new RegExp(String.raw`^[|│]?${TITLE}(?:[,|│\t]${TITLE}){1,60}[|│]?$`)
const HORIZONTAL_RULE = /^[-+|:= ─-╿]*$/
const INSERT = /INSERT INTO [\w."`]{1,100} ?\(([\w\s,"`]{1,1000})\)\s{0,40}VALUES/gi
const TUPLE_START = /,?\s{0,40}\(/y
const SQL_VALUE = /\s{0,40}(?:'[^'\n]{0,2000}'|[\w.-]{1,40}(?:\(\))?)\s{0,40}[,)]/y
const MAX_HEADER_LENGTH = 1000

type Columns = readonly (SecretName | undefined)[]

function parseColumns(names: readonly string[]): Columns {
  return names.map((name) => parseSecretName(name.replace(/["`]/g, '').trim()))
}

function addCellSpan(cell: string, start: number, name: SecretName | undefined, spans: Span[]): void {
  const [, padding = '', value] = (name && /^(\s*["']?)([^\s"']+)["']?\s*$/.exec(cell)) ?? []
  if (!name || !value || !isSecretLiteral(value, getRequirement(name, 'literal'), false, name)) return
  spans.push({ start: start + padding.length, end: start + padding.length + value.length, kind: name.kind })
}

/** Adds spans for the secret cells under the header line that contains `position`. Returns the end of the table. */
function findRowSecrets(text: string, position: number, spans: Span[]): number | undefined {
  const windowStart = Math.max(0, position - MAX_HEADER_LENGTH)
  const lineBreak = text.slice(windowStart, position).lastIndexOf('\n')
  if (lineBreak < 0 && windowStart > 0) {
    const end = text.indexOf('\n', position)
    return end < 0 ? text.length : end
  }
  const header = readLine(text, windowStart + lineBreak + 1)
  // Lists in source code put a space after each comma.
  if (header.content.includes(', ') || !HEADER.test(header.content)) return header.next
  const delimiter = /[,|│\t]/.exec(header.content.slice(1))?.[0] ?? ','
  // Without a horizontal rule below it, this line is a row of names and values, not a header.
  if (delimiter === '│' && !HORIZONTAL_RULE.test(readLine(text, header.next).content)) return header.next
  const columns = parseColumns(header.content.split(delimiter))
  let { next } = header
  while (next < text.length) {
    const row = readLine(text, next)
    const cells = row.content.split(delimiter)
    if (!HORIZONTAL_RULE.test(row.content)) {
      if (cells.length !== columns.length) break
      let { start } = row
      for (const [index, cell] of cells.entries()) {
        // A shell reads `a|b` as two commands, so keep a plain word between pipes visible.
        if (delimiter !== '|' || !/^\s*[a-z_-]+\s*$/.test(cell)) addCellSpan(cell, start, columns[index], spans)
        start += cell.length + 1
      }
    }
    next = row.next
  }
  return next
}

function findTupleSecrets(text: string, position: number, columns: Columns, spans: Span[]): number {
  let searchEnd = position
  for (let start; (start = getMatchEnd(TUPLE_START, text, searchEnd)) >= 0;) {
    for (const name of columns) {
      searchEnd = getMatchEnd(SQL_VALUE, text, start)
      if (searchEnd < 0) return start
      const cell = text.slice(start, searchEnd - 1)
      if (cell.includes("'")) addCellSpan(cell, start, name, spans)
      start = searchEnd
    }
  }
  return searchEnd
}

/** Finds the cells of a secret-named column in CSV, a printed or Markdown table, or an SQL `INSERT`. */
export const tableRules: readonly RedactionRule[] = [
  {
    prefilters: ['passw', 'secret', 'token', 'apikey', 'api_key', '密码 ', '密码|', '密码,', '密钥 '],
    find: (text, spans) => forEachMatch(COLUMN, text, ({ index }) => findRowSecrets(text, index, spans)),
  },
  {
    prefilters: ['rt into '],
    find: (text, spans) =>
      forEachMatch(INSERT, text, ({ index, 0: matchText, 1: names = '' }) =>
        findTupleSecrets(text, index + matchText.length, parseColumns(names.split(',')), spans),
      ),
  },
]
