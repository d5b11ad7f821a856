import { expect, it } from 'vitest'
import { z } from 'zod'
import { toHostSchema } from '../../src/hosts/dsh/schema.ts'

it('keeps only the keywords that the host accepts, at every depth', () => {
  const schema = z.strictObject({
    minimum: z.int().min(1).default(20).describe('Rows'),
    names: z.array(z.union([z.string().min(1), z.null()])).optional(),
    env: z.record(z.string(), z.string()),
  })
  expect(toHostSchema(schema)).toStrictEqual({
    type: 'object',
    required: ['env'],
    additionalProperties: false,
    properties: {
      minimum: { type: 'integer', default: 20, description: 'Rows' },
      names: { type: 'array', items: { oneOf: [{ type: 'string' }, { type: 'null' }] } },
      env: { type: 'object', additionalProperties: true },
    },
  })
})
