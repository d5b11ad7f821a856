import * as z from 'zod/mini'

export const defineBooleanSetting = (defaultValue: boolean) =>
  z._default(z.boolean('must be true or false'), defaultValue)

export function defineIntegerSetting(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`
  return z.int(error).check(z.minimum(min, error), z.maximum(max, error))
}

/** The first is the default. */
export function defineEnumSetting<const Values extends readonly [string, ...string[]]>(values: Values) {
  return z._default(z.enum(values, `must be ${values.join(' or ')}`), values[0] as never)
}

/** A row may have no config, and YAML reads whatever is left blank as null. */
function unsetBlankValues(input: unknown): unknown {
  if (typeof input !== 'object' || Array.isArray(input)) return input ?? {}
  return Object.fromEntries(Object.entries(input ?? {}).map(([key, value]) => [key, value ?? undefined]))
}

/** A plugin's `Config`, with these keys and no other. */
export function defineConfigSchema<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const settingList = `the settings are ${Object.keys(shape).join(', ')}`
  // A strict object would report an unknown key with no path, which Cordis prints as "(at )".
  const unknown = z.custom(() => false, {
    error: ({ path }) => `has no setting "${String(path?.at(-1))}"; ${settingList}`,
  })
  const settings = z.object(shape, `must be a set of settings; ${settingList}`)
  return z.pipe(z.transform(unsetBlankValues), z.catchall(settings, unknown) as typeof settings)
}
