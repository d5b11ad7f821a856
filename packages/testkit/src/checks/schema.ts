import { createAssertion } from '../model/assertion.ts'
import { defineCheck } from './support/check.ts'
import { validateParameters } from './support/json-schema.ts'

export default defineCheck('schema', 'registered', ({ added }, id) =>
  added.tools.map(({ name, parameters }) => {
    const reason = validateParameters(parameters)
    const prefix = `The model's API would refuse every request that offers the tool "${name}":`
    const diagnostic = /^[\w-]{1,128}$/.test(name)
      ? reason !== undefined && {
          cause: `${prefix} its parameters are invalid, as ${reason}.`,
          fix: 'Write them as { type: "object", properties: { … }, required: [ … ] }.',
        }
      : { cause: `${prefix} its name is invalid.`, fix: 'Use only letters, digits, _ and - in the name.' }
    return createAssertion(`${id}.${name}`, `The tool "${name}" has a valid name and parameters`, diagnostic)
  }),
)
