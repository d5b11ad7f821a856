import {
  type CallEntry,
  formatCount,
  formatLabelledLines,
  escapeControlCharacters,
  getReinsHome,
  truncateMiddle,
} from '@dsh-reins/core/base'
import { BUILT_IN_RULES, type PolicySource } from '@dsh-reins/core/policy'
import { redact } from '@dsh-reins/core/redact'
import type { GatewayClient } from '@dsh-reins/core/governance'
import { formatPolicyWarning } from './local-policy.ts'
import { formatStats, type SessionStats, hasShadowedRuling } from './sessions.ts'

export interface Status {
  sources: readonly PolicySource[]
  gateway: GatewayClient | undefined
  tier: string
  /** The user set the tier, so it does not show whether a person is present. */
  isTierConfigured: boolean
  stats: SessionStats
  link: string
}

function describeGatewayState(gateway: GatewayClient | undefined): string {
  if (!gateway) return 'not connected'
  const { health } = gateway
  if (!health) return 'not contacted yet'
  if (health.kind === 'reply') return 'connected'
  return `${health.kind === 'outage' ? 'unreachable' : 'giving no decisions'} (${health.detail})`
}

function formatPolicyLines(sources: readonly PolicySource[]): string[] {
  const disabledIds = BUILT_IN_RULES.filter(({ id }) => sources.some(({ policy }) => policy.disable.includes(id))).map(
    ({ id }) => id,
  )
  const files = sources.map((source) => {
    const { rules, default: fallback } = source.policy
    const contents = `${formatCount(rules.length, 'rule')}${fallback === 'allow' ? '' : `, default ${fallback}`}`
    return `${source.project === undefined ? 'user' : 'project'} ${source.path}: ${source.state === 'broken' ? 'broken' : contents}`
  })
  return [
    `built-in: ${BUILT_IN_RULES.length - disabledIds.length} rules${disabledIds.length > 0 ? ` (switched off: ${disabledIds.join(', ')})` : ''}`,
    ...files,
    ...(sources.some(({ project }) => project === undefined) ? [] : [`user ${getReinsHome()}/policy.yaml: none`]),
  ]
}

function formatEntry(entry: CallEntry): string {
  const { verdict, outcome, tool, summary, receipt, redacted } = entry
  const rules = verdict.rulings.filter(({ effect }) => effect !== 'allow').map(({ rule, source }) => rule ?? source)
  const notes = [
    outcome,
    ...(hasShadowedRuling(entry) ? ['shadow'] : []),
    ...rules,
    ...(receipt ? [`approved by ${receipt.grantedBy}`] : []),
    ...(redacted ? ['redacted'] : []),
  ]
  return `${verdict.effect.padEnd(5)} ${tool} ${truncateMiddle(summary, 80)}  (${notes.join(', ')})`
}

/** The text of `/acp`. Its first line is all that shows until the row is opened. */
export function renderStatus({ sources, gateway, tier, isTierConfigured, stats, link }: Status): string {
  const warnings = sources.flatMap((source) => formatPolicyWarning(source) ?? [])
  const mode = sources.some(({ policy }) => policy.shadow) ? 'Shadow mode' : 'Enforcing'
  const formatField = (name: string, lines: readonly string[]) => formatLabelledLines(name, lines, 9)
  const gatewayLine = gateway
    ? `${gateway.connection.base}, with the key from ${gateway.connection.keySource}`
    : 'none; to connect one, put its key in ~/.acp/credentials and restart dsh'
  const observed = tier === 'interactive' ? 'a client is connected' : 'no client is connected'
  const lines = [
    `${mode}${warnings.length > 0 ? ', with a policy fault' : ''} · gateway ${describeGatewayState(gateway)} · ${formatStats(stats) || 'no tool calls yet'}`,
    '',
    ...formatField('Policy', [...formatPolicyLines(sources), ...warnings]),
    ...formatField('Gateway', [gatewayLine]),
    ...formatField('Tier', [`${tier} (${isTierConfigured ? 'set by agentTier or ACP_AGENT_TIER' : observed})`]),
    ...formatField('Record', stats.callCount > 0 ? [link] : []),
    ...formatField(
      'Notices',
      [...stats.notices.keys()].filter((message) => !warnings.includes(message)),
    ),
    ...formatField('Latest', stats.recentEntries.toReversed().map(formatEntry)),
  ]
  return lines.map((line) => escapeControlCharacters(redact(line))).join('\n')
}
