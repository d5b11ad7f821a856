import { array, assert, boolean, constantFrom, option, property, record, string } from 'fast-check'
import { expect, it } from 'vitest'
import { classifyCall, classifyShell, summarizeArguments, writtenText } from '../../src/index.ts'
import { parsePatch } from '../../src/util/patch.ts'
import { formatPaths, formatVerdict } from './verdict.ts'

const createPatch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n')
const classifyPatch = (input) => classifyCall('apply_patch', { input })

it.each([
  [['*** Add File: a', '+x'], 'local-write', ['write a']],
  [['*** Update File: a', '@@', '-x', '+y'], 'local-write', ['write a']],
  [['*** Delete File: a b'], 'local-write destructive', ['delete a b']],
  [['*** Update File: a', '*** Move to: b', '@@', '+y'], 'local-write', ['delete a', 'write b']],
  [['*** Update File: a', '*** End of File', '*** Move to: b', ' x'], 'local-write', ['delete a', 'write b']],
  [['*** Delete File: ~/.dsh/x'], 'local-write destructive', ['delete $HOME/.dsh/x']],
  [['*** Add File: a', '\u0085\t *** Delete File: b \u0085'], 'local-write destructive', ['write a', 'delete b']],
  [['*** Add File: a', '+*** Delete File: b'], 'local-write', ['write a']],
  [['*** Update File: a', ' *** Delete File: b', '+x'], 'local-write', ['write a']],
  [['*** Add File: [id]/$x*.ts'], 'local-write', ['write [id]/$x*.ts']],
  [[], 'unknown', []],
])('classifies the patch %j as %s', (lines, verdict, paths) => {
  const classification = classifyPatch(createPatch(...lines))
  expect([formatVerdict(classification), formatPaths(classification)]).toEqual([verdict, paths])
})

it('reports only added lines as written text', () => {
  const input = createPatch('*** Update File: a', '@@ heading', ' context', '-old', '+new', '*** Add File: b', '+body')
  expect(writtenText('apply_patch', { input })).toBe('new\nbody')
})

it('summarizes a patch by its files, deletions first, without their text', () => {
  const input = createPatch(
    '*** Add File: a',
    '+body',
    '*** Update File: b',
    '*** Move to: c',
    '+x',
    '*** Delete File: d',
  )
  expect(summarizeArguments({ input, justification: 'why' })).toBe(
    'delete "d", add "a", move "b" to "c" justification="why"',
  )
})

it('analyzes a patch that a shell passes to apply_patch', () => {
  const patch = createPatch('*** Delete File: a')
  for (const command of [`apply_patch <<'EOF'\n${patch}\nEOF`, `apply_patch '${patch}'`])
    expect(formatPaths(classifyShell(`cd src && ${command}`))).toEqual(['delete src/a'])
  expect(classifyShell('apply_patch < change.patch').kind).toBe('unknown')
})

it('parses any valid patch to its operations, whatever its line endings, padding and wrapper', async () => {
  const path = constantFrom('a', 'b c', ' d', '*** Add File: e', '目录/f\u2028g', '\uFEFF')
  const text = constantFrom('', ' ', '+', '*** Delete File: x', '*** End Patch', '@@', 'EOF')
  const operation = record({
    type: constantFrom('add', 'update', 'delete'),
    path,
    destination: option(path, { nil: undefined }),
    lines: array(text, { minLength: 1, maxLength: 3 }),
    padding: constantFrom('', ' ', '\t\u0085', '\u3000'),
  })
  const layout = record({ newline: constantFrom('\n', '\r\n', '\r\r\n'), isWrapped: boolean() })
  await assert(
    property(array(operation, { maxLength: 5 }), layout, (operations, { newline, isWrapped }) => {
      const lines = operations.flatMap(({ type, path, destination, lines, padding }, index) => {
        const indentation = operations[index - 1]?.type === 'update' ? '' : padding
        const header = `${indentation}*** ${type[0].toUpperCase()}${type.slice(1)} File: ${path}${padding}`
        if (type !== 'update') return [header, ...(type === 'add' ? lines.map((line) => `+${line}`) : [])]
        const move = destination ? [`*** Move to: ${destination}${padding}`] : []
        return [header, ...move, '@@', ...lines.flatMap((line) => [` ${line}`, `-${line}`, `+${line}`])]
      })
      const patch = createPatch(...lines).replaceAll('\n', newline)
      expect(parsePatch(isWrapped ? `\n<<'EOF'\n${patch}\n*** Move to: EOF\n` : patch)).toEqual(
        operations.map(({ type, path, destination, lines }) => ({
          type,
          path,
          destination: type === 'update' ? destination : undefined,
          addedLines: type === 'delete' ? [] : lines,
        })),
      )
    }),
    { seed: 3, numRuns: 500 },
  )
})

it('never classifies any text as a patch that only reads', async () => {
  await assert(
    property(string(), (text) => classifyPatch(createPatch(`*** Add File: ${text}`)).kind !== 'read'),
    { seed: 3, numRuns: 200 },
  )
})
