// Tolerant accessors for asc's output, which omits empty values and gains keys between releases.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function getValue(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), value)
}

/** Returns a non-empty string, or a number converted to a string. */
export function getText(value: unknown, ...path: string[]): string | undefined {
  const field = getValue(value, ...path)
  return typeof field === 'number' ? String(field) : (typeof field === 'string' && field) || undefined
}

export function getNumber(value: unknown, ...path: string[]): number | undefined {
  const field = getValue(value, ...path)
  return typeof field === 'number' ? field : undefined
}

export function getList(value: unknown, ...path: string[]): unknown[] {
  const field = getValue(value, ...path)
  return Array.isArray(field) ? field : []
}

/** Returns the resource in `response.included` that a relationship of `row` refers to. */
export function getRelatedResource(response: unknown, row: unknown, relationship: string): unknown {
  const id = getText(row, 'relationships', relationship, 'data', 'id')
  return id && getList(response, 'included').find((resource) => getText(resource, 'id') === id)
}

export function getJsonByteLength(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value) ?? '')
}
