/** What a sed or awk program does besides printing. */
export interface ProgramEffects {
  reads: string[]
  writes: string[]
  /** The reason why the program is not proved to only read. */
  uncertainty?: string
}

const ADDRESS_TAIL = /[IM]*[ \t]*/y
const LINE_ADDRESS = /(?:\d+(?:~\d+)?|\$|[+~]\d+)[ \t]*/y
const REST_OF_LINE = /[^\n]*/y

/**
 * Finds the effects of a sed `script`. Implementations disagree on whether a delimiter inside `[…]` ends a pattern, so
 * both interpretations count.
 */
export function analyzeSedScript(script: string): ProgramEffects {
  const effects: ProgramEffects = { reads: [], writes: [] }
  const bracketModes = script.includes('[') ? [true, false] : [true]
  const validModes = bracketModes.filter((honorsBrackets) => new SedScanner(script, honorsBrackets, effects).scan())
  if (validModes.length === 0) effects.uncertainty ??= 'has a script that is not understood'
  return effects
}

class SedScanner {
  private readonly script: string
  private readonly honorsBrackets: boolean
  private readonly effects: ProgramEffects
  private offset = 0

  constructor(script: string, honorsBrackets: boolean, effects: ProgramEffects) {
    this.script = script
    this.honorsBrackets = honorsBrackets
    this.effects = effects
  }

  scan(): boolean {
    for (this.consume(/[\s;]*/y); this.offset < this.script.length; this.consume(/[\s;]*/y)) {
      if (!this.scanAddress() || (this.consume(/,[ \t]*/y) && !this.scanAddress())) return false
      this.consume(/[! \t]*/y)
      if (!this.scanCommand(this.script[this.offset++] ?? '')) return false
    }
    return true
  }

  private consume(pattern: RegExp): string {
    pattern.lastIndex = this.offset
    const text = pattern.exec(this.script)?.[0] ?? ''
    this.offset += text.length
    return text
  }

  private scanAddress(): boolean {
    const opening = this.consume(/\/|\\[^\n]/y)
    if (opening && !this.scanDelimited(opening.slice(-1), true)) return false
    this.consume(opening ? ADDRESS_TAIL : LINE_ADDRESS)
    return true
  }

  private scanDelimited(delimiter: string, isPattern: boolean): boolean {
    while (this.offset < this.script.length) {
      const character = this.script[this.offset++]
      if (character === delimiter) return true
      if (character === '\\') this.offset++
      else if (character === '[' && isPattern && this.honorsBrackets) {
        if (!this.consume(/\^?\]?(?:\[:\w+:\]|\[(?!:\w+:\])|[^[\]\n])*\]/y)) return false
      }
    }
    return false
  }

  private scanCommand(name: string): boolean {
    if (name === 's' || name === 'y') {
      const delimiter = this.consume(/[^\n\\]/y)
      if (!this.scanDelimited(delimiter, name === 's') || !this.scanDelimited(delimiter, false)) return false
      if (name === 's' && this.consume(/[gpiImMe\d \t]*/y).includes('e')) this.effects.uncertainty = 'runs commands'
      if (this.consume(/w/y)) return this.scanCommand('w')
    } else if (/[rRwW]/.test(name)) {
      this.effects[/r/i.test(name) ? 'reads' : 'writes'].push(this.consume(REST_OF_LINE).trim())
    } else if (name === 'e') {
      this.effects.uncertainty = 'runs commands'
      this.consume(REST_OF_LINE)
    } else if (/[aic]/.test(name)) {
      this.consume(/(?:[^\\\n]+|\\[^]?)*/y)
    } else if (name === '#') {
      this.consume(REST_OF_LINE)
    } else if (/[:btT]/.test(name)) {
      this.consume(/[ \t]*[^\s;}]*/y)
    } else if (/[qQl]/.test(name)) {
      this.consume(/[ \t]*\d*/y)
    } else if (!/[{}=dDgGhHnNpPxzF]/.test(name)) {
      return false
    }
    if (name === '{' || name === ':') return true
    this.consume(/[ \t]*/y)
    return /^[\n;}#]?$/.test(this.script[this.offset] ?? '')
  }
}
