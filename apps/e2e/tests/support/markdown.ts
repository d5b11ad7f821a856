import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { slug } from 'github-slugger'
import { lexer, walkTokens } from 'marked'
import { ROOT } from '../../../../scripts/release/workspace.ts'

export const PAGES = globSync(['*.md', 'docs/**/*.md', '{packages,apps}/*/README*.md', 'skills/*/SKILL.md'], {
  cwd: ROOT,
}).toSorted()

export const readPage = (path) => readFileSync(join(ROOT, path), 'utf8')

/** A page's Markdown tokens of the given types, nested ones included, in order. */
export function getTokens(page, ...types) {
  const tokens = []
  void walkTokens(lexer(readPage(page)), (token) => void tokens.push(token))
  return tokens.filter(({ type }) => types.includes(type))
}

export const getAnchors = (page) => getTokens(page, 'heading').map(({ text }) => slug(text))

/** A page's code blocks, each with the `section` that contains it, such as `docs/audit.md#in-code`. */
export function getCodeBlocks(page) {
  let section = page
  return getTokens(page, 'heading', 'code').flatMap(({ type, text, lang }) => {
    if (type === 'code') return [{ section, lang, text }]
    section = `${page}#${slug(text)}`
    return []
  })
}
