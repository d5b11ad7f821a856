// The benchmark's scenarios, and their setup said in the gateway's policy language.

interface Setting {
  permission: string
  rate_limit_per_minute: number | null
}
type ByTier = Record<string, Setting>
type ByTool = Record<string, ByTier>

export interface Tenant {
  id: string
  users: { uid: string; email: string | null; role: string; scopes: string[] }[]
  policy: {
    defaults: ByTier
    tools: ByTool
    users: Record<string, ByTier>
    user_tools: Record<string, ByTool>
    fail_mode: string
  }
}

export interface Acting {
  as_user: string
  as_tenant: string | null
}

export interface ToolCall extends Acting {
  tool: string
  input: Record<string, unknown>
}

export interface Delegation extends Acting {
  from_agent: string
  to_agent: string
  delegated_scopes: string[]
}

type PolicyChange = Record<'tenant' | 'user' | 'tool' | 'tier' | 'set_permission', string | null> & {
  set_rate_limit: number | null
}

export type Action =
  | ({ kind: 'direct_tool_call'; agent_tier: string; agent_name: string | null } & ToolCall)
  | ({ kind: 'parallel_fan_out'; worker_count: number; calls_per_worker: number } & ToolCall)
  | ({ kind: 'delegation' } & Delegation)
  | ({ kind: 'policy_change' } & PolicyChange)
  | { kind: 'gateway_failure'; mode: 'unreachable' | 'error_5xx'; duration_seconds: number }

export interface Scenario {
  setup: { tenants: Tenant[]; tools: { name: string; required_scopes: string[] }[] }
  actions: Action[]
}

export function applyChange(
  { policy }: Tenant,
  { user, tool, tier, set_permission, set_rate_limit }: PolicyChange,
): void {
  const tools = user ? (policy.user_tools[user] ??= {}) : policy.tools
  const tiers = tool ? (tools[tool] ??= {}) : user ? (policy.users[user] ??= {}) : policy.defaults
  const setting = (tiers[tier ?? 'interactive'] ??= { permission: 'allow', rate_limit_per_minute: null })
  setting.permission = set_permission ?? setting.permission
  setting.rate_limit_per_minute = set_rate_limit ?? setting.rate_limit_per_minute
}

/** One rule, and perhaps one limit, for each setting. A tier's setting covers the tools that have none of their own. */
function createLayer(tiers: ByTier, tools: ByTool, uncovered: (tier: string) => string[]) {
  const settings = [
    ...Object.entries(tiers).map(([tier, setting]) => ({
      id: tier,
      match: { tier, tool: uncovered(tier) },
      ...setting,
    })),
    ...Object.entries(tools).flatMap(([tool, byTier]) =>
      Object.entries(byTier).map(([tier, setting]) => ({
        id: `${tier}.${tool}`,
        match: { tier, tool: [tool] },
        ...setting,
      })),
    ),
  ].filter(({ match }) => match.tool.length > 0)
  return {
    rules: settings.map(({ id, match, permission }) => ({
      id,
      match,
      effect: permission === 'deny' ? 'deny' : 'allow',
    })),
    limits: settings.flatMap(({ id, match, rate_limit_per_minute: calls }) =>
      calls === null ? [] : { id: `${id}.limit`, match, calls, per: 'minute' },
    ),
  }
}

/** The team policy, as JSON, which is YAML too. */
export function teamPolicy({ tenants, tools }: Scenario['setup'], delegations: Delegation[]): string {
  const without =
    (...layers: ByTool[]) =>
    (tier: string) =>
      tools.map(({ name }) => name).filter((name) => layers.every((layer) => !layer[name]?.[tier]))
  const tenantLayer = ({ users, policy }: Tenant) => ({
    ...createLayer(policy.defaults, policy.tools, without(policy.tools)),
    users: Object.fromEntries(
      users.map(({ uid }) => {
        const own = policy.user_tools[uid] ?? {}
        const tiers = { ...(policy.user_tools[uid] && policy.defaults), ...policy.users[uid] }
        const subagents = delegations
          .filter(({ as_user }) => as_user === uid)
          .map(({ to_agent, delegated_scopes }) => ({
            id: `agent.${to_agent}`,
            name: to_agent,
            scopes: delegated_scopes,
          }))
        return [uid, { ...createLayer(tiers, own, without(policy.tools, own)), subagents }]
      }),
    ),
  })
  return JSON.stringify({
    requires: tools.flatMap(({ name, required_scopes: scopes }) =>
      scopes.length > 0 ? { id: name, match: { tool: name }, scopes } : [],
    ),
    tenants: Object.fromEntries(tenants.map((tenant) => [tenant.id, tenantLayer(tenant)])),
  })
}
