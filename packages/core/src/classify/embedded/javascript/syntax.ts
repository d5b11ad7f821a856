import type { AnyNode, Options, Pattern } from 'acorn'

/**
 * dsh evaluates a program as a script, where `<!--` starts a comment, so it must not be parsed as a module.
 * Import declarations are accepted for `node --input-type=module`.
 */
export const PARSER_OPTIONS: Options = {
  ecmaVersion: 'latest',
  sourceType: 'script',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
}

export function isNode(value: unknown): value is AnyNode {
  return typeof value === 'object' && value !== null && 'type' in value
}

export function getChildren(node: AnyNode): AnyNode[] {
  return Object.values(node).flat().filter(isNode)
}

/** The name of a property that `key` gives literally, as in `a.b`, `a['b']` and `{ b: 1 }`. */
export function getLiteralKey(key: AnyNode, isComputed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value)
  return !isComputed && (key.type === 'Identifier' || key.type === 'PrivateIdentifier') ? key.name : undefined
}

/** The variables that a destructuring `pattern` or a plain identifier binds. */
export function getBoundNames(pattern: Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name]
    case 'ObjectPattern':
      return pattern.properties.flatMap((item) => getBoundNames(item.type === 'Property' ? item.value : item))
    case 'ArrayPattern':
      return pattern.elements.flatMap(getBoundNames)
    case 'RestElement':
      return getBoundNames(pattern.argument)
    case 'AssignmentPattern':
      return getBoundNames(pattern.left)
    default:
      return []
  }
}

/** Every string literal and template text below `root`, except in the arguments of calls for which `isExcluded` holds. */
export function collectStrings(root: AnyNode, isExcluded: (node: AnyNode) => boolean): string[] {
  const strings: string[] = []
  const pending = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'Literal' && typeof node.value === 'string') strings.push(node.value)
    else if (node.type === 'TemplateElement') strings.push(node.value.cooked ?? node.value.raw)
    else if (!isExcluded(node)) for (const child of getChildren(node).toReversed()) pending.push(child)
  }
  return strings
}
