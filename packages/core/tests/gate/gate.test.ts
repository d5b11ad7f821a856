import { createTextBlocks } from '@dsh-reins/core/base'
import {
  createGate,
  createMemorySessionStore,
  createPolicyExtension,
  createToolCall,
  DEFAULT_APPROVERS,
  dshProfile,
  evaluateCall,
} from '@dsh-reins/core/gate'
import { redactionExtension } from '@dsh-reins/core/governance'
import { builtInPolicy } from '@dsh-reins/core/policy'
import { parsePolicy } from '@dsh-reins/core/policy-format'
import { assert, asyncProperty, constantFrom, pre, string } from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'

const { signal } = new AbortController()
const asking = { name: 'asking', judge: () => [{ effect: 'ask', source: 'test', reason: 'Why?' }] }
const createCall = (fields = {}) =>
  createToolCall(dshProfile, {
    id: 'c',
    sessionId: 's',
    tool: 'bash',
    arguments: { command: 'make' },
    workspace: '/project',
    ...fields,
  })

function createTestGate(extensions, approvers = DEFAULT_APPROVERS) {
  const showPrompt = vi.fn(async () => ({ outcome: 'allowed-once', answeredBy: 'person' }))
  const channel = { getPromptUnavailableReason: () => undefined, showPrompt }
  const auditLog = { begin: vi.fn(), append: vi.fn() }
  const gate = createGate({
    hostProfile: dshProfile,
    extensions,
    approvers,
    sessionStore: createMemorySessionStore(),
    auditLog,
  })
  const getStatus = async (call, options = {}) => (await gate.prepareExecution(call, { signal, ...options })).status
  return { gate, channel, showPrompt, auditLog, getStatus }
}

it('an approval covers its own call, once', async () => {
  await assert(
    asyncProperty(constantFrom('sessionId', 'id', 'tool', 'arguments'), string(), async (field, value) => {
      const call = createCall()
      pre(value !== call[field])
      const { gate, channel, getStatus } = createTestGate([asking])
      await gate.evaluateCall(call, { signal, channel })
      const statuses = [
        await getStatus({ ...call, [field]: value }),
        await getStatus(structuredClone(call)),
        await getStatus(call),
      ]
      expect(statuses).toEqual(['unevaluated', 'authorized', 'unevaluated'])
    }),
    { seed: 7, numRuns: 40 },
  )
})

it.each([
  [{ grantedBy: 'person' }, 'authorized'],
  [{}, 'denied'],
])('leaves an ask that no approver decides to the host (%j)', async (approval, expected) => {
  const { gate, channel, getStatus } = createTestGate([asking], [])
  expect((await gate.evaluateCall(createCall(), { signal, channel })).decision).toBe('ask')
  expect(await getStatus(createCall(), approval)).toBe(expected)
})

it('denies every call if an extension requires a hook that this gate lacks', async () => {
  const { verdict } = await evaluateCall(createCall(), [{ name: 'newer', requiredHooks: ['judge', 'inspectStream'] }])
  expect(verdict).toMatchObject({
    effect: 'deny',
    reason: expect.stringContaining('requires the hook "inspectStream"'),
  })
})

it('denies a call whose prepareExecution hook fails', async () => {
  const { gate, channel, getStatus } = createTestGate([
    { name: 'backup', prepareExecution: () => Promise.reject(new Error('disk full')) },
  ])
  await gate.evaluateCall(createCall(), { signal, channel })
  expect(await getStatus(createCall())).toBe('denied')
})

it('redacts the text of a tool that the host cannot render again', async () => {
  const text = `token: ghp_${'R8x2Lq9Tz4Wm'.repeat(3)}\ndone`
  const result = { isError: false, value: { logs: [text] }, content: createTextBlocks(text) }
  const { gate } = createTestGate([redactionExtension])
  const { content } = await gate.filterResult(createCall(), result, { signal, renderValue: () => undefined })
  expect(content).toEqual(createTextBlocks('token: [REDACTED:github-token]\ndone'))
})

describe('an approval that arrives after the call has timed out', () => {
  async function countPromptsForRetry(retryFields, elapsedMs = 0) {
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => vi.useRealTimers())
    const { gate, channel, showPrompt } = createTestGate([asking])
    const late = await gate.evaluateCall(createCall(), {
      signal: AbortSignal.abort(),
      getPromptSignal: () => signal,
      channel,
    })
    expect(late.denial.reason).toContain('Repeat this call')
    vi.advanceTimersByTime(elapsedMs)
    await gate.evaluateCall(createCall({ id: 'retry', ...retryFields }), { signal, channel })
    return showPrompt.mock.calls.length - 1
  }

  it.each([
    ['the same call', {}, 0],
    ['another description', { arguments: { command: 'make', description: 'Again' } }, 0],
    ['another command', { arguments: { command: 'make deploy' } }, 1],
    ['another directory', { cwd: '/project/other' }, 1],
    ['another session', { sessionId: 'other' }, 1],
    ['a subagent', { sessionId: 'child', delegationChain: ['s'] }, 1],
    ['an execution host', { executionHost: { id: 'remote' } }, 1],
  ])('for %s', async (_case, fields, promptCount) => {
    expect(await countPromptsForRetry(fields)).toBe(promptCount)
  })

  it('expires', async () => {
    expect(await countPromptsForRetry({}, 11 * 60_000)).toBe(1)
  })
})

describe('a call on an execution host', () => {
  const projectPolicy = parsePolicy('rules: [{ id: private, effect: deny, match: { path: private/ } }]', {
    path: '/project/.reins/policy.yaml',
    project: '/project',
  }).policy
  const extensions = [createPolicyExtension({ loadPolicies: () => [builtInPolicy, projectPolicy] })]
  const evaluateRemote = (command, context?, cwd = '/srv/app') =>
    evaluateCall(createCall({ arguments: { command }, executionHost: { id: 'build-box', cwd } }), extensions, context)

  it.each([
    ['ls -l', []],
    ['echo done > status.txt', []],
    ['rm /tmp/build.log', []],
    ['rm -r uploads', ['delete-outside-workspace']],
    ['rm -r /project/dist', ['delete-outside-workspace']],
    ['cat .env', ['read-credentials']],
    ['cat private/plan.md', ['private']],
    ['echo > .reins/policy.yaml', ['reins-files']],
  ])('%s', async (command, rules) => {
    expect((await evaluateRemote(command)).verdict.rulings.map(({ rule }) => rule)).toEqual(rules)
  })

  it('changes something remote, and names remote paths', async () => {
    const { call, verdict } = await evaluateRemote('rm -r uploads')
    expect(call.classification.kind).toBe('write')
    expect(verdict.reason).toContain('"/srv/app/uploads"')
  })

  it('may not write a placeholder once the session has received one', async () => {
    const command = 'echo "key=[REDACTED:password]" > app.conf'
    expect((await evaluateRemote(command)).verdict.effect).toBe('allow')
    expect((await evaluateRemote(command, { session: { hasRedactedOutput: true } })).verdict.effect).toBe('deny')
  })
})

describe('a program that only calls tools', () => {
  const code = `await tools.bash({ command: 'deploy production', description: 'Deploy' })`
  const getEffect = async (policyText, program = code) => {
    const { policy } = parsePolicy(policyText, { path: 'policy.yaml' })
    const call = createCall({ tool: 'run_code', arguments: { code: program, description: 'Run' } })
    return (await evaluateCall(call, [createPolicyExtension({ loadPolicies: () => [policy] })])).verdict.effect
  }

  it.each([
    ['default: deny', 'allow'],
    ['rules: [{ id: a, effect: ask, match: { text: production } }]', 'allow'],
    ["rules: [{ id: a, effect: deny, match: { tool: '*' } }]", 'allow'],
    ['rules: [{ id: a, effect: deny, match: { tool: run_code } }]', 'deny'],
  ])('under %s gets %s', async (policyText, expected) => {
    expect(await getEffect(policyText)).toBe(expected)
  })

  it('loses that exemption when it does anything else', async () => {
    expect(await getEffect('default: deny', `${code}; await import('node:net')`)).toBe('deny')
  })
})
