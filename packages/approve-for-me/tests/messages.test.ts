import { expect, it } from 'vitest'
import { en } from '../src/client/locales/en.ts'
import { zh } from '../src/client/locales/zh.ts'
import { createMessage, formatMessage, mapMessageStrings } from '../src/messages.ts'
import { formatInChinese } from './fixtures/chinese.ts'

const listPlaceholders = (translations) =>
  Object.fromEntries(Object.entries(translations).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]))

it('has the same keys and placeholders in both languages', () => {
  expect(listPlaceholders(zh)).toEqual(listPlaceholders(en))
})

it('formats nested messages in each language', () => {
  const cause = createMessage('store.import-failed', { path: '/h', cause: createMessage('failure.invalid-json') })
  const message = createMessage('reason.store-failed', { cause })
  expect(formatMessage(message)).toBe(
    'Automatic review failed: Cannot import /h: it is not JSON. Repair the file, or move it.',
  )
  expect(formatInChinese(message)).toBe('自动审核失败：无法导入 /h：内容不是 JSON。请修复该文件，或将其移走。')
})

it('does not interpret placeholders or replacement patterns in a parameter', () => {
  const message = createMessage('request.escalation', { mode: '{justification}', justification: '$& $1' })
  expect(formatMessage(message)).toBe('escalate sandbox to {justification}: $& $1')
})

it('never translates a string, even one that equals a template', () => {
  expect(formatInChinese(en['reason.disabled'])).toBe(en['reason.disabled'])
})

it('transforms every string in a message, at any depth', () => {
  const changes = [createMessage('event.rule-revoked', { subject: 'a' }), 'b', createMessage('event.history-cleared')]
  const message = mapMessageStrings(createMessage('reason.loosened', { changes }), (text) => text.toUpperCase())
  expect(formatMessage(message)).toContain(': a rule was revoked (A); B; the review history was cleared.')
})
