import type { Finder } from './spans.ts'

/** A finder, with the literals that decide whether it runs on a text. */
export interface RedactionRule {
  readonly find: Finder
  /**
   * Lower-case literals of three or more characters. `find` runs only if the text contains one, or if this is unset.
   */
  readonly prefilters?: readonly string[]
}

interface Prefilter {
  readonly text: string
  readonly rule: RedactionRule
}

/** Shifts a character into a hash of the last three. Using the low five bits of each ignores letter case. */
function updateTrigram(trigram: number, charCode: number): number {
  return ((trigram << 5) | (charCode & 31)) & 0x7fff
}

function matchesIgnoringCase(text: string, position: number, literal: string): boolean {
  for (let index = 0; index < literal.length; index++) {
    if ((text.charCodeAt(position + index) | 32) !== (literal.charCodeAt(index) | 32)) return false
  }
  return true
}

/** Returns a function that selects the rules whose prefilters occur in a text, in a single pass over it. */
export function createRuleSelector(rules: readonly RedactionRule[]): (text: string) => readonly RedactionRule[] {
  const bucketIndexByTrigram = new Uint16Array(0x8000)
  const buckets: Prefilter[][] = [[]]
  for (const rule of rules) {
    for (const text of rule.prefilters ?? []) {
      const trigram = updateTrigram(
        updateTrigram(updateTrigram(0, text.charCodeAt(0)), text.charCodeAt(1)),
        text.charCodeAt(2),
      )
      bucketIndexByTrigram[trigram] ||= buckets.push([]) - 1
      buckets[bucketIndexByTrigram[trigram]]?.push({ text, rule })
    }
  }
  const unfilteredRules = rules.filter(({ prefilters }) => !prefilters)
  return (text) => {
    let matchedRules: Set<RedactionRule> | undefined
    // The hash needs only the low byte of each character, and reading bytes is several times faster than `charCodeAt`.
    const bytes = Buffer.from(text, 'latin1')
    for (let index = 0, trigram = 0; index < bytes.length; index++) {
      trigram = updateTrigram(trigram, bytes[index] ?? 0)
      const bucketIndex = bucketIndexByTrigram[trigram]
      if (!bucketIndex) continue
      for (const prefilter of buckets[bucketIndex] ?? []) {
        if (matchesIgnoringCase(text, index - 2, prefilter.text)) (matchedRules ??= new Set()).add(prefilter.rule)
      }
    }
    return matchedRules ? rules.filter((rule) => !rule.prefilters || matchedRules.has(rule)) : unfilteredRules
  }
}
