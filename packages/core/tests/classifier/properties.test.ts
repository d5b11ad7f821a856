import { array, assert, constantFrom, oneof, property, string, tuple } from 'fast-check'
import { expect, it } from 'vitest'
import { classifyShell, KINDS, getWorseKind } from '../../src/index.ts'

const RUNS = { seed: 2, numRuns: 1000 }

const quoteText = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`
const fragment = constantFrom(
  ...'; && || | & ( ) { } $( ` " \' \\ < > << <<< $ ${ [[ ]] (( )) * ~ = , # -- -c -rf -exec {} x .env'.split(' '),
  ...'if then fi for in do done while case esac cat rm cd git find xargs sed awk bash eval env echo tar read ssh'.split(
    ' ',
  ),
  ' ',
  ' ',
  '\n',
)
const anyText = array(oneof({ weight: 9, arbitrary: fragment }, { weight: 1, arbitrary: string() }), {
  maxLength: 24,
}).chain((parts) => constantFrom(parts.join(''), parts.join(' ')))
const simpleCommand = constantFrom('ls', 'cat a', 'touch a', 'rm a', 'git push', 'make', 'cat .env', 'git status')

it('gives any text a kind that is the worst of its evidence, without an internal error', async () => {
  await assert(
    property(anyText, (text) => {
      const { kind, evidence, commands, destructive } = classifyShell(text)
      expect(evidence.filter(({ finding }) => finding.startsWith('could not be classified'))).toEqual([])
      expect(evidence.map((item) => item.kind).reduce(getWorseKind, 'read')).toBe(kind)
      expect(commands.every((command) => KINDS.indexOf(command.kind) <= KINDS.indexOf(kind))).toBe(true)
      expect(destructive && kind === 'read').toBe(false)
    }),
    RUNS,
  )
})

it('finds a deletion whatever follows it', async () => {
  await assert(
    property(anyText, (text) => classifyShell(`rm -r /srv\n${text}`).paths[0]?.path === '/srv'),
    RUNS,
  )
})

it('takes quoted text and here-documents as data', async () => {
  await assert(
    property(anyText, (text) => {
      expect(classifyShell(`echo ${quoteText(text)}; cat <<'THE_END'\n${text}\nTHE_END`).kind).toBe('read')
    }),
    RUNS,
  )
})

it('gives two commands the worse of their kinds, however they are joined', async () => {
  const templates = constantFrom(
    'A; B',
    'A && B',
    'A || B',
    'A | B',
    'A & B',
    'if A; then B; fi',
    'echo "$(A)" <(B)',
    '(A); { B; }',
  )
  await assert(
    property(tuple(simpleCommand, simpleCommand, templates), ([a, b, template]) => {
      const combined = classifyShell(template.replace('A', a).replace('B', b))
      expect(combined.kind).toBe(getWorseKind(classifyShell(a).kind, classifyShell(b).kind))
    }),
    RUNS,
  )
})

it('never proves a sed or awk program that ends by writing a file', async () => {
  const line = array(constantFrom(...'p d ; { } s / [ ] 1 , ! $ ( ) " x #'.split(' '), ' '), { maxLength: 10 }).map(
    (parts) => parts.join(''),
  )
  await assert(
    property(line, (text) => {
      expect(classifyShell(`sed ${quoteText(`${text}\nw out`)}`).kind).not.toBe('read')
      expect(classifyShell(`awk ${quoteText(`${text}\n{ print > "out" }`)}`).kind).not.toBe('read')
    }),
    RUNS,
  )
})
