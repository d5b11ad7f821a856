import type { Redirection } from 'unbash'
import { markInexact, type Word } from '../argv/word.ts'
import { Expander } from './expand.ts'
import type { Scope } from '../analysis/scope.ts'
import type { Stream } from '../analysis/analyzer.ts'
import type { ScriptWalker } from './script-walker.ts'

export interface RedirectResult {
  input: Stream
  /** Standard output is redirected, or has another descriptor merged into it. */
  isOutputRedirected: boolean
  /** The files that a `>` redirect of standard output truncates, each with the redirect's source text. */
  truncations: { subject: string; target: Word }[]
}

/** Records the files that a command's `redirects` open, and determines its standard input. */
export function applyRedirects(
  walker: ScriptWalker,
  scope: Scope,
  redirects: readonly Redirection[],
  input: Stream,
): RedirectResult {
  const result: RedirectResult = { input, isOutputRedirected: false, truncations: [] }
  const expander = new Expander(walker, scope)
  for (const redirect of redirects) {
    const { descriptor, operator } = redirect
    if (descriptor?.type === 'FileDescriptorVariable')
      walker.analyzer.findings.add(`{${descriptor.name}}`, 'unknown: opens a descriptor')
    const descriptorNumber = descriptor?.type === 'FileDescriptor' ? descriptor.value : undefined
    let standardInput: Stream
    if (redirect.type === 'HereDoc') {
      const { parts, text } = redirect.body
      standardInput = parts ? expander.expandParts(parts) : { text }
      const isModified =
        (operator === '<<-' && text.includes('\t')) || (!redirect.delimiter?.quoted && text.includes('\\'))
      if (isModified) standardInput = markInexact(standardInput)
    } else if (!redirect.target) {
      walker.analyzer.findings.add(operator, 'unknown: has no target')
    } else if (redirect.type === 'HereString') {
      standardInput = expander.expandValue(redirect.target)
    } else {
      const subject = `${descriptorNumber ?? ''}${operator} ${redirect.target.text}`
      const [part, ...others] = redirect.target.parts ?? []
      if (operator === '<' && part?.type === 'ProcessSubstitution' && others.length === 0) {
        standardInput = walker.walkScript(part.script, part.text, scope.fork())
      } else {
        for (const target of expander.expandFields(redirect.target)) {
          const isDuplication = operator.endsWith('&') && /^(?:\d+-?|-)$/.test(target.text)
          if (operator.includes('>') && (isDuplication || descriptorNumber !== 2)) result.isOutputRedirected = true
          if (isDuplication) continue
          if (operator.includes('<')) walker.analyzer.findings.recordPath(subject, scope, target, 'read')
          const kind = operator.includes('>')
            ? walker.analyzer.findings.recordPath(subject, scope, target, 'write')
            : 'read'
          if (kind !== 'read' && /^>\|?$/.test(operator) && (descriptorNumber ?? 1) === 1)
            result.truncations.push({ subject, target })
        }
      }
    }
    if (operator.startsWith('<') && (descriptorNumber ?? 0) === 0) result.input = standardInput
  }
  return result
}
