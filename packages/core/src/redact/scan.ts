/** Runs a sticky `pattern` at `position`, or a global one from `position` onwards. */
export function matchPattern(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position
  return pattern.exec(text)
}

/** Returns the end index of a sticky `pattern` matched at `position`, or -1 if it does not match. */
export function getMatchEnd(pattern: RegExp, text: string, position: number): number {
  pattern.lastIndex = position
  return pattern.test(text) ? pattern.lastIndex : -1
}

/**
 * Calls `visit` for each match of a global `pattern`; `visit` may return the index at which to resume. Unlike
 * `matchAll`, this does not clone the pattern.
 */
export function forEachMatch(pattern: RegExp, text: string, visit: (match: RegExpExecArray) => number | void): void {
  for (let match = matchPattern(pattern, text, 0); match;) {
    const end = match.index + match[0].length
    match = matchPattern(pattern, text, Math.max(end, visit(match) ?? end))
  }
}

/**
 * Rewrites `[a]{20,}` as `[a]{20}[a]*`. For the first form V8 keeps a backtracking stack entry per character, which
 * overflows on megabytes of input.
 */
export function rewriteOpenQuantifiers(source: string): string {
  return source.replace(/(\[(?:\\.|[^\]\\])*\]|\\w)\{(\d+),\}/g, '$1{$2}$1*')
}
