import { expect, it } from 'vitest'
import {
  errorReplySchema,
  toolOutputReplySchema,
  toolResultsReplySchema,
  toolUseReplySchema,
  toolUseRequestSchema,
} from '../src/protocol/index.ts'

it.each([
  [
    toolUseReplySchema,
    { decision: 'deny', reason: { text: 'no' }, id: 7, output_check: 'false' },
    { decision: 'deny' },
  ],
  [toolUseReplySchema, { decision: 'allow', output_check: false }, { decision: 'allow', output_check: false }],
  [toolOutputReplySchema, { action: 'block', reason: null }, { action: 'block' }],
  [toolOutputReplySchema, {}, {}],
  [toolResultsReplySchema, { recorded: '1' }, {}],
  [errorReplySchema, { error: {}, code: 'workspace_deleted' }, { code: 'workspace_deleted' }],
])('ignores the invalid optional fields of reply %#', (schema, reply, expected) => {
  expect(schema.parse(reply)).toEqual(expected)
})

it.each([
  [toolUseReplySchema, {}],
  [toolUseReplySchema, { decision: 'maybe' }],
  [toolOutputReplySchema, { action: 'hide' }],
])('rejects reply %#, which has no valid decision or action', (schema, reply) => {
  expect(schema.safeParse(reply).success).toBe(false)
})

it('drops the fields of a request that claim an identity', () => {
  const request = { tool_name: 'bash', attended: { claim: false } }
  expect(toolUseRequestSchema.parse({ ...request, user: 'ada', tenant: 'acme', scopes: ['deploy'] })).toEqual(request)
})
