import { createInterface } from 'node:readline'
import { bash, createHome, selectHost } from '@dsh-reins/testkit'
import { execa } from 'execa'
import { describe, expect, it } from 'vitest'
import { ACP, existsInWorkspace, readCallRecords } from '../support/home.ts'

const files = {
  'dsh-home/reins/policy.yaml': `rules: [{ id: careful, effect: ask, reason: It needs a look, match: { command: 'touch asked-*' } }]`,
}

/** Runs one turn as an Agent Client Protocol client. Returns the title of the tool call that each permission request names. */
async function runInEditor(home, steps, optionIds) {
  const [file, ...args] = await home.getArgv('acp', [])
  const host = execa(file, args, { cwd: home.workspace, env: home.env, extendEnv: false, reject: false })
  const send = (message) => host.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  const titles = new Map()
  const prompts = []
  send({ id: 'initialize', method: 'initialize', params: { protocolVersion: 1, clientCapabilities: {} } })
  for await (const line of createInterface(host.stdout)) {
    const { id, method, params, result, error } = JSON.parse(line)
    expect(error).toBeUndefined()
    if (params?.update?.sessionUpdate === 'tool_call') titles.set(params.update.toolCallId, params.update.title)
    if (method === 'session/request_permission') {
      prompts.push(titles.get(params.toolCall.toolCallId))
      send({ id, result: { outcome: { outcome: 'selected', optionId: optionIds.shift() } } })
    } else if (id === 'initialize') {
      send({ id: 'new', method: 'session/new', params: { cwd: home.workspace, mcpServers: [] } })
    } else if (id === 'new') {
      const prompt = [{ type: 'text', text: home.model.script(steps).prompt }]
      send({ id: 'prompt', method: 'session/prompt', params: { sessionId: result.sessionId, prompt } })
    } else if (id === 'prompt') break
  }
  host.kill()
  await host
  return prompts
}

// dsh 0.1 ships no `acp` profile.
describe.skipIf(selectHost().version.startsWith('0.1.'))('in an editor', () => {
  it.each([true, false])('a person answers each ask, and sees its reason (code mode: %s)', async (codeMode) => {
    await using home = await createHome({ plugins: [ACP], files, codeMode })
    const prompts = await runInEditor(
      home,
      [bash('touch asked-1'), bash('touch asked-2')],
      ['allow-once', 'reject-once'],
    )
    expect(prompts).toEqual([1, 2].map((index) => expect.stringMatching(`touch asked-${index}.*It needs a look`)))
    expect([existsInWorkspace(home, 'asked-1'), existsInWorkspace(home, 'asked-2')]).toEqual([true, false])
    expect(readCallRecords(home)).toMatchObject([
      { tier: 'interactive', outcome: 'succeeded', receipt: { grantedBy: 'person' } },
      { outcome: 'rejected' },
    ])
  })

  it("a plugin's approval of an ask for people is put to the editor", async () => {
    const approver = `export const apply = (ctx) => void ctx.on('approval/request', async () => 'allowed-once', { prepend: true })`
    await using home = await createHome({ plugins: [ACP], files, inline: { approver } })
    expect(await runInEditor(home, [bash('touch asked-1')], ['reject-once'])).toEqual([
      expect.stringMatching(/^Confirm: /),
    ])
    expect(existsInWorkspace(home, 'asked-1')).toBe(false)
  })
})
