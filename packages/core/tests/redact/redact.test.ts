import { array, assert, constantFrom, integer, oneof, property, string, tuple } from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findPlaceholders, redact } from '../../src/index.ts'
import { createGenerator, isFullyRemoved, getPemMarkers, parseMarkedText, wrapLines } from './generate.ts'
import { createNonSecretCases, createExecutableCases } from './non-secret-cases.ts'
import { createSecretCases } from './secret-cases.ts'

const SEEDS = [1, 2, 3, 4, 5]
const random = createGenerator(1)
const secrets = Object.values(createSecretCases(random)).flat()
const nonSecrets = Object.values(createNonSecretCases(random)).flat()

describe('redact', () => {
  it.each(Object.keys(createSecretCases(random)))('removes every secret in %s', (group) => {
    const cases = SEEDS.flatMap((seed) => createSecretCases(createGenerator(seed))[group])
    expect(cases.filter((marked) => !isFullyRemoved(marked, redact(parseMarkedText(marked).text)))).toEqual([])
  })

  it.each(Object.keys(createNonSecretCases(random)))('leaves non-secret %s unchanged', (group) => {
    const cases = SEEDS.flatMap((seed) => createNonSecretCases(createGenerator(seed))[group])
    expect(cases.map(redact)).toEqual(cases)
  })

  it('changes nothing but the secret', () => {
    const maskedResults = secrets.map((marked) =>
      redact(parseMarkedText(marked).text).replace(/\[REDACTED:[a-z-]+\]/g, '█'),
    )
    expect(maskedResults).toEqual(secrets.map((marked) => marked.replace(/(?:«[^»]*»)+/g, '█')))
  })

  it('names the kind of secret', () => {
    const text = `ghp_${random.alnum(36)} DB_PASSWORD=${random.weakPassword()} API_KEY=${random.hex(32)}`
    expect(findPlaceholders(redact(text))).toEqual([
      '[REDACTED:github-token]',
      '[REDACTED:password]',
      '[REDACTED:api-key]',
    ])
    expect(findPlaceholders('[REDACTED] [REDACTED:] REDACTED:token')).toEqual([])
  })

  it('keeps JSON well-formed, even when the secret is a number', () => {
    const inner = JSON.stringify({ password: 48151623, token: `${random.alnum(20)}"\\` })
    const { body } = JSON.parse(redact(JSON.stringify({ body: inner })))
    expect(JSON.parse(body)).toEqual({ password: '[REDACTED:password]', token: '[REDACTED:token]' })
  })

  it('keeps JSON well-formed around a truncated XML element', () => {
    const text = JSON.stringify({ xml: `<key>Password</key><string>${random.weakPassword()}`, next: 1 })
    expect(JSON.parse(redact(text))).toEqual({ xml: '<key>Password</key><string>[REDACTED:password]', next: 1 })
  })

  it('redacts both a file embedded in a long JSON string and the text around it', () => {
    const createFile = (secret) => `${'"é"\t\u0001\n'.repeat(2000)}tokens:\n  ci: ${secret}\n`
    const text = JSON.stringify({ createFile: createFile(random.hex(32)), password: random.weakPassword() })
    expect(JSON.parse(redact(text))).toEqual({
      createFile: createFile('[REDACTED:token]'),
      password: '[REDACTED:password]',
    })
  })

  it('does not overflow the stack on a word of many megabytes', () => {
    const [begin] = getPemMarkers('PRIVATE KEY')
    const blob = random.alnum(100).repeat(120_000)
    for (const prefix of ['password=', 'sk-', `${begin}\n`, 'Bearer ']) {
      expect(redact(prefix + blob).length).toBeLessThan(100)
    }
  }, 60_000)
})

describe('executable text', () => {
  it('stays visible', () => {
    expect(createExecutableCases().map(redact)).toEqual(createExecutableCases())
  })

  it.each([
    '; deploy',
    ';deploy',
    '&&deploy',
    '|deploy',
    ';de$1ploy',
    ';{deploy,X9}',
    ';(deploy)',
    ';$CMD',
    '>R*',
    '>.env',
    ';PATH=X9',
    '>notes.txt',
    '$(deploy)',
    '`deploy`',
    ' deploy',
    '\ndeploy',
  ])('stays visible after a secret: %j', (code) => {
    for (const prefix of ['PASSWORD=', 'mysql -p', 'login --password ', 'x=sk-']) {
      expect(redact(prefix + random.alnum(24) + code).replace(/\[REDACTED:[a-z-]+\]/, '█')).toBe(
        `${prefix.replace('sk-', '')}█${code}`,
      )
    }
  })

  it('stays visible on a continued line', () => {
    expect(redact(`env \\\n a.password=${random.weakPassword()} deploy all now`)).toContain('] deploy all now')
  })

  it('stays visible between the lines of a key', () => {
    const [begin, end] = getPemMarkers('PRIVATE KEY')
    const [first, second] = wrapLines(random.base64(96))
    const key = '[REDACTED:private-key]'
    const createBlock = (...lines) => [begin, lines[0], 'shutdown', lines[1], '/sbin/poweroff', end].join('\n')
    expect(redact(createBlock(first, second))).toBe(createBlock(key, key))
  })
})

describe('properties', () => {
  const texts = [...secrets.map((marked) => parseMarkedText(marked).text), ...nonSecrets, ...createExecutableCases()]
  const textSlice = tuple(constantFrom(...texts), integer({ min: 0, max: 30 }), integer({ min: 1, max: 300 })).map(
    ([text, start, length]) => text.slice(start, start + length),
  )
  const mixedText = array(
    oneof(textSlice, constantFrom(...texts), constantFrom('\n', ' ', '"', '=', ': '), string()),
  ).map((parts) => parts.join(''))
  const options = { seed: 2, numRuns: 1500 }

  it('redaction is idempotent', async () => {
    const invariant = property(mixedText, (text) => {
      expect(redact(redact(text))).toBe(redact(text))
    })
    await assert(invariant, options)
  })

  it('the number of lines is preserved', async () => {
    const invariant = property(mixedText, (text) => {
      expect(redact(text).split('\n')).toHaveLength(text.split('\n').length)
    })
    await assert(invariant, options)
  })

  it('substitutions stay visible', async () => {
    const substitution = constantFrom('$(deploy now)', '`deploy now`', '$(deploy)')
    const invariant = property(mixedText, integer({ min: 0, max: 120 }), substitution, (text, index, code) => {
      expect(redact(text.slice(0, index) + code + text.slice(index))).toContain(code)
    })
    await assert(invariant, options)
  })

  it('a token never starts at the letter of an escape', () => {
    const json = JSON.stringify({ log: '\napi_Ogc8E0vX1AlANSKDrejected ' })
    expect(JSON.parse(redact(json)).log).toMatch(/^\n/)
  })

  it('valid JSON stays valid', async () => {
    const invariant = property(mixedText, mixedText, (note, password) => {
      expect(Object.keys(JSON.parse(redact(JSON.stringify({ note, password }))))).toEqual(['note', 'password'])
    })
    await assert(invariant, options)
  })
})
