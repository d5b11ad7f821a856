import type { ProgramEffects } from './sed.ts'

const TOKEN = /(?:[ \t\r]|\\\n)+|#[^\n]*|"(?:\\[^]|[^"\\\n])*"|[\w.]+|\|\||&&|\+\+|--|>>|[^]/y
const REGEX = /\/(?:\\[^]|[^/\\\n])*\//y
const REGEX_WITH_BRACKETS = /\/(?:\\[^]|\[(?=(\^?\]?(?:\\.|\[:\w+:\]|[^\]\n\\])*))\1\]|[^/\\\n[])*\//y
/** After one of these tokens, a slash starts a regular expression. After a value it is division. */
const BEFORE_REGEX = /^(?:[-+*/%^!~=<>?:,;({}[|\n]|&&|\|\||print|printf|return|case|else|do|in|)$/
const EXTERNAL_ACCESS = /^(?:system|ENVIRON|ARGV|SYMTAB|FUNCTAB|extension|@|\|)$/

export interface AwkEffects extends ProgramEffects {
  /** String literals passed to `system`. Any text concatenated to a literal is represented by `$1`. */
  commands: string[]
}

/**
 * Finds the effects of an awk `program`. Where implementations disagree on whether a slash divides, each interpretation
 * counts.
 */
export function analyzeAwkProgram(program: string): AwkEffects {
  const effects: AwkEffects = { reads: [], writes: [], commands: [] }
  const tokenizations = [tokenizeProgram(program, REGEX_WITH_BRACKETS, false)]
  if (program.includes('/'))
    tokenizations.push(tokenizeProgram(program, REGEX, false), tokenizeProgram(program, REGEX_WITH_BRACKETS, true))
  if (!tokenizations[0]) effects.uncertainty = 'has a program that is not understood'
  for (const tokens of tokenizations) if (tokens) collectEffects(tokens, effects)
  return effects
}

function tokenizeProgram(program: string, regex: RegExp, prefersRegex: boolean): string[] | undefined {
  const tokens: string[] = []
  const tokensBeforeParentheses: string[] = []
  let tokenBeforeGroup = ''
  for (let offset = 0; offset < program.length;) {
    const previous = tokens.at(-1) ?? ''
    const isAmbiguous =
      previous === ')' ? /^(?:if|while|for)$/.test(tokenBeforeGroup) : /^(?:\+\+|--|length|\$)$/.test(previous)
    const pattern =
      program[offset] === '/' && (BEFORE_REGEX.test(previous) || (prefersRegex && isAmbiguous)) ? regex : TOKEN
    pattern.lastIndex = offset
    const token = pattern.exec(program)?.[0]
    if (token === undefined || token === '"') return undefined
    offset += token.length
    if (token === '(') tokensBeforeParentheses.push(previous)
    if (token === ')') tokenBeforeGroup = tokensBeforeParentheses.pop() ?? ''
    const continues = token === '\n' && /^(?:[,?:]|&&|\|\|)$/.test(previous)
    if (!/^[ \t\r#]|^\\\n/.test(token) && !continues) tokens.push(pattern === TOKEN ? token : '/pattern/')
  }
  return tokens
}

function collectEffects(tokens: readonly string[], effects: AwkEffects): void {
  let printDepth: number | undefined
  let inGetline = false
  let depth = 0
  for (const [index, token] of tokens.entries()) {
    // `1system(…)` is a number and then a call.
    const name = token.replace(/^[\d.]+(?:e\d+)?/i, '')
    if (token === '(') depth++
    else if (token === ')') depth--
    else if (token === ';' || token === '}' || token === '\n') [printDepth, inGetline] = [undefined, false]
    else if (name === 'print' || name === 'printf') printDepth = depth
    else if (name === 'getline') inGetline = true
    else if (EXTERNAL_ACCESS.test(name)) {
      effects.uncertainty = 'runs commands or reads the environment'
      const command = name === 'system' ? parseStringLiteral(tokens[index + 2]) : undefined
      if (command !== undefined) effects.commands.push(tokens[index + 3] === ')' ? command : `${command}"$1"`)
    } else if ((token === '<' && inGetline) || (token.startsWith('>') && printDepth === depth)) {
      const file = /^[;}\n)]?$/.test(tokens[index + 2] ?? '') ? parseStringLiteral(tokens[index + 1]) : undefined
      if (file === undefined || file.startsWith('/inet')) effects.uncertainty = 'opens files that it names as it runs'
      else effects[token === '<' ? 'reads' : 'writes'].push(file)
    }
  }
}

function parseStringLiteral(token: string | undefined): string | undefined {
  return token?.startsWith('"') && !token.includes('\\') ? token.slice(1, -1) : undefined
}
