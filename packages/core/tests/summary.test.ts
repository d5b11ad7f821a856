import { createHash } from 'node:crypto'
import { computeDigest, escapeControlCharacters, summarizeArguments } from '@dsh-reins/core'
import { assert, property, string } from 'fast-check'
import { expect, it } from 'vitest'

it('digests compact JSON with keys sorted at every level', () => {
  const expected = createHash('sha256').update('{"10":1,"9":[{"a":null,"b":"é"}]}').digest('hex')
  expect(computeDigest({ 9: [{ b: 'é', a: null }], 10: 1 })).toBe(expected)
})

it('a summary is one bounded, printable line without file bodies', async () => {
  expect(summarizeArguments({ command: 'ls\n\x1b[2J', description: 'List', workdir: 'a' })).toBe(
    'ls\\n\\u001b[2J (workdir="a")',
  )
  expect(summarizeArguments({ file_path: 'a', content: 'body' })).toBe('file_path="a" content=<4 characters>')
  await assert(
    property(string({ unit: 'binary', maxLength: 5000, size: 'max' }), (command) => {
      const summary = summarizeArguments({ command })
      expect([summary === escapeControlCharacters(summary), summary.isWellFormed(), summary.length < 13_000]).toEqual([
        true,
        true,
        true,
      ])
    }),
    { seed: 7, numRuns: 30 },
  )
})
