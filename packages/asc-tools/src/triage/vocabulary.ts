import { stemmer } from 'stemmer'
import { CHINESE_STOP_WORD_PATTERN, CONTRAST_PATTERN, ENGLISH_STOP_WORDS, SYMPTOMS, TOPICS } from './lexicon.ts'

const CONCEPT_BY_SYNONYM = new Map(
  [...SYMPTOMS, ...TOPICS].flatMap((synonyms) => synonyms.map((synonym) => [synonym, synonyms[0] ?? ''] as const)),
)
const CONCEPT_BY_STEM = new Map([...CONCEPT_BY_SYNONYM.values()].map((concept) => [stemmer(concept), concept]))
const TOPIC_NAMES = new Set(TOPICS.map(([name]) => name))
const PHRASES = [...CONCEPT_BY_SYNONYM.keys()]
  .filter((synonym) => /[^a-z]/.test(synonym))
  .sort((left, right) => right.length - left.length)
const isLatin = (phrase: string) => /^[a-z]/.test(phrase)
const LATIN_PHRASE_PATTERN = new RegExp(`\\b(?:${PHRASES.filter(isLatin).join('|')})\\b`, 'g')
const CHINESE_PHRASE_PATTERN = new RegExp(PHRASES.filter((phrase) => !isLatin(phrase)).join('|'), 'g')
const HAN_PATTERN = /\p{Script=Han}/u
const WORD_PATTERN =
  /\p{Script=Han}+|(?<![\p{L}\d])[^\P{L}\p{Script=Han}]{2,20}(?![^\P{L}\p{Script=Han}]|\d)|(?<=\p{Script=Han})[a-z]{2,20}/gu

const MAX_TERMS_PER_TEXT = 24

/** Assigns an integer id to each term of a set of texts: concepts, English stems, and Chinese character bigrams. */
export class Vocabulary {
  /** By term id: the concept, or the first word that had the term's stem. */
  readonly words: string[] = []
  readonly #termsByStem = new Map<string, number>()
  readonly #termsByWord = new Map<string, number>()

  /** `text` must be normalized: see `normalizeText`. */
  extractTerms(text: string): number[] {
    const terms = new Set<number>()
    const consumePhrase = (phrase: string) => {
      terms.add(this.#getTermId(phrase))
      return ' '
    }
    let remainder = text.replace(/would love|'d love/g, ' ').replace(LATIN_PHRASE_PATTERN, consumePhrase)
    if (HAN_PATTERN.test(remainder)) {
      remainder = remainder.replace(CHINESE_PHRASE_PATTERN, consumePhrase).replace(CHINESE_STOP_WORD_PATTERN, ' ')
    }
    for (const word of remainder.match(WORD_PATTERN) ?? []) {
      if (HAN_PATTERN.test(word))
        for (let index = 0; index + 1 < word.length; index++) consumePhrase(word.slice(index, index + 2))
      else if (!ENGLISH_STOP_WORDS.has(word)) consumePhrase(word)
    }
    // The topic of "Great app, but…" is the complaint that follows.
    if (CONTRAST_PATTERN.test(text)) terms.delete(this.#getTermId('praise'))
    return [...terms].slice(0, MAX_TERMS_PER_TEXT)
  }

  /** A known topic has the highest weight. Bigrams overlap, so each has less than a word. */
  getWeightFactor(term: number): number {
    return this.isTopic(term) ? 1.4 : HAN_PATTERN.test(this.words[term] ?? '') ? 0.75 : 1
  }

  isTopic(term: number): boolean {
    return TOPIC_NAMES.has(this.words[term])
  }

  #getTermId(word: string): number {
    let term = this.#termsByWord.get(word)
    if (term === undefined) {
      const stem = stemmer(CONCEPT_BY_SYNONYM.get(word) ?? word)
      term = this.#termsByStem.get(stem) ?? this.words.push(CONCEPT_BY_STEM.get(stem) ?? word) - 1
      this.#termsByStem.set(stem, term)
      this.#termsByWord.set(word, term)
    }
    return term
  }
}
