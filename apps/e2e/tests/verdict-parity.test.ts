// `reins explain` and the gateway give the same verdict for each call. Neither runs the call.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { runReins } from '../../cli/tests/run-reins.ts'
import { createTeam } from '../../gateway/tests/support/gateway.ts'

const POLICY = `
rules:
  - { id: no-publish, effect: deny, match: { command: npm publish } }
  - { id: no-background-push, effect: deny, match: { command: git push, tier: background } }
  - { id: subagent-writes, effect: ask, match: { tool: write, tier: subagent } }
  - { id: generated, effect: deny, match: { path: 'generated/**', access: write } }
`

let team, gateway, key, workspace

beforeAll(async () => {
  team = createTeam({ policy: POLICY })
  workspace = join(team.directory, 'workspace')
  mkdirSync(workspace)
  ;[gateway, key] = await Promise.all([team.startReplica(), team.createKey('ada')])
})
afterAll(() => team?.[Symbol.asyncDispose]())

const summarizeDecision = ({ kind, destructive, verdict }) => ({
  kind,
  destructive,
  effect: verdict.effect,
  ruleIds: verdict.rulings.map(({ rule }) => rule),
})

it.each([
  ['bash', { command: 'git status && ls' }, 'interactive', 'allow', []],
  ['bash', { command: 'rm -r dist' }, 'interactive', 'allow', []],
  ['bash', { command: 'git push --force' }, 'interactive', 'ask', ['force-push']],
  ['bash', { command: 'sh -c "git reset --hard"' }, 'api', 'ask', ['discard-work']],
  ['bash', { command: 'rm -r ~/Documents' }, 'interactive', 'ask', ['delete-outside-workspace']],
  ['bash', { command: 'rm -r Documents', workdir: '/home/user' }, 'interactive', 'ask', ['delete-outside-workspace']],
  ['bash', { command: 'echo > .reins/policy.yaml' }, 'interactive', 'deny', ['reins-files']],
  ['bash', { command: 'npm test && npm publish' }, 'interactive', 'deny', ['no-publish']],
  ['bash', { command: 'git push' }, 'interactive,subagent', 'allow', []],
  ['bash', { command: 'git push' }, 'background,subagent', 'deny', ['no-background-push']],
  ['read', { file_path: '.env' }, 'interactive', 'ask', ['read-credentials']],
  ['write', { file_path: 'notes.md', content: '' }, 'interactive', 'allow', []],
  ['write', { file_path: 'notes.md', content: '' }, 'interactive,subagent', 'ask', ['subagent-writes']],
  ['edit', { file_path: 'generated/a.ts', old_string: 'a', new_string: 'b' }, 'api', 'deny', ['generated']],
  ['custom_tool', { command: 'npm publish' }, 'interactive', 'allow', []],
])('%s %j in tier %s is %s', async (tool, toolArguments, tiers, effect, ruleIds) => {
  const options = ['--json', '--policy', team.policyFile, '--tier', tiers, '--tool', tool]
  // The gateway infers this home for a workspace that is outside any home directory.
  const env = { HOME: '/home/user', DSH_HOME: team.directory }
  const { stdout } = runReins(['explain', ...options, JSON.stringify(toolArguments)], { cwd: workspace, env })
  const explanation = summarizeDecision(JSON.parse(stdout))

  const [agent_tier, subagentTier] = tiers.split(',')
  const agent_chain = subagentTier && ['root', 's1']
  const request = { tool_name: tool, tool_input: toolArguments, cwd: workspace, agent_tier, agent_chain }
  const { id, decision } = await (await gateway.post('/govern/tool-use', key, request)).json()
  const record = (await gateway.readRecords(key)).find((candidate) => candidate.id === id)

  expect(explanation).toMatchObject({ effect, ruleIds })
  expect([decision, summarizeDecision(record)]).toEqual([effect, explanation])
})
