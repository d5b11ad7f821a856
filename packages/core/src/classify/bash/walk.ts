import {
  parse,
  type AndOr,
  type Command,
  type CompoundList,
  type ParsedScript,
  type PipelineNode,
  type Redirection,
  type Statement,
} from 'unbash'
import { createUnknownWord, markInexact, type Word } from '../argv/word.ts'
import { checkArithmetic, checkTest } from './arithmetic.ts'
import { Expander } from './expand.ts'
import type { Analyzer, Stream } from '../analysis/analyzer.ts'
import { walkForLoop, walkLoop } from './loops.ts'
import { applyRedirects } from './redirects.ts'
import type { Scope } from '../analysis/scope.ts'
import type { ScriptWalker } from './script-walker.ts'
import { expandCommand } from './simple-command.ts'

const MIN_NODE_COST = 8
/** Stands for the name of a command that is not a simple command. */
const COMPOUND = '(compound)'

type Node = PipelineNode | AndOr | CompoundList

/** Each of several commands that share `input` may read any part of it. */
function toSharedInput(input: Stream): Stream {
  return input && !input.segments ? markInexact(input) : input
}

/** Walks a script's syntax tree in execution order, without running anything. */
export class Walker implements ScriptWalker {
  readonly analyzer: Analyzer
  private creditedOffset = 0
  /** Functions that the script defines. A function is removed while it is being walked, which stops recursion. */
  private readonly functions = new Map<string, Node>()
  private readonly uncalledFunctions = new Map<Node, Scope>()

  constructor(analyzer: Analyzer) {
    this.analyzer = analyzer
  }

  /** Walks a whole script, and then each function that it defines but never calls, since a later call may run it. */
  walk(text: string, scope: Scope, input: Stream): Stream {
    if (this.analyzer.depth === 0) this.analyzer.budget += text.length
    const output = this.walkSource(text, scope, input)
    for (const [body, definitionScope] of this.uncalledFunctions) this.walkNode(body, definitionScope, undefined)
    return output
  }

  walkSource(text: string, scope: Scope, input?: Stream): Stream {
    return this.analyzer.consumeBudget(text.length) ? this.walkScript(parse(text), text, scope, input) : undefined
  }

  walkScript(script: ParsedScript | undefined, subject: string, scope: Scope, input?: Stream): Stream {
    // The parser scans a nested script once more for each level above it.
    if (!this.analyzer.consumeBudget(subject.length * this.analyzer.depth)) return undefined
    const output = script && this.analyzer.runNested(subject, () => this.walkStatements(script.commands, scope, input))
    const error = script ? script.errors?.[0]?.message : 'it is nested too deeply'
    if (error !== undefined) this.analyzer.findings.add(subject, `unknown: cannot be parsed (${error})`)
    return output
  }

  private walkStatements(statements: readonly Statement[], scope: Scope, input: Stream): Stream {
    let output: Stream
    for (const { command, background, pos, end } of statements) {
      // Each top-level statement adds to the budget, so that an earlier statement cannot exhaust its share.
      if (this.analyzer.depth === 1 && pos >= this.creditedOffset) {
        this.analyzer.budget = Math.max(this.analyzer.budget, 0) + 16 * (end - pos)
        this.creditedOffset = end
      }
      try {
        output = this.walkNode(
          command,
          background ? scope.fork() : scope,
          statements.length > 1 ? toSharedInput(input) : input,
        )
      } catch (error) {
        // A statement that overflows the stack must not hide the ones after it.
        if (!(error instanceof RangeError)) throw error
        this.analyzer.findings.add('The command', 'unknown: is too large to follow')
      }
    }
    return statements.length === 1 ? output : undefined
  }

  private walkNode(node: Node, scope: Scope, standardInput: Stream): Stream {
    // Repetition is charged in advance by source length, but the parser reports no length for an unclosed construct.
    this.analyzer.budget -= Math.max(MIN_NODE_COST, node.type === 'Command' ? node.end - node.pos : 0)
    const input = node.type === 'Command' || node.type === 'Pipeline' ? standardInput : toSharedInput(standardInput)
    switch (node.type) {
      case 'Command':
        return this.walkCommand(node, scope, input)
      case 'Pipeline':
        if (node.commands.length === 1 && node.commands[0]) return this.walkNode(node.commands[0], scope, input)
        return node.commands.reduce((piped, stage) => this.walkNode(stage, scope.fork(), piped), input)
      case 'AndOr':
        return this.walkAndOr(node, scope, input)
      case 'CompoundList':
        return this.walkStatements(node.commands, scope, input)
      case 'Subshell':
        return this.walkNode(node.body, scope.fork(), input)
      case 'BraceGroup':
        return this.walkNode(node.body, scope, input)
      case 'Redirected':
        return this.walkRedirected(node.redirects, scope, input, (redirectedInput) =>
          this.walkNode(node.command, scope, redirectedInput),
        )
      case 'If':
        for (const { clause, then } of [node, ...node.elif]) {
          this.walkNode(clause, scope, input)
          this.walkBranch(then, scope, input)
        }
        if (node.else) this.walkBranch(node.else, scope, input)
        return undefined
      case 'Case':
        new Expander(this, scope).expandValue(node.word)
        for (const item of node.items) {
          for (const pattern of item.pattern) new Expander(this, scope).expandValue(pattern)
          this.walkBranch(item.body, scope, input)
        }
        return undefined
      case 'For':
      case 'Select':
        return walkForLoop(this, node, scope, (inner) => this.walkNode(node.body, inner, input))
      case 'While':
        return walkLoop(this, node, scope, (inner) => {
          this.walkNode(node.clause, inner, input)
          this.walkNode(node.body, inner, input)
        })
      case 'ArithmeticFor':
        checkArithmetic(new Expander(this, scope), node.initialize, 'for ((…))')
        return walkLoop(this, node, scope, (inner) => {
          checkArithmetic(new Expander(this, inner), node.test, 'for ((…))')
          this.walkNode(node.body, inner, input)
          checkArithmetic(new Expander(this, inner), node.update, 'for ((…))')
        })
      case 'TestCommand':
        checkTest(new Expander(this, scope), node.expression)
        return undefined
      case 'ArithmeticCommand':
        checkArithmetic(new Expander(this, scope), node.expression, `((${node.body}))`)
        return undefined
      case 'Function':
        this.analyzer.findings.add(
          `${node.name.text}()`,
          'unknown: defines a function, which can stand in for any program',
        )
        this.functions.set(node.name.value, node.body)
        this.uncalledFunctions.set(node.body, scope.fork())
        return undefined
      case 'Coproc':
        this.analyzer.findings.add('coproc', 'unknown: starts a process that outlives the command')
        this.walkNode(node.body, scope.fork(), undefined)
        return undefined
      default:
        this.analyzer.findings.add((node as Node).type, 'unknown: is shell syntax that is not understood')
        return undefined
    }
  }

  /** Walks a branch that may or may not run. */
  private walkBranch(node: Node, scope: Scope, input: Stream): void {
    const skipped = scope.fork()
    this.walkNode(node, scope, input)
    scope.merge(skipped)
  }

  /** After `a && b`, the state may be the one after `a` alone, unless the table of `a` has `assumedToSucceed`. */
  private walkAndOr({ commands, operators }: AndOr, scope: Scope, input: Stream): Stream {
    const names = commands.map((command) => (command.type === 'Command' ? (command.name?.text ?? '') : COMPOUND))
    const succeeds = names.map(
      (name) => name !== '' && name !== COMPOUND && this.analyzer.findProgram(name, scope)?.assumedToSucceed,
    )
    const before = scope.fork()
    let shortCircuitScope: Scope | undefined
    let output: Stream
    for (const [index, command] of commands.entries()) {
      if (operators[index - 1] === '||') {
        if (shortCircuitScope) scope.merge(shortCircuitScope)
        this.walkBranch(command, scope, input)
      } else output = this.walkNode(command, scope, input)
      if (succeeds[index] || names[index] === '' || index === commands.length - 1) continue
      if (shortCircuitScope) shortCircuitScope.merge(scope)
      else shortCircuitScope = scope.fork()
    }
    if (shortCircuitScope) scope.merge(shortCircuitScope)
    if (succeeds.includes(true)) scope.widenChangedVariables(before)
    // `$(cd directory && pwd)`
    return names.join(operators[0]) === 'cd&&pwd' ? output : undefined
  }

  private walkRedirected(
    redirects: readonly Redirection[],
    scope: Scope,
    input: Stream,
    run: (input: Stream) => Stream,
  ): Stream {
    if (redirects.length === 0) return run(input)
    const { input: standardInput, isOutputRedirected, truncations } = applyRedirects(this, scope, redirects, input)
    const output = run(standardInput)
    for (const { subject, target } of output ? truncations : []) {
      if (output?.text.trim() === '') this.analyzer.findings.add(subject, 'local-write destructive: empties the file')
      else if (output) this.analyzer.findings.files.recordContents(scope, target, output)
    }
    return isOutputRedirected ? undefined : output
  }

  private walkCommand(node: Command, outer: Scope, input: Stream): Stream {
    const { words, scope } = expandCommand(this, node, outer)
    return this.walkRedirected(node.redirects, outer, input, (standardInput) => {
      if (words.length > 0) return this.walkCall(words, scope, standardInput)
      // `$(< file)` is the file's contents.
      return node.redirects.some(({ operator }) => operator.startsWith('<')) ? undefined : { text: '' }
    })
  }

  private walkCall(words: readonly Word[], scope: Scope, input: Stream): Stream {
    const name = words[0]?.text ?? ''
    const body = this.functions.get(name)
    if (!body || !this.analyzer.consumeBudget(10 * (body.end - body.pos)))
      return this.analyzer.analyzeCommand(words, scope, input)
    this.functions.delete(name)
    this.uncalledFunctions.delete(body)
    const outer = scope.get('@') ?? [createUnknownWord('$@')]
    scope.setArguments(words.slice(1))
    this.analyzer.runNested(name, () => this.walkNode(body, scope, input))
    scope.setArguments(outer)
    this.functions.set(name, body)
    return undefined
  }
}
