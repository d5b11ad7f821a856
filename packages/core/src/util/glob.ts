// Globs come from agents and cloned repositories. Compiled to a regular expression, a short one can backtrack for
// hours.

const TOKEN = /\\.|\[[!^]?\]?(?:\[:\w{1,8}:\]|[^\]]){0,64}\]|./gsu

/** Matches `items` against a pattern in which `star` matches any sequence. Backtracks only to the most recent star. */
export function matchesStarPattern<Part, Item>(
  pattern: ArrayLike<Part>,
  star: Part,
  items: ArrayLike<Item>,
  matchesItem: (part: Part, item: Item) => boolean,
): boolean {
  let [patternIndex, itemIndex, lastStarIndex, resumeIndex] = [0, 0, -1, 0]
  while (itemIndex < items.length) {
    if (pattern[patternIndex] === star) [lastStarIndex, resumeIndex] = [patternIndex++, itemIndex]
    else if (patternIndex < pattern.length && matchesItem(pattern[patternIndex] as Part, items[itemIndex] as Item))
      [patternIndex, itemIndex] = [patternIndex + 1, itemIndex + 1]
    else if (lastStarIndex >= 0) [patternIndex, itemIndex] = [lastStarIndex + 1, ++resumeIndex]
    else return false
  }
  while (pattern[patternIndex] === star) patternIndex++
  return patternIndex === pattern.length
}

/** A named class, such as `[[:alpha:]]`, is treated as matching every character. */
function matchesBracketExpression(brackets: string, character: string): boolean {
  if (/\[:\w+:\]/.test(brackets)) return true
  const isNegated = /^\[[!^]./.test(brackets.slice(0, -1))
  const ranges = [...brackets.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)]
  return ranges.some(([, from = '', to = from]) => from <= character && character <= to) !== isNegated
}

function matchesCharacter(token: string, character: string): boolean {
  if (token === '?' || token === character) return true
  if (token.length === 1) return false
  return token.startsWith('[') ? matchesBracketExpression(token, character) : token === `\\${character}`
}

/** Compiles a glob for one path segment, with `*`, `?`, `[a-z]` and backslash escapes. A leading dot is not special. */
export function compileNameGlob(glob: string): (name: string) => boolean {
  const tokens = glob.match(TOKEN) ?? []
  return (name) => matchesStarPattern(tokens, '*', Array.from(name), matchesCharacter)
}
