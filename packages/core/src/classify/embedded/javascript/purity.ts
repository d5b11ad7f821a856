// Proves that a program acts only through the host's bindings. The proof accepts a subset of the language in which no
// expression can evaluate to the global object, a module, or the `Function` constructor.
import type { AnyNode, Program } from 'acorn'
import { createWordSet } from '../../../util/lazy.ts'
import { getBoundNames, getChildren, getLiteralKey } from './syntax.ts'

const isPureGlobal = createWordSet(`undefined NaN Infinity Array BigInt Boolean Date Error JSON Map Math Number Promise
  RangeError RegExp Set String SyntaxError TextDecoder TextEncoder TypeError URL URLSearchParams atob btoa decodeURI
  decodeURIComponent encodeURI encodeURIComponent isFinite isNaN parseFloat parseInt structuredClone`)

/** Other members of these globals expose prototypes, streams or memory. */
const isPureMember = createWordSet(`Object.assign Object.entries Object.freeze Object.fromEntries Object.groupBy
  Object.hasOwn Object.is Object.keys Object.values Buffer.byteLength console.debug console.dir console.error
  console.info console.log console.table console.warn`)

/** Properties that lead to a constructor, a prototype, or the receiver or function of another stack frame. */
const isReflectiveProperty = createWordSet(`constructor prototype __proto__ __defineGetter__ __defineSetter__
  __lookupGetter__ __lookupSetter__ arguments callee caller prepareStackTrace getThis getFunction`)

/** Nodes that are pure if their children are. Any node that is neither here nor in `Checker.check` fails the proof. */
const isTransparentNode = createWordSet(`ArrayExpression ArrayPattern AssignmentPattern AwaitExpression BinaryExpression
  CallExpression ChainExpression ClassBody ConditionalExpression DoWhileStatement EmptyStatement ExpressionStatement
  IfStatement Literal LogicalExpression NewExpression ObjectExpression ObjectPattern RestElement ReturnStatement
  SequenceExpression SpreadElement SwitchCase TaggedTemplateExpression TemplateElement TemplateLiteral ThrowStatement
  TryStatement UnaryExpression UpdateExpression WhileStatement YieldExpression`)

interface Variable {
  /** No assignment can store anything but a number. */
  isNumeric: boolean
}

interface LexicalScope {
  variables: Map<string, Variable>
  parent: LexicalScope | undefined
}

function findVariable(name: string, scope: LexicalScope | undefined): Variable | undefined {
  return scope && (scope.variables.get(name) ?? findVariable(name, scope.parent))
}

function createScope(names: readonly string[], parent: LexicalScope): LexicalScope {
  return { variables: new Map(names.map((name) => [name, { isNumeric: false }])), parent }
}

/** Whether `node` evaluates to a number whatever its variables hold. */
function isNumericExpression(node: AnyNode): boolean {
  if (node.type === 'Literal') return typeof node.value === 'number'
  if (node.type === 'UnaryExpression') return /^[-+~]$/.test(node.operator)
  return node.type === 'UpdateExpression' || (node.type === 'BinaryExpression' && /^[-*/%&|^]/.test(node.operator))
}

/** The scope of a block, with the variables that its `statements` declare. */
function createBlockScope(statements: readonly (AnyNode | null | undefined)[], parent: LexicalScope): LexicalScope {
  const scope = createScope([], parent)
  for (const statement of statements) {
    if ((statement?.type === 'FunctionDeclaration' || statement?.type === 'ClassDeclaration') && statement.id)
      scope.variables.set(statement.id.name, { isNumeric: false })
    for (const { id, init } of statement?.type === 'VariableDeclaration' ? statement.declarations : []) {
      const isNumeric = id.type === 'Identifier' && Boolean(init && isNumericExpression(init))
      for (const name of getBoundNames(id)) scope.variables.set(name, { isNumeric })
    }
  }
  return scope
}

class Checker {
  /** The variables used as property keys. A string could spell `constructor`, so each must turn out to be numeric. */
  readonly indexVariables = new Set<Variable>()

  check(node: AnyNode | null | undefined, scope: LexicalScope): boolean {
    if (!node) return true
    switch (node.type) {
      case 'BreakStatement':
      case 'ContinueStatement':
        return true
      case 'Identifier':
        return findVariable(node.name, scope) !== undefined || isPureGlobal(node.name)
      case 'Program':
      case 'BlockStatement':
        return this.checkAll(node.body, createBlockScope(node.body, scope))
      case 'LabeledStatement':
        return this.check(node.body, scope)
      case 'VariableDeclaration':
        // In dsh, a top-level `var` starts with the value that an earlier program left under that name.
        return /^(?:let|const)$/.test(node.kind) && this.checkAll(node.declarations.flatMap(getChildren), scope)
      case 'ForStatement':
        return this.checkAll(getChildren(node), createBlockScope([node.init], scope))
      case 'ForInStatement':
      case 'ForOfStatement':
        if (node.left.type !== 'VariableDeclaration') return false
        return this.checkAll(getChildren(node), createScope(getBoundNames(node.left.declarations[0]?.id), scope))
      case 'SwitchStatement': {
        const statements = node.cases.flatMap(({ consequent }) => consequent)
        return this.check(node.discriminant, scope) && this.checkAll(node.cases, createBlockScope(statements, scope))
      }
      case 'CatchClause':
        return this.checkAll(getChildren(node), createScope(getBoundNames(node.param), scope))
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression': {
        const names = [node.id, ...node.params].flatMap(getBoundNames)
        return this.checkAll([...node.params, node.body], createScope(names, scope))
      }
      case 'ClassDeclaration':
      case 'ClassExpression':
        return this.checkAll(getChildren(node), createScope(getBoundNames(node.id), scope))
      case 'Property':
      case 'PropertyDefinition':
      case 'MethodDefinition':
        return this.checkKey(node.key, node.computed, scope) && this.check(node.value, scope)
      case 'MemberExpression': {
        const { object, property, computed } = node
        const isGlobal = object.type === 'Identifier' && !findVariable(object.name, scope)
        if (isGlobal && isPureMember(`${object.name}.${getLiteralKey(property, computed)}`)) return true
        return this.checkKey(property, computed, scope) && this.check(object, scope)
      }
      case 'AssignmentExpression': {
        const isNumeric = node.left.type === 'Identifier' && isNumericExpression(node.right)
        for (const name of isNumeric ? [] : getBoundNames(node.left)) {
          const variable = findVariable(name, scope)
          if (variable) variable.isNumeric = false
        }
        return this.checkAll([node.left, node.right], scope)
      }
      default:
        return this.isSleep(node, scope) || (isTransparentNode(node.type) && this.checkAll(getChildren(node), scope))
    }
  }

  private checkAll(nodes: readonly AnyNode[], scope: LexicalScope): boolean {
    return nodes.every((node) => this.check(node, scope))
  }

  private checkKey(key: AnyNode, isComputed: boolean, scope: LexicalScope): boolean {
    const name = getLiteralKey(key, isComputed)
    return name === undefined ? this.checkIndex(key, scope) : !isReflectiveProperty(name)
  }

  private checkIndex(key: AnyNode, scope: LexicalScope): boolean {
    if (key.type === 'BinaryExpression' && key.operator === '+')
      return this.checkIndex(key.left, scope) && this.checkIndex(key.right, scope)
    const variable = key.type === 'Identifier' ? findVariable(key.name, scope) : undefined
    if (variable) this.indexVariables.add(variable)
    return variable !== undefined || (isNumericExpression(key) && this.check(key, scope))
  }

  /** Matches `new Promise((resolve) => setTimeout(resolve, delay))`, which discards the timer. A timer links to other timers. */
  private isSleep(node: AnyNode, scope: LexicalScope): boolean {
    const isGlobal = (callee: AnyNode, name: string): boolean =>
      callee.type === 'Identifier' && callee.name === name && !findVariable(name, scope)
    if (node.type !== 'NewExpression' || !isGlobal(node.callee, 'Promise') || node.arguments.length !== 1) return false
    const [executor] = node.arguments
    if (executor?.type !== 'ArrowFunctionExpression' || executor.body.type !== 'CallExpression') return false
    if (!isGlobal(executor.body.callee, 'setTimeout')) return false
    const executorScope = createScope(executor.params.flatMap(getBoundNames), scope)
    return this.checkAll([...executor.params, ...executor.body.arguments], executorScope)
  }
}

/** Whether `tree` only computes and calls `bindings`. */
export function isPureProgram(tree: Program, bindings: readonly string[]): boolean {
  const checker = new Checker()
  const variables = new Map(bindings.map((name) => [name, { isNumeric: false }]))
  try {
    if (!checker.check(tree, { variables, parent: undefined })) return false
  } catch (error) {
    if (error instanceof RangeError) return false
    throw error
  }
  return checker.indexVariables.values().every(({ isNumeric }) => isNumeric)
}
