import { parse, type Program } from 'acorn'
import type { FindModule } from '../../analysis/analyzer.ts'
import { getChildren, PARSER_OPTIONS } from './syntax.ts'

/** In characters. */
const MAX_SOURCE_LENGTH = 2_000_000

function tryParse(parseSource: () => Program | undefined): Program | undefined {
  try {
    return parseSource()
  } catch {
    // A syntax error, or nesting that overflows the stack.
    return undefined
  }
}

/** `f<T>(x)` is two comparisons in JavaScript and a call in TypeScript. Only a tree with both operators can be such a case. */
function mayHaveTypeArguments(tree: Program): boolean {
  const brackets = new Set<string>()
  const pending = getChildren(tree)
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('operator' in node && /^[<>]/.test(node.operator)) brackets.add(node.operator.charAt(0))
    for (const child of getChildren(node)) pending.push(child)
  }
  return brackets.size === 2
}

/**
 * Parses JavaScript or TypeScript, or returns `undefined` if `source` is invalid or too long. Most programs have no
 * type syntax, and do not load the TypeScript parser.
 */
export function parseProgram(source: string, findModule: FindModule): Program | undefined {
  if (source.length > MAX_SOURCE_LENGTH) return undefined
  const tree = tryParse(() => parse(source, PARSER_OPTIONS))
  if (tree && !(source.includes('<') && mayHaveTypeArguments(tree))) return tree
  return tryParse(() => findModule('typescript')?.parseTypeScript(source))
}
