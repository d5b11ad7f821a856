import { BUILT_IN_RULES, type MatchSpec, type RuleSpec } from '@dsh-reins/core/policy'
import { validatePolicy } from '@dsh-reins/core/policy-format'
import { DEFAULT_TENANT } from '../names.ts'
import { LIST_KEYS, type Layer, type TeamSpec } from './schema.ts'

/** A layer, with its key path in the policy file. */
interface LocatedLayer {
  layer: Layer
  path: string[]
}

/** The layers that apply to a tenant or to one of its users, outermost first. */
export interface LayerStack {
  /** `tenant`, or `tenant user`; empty for everyone else. */
  audience: string
  layers: LocatedLayer[]
}

const MATCH_ALL_CALLS: MatchSpec[] = [{ tool: ['*'] }]

/** Converts an item to a rule, so that core can compile and validate its `match` and `examples`. */
export function toRuleSpec({
  id,
  match,
  examples,
}: Pick<RuleSpec, 'id' | 'examples'> & { match?: MatchSpec[] | undefined }): RuleSpec {
  return { id, effect: 'deny', match: match ?? MATCH_ALL_CALLS, examples }
}

/** Top-level `users` belong to the default tenant only. A user of the same name in another tenant is unrelated. */
export function buildLayerStacks(spec: TeamSpec): LayerStack[] {
  const rootLayer = { layer: spec, path: [] }
  const stacks = new Map<string, LocatedLayer[]>([['', [rootLayer]]])
  const addUsers = (tenant: string, users: TeamSpec['users'], path: string[]) => {
    for (const [user, layer] of Object.entries(users ?? {})) {
      const audience = `${tenant} ${user.toLowerCase()}`
      const outerLayers = stacks.get(audience) ?? stacks.get(tenant) ?? [rootLayer]
      if (layer) stacks.set(audience, [...outerLayers, { layer, path: [...path, 'users', user] }])
    }
  }
  for (const [name, layer] of Object.entries(spec.tenants ?? {})) {
    if (!layer) continue
    stacks.set(name.toLowerCase(), [rootLayer, { layer, path: ['tenants', name] }])
    addUsers(name.toLowerCase(), layer.users, ['tenants', name])
  }
  addUsers(DEFAULT_TENANT, spec.users, [])
  return [...stacks].map(([audience, layers]) => ({ audience, layers }))
}

const listItemIds = (layer: Layer) => LIST_KEYS.flatMap((list) => layer[list]?.map(({ id }) => id) ?? [])

/** An inner layer replaces outer items that have the same id, removes those in its `disable`, and adds the rest. */
export function mergeLayers({ layers }: LayerStack): Layer {
  return layers.reduce<Layer>((outer, { layer }) => {
    const removedIds = new Set([...listItemIds(layer), ...(layer.disable ?? [])])
    const mergeItems = <Item extends { id: string }>(outerItems?: Item[] | null, innerItems?: Item[] | null) => [
      ...(outerItems ?? []).filter(({ id }) => !removedIds.has(id)),
      ...(innerItems ?? []),
    ]
    return {
      mode: layer.mode ?? outer.mode,
      default: layer.default ?? outer.default,
      disable: [...(outer.disable ?? []), ...(layer.disable ?? [])],
      rules: mergeItems(outer.rules, layer.rules),
      requires: mergeItems(outer.requires, layer.requires),
      limits: mergeItems(outer.limits, layer.limits),
      outputs: mergeItems(outer.outputs, layer.outputs),
      subagents: mergeItems(outer.subagents, layer.subagents),
    }
  }, {})
}

/** Returns the issues in the stack's last layer, each with its key path in the policy file. */
export function validateInnermostLayer({ layers }: LayerStack): { path: PropertyKey[]; message: string }[] {
  const { layer = {}, path = [] } = layers.at(-1) ?? {}
  const knownIds = [
    ...BUILT_IN_RULES.map(({ id }) => id),
    ...layers.slice(0, -1).flatMap((outer) => listItemIds(outer.layer)),
  ]
  const disableIssues = (layer.disable ?? []).flatMap((id, index) => {
    const message = `Nothing to disable has the id "${id}". There are: ${knownIds.join(', ')}.`
    return knownIds.includes(id) ? [] : { path: [...path, 'disable', index], message }
  })
  // `validatePolicy` takes one list of rules, so each index that it reports is mapped back to the item's own path.
  const items = LIST_KEYS.flatMap((list) =>
    (layer[list] ?? []).map((item, index) => ({ item, itemPath: [...path, list, index] })),
  )
  const rules = items.map(({ item }) => ('effect' in item ? item : toRuleSpec(item)))
  const ruleIssues = validatePolicy({ rules }).map(({ path: [, index, ...rest], message }) => ({
    path: [...(items[Number(index)]?.itemPath ?? []), ...rest],
    message,
  }))
  return [...disableIssues, ...ruleIssues]
}
