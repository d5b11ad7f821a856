// Recognizes statements that a symptom has stopped, such as "not crashing any more". The patterns are model-written.

const SYMPTOM = '(?:crash|freez|froze|hang|lag|stutter)(?:e|es|ed|s|n|g?ing|gy)?'
const CHINESE_SYMPTOM = '(?:闪退|崩溃|卡死|卡顿|死机)'
/** Up to two words in the same clause. */
const GAP = "(?:[\\w']+ ){0,2}"

const RESOLVED_PATTERN = new RegExp(
  [
    // Only a direct negation counts: "can't stop crashing" and "won't open, crashes" report the symptom.
    `\\b(?:no longer|no more|not|never|no|zero|(?:does|do|did|has|have|is)n'?t)(?: (?:had|seen|been|seem to|a single|any|a))* ${SYMPTOM}\\b`,
    `(?<!(?:n't|not|never) )\\b(?:stopped|fixed|thanks?(?: you)? for fixing) (?:the |that |my |all the )?(?:\\w+ )?${SYMPTOM}\\b`,
    `\\b${SYMPTOM} ${GAP}(?:is|are|was|were|has|have|seems?) (?:been |now |finally )?(?:fixed|gone|stopped|resolved|solved)\\b`,
    `\\bused to ${SYMPTOM}\\b`,
    `(?:不再|没再|再也没有?|没有再?)${CHINESE_SYMPTOM}`,
    `不会?${CHINESE_SYMPTOM}了`,
    `${CHINESE_SYMPTOM}的?(?:问题)?(?:已经?|终于)(?:修复|解决|修好)`,
    `(?:修复|解决)了${CHINESE_SYMPTOM}`,
  ].join('|'),
  'g',
)
const SYMPTOM_PATTERN = new RegExp(`\\b${SYMPTOM}\\b|${CHINESE_SYMPTOM}`)
/** Wording that says that the symptom has returned. */
const RECURRENCE_PATTERN = /\b(?:it|they) still\b|(?:'s|is|are|'re) back\b|\bagain\b|还是|仍然|依然/
/** Wording that turns the statement into a wish or a quoted claim. */
const DOUBT_PATTERN =
  /\b(?:still|please|pls|should|wish|hope|want|if|until|say|says|said|claim|claims)\b|希望|能不能|能否/
/** Wording that introduces another complaint. */
const COMPLAINT_PATTERN =
  /\b(?:but|however|except|though|instead|just|only)\b(?! (?:it'?s |it is |now )*(?:stable|fine|good|great|fixed|works))|但|不过|可是/

/**
 * Removes from lowercase text the statements that a symptom has stopped. `isFixReport` is true if the text has such a
 * statement and no further complaint.
 */
export function stripResolvedSymptoms(text: string): { text: string; isFixReport: boolean } {
  const remainder = text.replace(RESOLVED_PATTERN, ' ')
  if (remainder === text) return { text, isFixReport: false }
  const [firstClause = ''] = text.split(COMPLAINT_PATTERN)
  if (DOUBT_PATTERN.test(firstClause) || RECURRENCE_PATTERN.test(text)) return { text, isFixReport: false }
  return { text: remainder, isFixReport: !COMPLAINT_PATTERN.test(text) && !SYMPTOM_PATTERN.test(remainder) }
}
