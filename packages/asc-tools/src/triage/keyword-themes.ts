import { stemmer } from 'stemmer'
import { throwInvalidArguments } from '../util/denial.ts'
import { normalizeText } from './normalize.ts'

/** A theme that the conversation's model defined after reading the texts. */
export interface KeywordTheme {
  name: string
  keywords: Keyword[]
}

/** A text matches if it contains every part, in any order. */
interface Keyword {
  stems: string[]
  /** Parts in scripts that have no spaces between words, or that attach particles to them. */
  substrings: string[]
}

const UNSPACED_SCRIPTS = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Hangul}\\p{Script=Thai}ー'
const SUBSTRING_PATTERN = new RegExp(`[${UNSPACED_SCRIPTS}]+`, 'gu')
const WORD_PATTERN = new RegExp(`[[\\p{L}\\p{M}\\p{N}]--[${UNSPACED_SCRIPTS}]]+`, 'gv')

/** Apostrophes are dropped, so that `wont` matches `won't`. */
function splitWords(text: string): string[] {
  return text.replaceAll("'", '').match(WORD_PATTERN) ?? []
}

/** Parses `name: keyword, keyword, …`. Throws a `DenialError` if the name or the keywords are missing. */
export function parseKeywordTheme(definition: string): KeywordTheme {
  const [, name = '', keywordList = ''] = /^([^:：]*)[:：](.*)$/s.exec(definition) ?? []
  const keywords = keywordList
    .split(/[,，、;；]/)
    .map(normalizeText)
    .map((keyword) => ({
      stems: splitWords(keyword).map((word) => stemmer(word)),
      substrings: keyword.match(SUBSTRING_PATTERN) ?? [],
    }))
    .filter(({ stems, substrings }) => stems.length + substrings.length > 0)
  if (!name.trim() || keywords.length === 0) {
    throwInvalidArguments(
      `The \`themes\` item "${definition.slice(0, 80)}" is not of the form "name: keyword, keyword".`,
    )
  }
  return { name: name.trim(), keywords }
}

/**
 * Returns a function that gives the theme whose keywords match a normalized text best. A keyword scores its number of parts,
 * so a phrase outranks a single word. On a tie, the earlier theme wins.
 */
export function createThemeMatcher(themes: readonly KeywordTheme[]): (text: string) => KeywordTheme | undefined {
  const stemCache = new Map<string, string>()
  const getStem = (word: string) => stemCache.get(word) ?? (stemCache.set(word, stemmer(word)).get(word) as string)
  return (text) => {
    if (themes.length === 0) return undefined
    const textStems = new Set(splitWords(text).map(getStem))
    const scoreKeyword = ({ stems, substrings }: Keyword) =>
      stems.every((stem) => textStems.has(stem)) && substrings.every((substring) => text.includes(substring))
        ? stems.length + substrings.length
        : 0
    const scores = themes.map(({ keywords }) => keywords.reduce((sum, keyword) => sum + scoreKeyword(keyword), 0))
    const bestScore = Math.max(...scores)
    return bestScore > 0 ? themes[scores.indexOf(bestScore)] : undefined
  }
}
