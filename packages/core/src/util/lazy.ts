/** Returns a getter that calls `create` on first use and caches the result. */
export function createLazy<T>(create: () => T): () => T {
  let value: T | undefined
  return () => (value ??= create())
}

/** Splits a whitespace-separated list into words. */
export function splitWords(list: string | undefined): string[] {
  return list?.match(/\S+/g) ?? []
}

/** Returns a membership test for a whitespace-separated list. The set is built on first use. */
export function createWordSet(list: string): (word: string) => boolean {
  const getWords = createLazy(() => new Set(splitWords(list)))
  return (word) => getWords().has(word)
}
