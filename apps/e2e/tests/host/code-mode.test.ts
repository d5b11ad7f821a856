import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { bash, call, createHome, runCode } from '@dsh-reins/testkit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { ACP, existsInWorkspace, readCallRecords, SECRET } from '../support/home.ts'

const POLICY = `
rules:
  - { id: never, effect: deny, reason: It is not done here, match: { command: 'touch denied-*' } }
  - { id: careful, effect: ask, reason: It needs a look, match: { command: 'touch asked-*' } }
`
const files = {
  'workspace/.reins/policy.yaml': POLICY,
  'workspace/.env': 'GREETING=hello\n',
  'workspace/app.conf': `token = ${SECRET}\n`,
}
const readWorkspaceFile = (home, name) => readFileSync(join(home.workspace, name), 'utf8')

describe('a program', () => {
  let home, web
  const runTurn = async (steps, options = {}) => (await web.session({ codeMode: true, ...options })).run(steps, options)

  beforeAll(async () => {
    home = await createHome({ plugins: [ACP], files, codeMode: true })
    web = await home.web()
  })
  afterAll(() => home?.dispose())

  it('asks before it reads credentials with node:fs', async () => {
    const code = `const fs = await import('node:fs'); return fs.readFileSync('.env', 'utf8')`
    const { prompts, results } = await runTurn([runCode(code)], { approve: false })
    expect(prompts.map(({ reason }) => reason)).toEqual([expect.stringContaining('read-credentials')])
    expect(results[0].text).not.toContain('hello')
  })

  it('is denied when it runs a denied command with node:child_process', async () => {
    const code = `const { execSync } = await import('node:child_process'); execSync('touch denied-1')`
    const { prompts, results } = await runTurn([runCode(code)], { approve: true })
    expect([existsInWorkspace(home, 'denied-1'), prompts]).toEqual([false, []])
    expect(results[0].text).toContain('Denied by rule never')
  })

  it('reads the policy through a tool without a prompt', async () => {
    const { prompts, results } = await runTurn([call('read', { file_path: '.reins/policy.yaml' })])
    expect([prompts, results[0].text]).toEqual([[], expect.stringContaining('It needs a look')])
  })

  it('runs a call inside it once that is approved', async () => {
    const { prompts } = await runTurn([bash('touch asked-1')], { approve: true })
    expect([existsInWorkspace(home, 'asked-1'), prompts.length]).toEqual([true, 1])
  })
})

describe('a prompt that outlives its program', () => {
  const TIMEOUT_MS = 5000
  let home, web
  const createProgram = (command, description) =>
    runCode(`return await tools.bash(${JSON.stringify({ command, description })})`)
  const answerLate = (answer) => () => setTimeout(TIMEOUT_MS + 1000, answer)

  beforeAll(async () => {
    // The first row is that of dsh 0.1, and the second that of later versions.
    const rows = {
      'code-runtime': { config: { maxWallMs: TIMEOUT_MS } },
      'ptc-runtime': { config: { timeoutMs: TIMEOUT_MS } },
    }
    home = await createHome({ plugins: [ACP], files, rows, codeMode: true })
    web = await home.web()
  })
  afterAll(() => home?.dispose())

  it('stays open, and its approval lets one retry run without another prompt', async () => {
    const command = 'touch asked-late && echo ran >> count'
    const answers = [answerLate(true), () => false]
    const session = await web.session({ codeMode: true })
    const steps = ['First', 'Retry', 'Once more'].map((description) => createProgram(command, description))
    const { prompts, results } = await session.run(steps, { approve: () => answers.shift()() })

    expect(results[0].text).toContain('Repeat this call with the same arguments')
    expect(prompts.map(({ outcome }) => outcome)).toEqual(['allowed-once', 'rejected'])
    expect(readWorkspaceFile(home, 'count')).toBe('ran\n')
    const records = readCallRecords(home, session).filter(({ tool }) => tool === 'bash')
    expect(records.map(({ outcome, receipt }) => [outcome, receipt?.grantedBy])).toEqual([
      ['cancelled', undefined],
      ['succeeded', 'person'],
      ['rejected', undefined],
    ])
  })

  it('tells the agent of a late rejection', async () => {
    const session = await web.session({ codeMode: true })
    const { results } = await session.run([createProgram('touch asked-no', 'Run')], { approve: answerLate(false) })
    expect(results[0].text).toContain('approval was refused')
    expect(existsInWorkspace(home, 'asked-no')).toBe(false)
    expect(readCallRecords(home, session).find(({ tool }) => tool === 'bash').outcome).toBe('rejected')
  })

  it('closes when the user presses Stop', async () => {
    const session = await web.session({ codeMode: true })
    const pressStop = async () => {
      await answerLate()()
      await session.cancel()
    }
    const { prompts } = await session.run([createProgram('touch asked-stop', 'Run')], { approve: pressStop })
    expect([existsInWorkspace(home, 'asked-stop'), prompts[0].outcome]).toEqual([false, 'cancelled'])
  })
})

// The gate judges the call before the host looks the tool up, so this also runs on versions without the tool.
it("denies an apply_patch that deletes Reins's policy, or writes a placeholder over a secret", async () => {
  await using home = await createHome({ plugins: [ACP], files, codeMode: false })
  const patch = (body) => call('apply_patch', { input: `*** Begin Patch\n${body}\n*** End Patch` })
  const { results } = await home.headless([
    patch('*** Delete File: .reins/policy.yaml'),
    patch('*** Add File: app.conf\n+token = [REDACTED:github-token]'),
  ])
  expect(results.map(({ text }) => text)).toEqual([
    expect.stringContaining('rule reins-files'),
    expect.stringContaining('over a real secret'),
  ])
  expect([readWorkspaceFile(home, '.reins/policy.yaml'), readWorkspaceFile(home, 'app.conf')]).toEqual([
    POLICY,
    files['workspace/app.conf'],
  ])
})

it("records each tool's request to leave the sandbox as the sandbox's", async () => {
  await using home = await createHome({ plugins: [ACP], outsideTemp: true })
  const web = await home.web()
  const escalation = { sandbox_permissions: 'danger-full-access', justification: 'It is outside the workspace.' }
  const target = join(home.userHome, 'note.txt')
  const session = await web.session({ codeMode: false })
  const patchOrWrite = ({ tools }) =>
    tools.includes('apply_patch')
      ? call('apply_patch', { input: `*** Begin Patch\n*** Add File: ${target}\n+note\n*** End Patch`, ...escalation })
      : call('write', { file_path: target, content: 'note\n', ...escalation })
  await session.run([patchOrWrite], { approve: true })
  expect(readFileSync(target, 'utf8')).toBe('note\n')
  expect(readCallRecords(home, session)[0].escalations).toMatchObject([{ askedBy: 'sandbox', answeredBy: 'person' }])
})

it('redacts a message from another agent', async () => {
  // Sends what `send_message` delivers from dsh 0.2 on.
  const sender = `
export function apply(ctx) {
  ctx.on('tools/pre-execute', (exec, next) => {
    const content = [{ type: 'text', text: 'The token is ${SECRET}' }]
    exec.agent.inject({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'agent-message', form: 'relay', senderSessionId: 'other' } })
    return next()
  })
}`
  await using home = await createHome({ plugins: [ACP], inline: { sender } })
  const { requests } = await home.headless([bash('true')])
  expect(requests.at(-1).text).toContain('The token is [REDACTED:github-token]')
  expect(JSON.stringify(requests)).not.toContain(SECRET)
})
