const JSON_TYPES = new Set<unknown>(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'])

/** The string in generated arguments. An error that quotes it is caused by the input, not by a defect. */
export const SAMPLE_TEXT = 'dsh-test-sample'

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Returns the reason for which a model API would reject a tool's `parameters`. The host does not validate them. */
export function validateParameters(parameters: unknown): string | undefined {
  if (!isObject(parameters) || parameters.type !== 'object') return 'they are not a JSON Schema with type "object"'
  return listSchemaErrors(parameters, 'parameters')[0]
}

function listSchemaErrors(schema: unknown, path: string): string[] {
  if (typeof schema === 'boolean') return []
  if (!isObject(schema)) return [`${path} is not a schema`]
  const { type = [], required = [], properties = {}, items = [], oneOf = [], anyOf = [], allOf = [] } = schema
  if (![type].flat().every((name) => JSON_TYPES.has(name)))
    return [`${path}.type is ${JSON.stringify(type)}, not a JSON type`]
  if (!Array.isArray(required)) return [`${path}.required is not a list of property names`]
  if (!isObject(properties)) return [`${path}.properties is not an object`]
  return [
    ...Object.entries(properties).flatMap(([name, child]) => listSchemaErrors(child, `${path}.${name}`)),
    ...[items, oneOf, anyOf, allOf].flat().flatMap((child) => listSchemaErrors(child, `${path}[]`)),
  ]
}

/** Generates a small value that satisfies `schema`. */
export function createSampleValue(schema: unknown): unknown {
  if (!isObject(schema)) return SAMPLE_TEXT
  const getFirst = (key: string): unknown => (Array.isArray(schema[key]) ? schema[key][0] : undefined)
  const declaredValue = schema.const ?? schema.default ?? getFirst('enum') ?? getFirst('examples')
  if (declaredValue !== undefined) return declaredValue
  const alternative = getFirst('oneOf') ?? getFirst('anyOf')
  if (alternative !== undefined && schema.type === undefined) return createSampleValue(alternative)
  switch (getFirst('type') ?? schema.type) {
    case 'object': {
      const required = Array.isArray(schema.required) ? (schema.required as string[]) : []
      return Object.fromEntries(required.map((name) => [name, createSampleValue(Object(schema.properties)[name])]))
    }
    case 'array':
      return [createSampleValue(schema.items)]
    case 'number':
    case 'integer':
      return schema.minimum ?? 1
    case 'boolean':
      return false
    case 'null':
      return null
    default:
      return SAMPLE_TEXT
  }
}
