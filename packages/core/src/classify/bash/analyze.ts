import type { Analyzer, Stream } from '../analysis/analyzer.ts'
import type { Scope } from '../analysis/scope.ts'
import { createUnknownWord, getSegments, createWord, type Word } from '../argv/word.ts'
import { getBuiltins } from './builtins.ts'
import { Walker } from './walk.ts'

/** In characters. In a longer command, only the start and the last lines are searched for hazards. */
export const MAX_COMMAND_LENGTH = 2_000_000
const END_LENGTH = 50_000
const END_LINE_COUNT = 50
const MAX_DYNAMIC_SEGMENTS = 64

/** Nested shells share the outermost shell's walker, so that they see its functions. */
const activeWalkers = new Map<Analyzer, Walker>()

/** Replaces each dynamic segment of `code` with a variable in `scope` that holds it, so that the text can be parsed. */
function bindDynamicSegments(code: Word, scope: Scope): string {
  if (!code.segments) return code.text
  let isQuoted = false
  const parts = getSegments(code).map((segment, index) => {
    if (typeof segment === 'string') {
      if (segment.split("'").length % 2 === 0) isQuoted = !isQuoted
      return segment
    }
    if (segment.source === '') return ''
    const name = `_segment${Math.min(index, MAX_DYNAMIC_SEGMENTS)}`
    scope.set(name, [index < MAX_DYNAMIC_SEGMENTS ? createWord(segment) : createUnknownWord('')])
    return isQuoted ? `'"\${${name}}"'` : `\${${name}}`
  })
  return parts.join('')
}

/** Analyzes Bash source, and returns its output. */
export function analyzeBash(analyzer: Analyzer, code: Word, scope: Scope, input: Stream): Stream {
  scope.builtins = getBuiltins()
  const text = bindDynamicSegments(code, scope)
  const activeWalker = activeWalkers.get(analyzer)
  if (activeWalker) return activeWalker.walkSource(text, scope, input)
  const walker = new Walker(analyzer)
  activeWalkers.set(analyzer, walker)
  try {
    return walker.walk(text, scope, input)
  } finally {
    activeWalkers.delete(analyzer)
  }
}

/** Analyzes the `command` of a shell action, within the length limit. */
export function analyzeBashAction(analyzer: Analyzer, command: string, scope: Scope): void {
  if (command.includes('\0')) analyzer.findings.add('The command', 'unknown: contains a NUL character')
  if (command.length <= MAX_COMMAND_LENGTH) return void analyzeBash(analyzer, { text: command }, scope, undefined)
  const analyzeText = (text: string): Stream => analyzeBash(analyzer.createSibling(), { text }, scope.fork(), undefined)
  analyzer.findings.add('The command', `unknown: is longer than ${MAX_COMMAND_LENGTH} characters`)
  analyzeText(command.slice(0, END_LENGTH))
  // The slice may start inside quotes or a here-document, so each line is parsed separately.
  for (const line of command.slice(-END_LENGTH).split('\n').slice(-END_LINE_COUNT)) analyzeText(line)
}
