import { isSecretLiteral, type ValueRequirement } from './literals.ts'
import { isMetadataKey, type SecretName } from './names.ts'
import { matchPattern } from './scan.ts'
import type { Span } from './spans.ts'

/** Matches a secret some distance after its name. Group 1 is the text between them, and group 2 is the secret. */
interface ProximityPattern {
  readonly pattern: RegExp
  readonly requirement: ValueRequirement
}

const SECRET_PATTERNS: readonly ProximityPattern[] = [
  { requirement: 'hex-key', pattern: /([^\n\\]{0,70}?[ \t"'=:>([,])([\w+/-]{20,400}={0,2})(?![\w+/=@(-]|\.\w)/y },
  // A value on its own line, after a sentence that ends with a colon.
  { requirement: 'high-entropy', pattern: /( [^\n]{0,100}:\r?\n\s{0,12})([\w+/=-]{22,400})(?=\r?\n|$)/y },
]

const PASSWORD_PATTERNS: readonly ProximityPattern[] = [
  ...SECRET_PATTERNS,
  // The next Latin word in a Chinese sentence, unless the sentence is about a file, method, length, error or user.
  {
    requirement: 'non-word',
    pattern:
      /((?:(?!文件|路径|方式|算法|长度|版本|格式|错误|失败|用户|账号|[，。；、])[ *`:\u3000-\uffef]){0,16})(?<=[^ -~][ *`:]{0,6})(?=[A-Z_!@#%^*+=]{0,40}[a-z\d])([A-Za-z\d][\w!@#%^*+=]{5,200})(?![\w!@#%^*+=/(:.年秒次-])/y,
  },
  // A quoted word that ends with digits, or contains digits and a symbol.
  {
    requirement: 'non-word',
    pattern:
      /([^\n\\]{0,50}?[(, ]["'])([A-Za-z]{4,20}\d{2,6}[!@#$%*]?|(?=[\w!@#%*]{0,30}[!@#%*])(?=[\w!@#%*]{0,30}\d)[A-Za-z][\w!@#%*]{7,30})(?=["'])/y,
  },
  // A mixed-case word at the end of a sentence or command.
  {
    requirement: 'random',
    pattern: /((?: [\w.@-]{1,30}){0,5} )(?=\w{0,20}[a-z])(?=\w{0,20}[A-Z])([A-Za-z\d]{12,21})(?=\r?\n|$)/y,
  },
  {
    requirement: 'random',
    pattern: /((?: [^\n]{0,100})?:\r?\n\s{0,12})(?![\da-f]{40})([\w*+=-]{16,400})(?=\r?\n|$)/y,
  },
]

const TRAILING_LABEL = /([\w-]{1,40})(?:["']? ?=>?|["'] ?:|(?<=[,{] ?\w{1,40}):|(?<=--[\w-]{1,40})) ?["']?$/
const VALUE_LABEL = /^-*(?:value|default|data|text|with)$/i

/** Whether `gap` ends with a label that identifies the value as something else, such as an id or a go.sum checksum. */
function hasOtherLabel(gap: string): boolean {
  const label = TRAILING_LABEL.exec(gap)?.[1]
  if (label !== undefined) return !VALUE_LABEL.test(label)
  return gap.endsWith(' h1:') || (gap.match(/[A-Za-z]+/g) ?? []).slice(-2).some(isMetadataKey)
}

/** Finds a random value shortly after a secret-like name, for syntaxes that no other rule covers. */
export function findNearbySecret(text: string, name: SecretName, position: number): Span | undefined {
  if (name.strength === 'generic' || name.kind === 'credential') return undefined
  for (const { pattern, requirement } of name.kind === 'password' ? PASSWORD_PATTERNS : SECRET_PATTERNS) {
    const [matchText, gap = '', value = ''] = matchPattern(pattern, text, position) ?? []
    // Hex may be a checksum, so it is redacted only when it is quoted and the name is strong.
    const effectiveRequirement =
      requirement === 'hex-key' && (name.strength === 'weak' || !/["']$/.test(gap)) ? 'high-entropy' : requirement
    if (matchText && !hasOtherLabel(gap) && isSecretLiteral(value, effectiveRequirement, false, name))
      return { start: position + gap.length, end: position + matchText.length, kind: name.kind }
  }
  return undefined
}
