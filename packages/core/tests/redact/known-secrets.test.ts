import { afterEach, expect, it, vi } from 'vitest'
import { holdSecret, redact, redactValue } from '../../src/index.ts'
import { createGenerator } from './generate.ts'

const random = createGenerator(7)
const PLACEHOLDER = '[REDACTED:secret]'

afterEach(() => void vi.unstubAllEnvs())

it('detects an environment variable that is set, changed or removed between calls', () => {
  const [first, second] = [random.hex(24), random.hex(24)]
  const text = `${first} ${second}`
  expect(redact(text)).toBe(text)
  vi.stubEnv('ACME_API_KEY', first)
  expect(redact(text)).toBe(`${PLACEHOLDER} ${second}`)
  vi.stubEnv('ACME_API_KEY', second)
  expect(redactValue([text])).toEqual([`${first} ${PLACEHOLDER}`])
  vi.unstubAllEnvs()
  expect(redact(text)).toBe(text)
})

it.each([
  ['USE_TOKEN', 'true'],
  ['API_KEY', 'dummy'],
  ['API_KEY', 'your-api-key-goes-here'],
  ['DB_PASSWORD', 'postgres'],
  ['SIGNING_KEY', '/home/me/keys/signing2'],
  ['COMMIT', random.hex(40)],
])('does not register %s=%s', (name, value) => {
  vi.stubEnv(name, value)
  expect(redact(`saw ${value}`)).toBe(`saw ${value}`)
})

it('redacts a registered value until every registration is released', () => {
  const secret = random.lower(12)
  const [releaseFirst, releaseSecond] = [holdSecret(`${secret}\n`), holdSecret(secret)]
  releaseFirst()
  releaseFirst()
  expect(redact(`a${secret}b`)).toBe(`a${PLACEHOLDER}b`)
  releaseSecond()
  expect(redact(secret)).toBe(secret)
})

it('redacts a registered value in JSON, a URL and base64', () => {
  const secret = `${random.alnum(10)}"/ ${random.alnum(10)}`
  const release = holdSecret(secret)
  expect(redact(JSON.stringify(secret))).toBe(`"${PLACEHOLDER}"`)
  expect(redact(encodeURIComponent(secret))).toBe(PLACEHOLDER)
  for (const user of ['', 'a:', 'abc:'])
    expect(redact(btoa(user + secret)).replace(PLACEHOLDER, '').length).toBeLessThanOrEqual(12)
  release()
})

it('redacts each line of a registered value, and ignores matches inside placeholders and empty values', () => {
  const lines = [random.hex(32), random.hex(32)]
  const releases = [lines.join('\n'), 'REDACTED', ''].map(holdSecret)
  expect(redact(`1: ${lines[0]}\n2: ${lines[1]}`)).toBe(`1: ${PLACEHOLDER}\n2: ${PLACEHOLDER}`)
  for (const release of releases) release()
})

it('redacts a new environment variable at once, even after a burst of calls', () => {
  const secret = random.alnum(20)
  for (let count = 0; count < 1000; count++) redact(secret)
  vi.stubEnv('ACME_TOKEN', secret)
  expect(redact(secret)).toBe(PLACEHOLDER)
})
