import { redact } from '../redact/redact.ts'
import { truncateMiddle } from '../util/text.ts'
import { BUILT_IN } from './built-in.ts'
import type { RuleMatch, PolicyRule } from './rule.ts'
import type { PolicyInput } from './policy-input.ts'

const MAX_LISTED_ITEMS = 3
const MAX_QUOTE_CHARS = 200
const VERBS = { read: 'reads', write: 'changes', delete: 'deletes' }

function quoteRedacted(text: string): string {
  return `"${truncateMiddle(redact(text), MAX_QUOTE_CHARS)}"`
}

/** Describes the part of the call that the rule matched: its paths, else its hazards, else its command. */
function describeMatch({ spec, commands, targets }: RuleMatch, { classification }: PolicyInput): string | undefined {
  const [target] = targets ?? []
  if (targets && target) {
    const paths = [...new Set(targets.filter(({ access }) => access === target.access).map(({ path }) => path))]
    const overflowText = paths.length > MAX_LISTED_ITEMS ? ` and ${paths.length - MAX_LISTED_ITEMS} more` : ''
    return `This ${VERBS[target.access]} ${paths.slice(0, MAX_LISTED_ITEMS).map(quoteRedacted).join(', ')}${overflowText}.`
  }
  const findings = classification.evidence.filter(({ hazard }) => hazard && spec.hazard?.includes(hazard))
  if (findings.length > 0) {
    return findings
      .slice(0, MAX_LISTED_ITEMS)
      .map(({ subject, finding }) => `${quoteRedacted(subject)} ${finding}.`)
      .join(' ')
  }
  return commands?.[0] && `This runs ${quoteRedacted(commands[0].argv.join(' '))}.`
}

/** Returns the explanation of a matched rule that is used in prompts, denials and the audit log. */
export function formatReason(rule: PolicyRule, source: string, match: RuleMatch, input: PolicyInput): string {
  const name = source === BUILT_IN ? `built-in rule ${rule.id}` : `rule ${rule.id} in ${source}`
  const attribution = { allow: `Allowed by ${name}.`, ask: `Held by ${name}.`, deny: `Denied by ${name}.` }[rule.effect]
  const ruleReason = rule.reason?.endsWith('.') ? rule.reason : rule.reason?.replace(/[\p{L}\p{N}]$/u, '$&.')
  return [describeMatch(match, input), ruleReason, attribution].filter(Boolean).join(' ')
}
