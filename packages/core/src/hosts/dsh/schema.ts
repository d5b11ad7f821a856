interface JsonSchema {
  properties?: Record<string, JsonSchema>
  items?: JsonSchema
  oneOf?: JsonSchema[]
  anyOf?: JsonSchema[]
  additionalProperties?: unknown
}

const PLAIN_KEYWORDS = new Set(['type', 'required', 'enum', 'const', 'description', 'title', 'default', 'examples'])

/**
 * A zod schema's input in the subset of JSON Schema that the host accepts, as plain JSON. Bounds and patterns are left
 * out, so the tool still has to parse its arguments.
 */
export function toHostSchema(schema: { toJSONSchema(options: { io: 'input' }): object }): object {
  return narrowSchema(JSON.parse(JSON.stringify(schema.toJSONSchema({ io: 'input' }))) as JsonSchema)
}

function narrowSchema({ properties, items, oneOf, anyOf, additionalProperties, ...rest }: JsonSchema): object {
  const choices = oneOf ?? anyOf
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([keyword]) => PLAIN_KEYWORDS.has(keyword))),
    ...(properties && {
      properties: Object.fromEntries(
        Object.entries(properties).map(([name, property]) => [name, narrowSchema(property)]),
      ),
    }),
    ...(items && { items: narrowSchema(items) }),
    ...(choices && { oneOf: choices.map(narrowSchema) }),
    ...(additionalProperties !== undefined && { additionalProperties: additionalProperties !== false }),
  }
}
