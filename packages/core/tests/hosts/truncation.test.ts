import { expect, it } from 'vitest'
import { expandTruncation } from '../../src/hosts/dsh/truncation.ts'

const CLIPPED = '<response clipped><NOTE>To save on context only part of this file has been shown to you.</NOTE>'
const SCROLLED = '<response clipped><NOTE>The beginning of this command output was dropped.</NOTE>\n'
const DROPPED = '\n[some output was dropped from memory; full output: /tmp/out]'

it.each([
  ['str_replace_editor', `key = half${CLIPPED}`, `key = ${CLIPPED}`],
  ['bash', `${SCROLLED}RD = half\nnext half${CLIPPED}\n[exit code: 1]`, `${SCROLLED}next ${CLIPPED}\n[exit code: 1]`],
  ['job_output', { text: `half\nnext${DROPPED}` }, { text: `next${DROPPED}` }],
  ['bash', { kind: 'promoted', output: `half\nnext${DROPPED}` }, { kind: 'promoted', output: `next${DROPPED}` }],
])('drops what is at a cut in the output of %s', (tool, value, expected) => {
  expect(expandTruncation(tool, value)).toEqual(expected)
})

it.each([
  ['read', { lines: [{ text: 'say("word... (line truncated to 2000 chars)")' }] }],
  ['read', { lines: 3 }],
  ['bash', `word${CLIPPED}\nand the file goes on`],
  ['other', `word${CLIPPED}`],
])('leaves alone what %s only quotes', (tool, value) => {
  expect(expandTruncation(tool, value)).toBe(value)
})
