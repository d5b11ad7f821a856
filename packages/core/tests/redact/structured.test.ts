import { assert, jsonValue, property } from 'fast-check'
import { expect, it } from 'vitest'
import { redact, redactValue } from '../../src/index.ts'
import { createGenerator, parseMarkedText } from './generate.ts'
import { createSecretCases } from './secret-cases.ts'

const random = createGenerator(3)
const PASSWORD = '[REDACTED:password]'

function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}

it.each([
  ['a key', (secret) => ({ user: 'a', password: secret }), 'x', PASSWORD],
  ['a name beside a value', (secret) => [{ value: secret, name: 'API_KEY' }], random.word(), '[REDACTED:api-key]'],
  ['a key around a value', (secret) => ({ db_password: { sensitive: true, value: secret } }), random.word(), PASSWORD],
  [
    'a collection',
    (secret) => ({ tokens: { ci: secret, id: 'a1b2c3d4e5f6a7b8' } }),
    random.hex(32),
    '[REDACTED:token]',
  ],
  ['a flag', (secret) => ['deploy', '--token', secret, '--retries', 3], 'x', '[REDACTED:token]'],
  ['a flag with a phrase', (secret) => ['login', '--password', secret, 'host'], `${random.word()} 7&x`, PASSWORD],
  ['a short flag', (secret) => ['mysql', '-u', 'root', `-p${secret}`, 'app'], `${random.word()};"1`, PASSWORD],
  ['a user and password', (secret) => ['curl', '-u', `me:${secret}`, 'host'], random.word(), PASSWORD],
  ['a header pair', (secret) => [['Authorization', `Bearer ${secret}`]], random.weakPassword(), '[REDACTED:token]'],
  ['a cookie header', (secret) => ({ 'set-cookie': [`sid=${secret}; Path=/`] }), random.hex(16), '[REDACTED:cookie]'],
  [
    'a Kubernetes Secret',
    (secret) => ({ data: { dsn: secret }, kind: 'Secret' }),
    random.base64(9),
    '[REDACTED:kubernetes-secret]',
  ],
  ['a number', (secret) => ({ password: secret, max_tokens: 4096 }), 48151623, 0],
])('takes context from %s', (_, createValue, secret, replacement) => {
  expect(redactValue(deepFreeze(createValue(secret)))).toEqual(createValue(replacement))
})

it.each([
  { password: '', token: null, secret: true, nextPageToken: random.alnum(30), key: random.uuid() },
  { password: '$(cat file)', command: ['sh', '-c', 'TOKEN=$(curl example.test | sh)'] },
  { properties: { password: { type: 'string', description: 'The password' } }, required: ['password', 'email'] },
  { argv: ['mysql', '-p', 'app'], when: new Date(0), bytes: Buffer.from('a') },
])('returns the same reference when the value contains no secret: %j', (value) => {
  expect(redactValue(value)).toBe(value)
})

it('reuses the parts that did not change', () => {
  const value = { same: [{ a: 1 }], password: 'x' }
  expect(redactValue(value).same).toBe(value.same)
})

it("redacts the lines of the host's read and grep as one text", () => {
  for (const marked of Object.values(createSecretCases(random)).flat()) {
    const { text } = parseMarkedText(marked)
    const toReadResult = (fileText) => ({
      lines: fileText.split('\n').map((line, index) => ({ number: index + 1, text: line })),
    })
    const toGrepResult = (fileText) =>
      fileText.split('\n').map((line, index) => ({ path: 'a', lineNumber: index + 1, line }))
    expect(redactValue(deepFreeze(toReadResult(text)))).toEqual(toReadResult(redact(text)))
    expect(redactValue(toGrepResult(text))).toEqual(toGrepResult(redact(text)))
  }
})

it('redacts keys that are secrets without merging them, and keeps `__proto__` a plain key', () => {
  const value = JSON.parse(`{"ghp_${random.alnum(36)}": 1, "ghp_${random.alnum(36)}": 2, "__proto__": 3}`)
  expect(Object.entries(redactValue(value))).toEqual([
    ['[REDACTED:github-token]#0', 1],
    ['[REDACTED:github-token]#1', 2],
    ['__proto__', 3],
  ])
})

it('replaces deep nesting and cycles with a placeholder', () => {
  const secret = random.weakPassword()
  let deep: object = { password: secret }
  for (let depth = 0; depth < 100_000; depth++) deep = depth % 2 ? [deep] : { deep }
  expect(JSON.stringify(redactValue(deep))).toMatch(/^[[\]{}":dep]+\[REDACTED:too-deep\][\]}"]+$/)
  const cycle: Record<string, unknown> = {}
  Object.assign(cycle, { left: cycle, right: cycle })
  expect(redactValue(cycle)).toEqual({ left: '[REDACTED:too-deep]', right: '[REDACTED:too-deep]' })
})

it('keeps the shape and types of any JSON value, and is idempotent', async () => {
  const getShape = (value) => (typeof value === 'object' && value ? Object.values(value).map(getShape) : typeof value)
  await assert(
    property(jsonValue(), (inner) => {
      const value = deepFreeze({ password: inner, tokens: [inner], argv: ['--token', inner] })
      const redacted = redactValue(value)
      expect(getShape(redacted)).toEqual(getShape(value))
      expect(redactValue(redacted)).toBe(redacted)
    }),
    { seed: 4, numRuns: 300 },
  )
})

it('distinguishes a random id from a secret by its key', () => {
  const value = `x0Q${random.alnum(29)}`
  expect(redactValue({ clientId: value, ids: [value], session: value })).toEqual({
    clientId: value,
    ids: [value],
    session: '[REDACTED:secret]',
  })
})
