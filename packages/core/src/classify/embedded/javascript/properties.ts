import { getExternalProperty } from './externals.ts'
import type { Runtime } from './runtime.ts'
import { createExternal, mergeValues, UNKNOWN, type Value, type Values } from './values.ts'

/** The property that holds an external value spread into an object, as in `{ ...fs }`. */
export const SPREAD_KEY = '...'

/** The values of the properties `keys` of `objects`. An `undefined` key may be any property. */
export function getProperty(runtime: Runtime, objects: Values, keys: readonly (string | undefined)[]): Values {
  runtime.analyzer.budget -= objects.length * keys.length
  return mergeValues(objects.values().flatMap((object) => keys.map((key) => getOneProperty(runtime, object, key))))
}

export function getOneProperty(runtime: Runtime, object: Value, key: string | undefined): Values {
  if (key === 'constructor') return createExternal('Function')
  if (object.type === 'external' && key !== undefined) {
    const assignedGlobal = object.name === 'globalThis' ? runtime.globals.get(key) : undefined
    return assignedGlobal ?? getExternalProperty(runtime, object.name, key)
  }
  if (object.type === 'array' && key === undefined) return mergeValues(object.items)
  if (object.type === 'array' && /^\d+$/.test(key ?? '')) return object.items[Number(key)] ?? UNKNOWN
  // A directory entry is represented by its name.
  if (object.type === 'string' && key === 'name') return [object]
  if (object.type === 'object') {
    if (key === undefined) return mergeValues(object.properties.values())
    const spreadSource = object.properties.get(SPREAD_KEY)
    return object.properties.get(key) ?? (spreadSource ? getProperty(runtime, spreadSource, [key]) : UNKNOWN)
  }
  return UNKNOWN
}

export function setProperty(runtime: Runtime, object: Value, key: string, values: Values): void {
  if (!runtime.analyzer.consumeBudget(values.length)) return
  if (object.type === 'object') object.properties.set(key, mergeValues([values, object.properties.get(key) ?? []]))
  else if (object.type === 'array' && key !== 'length') object.items.push(values)
  else if (object.type === 'external' && object.name === 'globalThis') runtime.globals.declare(key, values)
}
