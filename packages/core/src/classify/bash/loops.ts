import type { For, Select } from 'unbash'
import { createUnknownWord, concatenateWords, getSegments, type Word } from '../argv/word.ts'
import { Expander } from './expand.ts'
import type { Scope } from '../analysis/scope.ts'
import type { ScriptWalker } from './script-walker.ts'

const MAX_ITERATIONS = 6

/** Repeats `walkIteration` until `scope` reaches a fixed point, at most `MAX_ITERATIONS` times. */
export function walkLoop(
  walker: ScriptWalker,
  { pos, end }: { pos: number; end: number },
  scope: Scope,
  walkIteration: (scope: Scope) => void,
): undefined {
  const { commands } = walker.analyzer.findings
  const start = commands.length
  for (let iterationCount = 1; ; iterationCount++) {
    const before = scope.fork()
    walkIteration(scope)
    if (!scope.merge(before) || !walker.analyzer.consumeBudget(10 * (end - pos))) break
    if (iterationCount === MAX_ITERATIONS) {
      walker.analyzer.findings.add('The loop', 'unknown: keeps changing its variables or directory')
      break
    }
  }
  const distinct = new Map(commands.splice(start).map((command) => [command.argv.join('\0'), command]))
  for (const command of distinct.values()) commands.push(command)
  return undefined
}

/** Walks the body of a `for` loop once for each item, within the expansion budget. */
export function walkForLoop(
  walker: ScriptWalker,
  node: For | Select,
  scope: Scope,
  walkBody: (scope: Scope) => void,
): undefined {
  const expander = new Expander(walker, scope)
  const items = node.wordlist?.flatMap((word) => expander.expandFields(word)) ??
    scope.get('@') ?? [createUnknownWord('$@')]
  const walkIteration = (item: Word, inner: Scope): void => {
    // Each iteration gets a single word of a glob or a list.
    const singleWord = concatenateWords(
      getSegments(item).map((segment) => (typeof segment === 'string' ? segment : { ...segment, many: false })),
    )
    walker.analyzer.assignVariable(node.name.value, [singleWord], inner)
    walkBody(inner)
  }
  const isWithinBudget =
    items.length > 0 && walker.analyzer.consumeBudget(10 * (items.length - 1) * (node.body.end - node.body.pos))
  for (const item of isWithinBudget ? items : [createUnknownWord(`$${node.name.value}`)]) {
    if (item.segments) walkLoop(walker, node, scope, (inner) => walkIteration(item, inner))
    else {
      // `break` and `continue` can skip any part of an iteration.
      const before = scope.fork()
      walkIteration(item, scope)
      scope.merge(before)
    }
    if (!walker.analyzer.consumeBudget(item.text.length)) break
  }
  return undefined
}
