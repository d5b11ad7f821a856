import { concatenateWords, getSegments, type WordSegment, type Word } from '../argv/word.ts'

export function createGlobSegment(source: string): WordSegment {
  return { type: 'glob', source, mayStartWithDash: source.length === 1 || /^\[[!^]|-/.test(source), maySplit: true }
}

/** Builds the fields, that is the arguments, that one word expands to. */
export class FieldBuilder {
  private readonly completedFields: Word[] = []
  private currentSegments: WordSegment[] = []

  append(segment: WordSegment): void {
    this.currentSegments.push(segment)
  }

  /**
   * Appends the result of an expansion. Unless it is `quoted`, it is split at whitespace and its wildcards become
   * globs.
   */
  insert(words: readonly Word[], quoted: boolean): void {
    for (const [index, word] of words.entries()) {
      if (index > 0) this.closeField()
      for (const segment of getSegments(word)) {
        if (quoted) this.append(segment)
        else if (typeof segment === 'string') this.splitFields(segment)
        else
          this.append(
            segment.type === 'number' || (segment.type === 'variable' && !segment.mayStartWithDash)
              ? segment
              : { ...segment, maySplit: true },
          )
      }
    }
  }

  finish(): Word[] {
    this.closeField()
    return this.completedFields
  }

  private splitFields(text: string): void {
    for (const [token] of text.matchAll(/[ \t\n]+|\[[^\]\s]{1,64}\]|[^ \t\n*?[]+|./gs)) {
      if (/^[ \t\n]/.test(token)) this.closeField()
      else this.append(/^[*?]$|^\[.+\]$/.test(token) ? createGlobSegment(token) : token)
    }
  }

  private closeField(): void {
    if (this.currentSegments.length > 0) this.completedFields.push(concatenateWords(this.currentSegments))
    this.currentSegments = []
  }
}
