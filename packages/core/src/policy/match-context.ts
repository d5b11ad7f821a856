import { collectStrings, type PolicyInput } from './policy-input.ts'
import { type Target, resolveTargets } from './targets.ts'

/** A policy input, with derived values that are computed on first use and shared between rules. */
export class MatchContext {
  readonly input: PolicyInput
  #targets: Target[] | undefined
  #strings: string[] | undefined

  constructor(input: PolicyInput) {
    this.input = input
  }

  get targets(): readonly Target[] {
    return (this.#targets ??= resolveTargets(this.input.classification.paths, this.input.scene))
  }

  get strings(): readonly string[] {
    return (this.#strings ??= collectStrings(this.input.arguments).map((text) => text.toLowerCase()))
  }
}
