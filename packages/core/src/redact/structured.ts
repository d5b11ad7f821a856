import { findCommandPasswords } from './commands.ts'
import { getKnownSecretFinder } from './known-secrets.ts'
import { KUBERNETES_SECRET } from './kubernetes.ts'
import { getEntryRequirement, isSecretLiteral, getRequirement } from './literals.ts'
import { getFlagRequirement, isFlag } from './key-occurrence.ts'
import { isMetadataKey, type SecretName, parseSecretName } from './names.ts'
import { formatPlaceholder } from './placeholder.ts'
import { redactText } from './redact.ts'
import { type Finder, replaceSpans, type Span } from './spans.ts'
import { getAuthSchemeLength } from './values.ts'

const MAX_DEPTH = 256
/** Keys whose value is the name of the sibling `value` field. */
const LABEL_KEYS = ['name', 'key', 'Name', 'Key', 'ParameterKey', 'OutputKey']
const VALUE_KEY = /^(?:(?:Parameter|Output)?[Vv]alue|default)$/
/** The keys under which the host's `read` and `grep` tools return the text of a line. */
const LINE_KEYS = ['text', 'line']
const SECRET_DATA: SecretName = { text: '', words: [], strength: 'password', kind: KUBERNETES_SECRET }

type Fields = Record<string, unknown>

interface Traversal {
  readonly findKnownSecrets: Finder
  readonly ancestors: Set<object>
}

/**
 * Redacts the strings in a JSON-like value, using keys and sibling fields as context. Never mutates `value`, and
 * returns the same reference if it contains no secret. Cycles and values nested over 256 levels deep are replaced with
 * a placeholder.
 */
export function redactValue<T>(value: T): T {
  return visitValue({ findKnownSecrets: getKnownSecretFinder(), ancestors: new Set() }, value, undefined) as T
}

function visitValue(traversal: Traversal, value: unknown, name: SecretName | undefined): unknown {
  if (typeof value === 'string') return redactNamedValue(redactText(traversal.findKnownSecrets, value), name)
  if (typeof value === 'number')
    return name?.strength === 'password' && name.kind === 'password' && value >= 1000 ? 0 : value
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value
  if (traversal.ancestors.size >= MAX_DEPTH || traversal.ancestors.has(value)) return formatPlaceholder('too-deep')
  traversal.ancestors.add(value)
  const result = Array.isArray(value)
    ? visitArray(traversal, value, name)
    : visitFields(traversal, value as Fields, name)
  traversal.ancestors.delete(value)
  return result
}

function redactNamedValue(value: string, name: SecretName | undefined): string {
  if (!name) return value
  const scheme = value.slice(0, getAuthSchemeLength(value))
  const secret = value.slice(scheme.length).trim()
  const requirement = name.isCollection
    ? getEntryRequirement(name)
    : isFlag(name)
      ? getFlagRequirement(name)
      : getRequirement(name, 'setting')
  return isSecretLiteral(secret, requirement, true, name) ? scheme + formatPlaceholder(name.kind) : value
}

function getFieldName(fields: Fields, key: string, parentName: SecretName | undefined): SecretName | undefined {
  if (parentName === SECRET_DATA) return parentName
  if (fields['kind'] === 'Secret' && (key === 'data' || key === 'stringData')) return SECRET_DATA
  if (!VALUE_KEY.test(key))
    return parseSecretName(key) ?? (parentName?.isCollection && !isMetadataKey(key) ? parentName : undefined)
  const label = LABEL_KEYS.map((labelKey) => fields[labelKey]).find((candidate) => typeof candidate === 'string')
  return label === undefined ? parentName : parseSecretName(label)
}

/** Redacts `text` with `prefix` as context, and returns the result without the prefix. */
function redactWithPrefix(traversal: Traversal, prefix: string, text: string): string {
  const redacted = redactText(traversal.findKnownSecrets, prefix + text)
  return redacted.startsWith(prefix) ? redacted.slice(prefix.length) : redactText(traversal.findKnownSecrets, text)
}

function hasOnlyLongWords(value: unknown): boolean {
  const isLongWord = (item: unknown): boolean => typeof item === 'string' && /^[\w=+/-]{20,400}$/.test(item)
  return Array.isArray(value) ? value.every(isLongWord) : isLongWord(value)
}

function visitField(traversal: Traversal, fields: Fields, key: string, parentName: SecretName | undefined): unknown {
  const value = fields[key]
  const name = getFieldName(fields, key, parentName)
  // The key is needed to recognise a cookie header, and to distinguish a random id from a secret.
  const needsKeyContext =
    /^(?:set-)?cookie$/i.test(key) || (!name && /^[\w-]{1,40}$/.test(key) && hasOnlyLongWords(value))
  if (!needsKeyContext) return visitValue(traversal, value, name)
  const visitItem = (item: unknown): unknown =>
    typeof item === 'string' ? redactWithPrefix(traversal, `${key}: `, item) : visitValue(traversal, item, undefined)
  return Array.isArray(value) ? reuseIfUnchanged(value, value.map(visitItem)) : visitItem(value)
}

/** The value under `redactedKey` is already redacted, and is not visited. */
function visitFields(traversal: Traversal, fields: Fields, name: SecretName | undefined, redactedKey?: string): Fields {
  let isChanged = false
  const entries = Object.keys(fields).map((key, index) => {
    const value = key === redactedKey ? fields[key] : visitField(traversal, fields, key, name)
    // A key can be a secret too. Appending its index keeps redacted keys distinct.
    const outputKey = /^[A-Za-z_]{0,19}$/.test(key) ? key : redactText(traversal.findKnownSecrets, key)
    isChanged ||= outputKey !== key || !Object.is(value, fields[key])
    return [outputKey === key ? key : `${outputKey}#${index}`, value] as const
  })
  return isChanged ? Object.fromEntries(entries) : fields
}

function reuseIfUnchanged(original: readonly unknown[], visited: readonly unknown[]): readonly unknown[] {
  return visited.every((item, index) => Object.is(item, original[index])) ? original : visited
}

/** Redacts `texts` as consecutive lines, so that a key block or a setting can span several of them. */
function redactAsLines(traversal: Traversal, texts: readonly string[]): readonly string[] {
  const joined = texts.join('\n')
  const redacted = redactText(traversal.findKnownSecrets, joined)
  if (redacted === joined) return texts
  const lines = redacted.split('\n')
  let nextIndex = 0
  return texts.map((text) => lines.slice(nextIndex, (nextIndex += text.split('\n').length)).join('\n'))
}

/** Redacts the passwords in an argument vector such as `['mysql', '-pX']`. */
function redactArgv(argv: readonly string[]): readonly string[] {
  const spans: Span[] = []
  // Mask shell punctuation, so that each argument reads as one word of the same length. The original is checked below.
  findCommandPasswords(
    argv
      .map((argument) =>
        argument.replace(/[\s"'`,;&|<>()[\]{}\\]/g, (character) => (/[\s({`]/.test(character) ? character : '#')),
      )
      .join(' '),
    spans,
  )
  spans.sort((a, b) => a.start - b.start)
  let offset = 0
  let nextIndex = 0
  return argv.map((argument) => {
    const start = offset
    offset += argument.length + 1
    const argumentSpans: Span[] = []
    for (let span = spans[nextIndex]; span && span.start < offset; span = spans[++nextIndex]) {
      const extendsToEnd =
        !/\s/.test(argument.slice(0, span.start - start)) &&
        isSecretLiteral(argument.slice(span.start - start), 'any', true)
      if (extendsToEnd) argumentSpans.push({ start: span.start - start, end: argument.length, kind: span.kind })
    }
    return replaceSpans(argument, argumentSpans)
  })
}

function visitStrings(
  traversal: Traversal,
  items: readonly string[],
  name: SecretName | undefined,
): readonly unknown[] {
  const lines = redactAsLines(traversal, items)
  const hasFlags = lines.some((item) => item.startsWith('-'))
  return (hasFlags ? redactArgv(lines) : lines).map((item, index) =>
    redactNamedValue(item, getItemName(items, index) ?? name),
  )
}

/** Returns the secret-like name of `items[index]`: the flag before it, or the first item of a `[name, value]` pair. */
function getItemName(items: readonly unknown[], index: number): SecretName | undefined {
  const [previous, item] = [items[index - 1], items[index]]
  if (typeof previous !== 'string' || typeof item !== 'string' || item.startsWith('-')) return undefined
  if (/^--?[\w-]+$/.test(previous)) return parseSecretName(previous)
  const name = items.length === 2 && /^[\w-]+$/.test(previous) ? parseSecretName(previous) : undefined
  return name && isSecretLiteral(item.slice(getAuthSchemeLength(item)), getRequirement(name, 'ambiguous'), true, name)
    ? name
    : undefined
}

function visitArray(traversal: Traversal, items: readonly unknown[], name: SecretName | undefined): readonly unknown[] {
  if (items.every((item) => typeof item === 'string'))
    return reuseIfUnchanged(items, visitStrings(traversal, items, name))
  const lineKey = LINE_KEYS.find((key) =>
    items.every((item) => typeof (item as Fields | null | undefined)?.[key] === 'string'),
  )
  if (lineKey === undefined)
    return reuseIfUnchanged(
      items,
      items.map((item, index) => visitValue(traversal, item, getItemName(items, index) ?? name)),
    )
  const lines = items as readonly Fields[]
  const texts = redactAsLines(
    traversal,
    lines.map((line) => line[lineKey] as string),
  )
  const visitLine = (line: Fields, index: number): Fields =>
    visitFields(
      traversal,
      texts[index] === line[lineKey] ? line : { ...line, [lineKey]: texts[index] },
      undefined,
      lineKey,
    )
  return reuseIfUnchanged(items, lines.map(visitLine))
}
