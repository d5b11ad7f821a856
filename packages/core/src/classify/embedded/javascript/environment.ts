import { mergeValues, type Values } from './values.ts'

/** The variables of one block or function call. */
export class Environment {
  private readonly variables = new Map<string, Values>()
  private readonly parent: Environment | undefined
  private readonly kind: 'block' | 'branch' | 'function'
  /** What the enclosing function's `return` statements yield. */
  readonly returnValues: Values[]

  /** A `branch` and a `function` may not run, so assigning to an outer variable from them keeps its old values too. */
  constructor(kind: 'block' | 'branch' | 'function', parent?: Environment) {
    this.kind = kind
    this.parent = parent
    this.returnValues = parent && kind !== 'function' ? parent.returnValues : []
  }

  get(name: string): Values | undefined {
    return this.variables.get(name) ?? this.parent?.get(name)
  }

  declare(name: string, values: Values): void {
    this.variables.set(name, values)
  }

  /** Declares a `var`, which belongs to the enclosing function. */
  declareInFunction(name: string, values: Values): void {
    if (this.kind !== 'function') return this.parent?.declareInFunction(name, values)
    this.declare(name, mergeValues([values, this.variables.get(name) ?? []]))
  }

  /** An assignment to an undeclared name creates a global. */
  assign(name: string, values: Values, isConditional = false): void {
    const oldValues = this.variables.get(name)
    if (!oldValues && this.parent) this.parent.assign(name, values, isConditional || this.kind !== 'block')
    else this.declare(name, isConditional ? mergeValues([values, oldValues ?? []]) : values)
  }
}
