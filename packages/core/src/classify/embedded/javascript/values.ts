import type { Function as FunctionNode } from 'acorn'
import { createUnknownWord, type Word } from '../../argv/word.ts'
import type { Environment } from './environment.ts'

interface Callable {
  /** The arguments that `bind` has supplied. */
  boundArguments?: readonly Values[]
}

export interface FunctionValue extends Callable {
  type: 'function'
  node: FunctionNode
  environment: Environment
}

/** Anything that the program did not create. `name` is its path from a global or a module, such as `fs.readFile`. */
interface ExternalValue extends Callable {
  type: 'external'
  name: string
}

export type Value =
  | { type: 'string'; word: Word }
  | { type: 'primitive'; value: unknown }
  | { type: 'array'; items: Values[] }
  | { type: 'object'; properties: Map<string, Values> }
  | FunctionValue
  | ExternalValue

/** The values that an expression may have. A promise is represented by its result, and `undefined` by no value. */
export type Values = readonly Value[]

const MAX_ALTERNATIVES = 256

/** The root of an external name whose origin is not known. */
export const UNKNOWN_NAME = '?'
export const UNKNOWN: Values = [{ type: 'external', name: UNKNOWN_NAME }]

export function createString(word: Word | string): Values {
  return [{ type: 'string', word: typeof word === 'string' ? { text: word } : word }]
}

export function createArray(items: Values[]): Values {
  return [{ type: 'array', items }]
}

export function createExternal(name: string): Values {
  return [{ type: 'external', name }]
}

/** The union of `lists`. Past `MAX_ALTERNATIVES`, an unknown value stands for the remainder. */
export function mergeValues(lists: Iterable<Values>): Values {
  const merged = new Set<Value>()
  for (const list of lists) {
    for (const value of list) if (merged.add(value).size >= MAX_ALTERNATIVES) return [...merged, ...UNKNOWN]
  }
  return [...merged]
}

/** Each way to pick one element of every list. Past `maxCount` combinations, a list contributes only its first element. */
export function getCombinations<T>(lists: readonly (readonly T[])[], maxCount = MAX_ALTERNATIVES): T[][] {
  let combinations: T[][] = [[]]
  for (const list of lists) {
    const choices = list.slice(0, Math.max(1, Math.floor(maxCount / combinations.length)))
    if (choices.length > 1) combinations = combinations.flatMap((prefix) => choices.map((item) => [...prefix, item]))
    else for (const combination of combinations) combination.push(...choices)
  }
  return combinations
}

/** The number of characters, items or properties in `value`. */
export function getSize(value: Value): number {
  if (value.type === 'string') return value.word.text.length
  if (value.type === 'array') return value.items.length
  return value.type === 'object' ? value.properties.size : 0
}

function toWord(value: Value): Word {
  if (value.type === 'string') return value.word
  if (value.type === 'primitive') return { text: String(value.value) }
  return createUnknownWord(value.type === 'external' ? `\${${value.name}}` : '${…}')
}

/** The strings that `values` convert to. There is at least one. */
export function toWords(values: Values | undefined): Word[] {
  return (values?.length ? values : UNKNOWN).map(toWord)
}

/** The strings among `values` that are fully known. */
export function getStaticStrings(values: Values | undefined): string[] {
  return (values ?? []).flatMap((value) => (value.type === 'string' && !value.word.segments ? value.word.text : []))
}

/** The items that iterating over `values` yields. */
export function getItems(values: Values | undefined): Values[] {
  return (values ?? []).flatMap((value) => (value.type === 'array' ? value.items : [UNKNOWN]))
}

/** The option `name` of an options argument. */
export function getOption(options: Values | undefined, name: string): Values {
  return (options ?? []).flatMap((value) => (value.type === 'object' ? (value.properties.get(name) ?? []) : []))
}

export function mayBeTruthy(values: Values): boolean {
  return values.some((value) => value.type !== 'primitive' || Boolean(value.value))
}
