import { createLazy } from '../util/lazy.ts'
import { assignmentRule } from './assignments.ts'
import { commandRules } from './commands.ts'
import { cookieRule } from './cookies.ts'
import { createRuleSelector } from './prefilter.ts'
import { formatRules } from './formats.ts'
import { getKnownSecretFinder } from './known-secrets.ts'
import { findJsonStringSecrets } from './json-strings.ts'
import { keyBlockRule } from './key-blocks.ts'
import { kubernetesRule } from './kubernetes.ts'
import { isInPlaceholder, PLACEHOLDER_START } from './placeholder.ts'
import { type Finder, replaceSpans, type Span } from './spans.ts'
import { tableRules } from './tables.ts'
import { tokenRule } from './tokens.ts'

/** Ordered by how specific their `kind` is: of two spans with the same start, the earlier rule's is used. */
const getRuleSelector = createLazy(() =>
  createRuleSelector([
    tokenRule,
    keyBlockRule,
    assignmentRule,
    ...formatRules,
    ...commandRules,
    cookieRule,
    ...tableRules,
    kubernetesRule,
  ]),
)
/** No rule can match a shorter text. */
const MIN_LENGTH = 8
const MAX_PASSES = 4
/** The number of levels of JSON inside JSON strings that are unescaped. */
const MAX_STRING_DEPTH = 3
/** The maximum distance from a value at which a rule reads context. */
const CONTEXT_CHARS = 320

function applyRules(text: string, spans: Span[], depth = 0): void {
  if (text.length < MIN_LENGTH) return
  const findNested: Finder = (content, contentSpans) => applyRules(content, contentSpans, depth + 1)
  const remainingText =
    depth < MAX_STRING_DEPTH && text.includes('\\') ? findJsonStringSecrets(findNested, text, spans) : text
  for (const { find } of getRuleSelector()(remainingText)) find(remainingText, spans)
}

function findSecrets(findKnownSecrets: Finder, text: string): Span[] {
  const spans: Span[] = []
  applyRules(text, spans)
  findKnownSecrets(text, spans)
  if (spans.length === 0 || !text.includes(PLACEHOLDER_START)) return spans
  return spans.filter(({ start, end }) => !isInPlaceholder(text, start, end))
}

/**
 * Whether another pass would find nothing, judging by the text around each placeholder. Returns false when placeholders
 * are so dense that a full pass is cheaper.
 */
function isStable(findKnownSecrets: Finder, text: string, placeholderCount: number): boolean {
  if (placeholderCount * 4 * CONTEXT_CHARS > text.length) return false
  let remainingCount = placeholderCount
  for (let index = text.indexOf(PLACEHOLDER_START); index >= 0; index = text.indexOf(PLACEHOLDER_START, index + 1)) {
    if (
      remainingCount-- === 0 ||
      findSecrets(findKnownSecrets, text.slice(Math.max(0, index - CONTEXT_CHARS), index + CONTEXT_CHARS)).length > 0
    )
      return false
  }
  return true
}

/** Redacts `text` with the rules and `findKnownSecrets`. */
export function redactText(findKnownSecrets: Finder, text: string): string {
  let result = text
  // A placeholder changes the context of nearby values, so search the result again.
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const spans = findSecrets(findKnownSecrets, result)
    if (spans.length === 0) break
    result = replaceSpans(result, spans)
    if (isStable(findKnownSecrets, result, spans.length)) break
  }
  return result
}

/** Replaces each secret in `text` with a placeholder that names its kind. Line numbers are preserved. */
export function redact(text: string): string {
  return redactText(getKnownSecretFinder(), text)
}
