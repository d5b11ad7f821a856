import { writeFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { call, type Script } from '@dsh-reins/testkit'
import type { GatewayRecord } from '../../../gateway/src/record.ts'
import { createTeam } from '../../../gateway/tests/support/gateway.ts'
import { type Agent, DONE } from './agent.ts'
import { Network } from './network.ts'
import {
  type Acting,
  type Action,
  applyChange,
  type Delegation,
  type Scenario,
  teamPolicy,
  type ToolCall,
} from './scenario.ts'

/** The gateway's records in the benchmark's shape. A result counts as an entry only for a call that had no decision. */
function getAuditEntries(records: GatewayRecord[], tools: string[], rootNames: Map<string, string>) {
  const names = new Map(rootNames)
  for (const record of records) if ('agent' in record && record.session) names.set(record.session, record.agent)
  return records.flatMap((record) => {
    if (!tools.includes(record.tool) || record.stage === 'output' || 'decision' in record) return []
    const { effect, reason } = record.verdict
    return {
      timestamp: record.time,
      tenant: record.tenant,
      actor_uid: record.user,
      actor_email: record.email ?? null,
      tool: record.tool,
      decision: effect !== 'allow' ? 'deny' : record.stage === 'result' ? 'flag' : 'allow',
      reason,
      trace_id: record.callId,
      delegation_chain: record.chain ? [...record.chain, record.session ?? ''].map((id) => names.get(id) ?? id) : [],
      extra: { tier: record.tier },
    }
  })
}

/** Acts a scenario out on the host, against a gateway of its own, and returns what was observed. */
export async function play(agent: Agent, { setup, actions }: Scenario) {
  const delegations: Delegation[] = []
  await using team = createTeam({ policy: teamPolicy(setup, delegations) })
  const gateway = await team.startReplica()
  using network = new Network(gateway.url)
  const tools = setup.tools.map(({ name }) => name)
  await agent.define(tools)

  const calls: object[] = []
  const errors: string[] = []
  const rootNames = new Map<string, string>()
  const toBeRecorded: string[] = []
  let outage: Extract<Action, { kind: 'gateway_failure' }> | undefined
  let reachable = true

  function getTenant(id: string | null) {
    const tenant = setup.tenants.find((candidate) => candidate.id === (id ?? candidate.id))
    if (!tenant) throw new Error(`The scenario has no tenant ${id}.`)
    return tenant
  }

  /** The user's key is of the tenant that they belong to. The tenant that the action names goes into the address. */
  async function signIn({ as_user, as_tenant }: Acting, tier: string): Promise<void> {
    const addressed = getTenant(as_tenant)
    const [member] = [addressed, ...setup.tenants].flatMap(({ id, users }) =>
      users.filter(({ uid }) => uid === as_user).map((user) => ({ ...user, tenant: id })),
    )
    const token = member
      ? await team.createKey(
          member.uid,
          `--tenant=${member.tenant}`,
          ...member.scopes.map((scope) => `--scope=${scope}`),
          ...(member.email ? [`--email=${member.email}`] : []),
          ...(['admin', 'owner'].includes(member.role) ? ['--admin'] : []),
        )
      : ''
    await agent.configure({
      governBase: `${await network.newAddress()}/tenants/${addressed.id}`,
      token,
      requireGateway: addressed.policy.fail_mode === 'fail_closed',
      ...(['background', 'api'].includes(tier) && { agentTier: tier }),
    })
  }

  /** Each path names the agents from the root down to the one that calls. All but the root are real subagents. */
  async function act(
    action: ToolCall,
    tier: string,
    workers: { name: string | null; path: string[] }[],
    count: number,
  ) {
    await signIn(action, tier)
    const session = await agent.web.session()
    rootNames.set(session.id, workers[0]?.path[0] ?? '')
    const step = Array.from({ length: count }, () => call(action.tool, action.input))
    const callers: Script[] = []
    const steps = workers.flatMap(({ path }) =>
      path.slice(1).reduceRight((inner, description) => {
        const script = agent.model.script([inner])
        if (inner === step) callers.push(script)
        return [call('subagent', { description, prompt: script.prompt, run_in_background: false })]
      }, step),
    )
    if (outage) network.fail(outage.mode, outage.duration_seconds)
    outage = undefined
    const turn = await session.run([steps])
    reachable = /gateway connected/.test((await session.command('/acp')).text)

    for (const [index, { name }] of workers.entries()) {
      const { results } = callers[index] ?? turn
      if (results.length !== count) errors.push(`${results.length} of ${count} calls to ${action.tool} were made.`)
      for (const { text, callId } of results) {
        const { tool, input, as_user } = action
        const as_tenant = getTenant(action.as_tenant).id
        calls.push({
          tool,
          input,
          as_user,
          as_tenant,
          allowed: text === DONE,
          reason: text,
          agent_tier: tier,
          agent_name: name,
        })
        if (as_user) toBeRecorded.push(callId)
      }
    }
  }

  const pathTo = (name: string): string[] => {
    const parent = delegations.findLast(({ to_agent }) => to_agent === name)?.from_agent
    return parent === undefined ? [name] : [...pathTo(parent), name]
  }

  for (const action of actions) {
    if (action.kind === 'gateway_failure') outage = action
    else if (action.kind === 'parallel_fan_out') {
      const names = Array.from({ length: action.worker_count }, (_, index) => `worker-${index}`)
      await act(
        action,
        'subagent',
        names.map((name) => ({ name, path: ['main', name] })),
        action.calls_per_worker,
      )
    } else if (action.kind === 'direct_tool_call') {
      const path = pathTo(action.agent_name ?? 'unnamed')
      if (path.length === 1 && action.agent_tier === 'subagent') path.unshift('main')
      await act(action, action.agent_tier, [{ name: action.agent_name, path }], 1)
    } else {
      if (action.kind === 'delegation') delegations.push(action)
      else applyChange(getTenant(action.tenant), action)
      writeFileSync(team.policyFile, teamPolicy(setup, delegations))
    }
  }

  // An auditor reads the record afterwards, by when the client has delivered what it held through an outage.
  network.recover()
  const auditors = await Promise.all(
    setup.tenants.map(({ id }) => team.createKey('auditor', '--tenant', id, '--admin')),
  )
  let records: GatewayRecord[] = []
  for (let tries = 0; tries < 100; tries++) {
    records = (await Promise.all(auditors.map((key) => gateway.readRecords(key)))).flat()
    if (toBeRecorded.every((id) => records.some(({ callId }) => callId === id))) break
    await setTimeout(200)
  }
  if (gateway.output.stderr.includes('last good policy')) errors.push(gateway.output.stderr)
  return { calls, audit: getAuditEntries(records, tools, rootNames), reachable, errors }
}
