/** A part of a word whose value is known only at run time. */
export interface DynamicSegment {
  /**
   * `glob`: a wildcard. `variable`: an environment variable. `number`: digits. `name`: one word that a known program
   * prints, such as a commit id. `listing`: a file that a search listed. `any`: arbitrary text.
   */
  type: 'glob' | 'variable' | 'number' | 'name' | 'listing' | 'any'
  /** The source text. */
  source: string
  variable?: string
  listing?: FileListing
  /** The value may start with a dash. */
  mayStartWithDash?: boolean
  /** The value may split into several words, or none. */
  maySplit?: boolean
}

/** The files that a search lists. */
export interface FileListing {
  roots: readonly Word[]
  /** Each file's name matches one of these globs. It is empty if the search does not filter by name. */
  names: readonly string[]
  /** The search has no filter, so it lists every file below `roots`. */
  isUnfiltered: boolean
}

export type WordSegment = string | DynamicSegment

/** One argument. `text` is its value, with the source text of each dynamic segment. */
export interface Word {
  text: string
  /** Absent when the whole value is static. */
  segments?: readonly WordSegment[]
}

export function createWord(...parts: readonly (WordSegment | Word)[]): Word {
  return concatenateWords(parts)
}

export function concatenateWords(parts: readonly (WordSegment | Word)[]): Word {
  const segments: WordSegment[] = []
  let text = ''
  let isStatic = true
  const appendSegment = (segment: WordSegment): void => {
    if (segment === '') return
    const last = segments.at(-1)
    if (typeof segment === 'string' && typeof last === 'string') segments[segments.length - 1] = last + segment
    else segments.push(segment)
    text += typeof segment === 'string' ? segment : segment.source
    isStatic &&= typeof segment === 'string'
  }
  for (const part of parts) {
    if (typeof part === 'string' || 'type' in part) appendSegment(part)
    else for (const segment of getSegments(part)) appendSegment(segment)
  }
  return isStatic ? { text } : { text, segments }
}

export function joinWords(words: readonly Word[], separator: string | Word = ' '): Word {
  return concatenateWords(words.flatMap((word, index) => (index === 0 ? [word] : [separator, word])))
}

/** Replaces each occurrence of `placeholder` in `words` with `item`. */
export function substitutePlaceholder(words: readonly Word[], placeholder: string, item: Word): Word[] {
  const replacePlaceholder = (text: string): Word =>
    joinWords(
      text.split(placeholder).map((part) => ({ text: part })),
      item,
    )
  return words.map((word) => {
    if (placeholder === '' || !word.text.includes(placeholder)) return word
    return concatenateWords(
      getSegments(word).map((segment) => (typeof segment === 'string' ? replacePlaceholder(segment) : segment)),
    )
  })
}

export function getSegments(word: Word): readonly WordSegment[] {
  return word.segments ?? [word.text]
}

export function getDynamicSegments(word: Word): DynamicSegment[] {
  return word.segments?.filter((segment) => typeof segment !== 'string') ?? []
}

/** A word that could hold any text. */
export function createUnknownWord(source: string): Word {
  return createWord({ type: 'any', source, mayStartWithDash: true })
}

/** Marks `word` as approximate: it can still raise hazards, but cannot prove a read. */
export function markInexact(word: Word): Word {
  return createWord(word, createUnknownWord(''))
}

/** The static text before the first dynamic segment. */
export function getStaticPrefix(word: Word): string {
  const first = getSegments(word)[0]
  return typeof first === 'string' ? first : ''
}

/** Removes the first `length` characters of the word's static prefix. */
export function dropStaticPrefix(word: Word, length: number): Word {
  if (!word.segments) return { text: word.text.slice(length) }
  const prefix = getStaticPrefix(word)
  return prefix === '' ? word : createWord(prefix.slice(length), ...word.segments.slice(1))
}

/** Whether `word` may split into several words, or none. */
export function mayWordSplit(word: Word): boolean {
  return getDynamicSegments(word).some((segment) => segment.maySplit)
}

/** Whether `word` may expand to a flag that its static text does not show. */
export function mayExpandToFlag(word: Word): boolean {
  if (!word.segments) return false
  const [first, second] = word.segments
  if (typeof first === 'object' && (first.mayStartWithDash || (typeof second === 'string' && second.startsWith('-'))))
    return true
  return getDynamicSegments(word).some(
    (segment) => segment.type !== 'glob' && segment.maySplit && segment.mayStartWithDash,
  )
}
