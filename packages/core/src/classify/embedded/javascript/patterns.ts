// Binds values to variables and properties through destructuring patterns.
import type { AnyNode, Pattern } from 'acorn'
import type { Environment } from './environment.ts'
import { getProperty, setProperty } from './properties.ts'
import type { Runtime } from './runtime.ts'
import { createArray, mergeValues, UNKNOWN_NAME, type Values } from './values.ts'

type BindingMode = 'let' | 'var' | 'assign'

/** A pattern contains expressions: defaults, computed keys and the objects of member targets. */
export interface Evaluator extends Runtime {
  readonly environment: Environment
  evaluate(node: AnyNode): Values
  evaluateKeys(key: AnyNode, isComputed: boolean): (string | undefined)[]
}

export function bindItems(
  evaluator: Evaluator,
  patterns: readonly (Pattern | null)[],
  items: readonly Values[],
  mode: BindingMode,
): void {
  for (const [index, pattern] of patterns.entries()) {
    if (pattern?.type === 'RestElement') bindPattern(evaluator, pattern.argument, createArray(items.slice(index)), mode)
    else if (pattern) bindPattern(evaluator, pattern, items[index] ?? [], mode)
  }
}

export function bindPattern(evaluator: Evaluator, pattern: Pattern, values: Values, mode: BindingMode): void {
  switch (pattern.type) {
    case 'Identifier':
      if (mode === 'let') return evaluator.environment.declare(pattern.name, values)
      if (mode === 'var') return evaluator.environment.declareInFunction(pattern.name, values)
      return evaluator.environment.assign(pattern.name, values)
    case 'AssignmentPattern': {
      const defaults = evaluator.evaluate(pattern.right)
      const isDefined = values.length > 0 && values.every(({ type }) => type !== 'external')
      return bindPattern(evaluator, pattern.left, isDefined ? values : mergeValues([values, defaults]), mode)
    }
    case 'ArrayPattern': {
      const [first] = values
      if (values.length === 1 && first?.type === 'array')
        return bindItems(evaluator, pattern.elements, first.items, mode)
      const items = pattern.elements.map((_, index) => getProperty(evaluator, values, [String(index)]))
      return bindItems(evaluator, pattern.elements, items, mode)
    }
    case 'ObjectPattern':
      for (const property of pattern.properties) {
        if (property.type === 'RestElement') bindPattern(evaluator, property.argument, values, mode)
        else
          bindPattern(
            evaluator,
            property.value,
            getProperty(evaluator, values, evaluator.evaluateKeys(property.key, property.computed)),
            mode,
          )
      }
      return
    case 'MemberExpression': {
      const objects = evaluator.evaluate(pattern.object)
      for (const key of evaluator.evaluateKeys(pattern.property, pattern.computed))
        for (const object of objects) setProperty(evaluator, object, key ?? UNKNOWN_NAME, values)
      return
    }
    default:
      evaluator.evaluate(pattern)
  }
}
