import { array, assert, asyncProperty, constantFrom, integer, nat, property, subarray } from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseTeamPolicy } from '../src/policy/file.ts'
import { recordHit, removeExpiredSlots, getRetryDelayMs } from '../src/store/sliding-window.ts'
import { toToolCall } from '../src/tool-call.ts'

const POLICY = `
rules:
  - { id: no-publish, effect: deny, match: { command: npm publish } }
  - { id: no-night-push, effect: deny, match: { command: git push, tier: background } }
requires:
  - { id: deploy, match: { command: kubectl apply }, scopes: [Deploy, prod] }
subagents:
  - { id: reviewers, name: review*, scopes: [deploy] }
users:
  Ada: { disable: [no-publish, force-push] }
tenants:
  Acme:
    rules:
      - { id: no-publish, effect: ask, match: { command: npm publish } }
    users:
      eve: { default: deny, rules: [{ id: helpers, effect: allow, match: { tier: subagent } }] }
      sam: { mode: shadow }
`

async function getEffect(userPath, command, { scopes = [], text = POLICY, ...overrides } = {}) {
  const [tenant, user] = userPath.split('/')
  const principal = { tenant, user, scopes }
  const request = {
    tool_name: 'bash',
    tool_input: { command },
    cwd: '/home/x/app',
    agent_tier: 'interactive',
    ...overrides,
  }
  const policy = parseTeamPolicy(text, 'team.yaml').getUserPolicy(principal)
  return (await policy.evaluateToolUse(toToolCall(request), principal)).verdict.effect
}

const createSubagentFields = (...names) => ({
  agent_chain: ['root', ...names.map((_, index) => `s${index}`)],
  agent_names: names,
})
const DEPLOY_SCOPES = { scopes: ['deploy', 'prod'] }

it.each([
  ['default/bob', 'npm publish', {}, 'deny'],
  ['default/bob', 'git push -f', {}, 'ask'],
  ['default/bob', 'rm -r ~/app/dist', {}, 'allow'],
  ['default/bob', 'rm -r dist', { execution_host: { id: 'build-server', cwd: '/srv/app' } }, 'ask'],
  ['default/bob', 'ls', { execution_host: { id: 'build-server' } }, 'allow'],
  ['default/bob', 'rm -r ~/other', {}, 'ask'],
  ['default/bob', 'rm -r .', {}, 'deny'],
  ['default/bob', 'rm -r .', { working_directory: '/home/x/app/dist' }, 'allow'],
  ['default/bob', 'rm -r notes', { working_directory: '/home/x/Documents' }, 'ask'],
  ['default/bob', 'cat /home/x/.kube/charts/values.yaml', { cwd: '/home/x/.kube/charts' }, 'allow'],
  ['default/bob', 'cat /home/x/.kube/config', { cwd: '/home/x/.kube/charts' }, 'ask'],
  ['default/bob', 'touch ~/.dsh/reins/policy.yaml', {}, 'deny'],
  ['default/ada', 'npm publish', {}, 'allow'],
  ['default/ada', 'git push -f', {}, 'allow'],
  ['other/ada', 'npm publish', {}, 'deny'],
  ['acme/ada', 'npm publish', {}, 'ask'],
  ['acme/sam', 'kubectl apply -f x', {}, 'allow'],
  ['acme/eve', 'make', {}, 'deny'],
  ['acme/eve', 'make', createSubagentFields('helper'), 'deny'],
  ['default/bob', 'git push', { agent_tier: 'background', ...createSubagentFields('helper') }, 'deny'],
  ['default/bob', 'git push', { agent_tier: 'subagent' }, 'deny'],
  ['default/bob', 'git push', { agent_tier: 'made-up' }, 'deny'],
  ['default/bob', 'kubectl apply -f x', { scopes: ['deploy'] }, 'deny'],
  ['default/bob', 'kubectl apply -f x', { ...DEPLOY_SCOPES, agent_name: 'reviewer' }, 'allow'],
  ['default/bob', 'kubectl apply -f x', { ...DEPLOY_SCOPES, ...createSubagentFields('ship it') }, 'allow'],
  ['default/bob', 'kubectl apply -f x', { ...DEPLOY_SCOPES, ...createSubagentFields('Review the diff') }, 'deny'],
  [
    'default/bob',
    'kubectl apply -f x',
    { ...DEPLOY_SCOPES, ...createSubagentFields('Review the diff', 'ship it') },
    'deny',
  ],
])('for %s, "%s" with %j is %s', async (userPath, command, overrides, effect) => {
  expect(await getEffect(userPath, command, overrides)).toBe(effect)
})

it('never gives a subagent more than its parent', async () => {
  const effectsByStrictness = ['allow', 'ask', 'deny']
  await assert(
    asyncProperty(
      constantFrom('default/bob', 'default/ada', 'acme/eve', 'acme/bob'),
      constantFrom('make', 'git push', 'npm publish', 'kubectl apply -f x'),
      constantFrom('interactive', 'background', 'api'),
      subarray(['deploy', 'prod']),
      array(constantFrom('review', 'ship', ''), { minLength: 1, maxLength: 3 }),
      async (userPath, command, agent_tier, scopes, names) => {
        const getStrictness = async (depth) => {
          const subagentFields = createSubagentFields(...names.slice(0, depth))
          return effectsByStrictness.indexOf(
            await getEffect(userPath, command, { agent_tier, scopes, ...subagentFields }),
          )
        }
        expect(await getStrictness(names.length)).toBeGreaterThanOrEqual(await getStrictness(names.length - 1))
      },
    ),
    { seed: 6, numRuns: 100 },
  )
})

it.each([
  ['users:\n  ada:\n    disable: [nope]', /^team.yaml:3: Nothing to disable has the id "nope"/],
  ['limits:\n  - id: a\n    calls: 5\n    per: week', /^team.yaml:4: "per" is "week"/],
  ['tenants:\n  a:\n    limit: []', /^team.yaml:3: Unknown key "limit"/],
  ['users: { ada: {}, Ada: {} }', /differ only in letter case/],
  ['users: { "a b": {} }', /has an invalid name/],
  [
    'rules: [{ id: a, effect: deny, match: { tool: x } }]\nlimits: [{ id: a, calls: 1, per: day }]',
    /^team.yaml:2: Two rules/,
  ],
  [
    'requires:\n  - { id: a, scopes: s, match: { tool: x },\n      examples: { matches: [ls] } }',
    /^team.yaml:3: .*its example/,
  ],
])('reports the line and the cause for %j', (text, message) => {
  expect(() => parseTeamPolicy(text, 'team.yaml')).toThrow(message)
})

it('reads a file with a BOM and CRLF like a clean one', async () => {
  expect(await getEffect('acme/ada', 'npm publish', { text: `\ufeff${POLICY.replaceAll('\n', '\r\n')}` })).toBe('ask')
})

it.each([
  [
    { session_id: 'c', agent_chain: ['a', 'b', 'c'] },
    { sessionId: 'c', delegationChain: ['a', 'b'] },
  ],
  [
    { session_id: 's', agent_chain: ['lead', 'worker'] },
    { sessionId: 'worker', delegationChain: ['s', 'lead'] },
  ],
  [
    { session_id: 's', agent_chain: [] },
    { sessionId: 's', delegationChain: [] },
  ],
])('derives the delegation chain of %j', (request, expected) => {
  expect(toToolCall({ tool_name: 'bash', ...request })).toMatchObject(expected)
})

describe('a rate limit', () => {
  it('admits no more than its calls in any window, and denies only within one slot of that', async () => {
    await assert(
      property(integer({ min: 1, max: 8 }), array(nat(400), { maxLength: 80, size: 'max' }), (limit, intervals) => {
        const admittedTimes = []
        let [now, slots] = [0, []]
        for (const interval of intervals) {
          slots = removeExpiredSlots(slots, (now += interval))
          const countWithin = (ms) => admittedTimes.filter((time) => time > now - ms).length
          const delayMs = getRetryDelayMs(slots, limit, now)
          if (delayMs === 0) {
            recordHit(slots, 1000, now)
            admittedTimes.push(now)
          }
          expect(countWithin(1000)).toBeLessThanOrEqual(limit)
          expect(delayMs === 0 || countWithin(1017) >= limit).toBe(true)
          expect(
            delayMs === 0 || getRetryDelayMs(removeExpiredSlots(slots, now + delayMs), limit, now + delayMs) === 0,
          ).toBe(true)
        }
      }),
      { seed: 6 },
    )
  })
})
