import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { listPolicies, PolicyError, PolicyFiles } from '@dsh-reins/core'
import { toJsonSchema, parsePolicy, policySchema } from '@dsh-reins/core/policy-format'
import { array, assert, constantFrom, property } from 'fast-check'
import { afterEach, expect, it, vi } from 'vitest'
import { getVerdict, parseTestPolicy, createWorkspace } from './fixtures.ts'

const RULE = 'rules:\n  - id: a\n    effect: deny\n    match:\n      command: make\n'

afterEach(() => void vi.unstubAllEnvs())

it.each([
  [RULE.replace('deny', 'block'), 3, '"effect" is "block", but must be one of: allow, ask, deny'],
  [RULE.replace('    effect: deny\n', ''), 2, '"effect" is missing'],
  [RULE.replace('command', 'comand'), 5, 'Unknown key "comand"'],
  [RULE.replace('command: make', 'kind: [read,\n        reed]'), 6, '"kind" is "reed"'],
  [RULE.replace('command: make', 'command:'), 5, '"command" is empty'],
  [RULE.replace('command: make', 'path: *.pem'), 5, 'Put quotes around a value that starts with "*"'],
  [RULE.replace('command: make', 'path: !src'), 5, 'Put quotes around a value that starts with "!"'],
  [RULE.replace('command: make', '{}'), 4, 'needs at least one condition'],
  [RULE.replace('make', 'make && ls'), 5, 'one command'],
  [RULE.replace('      command', '\tcommand'), 5, 'Indent with spaces'],
  [`${RULE}    effect: ask\n`, 6, 'unique'],
  [`${RULE}${RULE.slice(7)}`, 6, 'Two rules have the id "a"'],
  [
    `${RULE}    examples:\n      matches:\n        - make all\n        - cmake\n`,
    9,
    'does not match its example: "cmake"',
  ],
  [`${RULE}    examples:\n      misses: ls; make\n`, 7, 'matches an example that it should miss'],
  ['\ndisable:\n  - force-push\n  - forcepush', 4, 'No built-in rule is named "forcepush"'],
  [RULE.replace('effect: ', 'effect：'), 3, 'full-width punctuation'],
  [`${RULE}    examples: &e\n      matches: { tool: t, arguments: { a: *e } }\n`, 7, 'is a circular alias'],
  [RULE.replace('command: make', `path: '${'{a,b}'.repeat(40)}'`), 5, 'over 64 paths'],
  [`\`\`\`yaml\n${RULE}\`\`\``, 1, 'Remove any line that is not YAML'],
  ['version: 2', 1, 'must be one of: 1'],
  ['- id: a', 1, 'must be a set of "key: value" lines'],
])('names the file, the line and the cause (%#)', (text, line, cause) => {
  expect(() => parseTestPolicy(text)).toThrow(`policy.yaml:${line}: `)
  expect(() => parseTestPolicy(text)).toThrow(cause)
})

it.each([
  ['a BOM and CRLF', `\ufeff${RULE.replaceAll('\n', '\r\n')}`],
  ['blank lines and comments', `---\n# mine\n\n${RULE.replaceAll('\n', '  \n\n')}`],
  ['bare carriage returns', RULE.replaceAll('\n', '\r')],
  ['a quoted version and an empty reason', `version: '1'\n${RULE}    reason:\n`],
  ['capitals', RULE.replace('deny', 'DENY').replace('make', 'Make')],
])('reads a file with %s like a clean one', (_, text) => {
  expect(getVerdict([parseTestPolicy(text)], 'make').effect).toBe('deny')
})

it.each(['', '# nothing yet\n', 'rules:\ndisable:\n'])('parses %j as an empty policy', (text) => {
  expect(parseTestPolicy(text).rules).toEqual([])
})

it('returns a policy or throws a PolicyError for any text', async () => {
  const fragments = [
    'rules:',
    '\n',
    '  ',
    '- ',
    'id: a',
    'effect: ask',
    'match:',
    'path: ',
    '"[',
    '{',
    '}',
    '&x ',
    '*x',
    '<<: ',
    '"!"',
    '\0',
    '"**/"',
  ]
  await assert(
    property(array(constantFrom(...fragments), { maxLength: 25 }), (parts) => {
      let outcome
      try {
        outcome = getVerdict([parseTestPolicy(parts.join(''))], 'cat a').effect
      } catch (error) {
        outcome = error instanceof PolicyError && error.diagnostics[0].line >= 1 ? 'refused' : error
      }
      expect(['allow', 'ask', 'refused']).toContain(outcome)
    }),
    { seed: 7, numRuns: 2000 },
  )
})

it('ignores `mode` and `disable` in a project policy with a warning, and keeps its rules', () => {
  const parsed = parsePolicy(`mode: shadow\ndisable: [force-push]\n${RULE}`, { path: 'p.yaml', project: '/w/app' })
  expect(parsed.warnings.map(({ line }) => line)).toEqual([1, 2])
  expect(parsed.policy).toMatchObject({ shadow: false, disable: [], rules: [{ id: 'a' }] })
})

function createPolicyLoader(files) {
  const { home, workspace, writeFile } = createWorkspace(files)
  vi.stubEnv('DSH_HOME', join(home, '.dsh'))
  const states = []
  const loader = new PolicyFiles(({ state }) => states.push(state))
  const getEffect = async (call, directory = '') =>
    getVerdict(listPolicies(await loader.loadSources(join(workspace, directory))), call).effect
  return { writeFile, states, getEffect }
}

it('reloads an edited file, and keeps the last valid version while it is invalid', async () => {
  const { writeFile, states, getEffect } = createPolicyLoader({})
  const file = '../.dsh/reins/policy.yaml'
  expect(await getEffect('make')).toBe('allow')
  writeFile(file, RULE)
  expect(await getEffect('make')).toBe('deny')
  writeFile(file, 'rules: [')
  expect([await getEffect('make'), await getEffect('touch a')]).toEqual(['deny', 'allow'])
  writeFile(file, RULE.replace('deny', 'ask'))
  expect(await getEffect('make')).toBe('ask')
  rmSync(writeFile(file, ''))
  expect(await getEffect('make')).toBe('allow')
  expect(states).toEqual(['loaded', 'stale', 'loaded'])
})

it.each(['rules: [', '->/dev/zero', `#${'x'.repeat(2 ** 20)}`])(
  'with no valid version, asks before every call but a read (%#)',
  async (text) => {
    const { getEffect } = createPolicyLoader({ '.reins/policy.yaml': text })
    expect([await getEffect('ls'), await getEffect('touch a')]).toEqual(['allow', 'ask'])
  },
)

it("applies a repository's policy in its subdirectories, also through a symbolic link", async () => {
  const { getEffect } = createPolicyLoader({
    '.git/HEAD': '',
    '.reins/policy.yml': RULE,
    'packages/a/x': '',
    '../link': '->project/packages/a',
  })
  expect([await getEffect('make', 'packages/a'), await getEffect('make', '../link')]).toEqual(['deny', 'deny'])
})

it('ships the JSON Schema of the format', async () => {
  await expect(`${JSON.stringify(toJsonSchema(policySchema), undefined, 2)}\n`).toMatchFileSnapshot(
    '../../policy.schema.json',
  )
})
