import type { Program } from 'acorn'
import { REINS_PATH_FRAGMENTS } from '../../../types/classification.ts'
import type { Analyzer } from '../../analysis/analyzer.ts'
import type { Scope } from '../../analysis/scope.ts'
import { concatenateWords, getSegments, type WordSegment, type Word } from '../../argv/word.ts'
import { analyzeInlineCode } from '../inline-code.ts'
import { Interpreter } from './interpreter.ts'
import { parseProgram } from './parse.ts'
import { isPureProgram } from './purity.ts'
import { collectStrings } from './syntax.ts'

/** Stands for a dynamic segment in source text. It is valid both inside a string literal and as an identifier. */
const SEGMENT_MARKER = /__reins_segment_(\d+)__/

/** Converts between words and source text in which each dynamic segment is a marker. */
class SegmentTable {
  private readonly segments: WordSegment[] = []

  toSource(code: Word): string {
    return getSegments(code)
      .map((segment) => {
        if (typeof segment === 'string') return segment
        return segment.source === '' ? '' : `__reins_segment_${this.segments.push(segment) - 1}__`
      })
      .join('')
  }

  toWord(text: string): Word {
    if (this.segments.length === 0) return { text }
    const parts = text.split(SEGMENT_MARKER)
    return concatenateWords(parts.map((part, index) => (index % 2 === 0 ? part : (this.segments[Number(part)] ?? ''))))
  }
}

/** Records the effects of a program, and returns the strings that it may write or pass to code that is not analyzed. */
function interpretProgram(
  analyzer: Analyzer,
  subject: string,
  tree: Program,
  scope: Scope,
  bindings: readonly string[],
  segments = new SegmentTable(),
): string[] {
  const interpreter = new Interpreter(analyzer, scope, {
    bindings,
    toWord: (text) => segments.toWord(text),
    parseSource(code) {
      const nestedTree = parseProgram(segments.toSource(code), analyzer.findModule)
      if (!nestedTree) analyzeInlineCode(analyzer, subject, code.text, scope)
      return nestedTree
    },
  })
  interpreter.evaluateProgram(tree)
  return interpreter.mayWrite ? collectStrings(tree, (node) => interpreter.bindingCalls.has(node)) : []
}

/** Analyzes `code` that a command such as `node -e` evaluates. The command's own effect covers what is not found. */
export function analyzeJavaScript(analyzer: Analyzer, subject: string, code: Word, scope: Scope): void {
  const segments = new SegmentTable()
  const source = segments.toSource(code)
  const tree = analyzer.consumeBudget(source.length) ? parseProgram(source, analyzer.findModule) : undefined
  if (tree) interpretProgram(analyzer, subject, tree, scope, [], segments)
  else analyzeInlineCode(analyzer, subject, code.text, scope)
}

/** A mention inside the workspace's own path, as in `~/.reins/app/src`, does not count. */
function namesReinsFiles(text: string, workspace: string | undefined): boolean {
  const remainder = workspace ? text.toLowerCase().replaceAll(workspace.toLowerCase(), '/') : text.toLowerCase()
  return REINS_PATH_FRAGMENTS.some((fragment) => remainder.includes(fragment))
}

/** Analyzes the program of a code action. It is a read only if it is proved to act through `bindings` alone. */
export function analyzeJavaScriptAction(
  analyzer: Analyzer,
  { label, source, bindings = [] }: { label: string; source: string; bindings?: readonly string[] },
  scope: Scope,
): void {
  const { findings } = analyzer
  const tree = parseProgram(source, analyzer.findModule)
  if (tree && isPureProgram(tree, bindings)) {
    findings.add(label, 'read: only computes and calls tools, which are judged one by one')
    return
  }
  findings.add(
    label,
    tree
      ? 'unknown: runs a program that is not proved to act only through tools'
      : 'unknown: runs a program that cannot be parsed',
  )
  if (!tree) analyzeInlineCode(analyzer, label, source, scope)
  const strings = tree ? interpretProgram(analyzer, label, tree, scope, bindings) : [source]
  for (const text of strings) findings.writtenTexts.push(text)
  if (findings.writtenTexts.some((text) => namesReinsFiles(text, findings.workspace)))
    findings.add(label, 'unknown names-reins-files')
}
