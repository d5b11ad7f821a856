import type { Principal } from '../store/keys.ts'
import { type LayerStack, mergeLayers } from './layers.ts'
import { UserPolicy } from './user-policy.ts'

/** Selects the policy of each principal, and compiles it on first use. */
export class TeamPolicy {
  readonly #stacks: Map<string, LayerStack & { compiled?: UserPolicy }>

  constructor(stacks: LayerStack[]) {
    this.#stacks = new Map(stacks.map((stack) => [stack.audience, stack]))
  }

  getUserPolicy({ tenant, user }: Principal): UserPolicy {
    const stack = this.#stacks.get(`${tenant} ${user}`) ?? this.#stacks.get(tenant) ?? this.#stacks.get('')
    if (!stack)
      throw new Error(`No policy layer found for tenant "${tenant}", user "${user}": the root layer is missing.`)
    return (stack.compiled ??= new UserPolicy(mergeLayers(stack)))
  }
}
