/**
 * Compiles a pattern in which `*` matches any sequence of characters and nothing else is special. Matching uses
 * `indexOf` and never backtracks, so it suits texts of any length.
 */
export function compileWildcard(pattern: string): (text: string) => boolean {
  const [head = '', ...middle] = pattern.split('*')
  const tail = middle.pop()
  if (tail === undefined) return (text) => text === head
  return (text) => {
    if (!text.startsWith(head)) return false
    let index = head.length
    for (const part of middle) {
      index = text.indexOf(part, index)
      if (index < 0) return false
      index += part.length
    }
    return text.length - tail.length >= index && text.endsWith(tail)
  }
}
