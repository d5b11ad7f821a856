import { builtInPolicy, compilePolicy, EFFECTS, mergeRulings, compileWildcard } from '@dsh-reins/core'
import { array, assert, constantFrom, property, record, shuffledSubarray, string } from 'fast-check'
import { describe, expect, it } from 'vitest'
import { getVerdict, parseTestPolicy, createWorkspace } from './fixtures.ts'

const isDenied = (match, call, options?) =>
  getVerdict([parseTestPolicy(JSON.stringify({ rules: [{ id: 'r', effect: 'deny', match }] }))], call, options)
    .effect === 'deny'

it.each([
  ['git push', 'git -C sub push origin', true],
  ['git push', 'cd x && sudo /usr/bin/git "pu"sh', true],
  ['git push', "bash -c 'echo $(git push)'", true],
  ['git push', 'git commit -m push', false],
  ['git push', 'echo git push', false],
  ['git push', 'cat <<EOF\ngit push\nEOF', false],
  ['git push * main', 'git push -u origin main', true],
  ['git push * main', 'git push origin topic', false],
  ['git push --force', 'git push origin main -f', true],
  ['git push --force', 'git push origin main', false],
  ['rm -rf', 'rm -f -r x', true],
  ['rm -rf', 'rm -f x', false],
  ['shipit deploy', 'shipit --env prod deploy', true],
  ['shipit deploy', 'shipit status deploy', false],
  ['shipit deploy --env prod*', 'shipit deploy --env=production', true],
  ['shipit deploy --env prod*', 'shipit deploy --env staging', false],
  ['./deploy.sh', 'scripts/deploy.sh now', true],
  [['npm publish', '!npm publish --dry-run'], 'npm publish --dry-run', false],
  [['npm publish', '!npm publish --dry-run'], 'npm publish --dry-run; npm publish', true],
])('command %j on %j: %s', (command, call, expected) => {
  expect(isDenied({ command }, call)).toBe(expected)
})

it.each([
  ['secrets/**', 'cat secrets/a', true],
  ['secrets/**', 'cat src/../secrets/a', true],
  ['secrets/**', 'cat alias/a', true],
  ['secrets/**', 'cat s*/a', true],
  ['secrets/**', 'grep -r x .', true],
  ['secrets/**', 'rm -r secrets', true],
  ['secrets/**', 'grep -r x src', false],
  ['secrets/**', 'cat secrets-old/a src/secrets/a', false],
  ['alias/*', 'cat secrets/a', true],
  ['missing/**', 'grep -r x .', false],
  ['secrets/', 'cat src/secrets/a', true],
  ['*.lock', 'echo > src/deep/.Cargo.LOCK', true],
  ['*.lock', 'echo > /elsewhere/a.lock', true],
  ['project', 'cat src/a', false],
  ['~/notes', 'cat ../notes/today.md', true],
  ['/etc/**', 'cat /etc/hostname', true],
  ['/etc/**', 'cat etc/hostname', false],
  ['/secrets', 'cat secrets/a', true],
  ['/secrets', 'cat src/secrets/a', false],
  ['$HOME/notes', 'cat ../notes/today.md', true],
  ['app/(admin)/', "cat 'app/(admin)/page.tsx'", true],
  ['(admin)', "cat 'app/(admin)/page.tsx'", true],
  ['(admin)', 'cat app/admin/page.tsx', false],
  ['app/[id]/', "cat 'app/[id]/page.tsx'", true],
  ['{src,lib}/**/*.{c,[h-j]}', 'cat lib/x/y/a.i', true],
  ['{src,lib}/**/*.{c,[h-j]}', 'cat lib/x/y/a.o', false],
  ['secrets/**', 'cat [!a-r]ecret?/a', true],
  ['secrets/**', 'cat [!s]ecret?/a', false],
  [['**', '!src/**'], 'touch src/a', false],
  [['**', '!src/**'], 'touch src/a b', true],
  [['**', '!src/**'], 'touch src/out/b', true],
])('path %j on %j: %s', (path, call, expected) => {
  const { pathContext } = createWorkspace({
    'secrets/a': '',
    'src/a': '',
    alias: '->secrets',
    'src/out': '->../secrets',
  })
  expect(isDenied({ path }, call, { pathContext })).toBe(expected)
})

it('needs every condition of a match, and path conditions on one path', () => {
  expect(isDenied({ path: './a', access: 'write' }, 'cp a b')).toBe(false)
  expect(isDenied({ path: 'b', access: 'write' }, 'cp a b')).toBe(true)
  expect(isDenied({ tool: 'Bash', kind: 'read' }, 'ls')).toBe(true)
  expect(isDenied({ tool: 'bash', kind: 'read' }, 'touch a')).toBe(false)
  expect(isDenied({ tool: 'mcp__*', text: 'drop table' }, ['mcp__db', { queries: [{ sql: 'DROP TABLE a' }] }])).toBe(
    true,
  )
  expect(isDenied({ tier: 'background' }, 'ls')).toBe(false)
  expect(isDenied({ tier: 'background' }, 'ls', { tiers: ['background', 'subagent'] })).toBe(true)
})

describe('a default other than allow', () => {
  const defaultDenyPolicy = parseTestPolicy(`
    default: deny
    rules:
      - { id: reads, effect: allow, match: { kind: read } }
      - { id: tests, effect: allow, match: { command: [npm test, ./gradlew check] } }
      - { id: source, effect: allow, match: [{ path: src/** }, { command: touch, path: src/** }] }
      - { id: pushes, effect: ask, match: { command: git push } }`)

  it.each([
    ['ls', 'allow'],
    ['cd src && timeout 60 npm test | tail -5', 'allow'],
    ['touch src/a', 'allow'],
    ['echo hi > src/a', 'allow'],
    [['write', { file_path: 'src/a', content: '' }], 'allow'],
    [['write', { file_path: 'a', content: '' }], 'deny'],
    ['npm test && git push', 'ask'],
    ['make', 'deny'],
    ['npm test && make', 'deny'],
    ['npm test $(make)', 'deny'],
    ['npm test > ~/.bashrc', 'deny'],
    ['npm test && $CMD', 'deny'],
    ['npm test; (', 'deny'],
    ['./npm test', 'deny'],
    ['PATH=. npm test', 'deny'],
    ['CI=1 npm test > test.log', 'allow'],
    ['./gradlew check', 'allow'],
    ['gradlew check', 'deny'],
    ['git push && make', 'deny'],
    ['touch src/a b', 'deny'],
    ['touch "src/$(cat name)"', 'deny'],
    ['make > src/log', 'deny'],
    ['touch src/a && kill 1', 'deny'],
  ])('applies unless rules cover all of %j', (call, effect) => {
    expect(getVerdict([defaultDenyPolicy], call).effect).toBe(effect)
  })
})

describe('properties', () => {
  const options = { seed: 7, numRuns: 300 }
  const calls = constantFrom(
    'ls',
    'git push -f',
    'rm -rf .',
    'cat .env',
    'npm test && touch src/a',
    'echo > .reins/x',
    '(',
  )
  const matches = constantFrom(
    { tool: ['*'] },
    { kind: ['read'] },
    { command: ['git push'] },
    { path: ['src/**'] },
    { destructive: true },
  )
  const rules = array(
    record({
      id: constantFrom('a', 'b'),
      effect: constantFrom(...EFFECTS),
      match: array(matches, { minLength: 1, maxLength: 2 }),
    }),
    { maxLength: 5 },
  )
  const specs = record({ default: constantFrom(...EFFECTS), rules })
  const getStrictness = (policies, call) => EFFECTS.indexOf(getVerdict(policies, call).effect)

  it("a project's policy never loosens a verdict", async () => {
    await assert(
      property(specs, specs, calls, (user, project, call) => {
        const basePolicies = [builtInPolicy, compilePolicy(user, 'user')]
        const projectPolicyText = JSON.stringify({
          ...project,
          rules: project.rules.map((rule, id) => ({ ...rule, id: `r${id}` })),
          mode: 'shadow',
          disable: ['force-push'],
        })
        expect(
          getStrictness([...basePolicies, parseTestPolicy(projectPolicyText, '/w/app')], call),
        ).toBeGreaterThanOrEqual(getStrictness(basePolicies, call))
      }),
      options,
    )
  })

  it('adding a deny rule never loosens a verdict, and the order of rules does not matter', async () => {
    await assert(
      property(specs, matches, calls, (spec, match, call) => {
        const getRulesStrictness = (list) => getStrictness([compilePolicy({ ...spec, rules: list }, 'user')], call)
        expect(getRulesStrictness(spec.rules.toReversed())).toBe(getRulesStrictness(spec.rules))
        expect(getRulesStrictness([...spec.rules, { id: 'c', effect: 'deny', match: [match] }])).toBeGreaterThanOrEqual(
          getRulesStrictness(spec.rules),
        )
      }),
      options,
    )
  })

  it('the strictest binding ruling is the verdict', async () => {
    const allRulings = [
      { effect: 'allow' },
      { effect: 'ask' },
      { effect: 'deny' },
      { effect: 'deny', shadow: true },
      { effect: 'ask', waiver: 'w' },
    ]
    await assert(
      property(shuffledSubarray(allRulings), (rulings) => {
        const expected = rulings.includes(allRulings[2]) ? 'deny' : rulings.includes(allRulings[1]) ? 'ask' : 'allow'
        expect(mergeRulings(rulings).effect).toBe(expected)
      }),
      options,
    )
  })

  it('a wildcard matches the same texts as the equivalent regular expression', async () => {
    await assert(
      property(
        string({ unit: constantFrom('a', 'b', '*'), maxLength: 6 }),
        string({ unit: constantFrom('a', 'b'), maxLength: 6 }),
        (pattern, text) => {
          expect(compileWildcard(pattern)(text)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(text))
        },
      ),
      { ...options, numRuns: 2000 },
    )
  })
})
