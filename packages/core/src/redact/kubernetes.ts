import { readSingleWord } from './collections.ts'
import type { RedactionRule } from './prefilter.ts'
import { type Line, readLine } from './lines.ts'
import { isSecretLiteral } from './literals.ts'
import { forEachMatch } from './scan.ts'
import type { Span } from './spans.ts'
import { readValue } from './values.ts'

export const KUBERNETES_SECRET = 'kubernetes-secret'

const SECRET_KIND = /kind\\{0,3}"?: ?\\{0,3}["']?Secret\b/
const JSON_DATA = /"(?:data|stringData)\\{0,3}": ?\{([^{}]*)(?=\}|$)/g
const JSON_KIND = /"kind\\{0,3}": ?\\{0,3}"(\w+)/g
const JSON_ENTRY = /": ?(?=\\{0,3}")/g
const MAX_KIND_DISTANCE = 2000

/** A YAML mapping whose end has not been reached. Its `kind` may come before or after its data. */
interface Mapping {
  readonly indent: number
  readonly data: Line[]
  isSecret: boolean
  inData: boolean
}

function addValueSpan(text: string, position: number, spans: Span[]): void {
  const value = readValue(text, position)
  if (value && isSecretLiteral(value.text, 'any', false))
    spans.push({ start: value.start, end: value.end, kind: KUBERNETES_SECRET })
}

function addDataSpans(text: string, lines: readonly Line[], spans: Span[]): void {
  for (const line of lines) {
    const key = line.indent === lines[0]?.indent ? /^["']?[\w.-]+["']?: +/.exec(line.content) : null
    const word = key ? undefined : readSingleWord(text, line)
    if (key) addValueSpan(text, line.start + key[0].length, spans)
    else if (word && /^[\w+/-]+=*$/.test(line.content) && isSecretLiteral(line.content, 'non-word', false))
      spans.push({ start: word.start, end: word.end, kind: KUBERNETES_SECRET })
  }
}

function findYamlSecrets(text: string, spans: Span[]): void {
  const openMappings: Mapping[] = []
  const closeMappings = (indent: number): void => {
    for (
      let innermost = openMappings.at(-1);
      innermost && innermost.indent >= indent;
      innermost = openMappings.at(-1)
    ) {
      if (innermost.isSecret) addDataSpans(text, innermost.data, spans)
      openMappings.pop()
    }
  }
  for (let position = 0; position < text.length;) {
    const line = readLine(text, position)
    position = line.next
    if (!line.content && text.endsWith('---', line.start)) closeMappings(0)
    if (!line.content || line.content.startsWith('#')) continue
    closeMappings(line.isListItem ? line.indent : line.indent + 1)
    let mapping = openMappings.at(-1)
    if (mapping?.inData && line.indent > mapping.indent) {
      mapping.data.push(line)
      continue
    }
    if (mapping?.indent !== line.indent)
      openMappings.push((mapping = { indent: line.indent, data: [], isSecret: false, inData: false }))
    mapping.inData = /^(?:data|stringData):$/.test(line.content)
    mapping.isSecret ||= /^kind: ["']?Secret\b/.test(line.content)
  }
  closeMappings(0)
}

function findJsonSecrets(text: string, spans: Span[]): void {
  const kinds: { index: number; isSecret: boolean }[] = []
  forEachMatch(JSON_KIND, text, ({ index, 1: kind }) => void kinds.push({ index, isSecret: kind === 'Secret' }))
  let nextKindIndex = 0
  forEachMatch(JSON_DATA, text, ({ index, 0: matchText, 1: entries = '' }) => {
    const end = index + matchText.length
    while ((kinds[nextKindIndex]?.index ?? Infinity) < end) nextKindIndex++
    // kubectl sorts keys, which puts `kind` directly after `data`. Hand-written manifests put it first.
    const [previousKind, nextKind] = [kinds[nextKindIndex - 1], kinds[nextKindIndex]]
    const isSorted = nextKind && !/[{}]/.test(text.slice(end + 1, Math.min(nextKind.index, end + MAX_KIND_DISTANCE)))
    if (!(isSorted ? nextKind.isSecret : previousKind?.isSecret && index - previousKind.index < MAX_KIND_DISTANCE))
      return
    forEachMatch(JSON_ENTRY, entries, (entry) =>
      addValueSpan(text, end - entries.length + entry.index + entry[0].length, spans),
    )
  })
}

/** Finds every value in the `data` or `stringData` of a Kubernetes Secret. */
export const kubernetesRule: RedactionRule = {
  prefilters: [': secret', '"secret', "'secret"],
  find(text, spans) {
    if (!SECRET_KIND.test(text)) return
    findYamlSecrets(text, spans)
    findJsonSecrets(text, spans)
  },
}
