import { clusterTexts } from './clustering.ts'
import { createThemeMatcher, type KeywordTheme } from './keyword-themes.ts'
import { normalizeText } from './normalize.ts'
import { stripResolvedSymptoms } from './resolved.ts'

export interface Theme {
  name: string
  /** The indexes of its texts. */
  members: number[]
}

export const FIXED_THEME = 'reports that a problem is fixed'

/**
 * Assigns each text to at most one theme: the fix reports, then the best match in `keywordThemes`, then a cluster of texts
 * with similar words. Returns the themes that have members, largest first.
 */
export function findThemes(texts: readonly string[], keywordThemes: readonly KeywordTheme[] = []): Theme[] {
  const matchTheme = createThemeMatcher(keywordThemes)
  const entries = texts.map((rawText, index) => {
    const { text, isFixReport } = stripResolvedSymptoms(normalizeText(rawText))
    return { index, text, themeName: isFixReport ? FIXED_THEME : matchTheme(text)?.name }
  })
  const entriesByTheme = Map.groupBy(entries, ({ themeName }) => themeName)
  const namedThemes = [...entriesByTheme].flatMap(([name, themeEntries]) =>
    name === undefined ? [] : { name, members: themeEntries.map(({ index }) => index) },
  )
  const unassigned = entriesByTheme.get(undefined) ?? []
  const clusters = clusterTexts(unassigned.map(({ text }) => text)).map(({ words, members }) => ({
    name: words.join(', '),
    members: members.flatMap((member) => unassigned[member]?.index ?? []),
  }))
  return [...namedThemes, ...clusters].sort((left, right) => right.members.length - left.members.length)
}
