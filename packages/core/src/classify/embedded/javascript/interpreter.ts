import type {
  AnyNode,
  CallExpression,
  ForInStatement,
  ForOfStatement,
  NewExpression,
  Pattern,
  Program,
  TemplateLiteral,
} from 'acorn'
import type { Analyzer } from '../../analysis/analyzer.ts'
import type { Scope } from '../../analysis/scope.ts'
import { concatenateWords, type Word } from '../../argv/word.ts'
import { Environment } from './environment.ts'
import { callExternal, getGlobal } from './externals.ts'
import { loadModule } from './node-api.ts'
import { bindItems, bindPattern, type Evaluator } from './patterns.ts'
import { getOneProperty, getProperty, SPREAD_KEY } from './properties.ts'
import { callBuiltInMethod } from './standard-library.ts'
import { getChildren, getLiteralKey } from './syntax.ts'
import {
  createArray,
  createExternal,
  createString,
  getCombinations,
  getItems,
  getSize,
  mergeValues,
  toWords,
  UNKNOWN,
  UNKNOWN_NAME,
  type FunctionValue,
  type Value,
  type Values,
} from './values.ts'

/** The budget that a top-level statement adds for each of its characters, so that earlier ones cannot exhaust its share. */
const BUDGET_PER_CHARACTER = 16
const MAX_CALL_DEPTH = 32
const SIZE_PER_BUDGET_UNIT = 4
const MAX_SIZE_WITHOUT_BUDGET = 64
export interface InterpreterOptions {
  /** Globals whose calls the gate evaluates separately. */
  bindings: readonly string[]
  /** Converts the text of a string literal to a word. */
  toWord: (text: string) => Word
  /** Parses source that the program evaluates. It returns `undefined` for invalid source. */
  parseSource: (code: Word) => Program | undefined
}

/**
 * Evaluates a program abstractly: it visits every branch, follows strings, lists, objects and functions, and records
 * what the calls of Node.js functions would do. It runs nothing.
 */
export class Interpreter implements Evaluator {
  readonly analyzer: Analyzer
  readonly scope: Scope
  mayWrite = false
  /** The calls of `bindings`. */
  readonly bindingCalls = new Set<AnyNode>()
  private readonly options: InterpreterOptions
  readonly globals = new Environment('function')
  environment = this.globals
  /** A function that is never called here may be called by a library or a later program, so it is evaluated at the end. */
  private readonly uncalledFunctions = new Map<AnyNode, FunctionValue>()
  private readonly calledFunctions = new Set<AnyNode>()
  private readonly callStack: AnyNode[] = []

  constructor(analyzer: Analyzer, scope: Scope, options: InterpreterOptions) {
    this.analyzer = analyzer
    this.scope = scope
    this.options = options
  }

  evaluateProgram({ body }: Program): void {
    const evaluateUnit = ({ start, end }: AnyNode, evaluate: () => void): void => {
      this.analyzer.budget = Math.max(this.analyzer.budget, 0) + BUDGET_PER_CHARACTER * (end - start)
      try {
        evaluate()
      } catch (error) {
        // A statement that fails, for example by overflowing the stack, must not hide the ones after it.
        this.analyzer.findings.add('The program', `unknown: could not be classified (${String(error)})`)
        this.mayWrite = true
      }
    }
    this.hoistDeclarations(body)
    for (const statement of body) evaluateUnit(statement, () => this.evaluate(statement))
    for (const [node, value] of this.uncalledFunctions)
      evaluateUnit(node, () =>
        this.callClosure(
          value,
          value.node.params.map(() => UNKNOWN),
        ),
      )
  }

  evaluateSource(code: Word): Values {
    this.mayWrite = true
    let result = UNKNOWN
    this.analyzer.runNested('eval', () => {
      const tree = this.analyzer.consumeBudget(code.text.length) ? this.options.parseSource(code) : undefined
      // The result is the last expression for `eval`, and what the code returns for `Function`.
      if (tree)
        result = this.evaluateIn(new Environment('function', this.environment), () =>
          mergeValues([this.evaluateStatements(tree.body), ...this.environment.returnValues]),
        )
      return undefined
    })
    return result
  }

  concatenateWords(lists: readonly (readonly Word[])[]): Values {
    const length = lists.reduce((sum, words) => sum + Math.max(...words.map(({ text }) => text.length)) + 1, 0)
    const combinations = getCombinations(lists, Math.min(256, this.analyzer.budget / length))
    if (!this.analyzer.consumeBudget(length * combinations.length)) return UNKNOWN
    return combinations.flatMap((words) => createString(concatenateWords(words)))
  }

  callFunction(callees: Values, args: readonly Values[]): Values {
    return mergeValues(
      callees.map((callee) => {
        if (!this.analyzer.consumeBudget(1 + args.length)) return UNKNOWN
        if (callee.type !== 'function' && callee.type !== 'external') return UNKNOWN
        const allArguments = [...(callee.boundArguments ?? []), ...args]
        if (callee.type === 'function') return this.callClosure(callee, allArguments)
        const result = this.isBinding(callee) ? UNKNOWN : callExternal(this, callee.name, allArguments)
        // Node.js passes a callback an error and then the result.
        for (const callback of allArguments.flat())
          if (callback.type === 'function') this.callClosure(callback, [UNKNOWN, result, UNKNOWN])
        return result
      }),
    )
  }

  private isBinding(value: Value): boolean {
    return value.type === 'external' && this.options.bindings.includes(value.name.split('.', 1)[0] ?? '')
  }

  private callClosure({ node, environment }: FunctionValue, args: readonly Values[]): Values {
    const key = node as AnyNode
    if (this.callStack.includes(key) || this.callStack.length >= MAX_CALL_DEPTH) return UNKNOWN
    if (this.calledFunctions.has(key) && this.analyzer.budget <= 0) return UNKNOWN
    this.calledFunctions.add(key)
    this.uncalledFunctions.delete(key)
    this.callStack.push(key)
    try {
      return this.evaluateIn(new Environment('function', environment), () => {
        bindItems(this, node.params, args, 'let')
        const result = this.evaluate(node.body)
        return node.expression ? result : mergeValues(this.environment.returnValues)
      })
    } finally {
      this.callStack.pop()
    }
  }

  private evaluateIn(environment: Environment, evaluate: () => Values): Values {
    const outer = this.environment
    this.environment = environment
    try {
      return evaluate()
    } finally {
      this.environment = outer
    }
  }

  /** Evaluates `nodes`, which may not run. */
  private evaluateBranch(nodes: readonly (AnyNode | null | undefined)[]): Values {
    return this.evaluateIn(new Environment('branch', this.environment), () =>
      mergeValues(nodes.map((node) => this.evaluate(node))),
    )
  }

  private hoistDeclarations(statements: readonly AnyNode[]): void {
    for (const statement of statements) {
      const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
      if (node?.type === 'FunctionDeclaration' && node.id)
        this.environment.declare(node.id.name, this.createClosure(node))
      if (node?.type !== 'ImportDeclaration') continue
      const module = loadModule(this, [this.evaluate(node.source)], 'import') ?? UNKNOWN
      for (const specifier of node.specifiers) {
        const key = specifier.type === 'ImportSpecifier' ? getLiteralKey(specifier.imported, false) : undefined
        this.environment.declare(specifier.local.name, key === undefined ? module : getProperty(this, module, [key]))
      }
    }
  }

  private evaluateStatements(statements: readonly AnyNode[]): Values {
    this.hoistDeclarations(statements)
    return statements.map((statement) => this.evaluate(statement)).at(-1) ?? []
  }

  private createClosure(node: FunctionValue['node']): Values {
    const value: FunctionValue = { type: 'function', node, environment: this.environment }
    if (!this.calledFunctions.has(node as AnyNode)) this.uncalledFunctions.set(node as AnyNode, value)
    return [value]
  }

  evaluate(node: AnyNode | null | undefined): Values {
    const values = node ? this.evaluateNode(node) : []
    // Whatever uses a value may take time in proportion to its size.
    this.analyzer.budget -= values.reduce(
      (sum, value) => sum + 1 + Math.floor(getSize(value) / SIZE_PER_BUDGET_UNIT),
      1,
    )
    if (this.analyzer.budget > 0) return values
    return values.slice(0, 1).flatMap((value) => (getSize(value) > MAX_SIZE_WITHOUT_BUDGET ? UNKNOWN : value))
  }

  private evaluateNode(node: AnyNode): Values {
    switch (node.type) {
      case 'Literal':
        return typeof node.value === 'string'
          ? createString(this.options.toWord(node.value))
          : [{ type: 'primitive', value: node.value }]
      case 'TemplateLiteral':
        return this.evaluateTemplate(node, 'cooked')
      case 'TaggedTemplateExpression': {
        const tag = this.evaluate(node.tag)
        const isRaw = tag.some((value) => value.type === 'external' && value.name === 'String.raw')
        return isRaw ? this.evaluateTemplate(node.quasi, 'raw') : this.callFunction(tag, [this.evaluate(node.quasi)])
      }
      case 'Identifier':
        return node.name === 'undefined' ? [] : (this.environment.get(node.name) ?? getGlobal(this, node.name))
      case 'ArrayExpression':
        return this.evaluateList(node.elements).flatMap(createArray)
      case 'ObjectExpression':
      case 'ClassBody':
        return this.evaluateMembers(node.type === 'ClassBody' ? node.body : node.properties)
      case 'ClassDeclaration':
      case 'ClassExpression': {
        this.evaluate(node.superClass)
        // A class and its instances are one object that holds all members.
        const members = this.evaluate(node.body)
        if (node.id) this.environment.declare(node.id.name, members)
        return members
      }
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return this.createClosure(node)
      case 'MemberExpression':
        return getProperty(this, this.evaluate(node.object), this.evaluateKeys(node.property, node.computed))
      case 'CallExpression':
      case 'NewExpression':
        return this.evaluateCall(node)
      case 'ImportExpression':
        return loadModule(this, [this.evaluate(node.source)], 'import') ?? UNKNOWN
      case 'AwaitExpression':
        return this.evaluate(node.argument)
      case 'ChainExpression':
      case 'ExpressionStatement':
        return this.evaluate(node.expression)
      case 'SequenceExpression':
        return this.evaluateStatements(node.expressions)
      case 'BinaryExpression': {
        const operands = [this.evaluate(node.left), this.evaluate(node.right)]
        return node.operator === '+' ? this.addValues(operands) : UNKNOWN
      }
      case 'LogicalExpression':
        return mergeValues([this.evaluate(node.left), this.evaluateBranch([node.right])])
      case 'ConditionalExpression':
      case 'IfStatement':
        this.evaluate(node.test)
        return mergeValues([this.evaluateBranch([node.consequent]), this.evaluateBranch([node.alternate])])
      case 'AssignmentExpression': {
        let values = this.evaluate(node.right)
        if (node.operator === '+=') values = this.addValues([this.evaluate(node.left), values])
        else if (/^[&|?]{2}=$/.test(node.operator)) values = mergeValues([values, this.evaluate(node.left)])
        else if (node.operator !== '=') values = UNKNOWN
        bindPattern(this, node.left, values, 'assign')
        return values
      }
      case 'UpdateExpression':
        bindPattern(this, node.argument as Pattern, UNKNOWN, 'assign')
        return UNKNOWN
      case 'VariableDeclaration':
        for (const { id, init } of node.declarations)
          if (init || node.kind !== 'var')
            bindPattern(this, id, this.evaluate(init), node.kind === 'var' ? 'var' : 'let')
        return []
      case 'BlockStatement':
        return this.evaluateIn(new Environment('block', this.environment), () => this.evaluateStatements(node.body))
      case 'ReturnStatement':
        this.environment.returnValues.push(this.evaluate(node.argument))
        return []
      case 'ForInStatement':
      case 'ForOfStatement':
        return this.evaluateIteration(node)
      case 'ForStatement':
        // The update comes first, so that the body sees a counter with any value.
        return this.evaluateBranch([node.init, node.update, node.test, node.body])
      case 'CatchClause':
        return this.evaluateIn(new Environment('branch', this.environment), () => {
          if (node.param) bindPattern(this, node.param, UNKNOWN, 'let')
          return this.evaluate(node.body)
        })
      case 'ImportDeclaration':
        return []
      case 'ExportNamedDeclaration':
        return this.evaluate(node.declaration)
      default:
        this.evaluateBranch(getChildren(node))
        return UNKNOWN
    }
  }

  private addValues(operands: readonly Values[]): Values {
    return operands.flat().some(({ type }) => type === 'string')
      ? this.concatenateWords(operands.map(toWords))
      : UNKNOWN
  }

  private evaluateTemplate({ quasis, expressions }: TemplateLiteral, form: 'cooked' | 'raw'): Values {
    const parts = quasis.flatMap(({ value }, index) => {
      const text = [this.options.toWord(value[form] ?? value.raw)]
      return index < expressions.length ? [text, toWords(this.evaluate(expressions[index]))] : [text]
    })
    return this.concatenateWords(parts)
  }

  /** Each list that `elements` may yield, with spread elements expanded. */
  private evaluateList(elements: readonly (AnyNode | null)[]): Values[][] {
    const choices = elements.map((element): Values[][] => {
      if (element?.type !== 'SpreadElement') return [[this.evaluate(element)]]
      return this.evaluate(element.argument).map((value) =>
        value.type === 'array' && this.analyzer.consumeBudget(value.items.length) ? value.items : [UNKNOWN],
      )
    })
    return getCombinations(choices, 16).map((lists) => lists.flat(1))
  }

  private evaluateMembers(members: readonly AnyNode[]): Values {
    const properties = new Map<string, Values>()
    for (const member of members) {
      if ('key' in member && 'computed' in member) {
        const keys = this.evaluateKeys(member.key, member.computed)
        const values = this.evaluate(member.value)
        for (const key of keys) properties.set(key ?? UNKNOWN_NAME, values)
        continue
      }
      for (const source of this.evaluate(member.type === 'SpreadElement' ? member.argument : member)) {
        if (source.type === 'external') properties.set(SPREAD_KEY, [source])
        else if (source.type === 'object' && this.analyzer.consumeBudget(source.properties.size))
          for (const [key, values] of source.properties) properties.set(key, values)
      }
    }
    return [{ type: 'object', properties }]
  }

  /** The names that a property key may have. `undefined` is a name that is not known. */
  evaluateKeys(key: AnyNode, isComputed: boolean): (string | undefined)[] {
    const name = getLiteralKey(key, isComputed)
    return name === undefined
      ? toWords(this.evaluate(key)).map(({ text, segments }) => (segments ? undefined : text))
      : [name]
  }

  private evaluateCall(node: CallExpression | NewExpression): Values {
    const { callee } = node
    const member = callee.type === 'MemberExpression' ? callee : undefined
    const receivers = this.evaluate(member ? member.object : callee)
    const keys = member ? this.evaluateKeys(member.property, member.computed) : []
    if (receivers.length > 0 && receivers.every((value) => this.isBinding(value))) this.bindingCalls.add(node)
    const results = this.evaluateList(node.arguments).flatMap((args) =>
      receivers.flatMap((receiver) => {
        if (member) return keys.map((key) => this.callMethod(receiver, key, args))
        return [receiver.type === 'object' ? [receiver] : this.callFunction([receiver], args)]
      }),
    )
    return mergeValues(results)
  }

  private callMethod(receiver: Value, key: string | undefined, args: readonly Values[]): Values {
    if (!this.analyzer.consumeBudget(1)) return UNKNOWN
    const isOwn = key === undefined || (receiver.type === 'object' && receiver.properties.has(key))
    const result = isOwn ? undefined : callBuiltInMethod(this, receiver, key, args)
    if (result) return result
    const methods = getOneProperty(this, receiver, key)
    const isUnmodelled = methods === UNKNOWN && key !== undefined
    return this.callFunction(isUnmodelled ? createExternal(`${UNKNOWN_NAME}.${key}`) : methods, args)
  }

  private evaluateIteration({ type, left, right, body }: ForInStatement | ForOfStatement): Values {
    const iterated = this.evaluate(right)
    const items =
      type === 'ForOfStatement' ? getItems(iterated) : getItems(callExternal(this, 'Object.keys', [iterated]))
    this.analyzer.budget -= items.length
    for (const item of items.length > 0 ? items : [UNKNOWN]) {
      this.evaluateIn(new Environment('branch', this.environment), () => {
        const pattern = left.type === 'VariableDeclaration' ? left.declarations[0]?.id : left
        if (pattern) bindPattern(this, pattern, item, left.type === 'VariableDeclaration' ? 'let' : 'assign')
        return this.evaluate(body)
      })
      if (!this.analyzer.consumeBudget(1)) break
    }
    return []
  }
}
