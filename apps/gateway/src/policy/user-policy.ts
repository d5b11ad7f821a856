import { type ClassifiedCall, compileWildcard, type Ruling, type ToolCall } from '@dsh-reins/core/base'
import {
  createPolicyExtension,
  evaluateCall,
  type Evaluation,
  type JudgeContext,
  toPolicyInput,
} from '@dsh-reins/core/gate'
import { builtInPolicy, compilePolicy, compileRule, MatchContext } from '@dsh-reins/core/policy'
import type { Principal } from '../store/keys.ts'
import { toRuleSpec } from './layers.ts'
import type { Layer } from './schema.ts'

const TEAM_POLICY = 'team policy'
const DEFAULT_OUTPUT_REASON = 'The output contains text that an agent may not see.'

type Item<List extends 'requires' | 'limits' | 'outputs'> = NonNullable<Layer[List]>[number]
type OutputRule = Item<'outputs'> & { matchesText: (text: string) => boolean }

interface ToolUseEvaluation extends Evaluation {
  /** The rate limits that the call counts against. */
  limits: Item<'limits'>[]
  /** Whether an output rule applies to the call. */
  checksOutput: boolean
}

/** Compiles `items` into a function that returns the items that match a call. No `match` means every call. */
function compileItemFilter<MatchItem extends Parameters<typeof toRuleSpec>[0]>(
  items: readonly MatchItem[],
): (call: ClassifiedCall) => MatchItem[] {
  if (items.length === 0) return () => []
  const rules = items.map((item) => item.match && compileRule(toRuleSpec(item)))
  return (call) => {
    const context = new MatchContext(toPolicyInput(call))
    return items.filter((_item, index) => rules[index]?.match(context).length !== 0)
  }
}

/** Appends a period to a user-written `reason` that ends without punctuation. */
const addFinalPeriod = (text: string) => text.replace(/[\p{L}\p{N}]$/u, '$&.')

/** The policy of one tenant, or of one user in it. */
export class UserPolicy {
  readonly #isShadowMode: boolean
  readonly #policyExtension: ReturnType<typeof createPolicyExtension>
  readonly #filterRequirements: (call: ClassifiedCall) => Item<'requires'>[]
  readonly #filterLimits: (call: ClassifiedCall) => Item<'limits'>[]
  readonly #filterOutputRules: (call: ClassifiedCall) => OutputRule[]
  readonly #subagentCaps: { id: string; scopes: string[]; matchesName: (name: string) => boolean }[]

  constructor(layer: Layer) {
    this.#isShadowMode = layer.mode === 'shadow'
    const policies = [builtInPolicy, compilePolicy(layer, TEAM_POLICY)]
    this.#policyExtension = createPolicyExtension({ loadPolicies: () => policies })
    this.#filterRequirements = compileItemFilter(layer.requires ?? [])
    this.#filterLimits = compileItemFilter(layer.limits ?? [])
    this.#filterOutputRules = compileItemFilter(
      (layer.outputs ?? []).map((output) => {
        const matchers = output.contains.map((text) => compileWildcard(`*${text.toLowerCase()}*`))
        return { ...output, matchesText: (text: string) => matchers.some((matches) => matches(text)) }
      }),
    )
    this.#subagentCaps = (layer.subagents ?? []).map((cap) => ({
      ...cap,
      matchesName: compileWildcard(cap.name?.toLowerCase() ?? '*'),
    }))
  }

  /** Runs the gate's checks with the team's rules, then the checks that only a gateway has. */
  async evaluateToolUse(toolCall: ToolCall, principal: Principal): Promise<ToolUseEvaluation> {
    const { call, verdict } = await evaluateCall(toolCall, [
      this.#policyExtension,
      { name: TEAM_POLICY, judge: (call, context) => (call.subagent ? this.#checkAsParent(call, context) : []) },
      { name: TEAM_POLICY, judge: (call) => this.#checkScopes(call, principal) },
    ])
    return { call, verdict, limits: this.#filterLimits(call), checksOutput: this.#filterOutputRules(call).length > 0 }
  }

  /** The verdict denies the output if an output rule matches both the call and `output`. */
  evaluateToolOutput(toolCall: ToolCall, output: string): Promise<Evaluation> {
    return evaluateCall(toolCall, [{ name: TEAM_POLICY, judge: (call) => this.#checkOutput(call, output) }])
  }

  /** Creates a deny ruling whose reason starts with `explanations`. In shadow mode, it is not enforced. */
  createDenial(rule: string, ...explanations: (string | null | undefined)[]): Ruling {
    const sentences = explanations.flatMap((text) => (text ? addFinalPeriod(text) : []))
    const reason = [...sentences, `Denied by rule ${rule} in ${TEAM_POLICY}.`].join(' ')
    return { effect: 'deny', source: TEAM_POLICY, rule, reason, ...(this.#isShadowMode && { shadow: true }) }
  }

  /** Evaluates a subagent's call as its parent's, so that a `subagent` tier rule cannot grant more than the parent has. */
  async #checkAsParent(call: ClassifiedCall, context: JudgeContext): Promise<Ruling[]> {
    const parentRulings = await this.#policyExtension.judge({ ...call, subagent: undefined }, context)
    return parentRulings.filter(
      ({ source, rule }) => !context.verdict.rulings.some((other) => other.source === source && other.rule === rule),
    )
  }

  #checkScopes(call: ClassifiedCall, principal: Principal): Ruling[] {
    return this.#filterRequirements(call).flatMap(({ id, scopes, reason }) => {
      const explanation = scopes.map((scope) => this.#explainMissingScope(scope, call, principal)).find(Boolean)
      return explanation ? this.createDenial(id, explanation, reason) : []
    })
  }

  #checkOutput(call: ClassifiedCall, output: string): Ruling[] {
    const rules = this.#filterOutputRules(call)
    const lowerCaseOutput = rules.length > 0 ? output.toLowerCase() : ''
    return rules
      .filter(({ matchesText }) => matchesText(lowerCaseOutput))
      .map(({ id, reason }) => this.createDenial(id, reason ?? DEFAULT_OUTPUT_REASON))
  }

  /** Returns undefined if the key has `scope`, and every cap on the subagent or its ancestors includes it. */
  #explainMissingScope(scope: string, { subagent }: ToolCall, principal: Principal): string | undefined {
    if (!principal.scopes.includes(scope))
      return `This needs the scope ${scope}, which the key of ${principal.user} lacks.`
    const names = subagent ? [...subagent.labels, subagent.name] : []
    const cap = this.#subagentCaps.find(
      ({ scopes, matchesName }) => !scopes.includes(scope) && names.some((name) => matchesName(name.toLowerCase())),
    )
    return cap && `This needs the scope ${scope}, which ${cap.id} keeps from this subagent.`
  }
}
