import { parse, type ParsedScript, type WordPart, type Word as WordNode } from 'unbash'
import { createUnknownWord, joinWords, getSegments, createWord, type Word } from '../argv/word.ts'
import { checkArithmetic } from './arithmetic.ts'
import { getBraceAlternatives } from './braces.ts'
import { FieldBuilder, createGlobSegment } from './fields.ts'
import { expandParameter, expandVariable } from './parameters.ts'
import type { Scope } from '../analysis/scope.ts'
import type { ScriptWalker } from './script-walker.ts'
import { getEnvironmentVariable } from '../analysis/variables.ts'

const TILDE_VARIABLES = new Map([
  ['', 'HOME'],
  ['+', 'PWD'],
  ['-', 'OLDPWD'],
])

/** Expands words statically, and walks the commands in their substitutions. */
export class Expander {
  readonly walker: ScriptWalker
  readonly scope: Scope

  constructor(walker: ScriptWalker, scope: Scope) {
    this.walker = walker
    this.scope = scope
  }

  /** The arguments that `node` expands to. */
  expandFields(node: WordNode): Word[] {
    const { parts } = node
    if (!parts) return [this.expandTilde(node, { text: node.value })]
    const braceWords = this.expandBraces(parts)
    if (braceWords) return braceWords
    const fields = new FieldBuilder()
    for (const part of parts) this.expandPart(part, fields, false)
    return fields.finish().map((word, index) => (index === 0 ? this.expandTilde(node, word) : word))
  }

  /** The value of a word where the shell neither splits nor globs: an assignment, a here-string, a test. */
  expandValue(node: WordNode): Word {
    return this.expandTilde(node, node.parts ? this.expandParts(node.parts) : { text: node.value })
  }

  expandParts(parts: readonly WordPart[]): Word {
    const fields = new FieldBuilder()
    for (const part of parts) this.expandPart(part, fields, true)
    return joinWords(fields.finish())
  }

  /** The value of a command substitution. */
  expandSubstitution(script: ParsedScript | undefined, source: string): Word {
    // `${ cmd; }` runs in the current shell.
    const output = this.walker.walkScript(script, source, source.startsWith('${') ? this.scope : this.scope.fork())
    if (!output) return createUnknownWord(source)
    if (!output.segments) return { text: output.text.replace(/(?<!\n)\n+$/, '') }
    const [first] = output.segments
    return output.segments.length === 1 && typeof first === 'object' ? createWord({ ...first, source }) : output
  }

  private expandTilde(node: WordNode, word: Word): Word {
    const tilde = node.text.includes('~') ? /^(\w+=)?~([\w.+-]*)(?=\/|$)/.exec(node.text) : null
    const [first, ...rest] = getSegments(word)
    if (!tilde || typeof first !== 'string') return word
    const [tildePrefix, prefix = '', user = ''] = tilde
    return createWord(prefix, this.getHomeDirectory(user), first.slice(tildePrefix.length), ...rest)
  }

  private getHomeDirectory(user: string): Word | string {
    const name = TILDE_VARIABLES.get(user)
    if (name) return this.scope.get(name)?.[0] ?? getEnvironmentVariable(name, `~${user}`)
    return user === 'root' ? '/root' : `/home/${user}`
  }

  /** Brace expansion precedes all other expansions and operates on source text, so each result is parsed again. */
  private expandBraces(parts: readonly WordPart[]): Word[] | undefined {
    const index = parts.findIndex((part) => part.type === 'BraceExpansion')
    const alternatives = index < 0 ? undefined : getBraceAlternatives(parts[index]?.text ?? '')
    if (!alternatives) return undefined
    const [before, after] = [parts.slice(0, index), parts.slice(index + 1)].map((partGroup) =>
      partGroup.map(({ text }) => text).join(''),
    )
    const texts = alternatives.map((alternative) => `${before}${alternative}${after}`).filter((text) => text !== '')
    if (!this.walker.analyzer.consumeBudget(texts.reduce((sum, text) => sum + text.length + 20, 0))) return undefined
    return texts.flatMap((text) => {
      const command = parse(`: ${text}`).commands[0]?.command
      const word = command?.type === 'Command' && command.suffix.length === 1 ? command.suffix[0] : undefined
      return word?.type === 'Word' && word.text === text ? this.expandFields(word) : [createUnknownWord(text)]
    })
  }

  private expandPart(part: WordPart, fields: FieldBuilder, quoted: boolean): void {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
        return fields.append(part.value)
      case 'AnsiCQuoted':
        return fields.append(part.value.split('\0', 1)[0] ?? '')
      case 'DoubleQuoted':
      case 'LocaleString':
        if (part.parts.length === 0) fields.append('')
        for (const child of part.parts) this.expandPart(child, fields, true)
        return
      case 'Glob': {
        const expands = part.parts?.some(({ type }) => type !== 'Literal')
        if (expands) this.expandParts(part.parts ?? [])
        return fields.append(quoted && !expands ? part.text : createGlobSegment(expands ? '?' : part.text))
      }
      case 'SimpleExpansion':
        return fields.insert(
          expandVariable(this, part.text.slice(1), part.text, part.text === '$@' || part.text === '$*'),
          quoted,
        )
      case 'ParameterExpansion':
        return fields.insert(expandParameter(this, part), quoted)
      case 'CommandExpansion':
        return fields.insert([this.expandSubstitution(part.script, part.text)], quoted)
      case 'ArithmeticExpansion':
        checkArithmetic(this, part.expression, part.text)
        return fields.append({ type: 'number', source: part.text })
      case 'ProcessSubstitution':
        this.walker.walkScript(part.script, part.text, this.scope.fork())
        return fields.append('/dev/fd/63')
      case 'ExtendedGlob':
      case 'BraceExpansion':
        this.expandParts(part.parts ?? [])
        if (quoted && !part.parts) return fields.append(part.text)
        return fields.append({ type: 'any', source: part.text, mayStartWithDash: true, maySplit: true })
      default:
        this.walker.analyzer.findings.add((part as WordPart).text, 'unknown: is shell syntax that is not understood')
    }
  }
}
