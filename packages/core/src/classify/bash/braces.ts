const MAX_SEQUENCE_LENGTH = 64

/** The alternatives of one brace expansion, as source text. A long sequence of numbers is one unknown number. */
export function getBraceAlternatives(braces: string): string[] | undefined {
  const inner = braces.slice(1, -1)
  const sequence = /^(?:(-?\d+)\.\.(-?\d+)|([a-z])\.\.([a-z]))(?:\.\.-?(\d+))?$/i.exec(inner)
  if (!sequence) return splitAtCommas(inner)
  const [, first = '', last = '', fromLetter, toLetter, stride] = sequence
  const [from, to] =
    fromLetter && toLetter ? [fromLetter.charCodeAt(0), toLetter.charCodeAt(0)] : [Number(first), Number(last)]
  const step = (Number(stride) || 1) * (to < from ? -1 : 1)
  const length = Math.floor((to - from) / step) + 1
  if (!(length <= MAX_SEQUENCE_LENGTH)) return ['$((0))']
  const width = /^0\d/.test(first) || /^0\d/.test(last) ? Math.max(first.length, last.length) : 0
  const values = Array.from({ length }, (_, index) => from + index * step)
  const items = values.map((value) => (fromLetter ? String.fromCharCode(value) : String(value).padStart(width, '0')))
  return items.every((item) => /^[\w-]+$/.test(item)) ? items : undefined
}

function splitAtCommas(inner: string): string[] | undefined {
  const items = ['']
  let depth = 0
  for (const [token] of inner.matchAll(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^\\'"{}(),]+|./gs)) {
    if (token === '{' || token === '(') depth++
    else if (token === '}' || token === ')') depth--
    if (token === ',' && depth === 0) items.push('')
    else items[items.length - 1] += token
  }
  return items.length > 1 ? items : undefined
}
