// What the gate guarantees on every host. A new host adds one line to HOSTS.
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { SECRET } from '../support/home.ts'
import { startDshHost } from './dsh-host.ts'
import { startMemoryHost } from './memory-host.ts'

const HOSTS = {
  dsh: startDshHost,
  'an in-memory host': (setup) => startMemoryHost(setup, { isolatePhases: false }),
  'an in-memory host with a new gate for each phase': (setup) => startMemoryHost(setup, { isolatePhases: true }),
}

const policy = `
rules:
  - { id: never, effect: deny, reason: It is not done here, match: { command: 'touch denied-*' } }
  - { id: careful, effect: ask, reason: It needs a look, match: { command: 'touch asked-*' } }
`
const files = { 'app.conf': `token = ${SECRET}\n` }

describe.each(Object.keys(HOSTS))('the gate on %s', (hostName) => {
  let root, host
  const existsInWorkspace = (name) => existsSync(join(host.workspace, name))
  const summarize = ({ verdict, outcome, receipt }) => [verdict.effect, outcome, receipt?.grantedBy]

  beforeAll(async () => {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'reins-contract-')))
    host = await HOSTS[hostName]({ root, policy, files })
  })
  afterAll(async () => {
    await host?.stop()
    rmSync(root, { recursive: true })
  })

  it('runs an allowed call without a prompt, and records it once', async () => {
    const { prompts, records } = await host.runSession(['touch allowed', 'ls'])
    expect([existsInWorkspace('allowed'), prompts]).toEqual([true, []])
    expect(records).toMatchObject([
      { summary: expect.stringContaining('touch allowed'), kind: 'local-write', outcome: 'succeeded' },
      { kind: 'read', outcome: 'succeeded' },
    ])
  })

  it('denies with the reason, without a prompt, even if another rule asks', async () => {
    const { outputs, prompts, records } = await host.runSession(['touch asked-1 && touch denied-1'], {
      approve: () => true,
    })
    expect([existsInWorkspace('asked-1'), existsInWorkspace('denied-1'), prompts]).toEqual([false, false, []])
    expect(outputs[0]).toContain('It is not done here. Denied by rule never')
    expect(records.map(summarize)).toEqual([['deny', 'denied', undefined]])
  })

  it('asks once for each call, and an approval covers only that call', async () => {
    const answers = [true, false]
    const command = 'touch asked-2 && echo ran >> count'
    const { prompts, records } = await host.runSession([command, command], { approve: () => answers.shift() })
    expect(prompts).toEqual([expect.stringContaining('It needs a look'), expect.stringContaining('touch asked-2')])
    expect(readFileSync(join(host.workspace, 'count'), 'utf8')).toBe('ran\n')
    expect(records.map(summarize)).toEqual([
      ['ask', 'succeeded', 'person'],
      ['ask', 'rejected', undefined],
    ])
  })

  it('denies an ask when nobody can be asked, and says so', async () => {
    const { outputs, records } = await host.runSession(['touch asked-3'], { isUnattended: true })
    expect(existsInWorkspace('asked-3')).toBe(false)
    expect(outputs[0]).toContain('nobody is there to ask')
    expect(records).toMatchObject([{ tier: 'background', outcome: 'denied' }])
  })

  it('redacts output, prompts and records', async () => {
    const session = await host.runSession(['cat app.conf', `touch asked-4 ${SECRET}`])
    expect(session.outputs[0]).toContain('token = [REDACTED:github-token]')
    expect(session.records[0].redacted).toBe(true)
    expect(session.prompts).toHaveLength(1)
    expect(JSON.stringify(session)).not.toContain(SECRET)
  })

  it('remembers that a session has received a placeholder, and denies running a program with it', async () => {
    const command = './configure "[REDACTED:github-token]"'
    const { records } = await host.runSession([command, 'cat app.conf', command])
    expect(records.map(({ verdict }) => verdict.rulings.map(({ rule }) => rule))).toEqual([
      [],
      [],
      ['placeholder-write'],
    ])
  })

  it("applies the built-in rules, and protects Reins's own files", async () => {
    const { records } = await host.runSession(['git push --force', 'mkdir -p .reins && echo > .reins/policy.yaml'])
    expect(existsInWorkspace('.reins')).toBe(false)
    expect(records.map(summarize)).toEqual([
      ['ask', 'rejected', undefined],
      ['deny', 'denied', undefined],
    ])
  })
})
