import type { Assignment, Command } from 'unbash'
import { createUnknownWord, concatenateWords, createWord, type Word } from '../argv/word.ts'
import { checkNumber } from './arithmetic.ts'
import { Expander } from './expand.ts'
import type { Scope } from '../analysis/scope.ts'
import type { ScriptWalker } from './script-walker.ts'
import { isHarmlessExport } from '../analysis/variables.ts'

/** Expands a simple command's words and applies its assignments. `scope` is the one that the command runs in. */
export function expandCommand(walker: ScriptWalker, node: Command, outer: Scope): { words: Word[]; scope: Scope } {
  const expander = new Expander(walker, outer)
  const words = node.name ? expander.expandFields(node.name) : []
  for (const argument of node.args) {
    for (const word of argument.type === 'Word'
      ? expander.expandFields(argument)
      : [expandDeclaration(walker, argument, outer)])
      words.push(word)
  }
  const name = words[0]?.text
  const assignments = node.prefix.filter((item) => item.type === 'Assignment')
  // Builtins such as `read` and `cd` modify the shell's own scope, so they must not run in a fork of it.
  const needsFork = assignments.length > 0 && name && !walker.analyzer.findProgram(name, outer)?.changesShell
  const scope = needsFork ? outer.fork() : outer
  for (const assignment of assignments) {
    const value = expandAssignment(walker, assignment, scope)
    if (name === undefined) walker.analyzer.assignVariable(assignment.name, value, scope)
    else if (assignment.name !== 'IFS' || name !== 'read') {
      if (!isHarmlessExport(assignment.name, concatenateWords(value))) {
        walker.analyzer.findings.add(assignment.text, 'unknown: sets a variable that can change what the program does')
      }
      if (scope !== outer) scope.export(assignment.name, value)
    }
  }
  return { words, scope }
}

/** Expands an assignment argument of a builtin such as `export` or `local` to one `name=value` word. */
function expandDeclaration(walker: ScriptWalker, assignment: Assignment, scope: Scope): Word {
  const [first = { text: '' }, ...otherWords] = expandAssignment(walker, assignment, scope)
  return createWord(`${assignment.name}=`, otherWords.length > 0 ? createUnknownWord('(…)') : first)
}

function expandAssignment(
  walker: ScriptWalker,
  { name, value, append, index, text }: Assignment,
  scope: Scope,
): Word[] {
  const expander = new Expander(walker, scope)
  if (index) checkNumber(expander, expander.expandValue(index), text)
  if (value.type === 'ArrayValue' && value.elements.some((element) => element.text.startsWith('['))) {
    walker.analyzer.findings.add(text, 'unknown: evaluates a subscript, which can run commands')
  }
  const words =
    value.type === 'Word'
      ? [expander.expandValue(value)]
      : value.elements.flatMap((element) => expander.expandFields(element))
  if (!append && !index) return words
  const oldWords = scope.get(name) ?? [createUnknownWord(`$${name}`)]
  if (index || !walker.analyzer.consumeBudget(oldWords.length + (oldWords[0]?.segments?.length ?? 0)))
    return [createWord({ type: 'any', source: `$${name}`, mayStartWithDash: true, maySplit: true })]
  return value.type === 'Word'
    ? [createWord(...oldWords.slice(0, 1), ...words), ...oldWords.slice(1)]
    : [...oldWords, ...words]
}
